import type { Part } from "#page";
import { words } from "../../words";
import { MOST_IN_TRAY, passedText, type Thrown } from "../store/rolling";
import { DiceByLabel } from "./dice-by-label";
import { Total } from "./total";

const MOST_DICE_EACH = 12;

function Cell({ roll, part, showsText }: { roll: Thrown; part: Part; showsText: boolean }) {
  return (
    <li>
      <div class="total">
        <Total roll={roll} part={part} />
        {showsText && <code class="muted">{roll.text}</code>}
      </div>
      <DiceByLabel roll={roll} part={part} most={MOST_DICE_EACH} />
    </li>
  );
}

/** The rolls of one line, side by side. A text that they share is given once. */
export function SeveralResults({ rolls, parts }: { rolls: Thrown[]; parts: Part[] }) {
  const [{ name, text }] = rolls;
  const isRepeat = rolls.every((roll) => roll.text === text);
  const passed = passedText(rolls, parts);
  return (
    <>
      {(passed || name || isRepeat) && (
        <p class="row">
          {passed && <b class="passes">{passed}</b>}
          <small class="muted one-line">{name ?? (isRepeat && <code>{text}</code>)}</small>
        </p>
      )}
      <ol class="several">
        {rolls.slice(0, MOST_IN_TRAY).map((roll, index) => (
          <Cell key={roll.id} roll={roll} part={parts[index]} showsText={!isRepeat} />
        ))}
      </ol>
      {rolls.length > MOST_IN_TRAY && <p class="muted">{words.dice.tray.more(rolls.length - MOST_IN_TRAY)}</p>}
    </>
  );
}
