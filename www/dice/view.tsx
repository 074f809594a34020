import { useEffect } from "preact/hooks";
import { totalOf } from "../history/counts";
import { HistoryPanel } from "../history/panel";
import { settings } from "../links/settings";
import { collections } from "../storage/collection";
import type { Entry } from "../storage/records";
import { Disclosure, lazy } from "../ui/parts";
import { words } from "../words";
import { Gallery, Reference } from "./examples";
import { FairnessPanel } from "./fairness-panel";
import { LessonDoor } from "./lesson/door";
import { Odds } from "./odds";
import { OddsTable } from "./odds-table";
import { OwnDiePanel } from "./own-die-panel";
import { Roller } from "./roller";
import { rollBulk } from "./store/bulk";
import { setLine } from "./store/line";
import { observed, odds } from "./store/odds";
import { rollLine } from "./store/rolling";
import { variation } from "./store/variation";
import { WhyFairPanel } from "./why-fair-panel";
import "../styles/dice.css";
import "../styles/table.css";

function rollAgain({ text, name, counts }: Entry): void {
  setLine(text);
  void (counts ? rollBulk(text, totalOf(counts)) : rollLine(text, name));
}

function loadShelves(): void {
  void collections.rolls.load();
  void collections.saved.load();
}

const Lesson = lazy(async () => (await import("./lesson/view")).Lesson);

/** The lesson takes the place of every panel, so none can give away an answer that it hides. */
export function DiceView() {
  return settings.dice.value.lesson ? <Lesson /> : <Panels />;
}

function Panels() {
  useEffect(loadShelves, []);
  useEffect(odds.follow, []);
  useEffect(observed.follow, []);
  useEffect(variation.job.follow, []);
  const { panels } = words.dice;
  return (
    <div class="dice-view">
      <Roller />
      <Odds />
      <HistoryPanel onRoll={rollAgain} />
      <div class="more">
        <LessonDoor />
        <Disclosure {...panels.gallery}>
          <Gallery />
        </Disclosure>
        <Disclosure {...panels.reference}>
          <Reference />
        </Disclosure>
        <Disclosure {...panels.table}>
          <OddsTable />
        </Disclosure>
        <Disclosure {...panels.fairness}>
          <FairnessPanel />
        </Disclosure>
        <Disclosure {...panels.ownDie}>
          <OwnDiePanel />
        </Disclosure>
        <Disclosure {...panels.whyFair}>
          <WhyFairPanel />
        </Disclosure>
      </div>
    </div>
  );
}
