// The jumps of a winding track as ladders and snakes, on a board that is 100 wide.

import type { BoardFile } from "longrun";
import { iconsOf } from "../stage/faces";
import type { Geometry } from "../stage/geometry";
import { JUMP_COLOURS, jumpsOf, type Point } from "../stage/jumps";

const LARGEST = 11;
const POINTS_A_WAVE = 24;

/** Each is drawn along the x axis, from its start. `size` is that of a square. */
interface Props {
  length: number;
  size: number;
}

export function Ladder({ length, size }: Props) {
  const half = size * 0.11;
  const rungs = Math.max(2, Math.round(length / (size * 0.24)));
  const across = Array.from({ length: rungs }, (_, rung) => `M${((rung + 0.5) * length) / rungs} ${-half}v${2 * half}`);
  const path = `M0 ${-half}h${length}M0 ${half}h${length}${across.join("")}`;
  return (
    <g fill="none">
      <path d={path} stroke="#fff" stroke-width={size * 0.07} />
      <path d={path} stroke={JUMP_COLOURS.forward} stroke-width={size * 0.035} />
    </g>
  );
}

/** Its body waves, and tapers from the head to the tail. */
export function Snake({ length, size }: Props) {
  const waves = Math.max(1, Math.round(length / (size * 1.8)));
  const spine = Array.from({ length: waves * POINTS_A_WAVE + 1 }, (_, step) => step / (waves * POINTS_A_WAVE));
  const sway = Math.min(size * 0.14, length / 10);
  const edge = (side: number) =>
    spine.map((along) => {
      const girth = size * 0.07 * Math.sqrt(1 - along ** 3);
      return `${(along * length).toFixed(2)} ${(sway * Math.sin(2 * Math.PI * waves * along) + side * girth).toFixed(2)}`;
    });
  return (
    <g fill={JUMP_COLOURS.back}>
      <path d={`M${[...edge(1), ...edge(-1).reverse()].join("L")}z`} stroke="#fff" stroke-width={size * 0.015} />
      <ellipse rx={size * 0.15} ry={size * 0.115} />
      {[-1, 1].map((side) => (
        <circle key={side} cx={-size * 0.05} cy={side * size * 0.05} r={size * 0.026} fill="#fff" />
      ))}
    </g>
  );
}

/** A special throw is no ladder, since most throws pass it by. */
export const certainJumpsOf = (file: BoardFile) =>
  jumpsOf({ ...file, squares: file.squares.map((square) => ({ ...square, throws: undefined })) });

export function LaddersAndSnakes({ file, geometry, aspect }: { file: BoardFile; geometry: Geometry; aspect: number }) {
  const { cells } = geometry;
  const size = Math.min(cells[0].width, LARGEST);
  // Clear of the number, which is at the top left, and of any icon or name in the middle.
  const anchor = (square: number): Point => {
    const { x, y, width, height } = cells[square];
    const isFree = iconsOf(file, square).length === 0 && !file.squares[square].name;
    return isFree ? [x + width * 0.58, (y + height * 0.58) * aspect] : [x + width * 0.82, (y + height * 0.3) * aspect];
  };
  return certainJumpsOf(file).map(([from, to], index) => {
    const [start, end] = [anchor(from), anchor(to)];
    const [right, down] = [end[0] - start[0], end[1] - start[1]];
    const Shape = to > from ? Ladder : Snake;
    return (
      <g key={index} transform={`translate(${start}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`}>
        <Shape length={Math.hypot(right, down)} size={size} />
      </g>
    );
  });
}
