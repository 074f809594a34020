import { RankedChart } from "../charts/ranked-chart";
import { chance, percent } from "../ui/format";
import { chosenSquare, type Shown } from "./state";
import { causeWords, squareName } from "./words";

const MOST_WAYS = 12;

/** Why the chosen square is as hot as it is. */
export function Arrivals({ shown: { file, study } }: { shown: Shown }) {
  const square = chosenSquare.value;
  const [name, ways] = [squareName(file, square), study.arrivals[square]];
  if (ways.length === 0) return <p class="muted">In the long run, no token ever stops on {name}.</p>;
  const rows = ways.slice(0, MOST_WAYS).map(({ event, share, part }) => ({
    name: square === file.jailSquare && event.cause === "dice" ? "By the dice, just visiting" : causeWords(file, event),
    value: part,
    cells: [chance(share), percent(part, 0)],
  }));
  const title = `How tokens get to ${name}${ways.length > MOST_WAYS ? `: the ${MOST_WAYS} likeliest ways` : ""}`;
  return <RankedChart title={title} columns={["Way", "Odds", "Part"]} rows={rows} />;
}
