import type { BoardFile } from "longrun";
import type { BoardStudy } from "#page";
import { RankedChart } from "../../charts/ranked-chart";
import { words } from "../../words";
import { chance, percent } from "../../words/format";
import { chosenSquare } from "../store/model";
import { squareName } from "../store/naming";
import { causeWords } from "../store/narration";

const MOST_WAYS = 12;

/** Why the chosen square is as hot as it is. */
export function Arrivals({ file, exact: { arrivals, odds, visiting } }: { file: BoardFile; exact: BoardStudy }) {
  const said = words.board;
  const square = chosenSquare.value;
  const [name, ways] = [squareName(file, square), arrivals[square]];
  if (ways.length === 0) return <p class="muted">{said.neverReached(name)}</p>;
  const isJail = square === file.jailSquare;
  const rows = ways.slice(0, MOST_WAYS).map(({ event, share, part }) => ({
    name: isJail && event.cause === "dice" ? said.way.visiting : causeWords(file, event),
    value: part,
    cells: [chance(share), percent(part, 0)],
  }));
  const title = ways.length > MOST_WAYS ? said.likeliestWays(name, MOST_WAYS) : said.ways(name);
  return (
    <>
      <RankedChart title={title} columns={[said.wayColumn, said.odds, said.part]} rows={rows} />
      {isJail && <p class="muted">{said.jailParts(odds.inJail, visiting)}</p>}
    </>
  );
}
