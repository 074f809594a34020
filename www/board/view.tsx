// The Board: the stage, which stays in sight, beside the settings and the chosen question's panel.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ImageCaption } from "../charts/figure";
import { Segmented } from "../ui/fields";
import { Busy, lazy, Problem } from "../ui/parts";
import { Stale } from "../ui/stale";
import { words } from "../words";
import { EditBoard, EditControls } from "./editor/stage";
import { longRun } from "./long-run/question";
import { gameWords } from "./naming";
import { onDemand } from "./question";
import { MainSettings, MoreSettings } from "./settings/settings";
import { Heatmap } from "./stage/heatmap";
import { ask, revealAnswer, setDice } from "./store/actions";
import { endTyping } from "./store/changes";
import { followBoard } from "./store/follow";
import { playedFile, solver } from "./store/game";
import { chosenSquare, countedGame, isHidden, model, question, questions } from "./store/model";

const Editor = lazy(async () => (await import("./editor/editor")).Editor);
const ANSWERED = {
  longRun,
  fromHere: onDemand(async () => (await import("./from-here/question")).fromHere),
  buy: onDemand(async () => (await import("./buy")).buy),
};

type Parts = Partial<Record<"board" | "controls" | "panel", ComponentChildren>>;

/** The editor works on the board that is wanted, solved or not. The other questions need its odds. */
function partsOfQuestion(): Parts {
  const [asked, solved, file] = [question.value, model.value, playedFile.value];
  if (!file) return {};
  if (asked === "edit") return { board: <EditBoard file={file} />, controls: <EditControls />, panel: <Editor /> };
  if (!solved) return { board: <Heatmap file={file} /> };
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

/** Whatever caused it, an error or a wait shows on the stage, which is always in sight. */
function Status() {
  return (
    <div class="status">
      <Busy job={solver} />
      <Problem failure={solver.failure.value} onRetry={solver.retry} onSuggestion={(dice) => setDice(dice)} />
    </div>
  );
}

export function BoardView() {
  useLayoutEffect(followBoard, []);
  const said = words.board;
  const { board, controls, panel } = partsOfQuestion();
  const choices = questions.value.map((name) => [name, said.questions[name]] as const);
  return (
    <ImageCaption.Provider value={countedGame.value && gameWords(countedGame.value)}>
      <div class="board-view" onFocusOut={endTyping}>
        <div class="stage">
          <section class="in-sight" aria-label={said.stage}>
            {board}
            <Status />
          </section>
          <div class="stage-controls">{controls}</div>
        </div>
        <section class="side stack" aria-label={said.side}>
          {playedFile.value && (
            <div>
              <MainSettings file={playedFile.value} />
              <MoreSettings file={playedFile.value} />
              <Segmented label={said.question} value={question.value} choices={choices} onChange={ask} />
            </div>
          )}
          {isHidden.value && (
            <button type="button" class="primary" onClick={() => revealAnswer(chosenSquare.value)}>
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
