// The token's exact whereabouts after a set number of rolls.

import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { RankedChart } from "../charts/ranked-chart";
import { Slider } from "../ui/fields";
import { chance, percent } from "../ui/format";
import { Icon } from "../ui/icon";
import { Busy, Problem } from "../ui/parts";
import { words } from "../words";
import { Job } from "../worker/job";
import { squareName } from "./naming";
import type { QuestionView } from "./question";
import type { Heat } from "./stage/heat";
import { Heatmap } from "./stage/heatmap";
import { setRolls } from "./store/actions";
import { board } from "./store/game";
import { type Model, model } from "./store/model";

const STEP_MILLISECONDS = 650;
const HORIZON = { least: 60, most: 300 };
const MOST_LISTED = 8;

/** Far enough to see most games of a race end. */
const horizon = computed(() =>
  Math.max(HORIZON.least, Math.min(HORIZON.most, model.value?.exact?.race?.ninetieth ?? 0)),
);
const rolls = computed(() => Math.min(board.value.rolls, horizon.value));
const spread = new Job("spread", () => model.value && { options: model.value.game, rolls: horizon.value });
const shares = computed(() => spread.current.value?.[rolls.value]);

function Board({ model: { file } }: { model: Model }) {
  useEffect(spread.follow, []);
  const heat: Heat | undefined = shares.value && {
    title: words.board.afterRollsHeat(rolls.value),
    values: shares.value,
    domain: [0, Math.max(...shares.value)],
    format: (share, isBrief) => percent(share, isBrief ? 0 : 1),
  };
  return (
    <Heatmap file={file} heat={heat}>
      <p class="headline">
        <b>{words.board.afterRolls(rolls.value)}</b>
        <span class="muted">{words.board.afterRollsNote}</span>
      </p>
    </Heatmap>
  );
}

function Controls() {
  const [isStarted, setStarted] = useState(false);
  const isAtEnd = rolls.value === horizon.value;
  const isPlaying = isStarted && !isAtEnd;
  useEffect(() => {
    const timer = isPlaying ? setInterval(() => setRolls(rolls.peek() + 1), STEP_MILLISECONDS) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying]);
  const toggle = () => {
    if (isAtEnd) setRolls(0);
    setStarted(!isPlaying);
  };
  const slide = (rolls: number) => {
    setStarted(false);
    setRolls(rolls);
  };
  return (
    <>
      <button type="button" class="primary" onClick={toggle}>
        <Icon name={isPlaying ? "pause" : "play"} />
        {isPlaying ? words.board.stop : words.board.spread}
      </button>
      <Slider label={words.board.afterRolls(rolls.value)} value={rolls.value} max={horizon.value} onChange={slide} />
    </>
  );
}

function Panel({ model: { file } }: { model: Model }) {
  const said = words.board;
  const likeliest = shares.value
    ?.map((share, square) => ({ name: squareName(file, square), value: share, cells: [chance(share)] }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_LISTED);
  return (
    <>
      <p class="lede">
        {said.firstRollsLede} <span class="muted">{said.firstRollsHelp}</span>
      </p>
      <Busy job={spread} />
      <Problem failure={spread.failure.value} onRetry={spread.retry} />
      {likeliest && (
        <RankedChart title={said.likeliestAfter(rolls.value)} columns={[said.square, said.odds]} rows={likeliest} />
      )}
    </>
  );
}

export const firstRolls: QuestionView = { Board, Controls, Panel };
