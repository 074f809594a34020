import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { totalOf } from "../history/counts";
import { HistoryPanel } from "../history/panel";
import { followHistory } from "../history/store";
import { change, settings } from "../links/settings";
import { collections } from "../storage/collection";
import type { Entry } from "../storage/records";
import { Disclosure, lazy } from "../ui/parts";
import { words } from "../words";
import { LineEditor, LineReading, PartChoice } from "./line";
import { Odds } from "./odds";
import { Roller } from "./roller";
import { rollBulk } from "./store/bulk";
import { part, reader, setLine } from "./store/line";
import { followOdds, storedCounts } from "./store/odds";
import { rollLine } from "./store/rolling";
import { variation } from "./store/variation";
import "../styles/dice.css";
import "../styles/table.css";
import "../styles/tray.css";
import "../styles/history.css";

const Lesson = lazy(async () => (await import("../lesson/view")).Lesson);
const FairnessPanel = lazy(async () => (await import("../fairness/panel")).FairnessPanel);
const Gallery = lazy(async () => (await import("./examples")).Gallery);
const Reference = lazy(async () => (await import("./examples")).Reference);
const OddsTable = lazy(async () => (await import("./odds-table")).OddsTable);

function rollAgain({ text, name, counts }: Entry): void {
  setLine(text);
  void (counts ? rollBulk(text, totalOf(counts)) : rollLine(text, name));
}

/** The button that left the lesson has gone with it, so the one that leads back takes the focus. */
function LessonDoor({ isReturning }: { isReturning: boolean }) {
  const door = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isReturning) door.current?.focus({ preventScroll: true });
  }, []);
  const enter = () => {
    scrollTo(0, 0);
    change("dice", { lesson: true });
  };
  return (
    <button ref={door} type="button" class="class-door" onClick={enter}>
      {words.lesson.enter}
    </button>
  );
}

function Fairness() {
  return <FairnessPanel text={part.value?.text} counts={storedCounts.value} />;
}

function Panels({ isReturning }: { isReturning: boolean }) {
  useEffect(() => void collections.saved.load(), []);
  useEffect(followHistory, []);
  useEffect(followOdds, []);
  useEffect(variation.follow, []);
  const { panels } = words.dice;
  return (
    <div class="dice-view">
      <Roller />
      <Odds />
      <div class="beside">
        <LessonDoor isReturning={isReturning} />
        <HistoryPanel onRoll={rollAgain} />
      </div>
      <div class="more">
        <Disclosure {...panels.gallery}>
          <Gallery />
        </Disclosure>
        <Disclosure {...panels.reference}>
          <Reference />
        </Disclosure>
        <Disclosure {...panels.table}>
          <OddsTable />
        </Disclosure>
        <Disclosure {...words.fairness.panel}>
          <Fairness />
        </Disclosure>
      </div>
    </div>
  );
}

function InClass() {
  return (
    <Lesson text={part.value?.text} onText={setLine}>
      <LineEditor />
      <LineReading />
      <PartChoice />
    </Lesson>
  );
}

/** The lesson takes the place of every panel, so none can give away an answer that it hides. */
export function DiceView() {
  useLayoutEffect(reader.follow, []);
  const { lesson } = settings.dice.value;
  const wasInClass = useRef(false);
  wasInClass.current ||= lesson;
  return lesson ? <InClass /> : <Panels isReturning={wasInClass.current} />;
}
