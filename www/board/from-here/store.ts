// "From here": where the token stands, which squares count, and how far to look. Also the job that answers it.

import { computed, signal } from "@preact/signals";
import type { BoardFile } from "longrun";
import type { ReachQuestion, ReachStudy } from "#page";
import { change, type Settings } from "../../links/settings";
import { Job } from "../../worker/job";
import { board } from "../store/game";
import { model } from "../store/model";
import { membersOf } from "../store/naming";

type Unit = Settings<"board">["aheadIn"];

const HORIZON = { least: 30, most: 300 };
/** The example's token stands a likely throw short of its targets. */
const EXAMPLE_DISTANCE = 6;

export interface Reach {
  from: number;
  inJail: boolean;
  targets: number[];
  unit: Unit;
  ahead: number;
  /** The most that `ahead` can be. One answer covers every step up to it. */
  horizon: number;
}

/** What the question opens on: the finish of a race, or else the last group round the board. */
function exampleOn(file: BoardFile) {
  const { squares, race } = file;
  const group = race ? undefined : squares.findLast(({ group }) => group)?.group;
  const targets = group ? membersOf(file, group) : [squares.length - 1];
  return { targets, from: race ? 0 : Math.max(0, targets[0] - EXAMPLE_DISTANCE) };
}

export const reach = computed((): Reach | undefined => {
  if (!model.value) return undefined;
  const { file, exact } = model.value;
  const [chosen, example] = [board.value, exampleOn(file)];
  const isOnBoard = (square: number) => square < file.squares.length;
  const from = chosen.from !== undefined && isOnBoard(chosen.from) ? chosen.from : example.from;
  const length = (chosen.aheadIn === "turn" && exact?.race?.turns) || exact?.race;
  // Far enough to see most games of a race end.
  const horizon = Math.min(HORIZON.most, Math.max(HORIZON.least, length?.ninetieth ?? 0));
  return {
    from,
    inJail: chosen.inJail && from === file.jailSquare,
    targets: chosen.targets?.filter(isOnBoard) ?? example.targets,
    unit: chosen.aheadIn,
    ahead: Math.min(chosen.ahead ?? length?.median ?? 1, horizon),
    horizon,
  };
});

export const reachJob = new Job("studyReach", (): ReachQuestion | undefined => {
  if (!reach.value || !model.value?.isCurrent) return undefined;
  const { from, inJail, targets, unit, horizon } = reach.value;
  const howFar = unit === "turn" ? { turns: horizon } : { rolls: horizon };
  return { ...model.value.game, per: undefined, from, inJail, targets, ...howFar };
});

export interface Answer {
  file: BoardFile;
  reach: Reach;
  study: ReachStudy;
  isCurrent: boolean;
}

/** The latest answer, with the question as it was then asked. */
export const answer = computed((): Answer | undefined => {
  if (!reachJob.answer.value || !reach.value) return undefined;
  const { question, output: study, isCurrent } = reachJob.answer.value;
  const { from = 0, inJail = false, targets, turns } = question;
  const horizon = study.frames.length - 1;
  const unit = turns === undefined ? "roll" : "turn";
  const asked: Reach = { from, inJail, targets, unit, horizon, ahead: Math.min(reach.value.ahead, horizon) };
  return { file: question.board as BoardFile, reach: asked, study, isCurrent };
});

/** Where the token may be after each step. Targets have no part in that, so it holds while they are being chosen. */
export const whereabouts = computed(() => {
  const [answer, asked] = [reachJob.answer.value, reachJob.question.value];
  const withoutTargets = (question?: ReachQuestion) => JSON.stringify({ ...question, targets: [] });
  return withoutTargets(answer?.question) === withoutTargets(asked) ? answer?.output.frames : undefined;
});

/** What pressing a square does. */
export const pressing = signal<"targets" | "token">("targets");

export function setPressing(what: typeof pressing.value): void {
  pressing.value = what;
}

export const placeToken = (from: number): void => change("board", { from, square: from });
export const setInJail = (inJail: boolean): void => change("board", { inJail });
export const lookAhead = (ahead: number): void => change("board", { ahead });
export const setUnit = (aheadIn: Unit): void => change("board", { aheadIn });
export const clearTargets = (): void => change("board", { targets: [] });

export function setLevel(square: number, level: number): void {
  change("board", { levels: { ...board.value.levels, [square]: level } });
}

/** Takes the squares off if they are all targets, and otherwise adds them. */
export function toggleTargets(squares: number[]): void {
  const before = reach.value?.targets ?? [];
  const others = before.filter((square) => !squares.includes(square));
  const targets = squares.every((square) => before.includes(square)) ? others : [...others, ...squares];
  change("board", { targets: targets.sort((a, b) => a - b), square: squares[0] });
}

export function pressSquare(square: number): void {
  if (pressing.value === "token") placeToken(square);
  else toggleTargets([square]);
}
