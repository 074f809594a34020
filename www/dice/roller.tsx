import { useEffect, useRef, useState } from "preact/hooks";
import { BOOSTS } from "../storage/records";
import { words } from "../words";
import { PoolBuilder } from "./builder";
import { LineEditor, LineReading } from "./line";
import { SavedRolls } from "./saved/buttons";
import { RollForm } from "./saved/form";
import { armed, armedLine, toggleBoost } from "./store/arming";
import { isHolding, rollUnheld } from "./store/holding";
import { line } from "./store/line";
import { lineName } from "./store/rolling";
import { shownSet } from "./store/saved";
import { Tray } from "./tray/tray";

function Boosts() {
  useEffect(armedLine.follow, []);
  const say = words.table.boosts;
  return (
    <fieldset class="boosts" aria-label={say.label}>
      {BOOSTS.map((boost) => (
        <button
          key={boost}
          type="button"
          title={say.hints[boost]}
          aria-pressed={armed.value.includes(boost)}
          onClick={() => toggleBoost(boost)}
        >
          {say.names[boost]}
        </button>
      ))}
    </fieldset>
  );
}

function ReadingAndSave() {
  const say = words.dice.saved;
  const [isSaving, setSaving] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = () => {
    setSaving(false);
    opener.current?.focus();
  };
  return (
    <>
      <div class="under-line">
        <LineReading />
        <button
          ref={opener}
          type="button"
          class="quiet"
          aria-label={say.saveThis}
          title={say.saveThis}
          aria-expanded={isSaving}
          onClick={() => setSaving(!isSaving)}
        >
          {say.save}…
        </button>
      </div>
      {isSaving && <RollForm start={{ name: "", text: line.value, set: shownSet.value }} onClose={close} />}
    </>
  );
}

/** All that rolls stands above the line's reading and the result, whose heights change. */
export function Roller() {
  return (
    <section class={lineName.value === undefined ? "roller stack" : "roller stack named"} aria-label={words.dice.roll}>
      <PoolBuilder onRoll={rollUnheld} />
      <SavedRolls />
      <Boosts />
      <div class="line">
        <LineEditor onEnter={rollUnheld} />
        <button type="button" class="primary" onClick={rollUnheld}>
          {isHolding.value ? words.table.hold.rollRest : words.dice.roll}
        </button>
      </div>
      <ReadingAndSave />
      <Tray />
    </section>
  );
}
