import { effect } from "@preact/signals";
import { cameFromLink, isUnfinished, refuseLink } from "../../links/address";
import { board, mistyped, playedFile, solver } from "./game";
import { simulation } from "./simulation";

/** A board of the user's own is work, so its link is kept and opened even while it has a mistake. */
const isDraft = () => board.peek().file !== undefined && playedFile.peek() !== undefined;

function refuseDamagedLink(): void {
  const failure = solver.failure.value;
  if (failure?.code && cameFromLink(board.peek()) && !isDraft()) refuseLink(failure);
}

/** Keeps the game solved and its run in step, until the function that it returns is called. */
export function followBoard(): () => void {
  isUnfinished.board = () => mistyped.peek() !== undefined || (!isDraft() && solver.failure.peek()?.code !== undefined);
  const stops = [simulation.follow(), solver.follow(), effect(refuseDamagedLink)];
  return () => {
    for (const stop of stops) stop();
  };
}
