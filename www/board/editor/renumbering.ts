// Changes to how many squares a board has. Whatever leads to a square follows it to its new number.

import type { BoardFile, Jump, Square } from "longrun";
import { groupsOf } from "../store/naming";
import { withJail } from "./edits";

/** Gives a square's new number, or nothing for one that is gone. */
type Renumber = (square: number) => number | undefined;

/** The file with these squares. A jump or a special throw to a square that is gone goes with it. */
function renumbered(file: BoardFile, squares: Square[], renumber: Renumber): BoardFile {
  const follow = <T extends { move?: Jump }>(item: T): T => {
    if (typeof item.move !== "object" || !("to" in item.move)) return item;
    const to = renumber(item.move.to);
    return { ...item, move: to === undefined ? undefined : { to } };
  };
  const followThrows = (square: Square): Square => {
    const throws = (square.throws ?? []).flatMap(({ faces, to: was }) => {
      const to = renumber(was);
      return to === undefined ? [] : [{ faces, to }];
    });
    return { ...square, throws: throws.length > 0 ? throws : undefined };
  };
  const decks = Object.entries(file.decks ?? {}).map(([name, cards]) => [name, cards.map(follow)]);
  const moved = {
    ...file,
    squares: squares.map(follow).map(followThrows),
    decks: file.decks && Object.fromEntries(decks),
  };
  return file.jailSquare === undefined ? moved : withJail(moved, renumber(file.jailSquare));
}

export function withNewSquare(file: BoardFile, index: number): BoardFile {
  return renumbered(file, file.squares.toSpliced(index, 0, {}), (square) => (square >= index ? square + 1 : square));
}

/** Whatever led to the removed square leads to the one that follows it, but that does not become the jail. */
export function withoutSquare(file: BoardFile, index: number): BoardFile {
  const last = file.squares.length - 2;
  const heir = index <= last ? index : file.race ? last : 0;
  const rest = index === file.jailSquare ? withJail(file, undefined) : file;
  return renumbered(rest, file.squares.toSpliced(index, 1), (square) =>
    square === index ? heir : square - Number(square > index),
  );
}

/** Squares come and go at the end, but a race keeps its finish. Where cards move by colour, the pattern goes on. */
export function resized(file: BoardFile, count: number): BoardFile {
  const finish = file.race ? file.squares.slice(-1) : [];
  const [before, after] = [file.squares.length - finish.length, count - finish.length];
  const squares = file.squares.slice(0, Math.min(before, after));
  const period = file.moveBy === undefined ? 0 : groupsOf(file).length;
  while (squares.length < after) {
    const { group, color } = squares[squares.length - period] ?? {};
    squares.push({ group, color });
  }
  const renumber = (square: number) => (file.race && square === before ? after : square < after ? square : undefined);
  return renumbered(file, [...squares, ...finish], renumber);
}
