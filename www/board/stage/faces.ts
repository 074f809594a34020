// The icon and the words on each square, for the room that it has.

import type { BoardFile, Square } from "longrun";
import { isIcon } from "../../ui/icon";
import { words } from "../../words";
import { isFinish, movedBy, printedName } from "../store/naming";
import type { Cell } from "./geometry";
import { clipped, type Detail, detailFor, fitsIn, fontSizeFor, keywords, type Room, wrapped } from "./lettering";

interface Face {
  icon?: string;
  lines: string[];
}

/** `marks` stand in its corner. */
export type MarkedFace = Face & { marks: string[] };

/** The signs of a square's rules that no arrow shows. */
export type Mark = "miss" | "replay" | "stop" | "lock" | "finish";

/** In pixels: a square's borders, and its stripe. */
const [EDGES, STRIPE] = [4, 7];
/** In ems. */
const [LINE, ICON] = [1.06, 1.7];

export function marksOf(file: BoardFile, index: number): Mark[] {
  if (isFinish(file, index)) return ["finish"];
  const { miss, again, stop, leaveOn } = file.squares[index];
  const marks = { miss, replay: again && !miss, stop, lock: leaveOn };
  return (Object.keys(marks) as (keyof typeof marks)[]).filter((mark) => marks[mark]);
}

export const markWords = (file: BoardFile, index: number, mark: Mark): string =>
  mark === "replay" ? words.board.jump.again[movedBy(file)] : words.board.marks[mark](file.squares[index]);

/** The square's own icon, or else one for what it does, and then its other marks. */
export function iconsOf(file: BoardFile, index: number): string[] {
  const { icon, draw, move } = file.squares[index];
  const isUndrawnMove = move && (!file.race || move === "throw");
  const forDeed = draw !== undefined ? ["question"] : isUndrawnMove ? ["arrow"] : [];
  return [...new Set([...(isIcon(icon) ? [icon] : forDeed), ...marksOf(file, index)])];
}

function roomOn({ width, height, inner }: Cell, board: Room, stripe: number): Room {
  const isStripeUpright = inner === "left" || inner === "right";
  return {
    width: (width * board.width) / 100 - EDGES - (isStripeUpright ? stripe : 0),
    height: (height * board.height) / 100 - EDGES - (isStripeUpright ? 0 : stripe),
  };
}

interface Setting {
  index: number;
  name?: string;
  keyword: string;
  icon?: string;
  room: Room;
  detail: Detail;
  fontSize: number;
}

/** Icon, name and figure, one above another. Where room is short the icon goes first, and on a phone the name. */
function loopFace({ index, name, keyword, icon, room, detail, fontSize }: Setting): Face {
  const fits = fitsIn(room.width, fontSize);
  if (detail !== "full") return icon ? { icon, lines: [] } : { lines: [name ? clipped(keyword, fits) : String(index)] };
  const mostLines = room.height / (LINE * fontSize) - 1;
  const whole = wrapped(name ?? String(index), fits);
  const lines = whole.length <= mostLines ? whole : wrapped(keyword, fits).slice(0, 1);
  return { icon: lines.length + ICON <= mostLines ? icon : undefined, lines };
}

/** A race is played by its numbers, so they come first. The icon stands beside them. */
function raceFace({ index, name, keyword, icon, room, detail, fontSize }: Setting): Face {
  if (detail === "terse" && icon) return { icon, lines: [] };
  const fits = fitsIn(room.width - (icon ? (ICON + 1) * fontSize : fontSize), fontSize);
  const labels = name && detail === "full" ? [`${index} ${name}`, `${index} ${keyword}`] : [];
  return { icon, lines: [labels.find(fits) ?? String(index)] };
}

export function facesOf(file: BoardFile, cells: Cell[], board: Room) {
  const smallest = {
    width: (Math.min(...cells.map(({ width }) => width)) * board.width) / 100,
    height: (Math.min(...cells.map(({ height }) => height)) * board.height) / 100,
  };
  const [detail, fontSize] = [detailFor(smallest), fontSizeFor(smallest)];
  const names = file.squares.map((_, index) => printedName(file, index));
  const shortNames = keywords(names.map((name) => name ?? ""));
  const faceOf = (square: Square, index: number): MarkedFace => {
    const room = roomOn(cells[index], board, square.color ? STRIPE : 0);
    const [icon, ...others] = iconsOf(file, index);
    const setting = { index, name: names[index], keyword: shortNames[index], icon, room, detail, fontSize };
    const face = file.race ? raceFace(setting) : loopFace(setting);
    return { ...face, marks: face.icon ? others : marksOf(file, index) };
  };
  return { detail, fontSize, faces: detail === "bare" ? [] : file.squares.map(faceOf) };
}
