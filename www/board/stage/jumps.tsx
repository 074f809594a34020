import type { BoardFile, Jump } from "longrun";
import { polyline } from "../../charts/axes";
import type { Cell, Geometry } from "./geometry";

export type Point = [x: number, y: number];

/** Arrows round a ring keep to this many lanes, so that those which overlap can be told apart. */
const LANES = 3;
/** In shares of a square, from its centre: how far along a side an arrow meets it, and where it starts and ends. */
const ON_GRID = { along: 0.28, start: 0.38, end: 0.42, lane: 0.02 };
/** The page's styles change these for a dark ring. */
export const JUMP_COLOURS = { forward: "#067a6b", back: "#2c46c9" };

function afterSteps({ squares: { length }, race }: BoardFile, from: number, steps: number): number {
  const [reached, last] = [from + steps, length - 1];
  if (!race) return ((reached % length) + length) % length;
  if (reached <= last) return Math.max(0, reached);
  return { stay: from, bounce: Math.max(0, 2 * last - reached), win: last }[race.overshoot];
}

function nextOfGroup(file: BoardFile, from: number, { next, times = 1, orEnd }: Extract<Jump, { next: string }>) {
  const members = [...file.squares.keys()].filter((square) => file.squares[square].group === next);
  const ahead = members.filter((square) => square > from);
  if (file.race) return ahead[times - 1] ?? (orEnd ? file.squares.length - 1 : undefined);
  return members[(members.length - ahead.length + times - 1) % members.length];
}

/** A move by the throw has no one target. */
function target(file: BoardFile, from: number, move?: Jump): number | undefined {
  if (move === "jail") return file.jailSquare;
  if (typeof move !== "object") return undefined;
  if ("to" in move) return move.to;
  return "by" in move ? afterSteps(file, from, move.by) : nextOfGroup(file, from, move);
}

/** Every square's jumps, and those of the cards that are drawn on the `chosen` one. */
export function jumpsOf(file: BoardFile, chosen?: number): [from: number, to: number][] {
  return file.squares.flatMap(({ move, draw, throws = [] }, from) => {
    const deck = from === chosen ? Object.entries(file.decks ?? {}).find(([name]) => name === draw) : undefined;
    const moves = [move, ...(deck?.[1] ?? []).map((card) => card.move)];
    const targets = new Set([...moves.map((move) => target(file, from, move)), ...throws.map(({ to }) => to)]);
    return [...targets].flatMap((to) => (to === undefined || to === from || !file.squares[to] ? [] : [[from, to]]));
  }) as [number, number][];
}

interface Route {
  path: string;
  start: Point;
  end: Point;
  /** Where the arrow's last stretch comes from. */
  approach: Point;
  isForward: boolean;
}

/** A slight curve, straight over the squares between. */
function across({ cells }: Geometry, aspect: number, from: number, to: number): Route {
  const anchor = ({ x, y, width, height }: Cell): Point => [x + width * 0.85, (y + height / 2) * aspect];
  const [start, end] = [anchor(cells[from]), anchor(cells[to])];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const bend: Point = [start[0] + dx / 2 + dy / 10, start[1] + dy / 2 - dx / 10];
  return { path: `M${start}Q${bend} ${end}`, start, end, approach: bend, isForward: to > from };
}

/** Along the lines between a spiral's squares, where nothing is written: first sideways, then up or down. */
function between(
  { cells }: Geometry,
  grid: NonNullable<Geometry["grid"]>,
  aspect: number,
  from: number,
  to: number,
): Route {
  const [width, height] = [100 / grid.columns, (100 * aspect) / grid.rows];
  const centreOf = (cell: Cell): Point => [
    (Math.floor((cell.x + cell.width / 2) / width) + 0.5) * width,
    (Math.floor((aspect * (cell.y + cell.height / 2)) / height) + 0.5) * height,
  ];
  const [[fromX, fromY], [toX, toY]] = [centreOf(cells[from]), centreOf(cells[to])];
  // Between squares of one row or column, it keeps to the side that faces the middle.
  const sideTowards = (own: number, other: number, middle: number) => Math.sign(other - own || middle - own || 1);
  const leaves = { x: sideTowards(fromX, toX, 50), y: sideTowards(fromY, toY, 50 * aspect) };
  const enters = { x: sideTowards(toX, fromX, 50), y: sideTowards(toY, fromY, 50 * aspect) };
  const lane = (to > from ? 1 : -1) * width * ON_GRID.lane;
  const [lineX, lineY] = [toX + (enters.x * width) / 2 + lane, fromY + (leaves.y * height) / 2 + lane];
  const start: Point = [fromX + leaves.x * width * ON_GRID.along, fromY + leaves.y * height * ON_GRID.start];
  const end: Point = [toX + enters.x * width * ON_GRID.end, toY + enters.y * height * ON_GRID.along];
  const approach: Point = [lineX, end[1]];
  const path = `M${polyline([start, [start[0], lineY], [lineX, lineY], approach, end])}`;
  return { path, start, end, approach, isForward: to > from };
}

/** The shorter way round the inside of a ring, which leaves its middle clear. */
function around({ cells, depth = 0 }: Geometry, aspect: number, from: number, to: number, lane: number): Route {
  const ahead = (to - from + cells.length) % cells.length;
  const isForward = ahead <= cells.length / 2;
  const [first, steps] = isForward ? [from, ahead] : [to, cells.length - ahead];
  const passed = Array.from({ length: steps + 1 }, (_, step) => cells[(first + step) % cells.length]);
  const within = (at: number, margin: number) => Math.max(depth + margin, Math.min(100 - depth - margin, at));
  const beside = ({ x, y, width, height }: Cell, margin: number): Point => [
    within(x + width / 2, margin),
    within(y + height / 2, margin / aspect) * aspect,
  ];
  const inLane = (isForward ? passed : passed.reverse()).map((cell) => beside(cell, 1.6 + 0.7 * lane));
  const [start, end] = [beside(cells[from], 0), beside(cells[to], 0)];
  return { path: `M${polyline([start, ...inLane, end])}`, start, end, approach: inLane[steps], isForward };
}

/** Its looks are attributes, so that it is the same in a downloaded drawing. */
function Arrow({ route: { path, start, end, approach, isForward }, size }: { route: Route; size: number }) {
  const angle = (Math.atan2(end[1] - approach[1], end[0] - approach[0]) * 180) / Math.PI;
  const way = isForward ? "forward" : "back";
  return (
    <g class={way} fill={JUMP_COLOURS[way]} stroke="#fff" stroke-width={size / 32}>
      <path class="halo" d={path} fill="none" opacity="0.75" stroke-width={size / 14} />
      <path
        class="shaft"
        d={path}
        fill="none"
        stroke={JUMP_COLOURS[way]}
        stroke-dasharray={isForward ? "none" : "0.7 0.55"}
      />
      <circle cx={start[0]} cy={start[1]} r={size / 16} />
      <path
        d="M1 0l-2 1v-2z"
        stroke-width="0.25"
        transform={`translate(${end}) rotate(${angle}) scale(${size / 11})`}
      />
    </g>
  );
}

/** Joins two squares that follow one another, and says which way play goes. */
function Link({ points }: { points: Point[] }) {
  const [[fromX, fromY], [toX, toY]] = points.slice(-2);
  const angle = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
  return (
    <g fill="none" stroke="#8c8590" stroke-width="0.5">
      <polyline points={polyline(points)} />
      <path d="M-2.4-1.6l2 1.6-2 1.6" transform={`translate(${toX} ${toY}) rotate(${angle})`} />
    </g>
  );
}

interface Props {
  file: BoardFile;
  geometry: Geometry;
  /** The board's height over its width. */
  aspect: number;
  chosen?: number;
}

/** The arrows, on a board that is 100 wide. */
export function Arrows({ file, geometry, aspect, chosen }: Props) {
  const size = Math.min(geometry.cells[0].width, file.race ? 10 : 7);
  const routeOf = ([from, to]: number[], index: number) => {
    if (geometry.grid) return between(geometry, geometry.grid, aspect, from, to);
    return file.race ? across(geometry, aspect, from, to) : around(geometry, aspect, from, to, index % LANES);
  };
  return (
    <g class="arrows" stroke-linecap="round" stroke-linejoin="round">
      {geometry.links?.map((link, index) => (
        <Link key={index} points={link.map(([x, y]) => [x, y * aspect])} />
      ))}
      {jumpsOf(file, chosen).map((jump, index) => (
        <Arrow key={index} route={routeOf(jump, index)} size={size} />
      ))}
    </g>
  );
}
