import type { Die } from "longrun";
import { naturalOf } from "#page";
import type { DiceList } from "../storage/packed";
import type { StoredDie } from "../storage/records";
import { words } from "../words";
import { outcome } from "../words/format";
import { sliceOf } from "./dice-list";

const MOST_SHOWN = 120;
/** A face of so few characters is set large. */
const MOST_IN_SYMBOL = 2;
const SQUARE = "M11 4h26a7 7 0 0 1 7 7v26a7 7 0 0 1-7 7H11a7 7 0 0 1-7-7V11a7 7 0 0 1 7-7z";
const ROUND = "M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44z";

/** Each die's outline, the edges seen inside it, and the height of its number. */
const SHAPES: Record<string, [outline: string, edges: string, y: number]> = {
  coin: [ROUND, "M24 5.5a18.5 18.5 0 1 0 0 37 18.5 18.5 0 0 0 0-37z", 24],
  d4: ["M24 3 47 43H1z", "", 31],
  d6: [SQUARE, "", 24],
  dF: [SQUARE, "", 24],
  d8: ["M24 1 46 24 24 47 2 24z", "M2 24l5 5h34l5-5", 21],
  d10: ["M24 1 46 21v9L24 47 2 30v-9z", "M24 1 9 31l15 8 15-8zM2 30l7 1M46 30l-7 1M24 39v8", 25],
  d12: [
    "M24 1 38 6l8 11v14l-8 11-14 5-14-5-8-11V17l8-11z",
    "M24 8l15 11-6 18H15L9 19zM24 1v7M46 17l-7 2M38 42l-5-5M10 42l5-5M2 17l7 2",
    24,
  ],
  d20: [
    "M24 1 44 12.5v23L24 47 4 35.5v-23z",
    "M24 8 40 35H8zM24 1v7M4 12.5 24 8l20 4.5M4 12.5 8 35l16 12 16-12 4-22.5",
    26,
  ],
};

/** The places of the pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FATE_MARKS: Record<number, string> = { [-1]: "−", 0: "", 1: "+" };

/** A die showing `value`, or any short `text`. */
export function DieShape({ kind, value, text }: { kind: string; value?: number; text?: string }) {
  const [outline, edges, y] = SHAPES[kind] ?? [ROUND, "", 24];
  const pips = kind === "d6" && value !== undefined ? PIPS[value - 1] : undefined;
  const shown = text ?? (kind === "dF" ? FATE_MARKS[value ?? 0] : undefined) ?? outcome(value ?? 0);
  return (
    <svg class="die-shape" viewBox="0 0 48 48" aria-hidden="true">
      <path class="body" d={outline} />
      <path class="edges" d={edges} />
      {pips?.map((pip) => <circle key={pip} cx={14 + 10 * (pip % 3)} cy={14 + 10 * Math.floor(pip / 3)} r="3.7" />) ?? (
        <text
          x="24"
          y={y}
          font-size={Math.min(kind === "dF" ? 28 : 17, (kind in SHAPES && kind !== "coin" ? 40 : 58) / shown.length)}
        >
          {shown}
        </text>
      )}
    </svg>
  );
}

/** What a die came to. One with texts or tuples holds only positions as its numbers. */
export const faceOf = (die: Die, format: (value: number) => string = outcome): string => die.shown ?? format(die.value);

/** A card, or a face that no short number stands for. */
function Tile({ die }: { die: Die }) {
  const face = faceOf(die);
  const classes = ["tile", die.isCard && "card", [...face].length <= MOST_IN_SYMBOL && "symbol"];
  return <span class={classes.filter(Boolean).join(" ")}>{face}</span>;
}

/** The faces thrown, where they say more than the value does. */
function rolled({ faces, value, shown }: Die): number[] {
  return shown === undefined && (faces.length > 1 || faces[0] !== value) ? faces : [];
}

function fatesOf({ fates, isHeld }: StoredDie): string[] {
  return isHeld ? [words.table.hold.held] : fates.map((fate) => words.common.die.fates[fate]);
}

/** A longer number would be too small to read inside the die's outline. */
const fitsShape = (die: Die) => faceOf(die).length <= (die.die in SHAPES ? 2 : 3);

const NATURAL_MARKS = { 20: "★", 1: "▼" };

/** Marks a natural 20 or 1 by shape, as well as by colour. */
export function NaturalMark({ die }: { die: Die }) {
  const natural = naturalOf(die);
  if (!natural) return null;
  return (
    <span class={`natural natural-${natural}`} role="img" aria-label={words.table.natural(natural)}>
      {NATURAL_MARKS[natural]}
    </span>
  );
}

export function DieFace({ die }: { die: Die }) {
  const isTile = die.isCard || die.shown !== undefined || !fitsShape(die);
  return (
    <>
      {isTile ? <Tile die={die} /> : <DieShape kind={die.die} value={die.value} />}
      <NaturalMark die={die} />
    </>
  );
}

export function describeDie(die: StoredDie, format: (value: number) => string = outcome): string {
  const details = [
    ...fatesOf(die),
    rolled(die).length > 0 && words.common.die.rolled(rolled(die).map(format)),
    die.label,
    die.round !== undefined && words.common.die.inRound(die.round),
  ].filter(Boolean);
  return `${die.die}: ${faceOf(die, format)}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

/** As `describeDie`, with what its mark says. */
export function spokenDie(die: StoredDie): string {
  const natural = naturalOf(die);
  return natural ? `${describeDie(die)}, ${words.table.natural(natural)}` : describeDie(die);
}

/** The first of very many dice, and how many more there are. */
export function FirstDice({ dice, most = MOST_SHOWN }: { dice: DiceList; most?: number }) {
  return <Dice dice={sliceOf(dice, 0, most)} most={most} total={dice.length} />;
}

export function Dice({
  dice,
  most = MOST_SHOWN,
  total = dice.length,
}: {
  dice: StoredDie[];
  most?: number;
  total?: number;
}) {
  return (
    <div class="dice">
      {dice.slice(0, most).map((die, index) => (
        <span
          key={index}
          class={`die ${die.fates.join(" ")}`}
          role="img"
          aria-label={spokenDie(die)}
          title={spokenDie(die)}
        >
          <DieFace die={die} />
          {rolled(die).length > 0 && (
            <small>
              {rolled(die)
                .slice(-4)
                .map(outcome)
                .join(die.fates.includes("rerolled") ? "→" : "+")}
            </small>
          )}
          <small class={die.label && "label"}>{die.label ?? fatesOf(die).at(-1)}</small>
        </span>
      ))}
      {total > most && <span class="muted">{words.common.die.more(total - most)}</span>}
    </div>
  );
}
