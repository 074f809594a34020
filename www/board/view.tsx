// The Board: the question, the stage, which stays in sight, and beside it the settings and the question's panel.

import type { BoardFile } from "longrun";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ImageCaption } from "../charts/figure";
import { Segmented } from "../ui/fields";
import { Busy, lazy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { longRun } from "./long-run/question";
import type { QuestionView } from "./parts/question";
import { Settings } from "./settings/settings";
import { Heatmap } from "./stage/heatmap";
import { focusBoard } from "./stage/square";
import { ask, askFurther, revealAnswer, setDice } from "./store/actions";
import { endTyping } from "./store/changes";
import { followBoard } from "./store/follow";
import { playedFile, solver } from "./store/game";
import {
  chosenSquare,
  countedGame,
  type Further,
  further,
  isHidden,
  model,
  question,
  questions,
  topic,
} from "./store/model";
import { gameWords } from "./store/naming";

/** Stands in for a question's own board. It takes no taps, since only the question knows what they mean. */
function WaitingBoard({ hasFailed }: { hasFailed?: boolean }) {
  return (
    <div inert>
      <Heatmap file={playedFile.value as BoardFile} marked={[]}>
        {!hasFailed && <p class="headline muted">{words.board.loading}</p>}
      </Heatmap>
    </div>
  );
}

/** A question whose code is fetched when it is first asked. Its panel says so if that fails. */
function onDemand<Props extends object>(load: () => Promise<QuestionView<Props>>): QuestionView<Props> {
  const part = (name: keyof QuestionView) => async () => (await load())[name];
  return {
    Board: lazy(part("Board"), WaitingBoard),
    Controls: lazy(part("Controls"), () => null),
    Panel: lazy(part("Panel")),
  };
}

const editor = onDemand(async () => (await import("./editor/question")).editor);
const ANSWERED = {
  longRun,
  fromHere: onDemand(async () => (await import("./from-here/question")).fromHere),
  whoWins: onDemand(async () => (await import("./from-here/winners")).whoWins),
  buy: onDemand(async () => (await import("./buy/ranking")).ranking),
  nextStep: onDemand(async () => (await import("./buy/next-step")).nextStep),
};

type Parts = Partial<Record<"board" | "controls" | "panel", ComponentChildren>>;

/** The editor works on the board that is wanted, solved or not. The other questions need its odds. */
function partsOfQuestion(): Parts {
  const [asked, solved, file] = [topic.value, model.value, playedFile.value];
  if (!file) return {};
  if (asked === "edit") {
    const { Board, Controls, Panel } = editor;
    return { board: <Board file={file} />, controls: <Controls file={file} />, panel: <Panel file={file} /> };
  }
  // The last answer may be of a kind of board that this question cannot be asked of.
  const isAnswerable = solved && (solved.isCurrent || !solved.file.race === !file.race);
  if (!isAnswerable) return { board: <WaitingBoard hasFailed={!!solver.failure.value} /> };
  const { Board, Controls, Panel } = ANSWERED[asked];
  const isStale = !solved.isCurrent;
  return {
    board: (
      <Stale when={isStale}>
        <Board model={solved} />
      </Stale>
    ),
    controls: (
      <fieldset class="row spread" disabled={isStale}>
        <Controls model={solved} />
      </fieldset>
    ),
    panel: (
      <Stale when={isStale}>
        <Panel model={solved} />
      </Stale>
    ),
  };
}

function Asking() {
  const said = words.board;
  const choices = questions.value.map((name) => [name, said.questions[name]] as const);
  return (
    <div class="asking">
      <Segmented label={said.question} value={question.value} choices={choices} onChange={ask} />
      <h2 class="lede">{said.asks[topic.value]}</h2>
    </div>
  );
}

function TopicChoice({ second }: { second: Further }) {
  const said = words.board.topics;
  const choices = [question.value, second].map((name) => [name, said[name as keyof typeof said]] as const);
  const choose = (chosen: string) => askFurther(second, chosen === second);
  return (
    <div class="topics">
      <Segmented label={words.board.topic} value={topic.value} choices={choices} onChange={choose} />
    </div>
  );
}

/** Whatever caused it, an error or a wait shows on the stage, which is always in sight. */
function Status() {
  return (
    <div class="status">
      <Busy job={solver} />
      <Problem failure={solver.failure.value} onRetry={solver.retry} onSuggestion={(dice) => setDice(dice)} />
    </div>
  );
}

function reveal(): void {
  revealAnswer(chosenSquare.value);
  focusBoard();
}

export function BoardView() {
  useLayoutEffect(followBoard, []);
  const said = words.board;
  const { board, controls, panel } = partsOfQuestion();
  return (
    <ImageCaption.Provider value={countedGame.value && gameWords(countedGame.value)}>
      <div class="board-view" onFocusOut={endTyping}>
        <Asking />
        <div class="stage">
          <section class="in-sight" aria-label={said.stage}>
            {board}
            <Status />
          </section>
          <div class="stage-controls">{controls}</div>
        </div>
        <section class="side stack" aria-label={said.side}>
          {further.value && <TopicChoice second={further.value} />}
          {playedFile.value && <Settings file={playedFile.value} />}
          {isHidden.value && (
            <button type="button" onClick={reveal}>
              {said.reveal}
            </button>
          )}
          {model.value?.isCurrent && model.value.isSplit && <p class="caution">{said.isSplit}</p>}
          {panel}
        </section>
      </div>
    </ImageCaption.Provider>
  );
}
