// The rows of the history: a heading for each sitting, and its entries.

import { useMemo } from "preact/hooks";
import { type DiceList, listOf } from "../storage/packed";
import { type Entry, heldIn, type StoredDie } from "../storage/records";
import { firstClickOnly } from "../ui/clicks";
import { sliceOf } from "../ui/dice-list";
import { faceOf, NaturalMark } from "../ui/die";
import { IconButton } from "../ui/icon";
import { words } from "../words";
import { chance, dateFormat, percent } from "../words/format";
import { useOwnJob } from "../worker/job";
import { totalOf } from "./counts";
import { readingThread } from "./observed";
import { Result, titleOf } from "./result";
import { type Heading, tellingThrows } from "./sittings";

const MOST_DICE_IN_ROW = 16;

const clock = dateFormat({ timeStyle: "short" });
const calendar = dateFormat({ dateStyle: "medium", timeStyle: "short" });

function when(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? words.history.today(clock.value.format(time)) : calendar.value.format(time);
}

/** To a whole percent, except where that would read as none or all. */
function roughly(share: number): string | undefined {
  if (share === 0) return undefined;
  return share < 0.01 || share > 0.99 ? chance(share) : percent(share, 0);
}

export function SittingHeading({ sitting, lead, isKnown }: Heading) {
  const throws = useMemo(() => (isKnown ? tellingThrows(sitting, lead) : undefined), [sitting, lead, isKnown]);
  const luck = useOwnJob("sittingLuck", throws, readingThread).answer.value;
  return (
    <>
      <h3>{when(lead?.start ?? sitting[sitting.length - 1].time)}</h3>
      {throws && luck && (
        <small>{words.history.luck(luck.question, luck.output.average, roughly(luck.output.lower))}</small>
      )}
    </>
  );
}

function FirstFaces({ dice }: { dice: DiceList }) {
  const shown = (die: StoredDie) => (die.fates.includes("dropped") ? <s>{faceOf(die)}</s> : faceOf(die));
  return (
    <>
      {sliceOf(dice, 0, MOST_DICE_IN_ROW).map((die, place) => [shown(die), <NaturalMark key={place} die={die} />, " "])}
      {dice.length > MOST_DICE_IN_ROW && "…"}
    </>
  );
}

interface EntryProps {
  entry: Entry;
  onOpen(): void;
  onRoll(): void;
  onDelete(button: HTMLElement): void;
}

export function EntryRow({ entry, onOpen, onRoll, onDelete }: EntryProps) {
  const say = words.history;
  const held = heldIn(entry);
  return (
    <>
      <b>{entry.counts ? "Σ" : <Result roll={entry} />}</b>
      <button type="button" class="quiet opener" title={say.open} aria-haspopup="dialog" onClick={onOpen}>
        <span>
          {entry.name} <code>{entry.text}</code>
        </span>
        <small class="muted">
          {clock.value.format(entry.time)} · {held > 0 && `${words.table.hold.count(held)} · `}
          {entry.counts ? say.rolls(totalOf(entry.counts)) : <FirstFaces dice={listOf(entry.dice)} />}
          {!entry.counts && entry.armed && `· ${titleOf({ armed: entry.armed })}`}
        </small>
      </button>
      <IconButton icon="again" label={say.rollAgain(entry.text)} onClick={onRoll} />
      <IconButton
        icon="close"
        label={say.delete(entry.text)}
        onClick={(event) => firstClickOnly(() => onDelete(event.currentTarget as HTMLElement))(event)}
      />
    </>
  );
}
