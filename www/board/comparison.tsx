// The exact change from earlier odds: as heat, and as a list.

import type { Race } from "#page";
import { RankedChart } from "../charts/ranked-chart";
import { chance, decimal, points } from "../ui/format";
import { words } from "../words";
import { CsvButton } from "./csv-button";
import { gameWords, squareName } from "./naming";
import { type Heat, ordinaryRange, shareDigits } from "./stage/heat";
import type { Comparison, Model } from "./store/model";

const MOST_LISTED = 5;
/** The scale's reach when nothing has changed. */
const IDLE_REACH = 0.001;

/** In percentage points, with the `least` places or as many more as it takes to show, up to the `most`. */
function changeText(change: number, least: number, most: number): string {
  if (change === 0) return "±0";
  const needed = Math.ceil(-Math.log10(100 * Math.abs(change)));
  if (needed <= most) return points(change, Math.max(least, needed));
  const smallestShown = points(Math.sign(change) * 10 ** -(most + 2), most);
  return `${smallestShown[0]}<${smallestShown.slice(1)}`;
}

/** `changeText` writes a share's hundredths, and a visit is to be written whole. */
const scaleOf = ({ isInVisits }: Comparison) => (isInVisits ? 0.01 : 1);

function titleOf({ since, isInVisits }: Comparison): string {
  const unit = words.board.changeUnits[isInVisits ? "visits" : "points"];
  return typeof since === "number" ? words.board.changeSince(since, unit) : words.board.changeFromPin(unit);
}

const pinnedWords = ({ since }: Comparison) =>
  typeof since === "number" ? undefined : words.board.pinned(gameWords(since));

export function changeHeat(comparison: Comparison): Heat {
  const { changes } = comparison;
  const sizes = changes.map((change) => Math.abs(change ?? 0));
  const reach = sizes.some((size) => size > 0) ? ordinaryRange(sizes)[1] : IDLE_REACH;
  const digits = shareDigits(changes.length);
  const scale = scaleOf(comparison);
  return {
    title: titleOf(comparison),
    note: pinnedWords(comparison),
    values: changes,
    domain: [-reach, reach],
    isDiverging: true,
    format: (change, isBrief) => (isBrief ? changeText(scale * change, 1, 2) : changeText(scale * change, digits, 4)),
  };
}

/** A race's mean length in rolls, and in turns where that differs, each beside what it was. */
export function lengthWords({ exact, comparison }: Model): string[] {
  const said = words.board.race;
  const [now, before] = [exact?.race, comparison?.raceBefore];
  if (!now) return [];
  const inTurns = (race: Race) => (race.turns ?? race).mean;
  const rolls = before ? said.meanChange.roll(before.mean, now.mean) : said.meanLength.roll(now.mean);
  const turns = before ? said.meanChange.turn(inTurns(before), inTurns(now)) : said.meanLength.turn(inTurns(now));
  return now.turns || before?.turns ? [rolls, turns] : [rolls];
}

export function Changes({ model, comparison }: { model: Model; comparison: Comparison }) {
  const said = words.board;
  const { file } = model;
  const { before, after, changes, isInVisits } = comparison;
  const pinned = pinnedWords(comparison);
  const largest = changes
    .map((change = 0, square) => ({
      name: squareName(file, square),
      value: Math.abs(change),
      cells: [(isInVisits ? decimal : chance)(after[square]), changeText(scaleOf(comparison) * change, 2, 10)],
    }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_LISTED);
  return (
    <div class="stack">
      {comparison.raceBefore && lengthWords(model).map((length) => <p key={length}>{length}</p>)}
      {largest.length > 0 ? (
        <RankedChart title={titleOf(comparison)} columns={[said.square, said.now, said.change]} rows={largest} />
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
          note={isInVisits ? `${titleOf(comparison)}. ${pinned ?? ""}`.trim() : pinned}
        />
        {pinned && <small class="muted grow">{pinned}</small>}
      </div>
    </div>
  );
}
