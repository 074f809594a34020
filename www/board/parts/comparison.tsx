// The exact change from earlier odds, in words and as a list.

import type { Race } from "#page";
import { RankedChart } from "../../charts/ranked-chart";
import { words } from "../../words";
import { chance, decimal } from "../../words/format";
import { amountText } from "../stage/heat";
import { changeHeat, changeText } from "../stage/heats";
import type { Comparison, Model } from "../store/model";
import { squareName } from "../store/naming";
import { CsvButton } from "./csv-button";

const MOST_LISTED = 5;
const PLACES = [2, 3, 4, 5, 6];

/** A mean beside what it was, with places enough to tell the two apart. */
function meanWords(unit: "roll" | "turn", now: number, before = now) {
  const said = words.board.race.meanLength[unit];
  const places = PLACES.find((digits) => decimal(before, digits) !== decimal(now, digits));
  if (places === undefined) return { isChanged: false, text: said(decimal(now)) };
  return { isChanged: true, text: said(`${decimal(before, places)} → ${decimal(now, places)}`) };
}

/** A race's mean length in rolls, and in turns where that differs. Whichever has changed comes first. */
export function lengthWords({ exact, comparison }: Model): string[] {
  const [now, before] = [exact?.race, comparison?.raceBefore];
  if (!now) return [];
  const inTurns = (race: Race) => (race.turns ?? race).mean;
  const rolls = meanWords("roll", now.mean, before?.mean);
  const turns = meanWords("turn", inTurns(now), before && inTurns(before));
  if (!now.turns && !before?.turns) return [rolls.text];
  return turns.isChanged && !rolls.isChanged ? [turns.text, rolls.text] : [rolls.text, turns.text];
}

export function Changes({ model, comparison }: { model: Model; comparison: Comparison }) {
  const said = words.board;
  const { file } = model;
  const { before, after, changes, raceBefore } = comparison;
  const { title, note: pinned } = changeHeat(comparison);
  const oddsText = (odds: number) => (raceBefore ? amountText(odds, 2) : chance(odds));
  const largest = changes
    .map((change = 0, square) => ({
      name: squareName(file, square),
      value: Math.abs(change),
      cells: [oddsText(after[square]), changeText(comparison, change, 2, 10)],
    }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_LISTED);
  return (
    <div class="stack">
      {raceBefore && lengthWords(model).map((length) => <p key={length}>{length}</p>)}
      {largest.length > 0 ? (
        <RankedChart title={title} columns={[said.square, said.now, said.change]} rows={largest} />
      ) : (
        <p>{said.noChange}</p>
      )}
      <div class="row">
        <CsvButton
          name={said.changesName}
          columns={[said.square, said.number, said.before, said.now, said.change]}
          rows={() =>
            after.map((now, square) => [squareName(file, square), square, before[square], now, changes[square]])
          }
          note={raceBefore ? `${title}. ${pinned ?? ""}`.trim() : pinned}
        />
        {pinned && <small class="muted grow">{pinned}</small>}
      </div>
    </div>
  );
}
