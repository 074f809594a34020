import type { BoardFile, Card, Move } from "longrun";
import { Dice } from "../../ui/die";
import { Icon } from "../../ui/icon";
import { words } from "../../words";
import { percent, whole } from "../../words/format";
import { shareDigits } from "../stage/heat";
import { isEuler } from "../store/game";
import type { Live, Model } from "../store/model";
import { colourOf, squareName } from "../store/naming";
import { cardDrawn, moveWords } from "../store/narration";

/** In rolls a second, up to which the dice tumble and the narration can be read. */
const SPEEDS = { tumbles: 3, narrated: 30 };
const MOST_SPOTS = 3;

interface Leaders {
  modal: string;
  ranking: number[];
  shares: number[];
}

interface TopThreeProps {
  title: string;
  file: BoardFile;
  leaders?: Leaders;
  /** What stands in a place that no square has. */
  unknown: string;
}

function TopThree({ title, file, leaders, unknown }: TopThreeProps) {
  const rowOf = (place: number) => {
    if (!leaders || leaders.shares[leaders.ranking[place]] === 0) return [unknown, ""];
    const square = leaders.ranking[place];
    return [squareName(file, square), percent(leaders.shares[square], shareDigits(leaders.shares.length))];
  };
  const rows = file.squares.slice(0, 3).map((_, place) => rowOf(place));
  return (
    <div class="top-three">
      <p>
        <span>{title}</span> {isEuler.value && <code>{leaders?.modal}</code>}
      </p>
      <ol>
        {rows.map(([name, share], place) => (
          <li key={place}>
            <span>{name}</span> <b>{share}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The picture of the square that a card leads to, or a spot of its colour for each square of that colour to go. */
function CardFace({ file, card: { move } }: { file: BoardFile; card: Card }) {
  if (typeof move !== "object" || "by" in move) return null;
  if ("to" in move) return <Icon name={file.squares[move.to].icon} />;
  const spots = Math.min(move.times ?? 1, MOST_SPOTS);
  return Array.from({ length: spots }, (_, spot) => <i key={spot} style={{ background: colourOf(file, move.next) }} />);
}

function Thrown({ file, move }: { file: BoardFile; move: Move }) {
  const card = cardDrawn(file, move);
  if (!card) return <Dice dice={move.dice} most={5} />;
  return (
    <span class="drawn-card">
      <CardFace file={file} card={card} />
    </span>
  );
}

/** The dice, the last move, the count of rolls and the leading squares. */
export function Scoreboard({ model: { file, exact }, live: { run, seen, move } }: { model: Model; live: Live }) {
  const said = words.board;
  const speed = run.rollsPerSecond.value;
  const hasRun = seen.samples > 0;
  const narration = move ? moveWords(file, move) : said.tokenOn(squareName(file, 0));
  const simulated = hasRun ? { modal: seen.modal, ranking: seen.top, shares: seen.shares } : undefined;
  const solved = exact && { modal: exact.modal, ranking: exact.odds.ranking, shares: exact.odds.probabilities };
  const explained = solved ?? simulated;
  const noise = seen.isNoisy ? said.withinNoise : said.clearOfNoise;
  return (
    <div class="scoreboard">
      <div class="throw">
        <div class="thrown" key={speed > SPEEDS.tumbles ? "no time to tumble" : seen.rolls}>
          {move && <Thrown file={file} move={move} />}
        </div>
        <p class="narration">{speed > SPEEDS.narrated ? said.tooFast : narration}</p>
      </div>
      <div class="counter">
        <b data-testid="rolls">{whole(seen.rolls)}</b>
        <span class="muted">{speed > 0 ? said.rollsAtSpeed(seen.rolls, speed) : said.rollsUnit(seen.rolls)}</span>
      </div>
      <div class="leaders">
        <TopThree title={said.simulated} file={file} leaders={simulated} unknown="–" />
        <TopThree title={said.exact} file={file} leaders={solved} unknown={solved ? "–" : "?"} />
        {isEuler.value && (
          <p class="muted modal-key">{explained && said.modalKey(explained.modal, explained.ranking.slice(0, 3))}</p>
        )}
        <p class="muted noise">{hasRun ? noise : said.noRollsYet}</p>
      </div>
    </div>
  );
}
