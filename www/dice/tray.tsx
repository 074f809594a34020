import { Dice } from "../ui/die";
import { chance, counted, outcome } from "../ui/format";
import { useJob } from "../worker/latest";
import { Thread } from "../worker/thread";
import { type Thrown, thrown } from "./rolling";

const MOST_SHOWN = 24;
const luckThread = new Thread();

function Luck({ roll: { text, value } }: { roll: Thrown }) {
  const job = useJob("luck", { subject: { text, method: "exact" }, value }, [text, value], luckThread);
  const row = job.result.value?.output;
  if (!row) return <span>&nbsp;</span>;
  if (typeof value === "string") return <span>Chance of this: {chance(row.exactly)}</span>;
  return (
    <span>
      {outcome(value)} or more: {chance(row.atLeast)}
    </span>
  );
}

/** The last roll: its dice, its total, and how lucky it was. */
export function Tray() {
  const rolls = thrown.value;
  return (
    <section class={`tray ${rolls.length > 1 ? "several" : ""}`} aria-label="The last roll">
      {rolls.length === 0 && <p class="muted">Press Roll, or tap a die.</p>}
      {rolls.slice(0, MOST_SHOWN).map((roll) => (
        <div key={roll.id} class="result">
          <div class="total">
            <b data-testid="total" class={typeof roll.value === "string" ? "words" : ""}>
              {outcome(roll.value)}
            </b>
            <small class="muted">
              <span>{roll.name && rolls.length === 1 ? roll.name : <code>{roll.text}</code>}</span>
              <Luck roll={roll} />
            </small>
          </div>
          <Dice dice={roll.dice} most={rolls.length > 1 ? 12 : undefined} />
        </div>
      ))}
      {rolls.length > MOST_SHOWN && (
        <p class="muted">The history has {counted(rolls.length - MOST_SHOWN, "more roll")} of this line.</p>
      )}
    </section>
  );
}
