import type { BoardFile, Jump } from "longrun";
import { polyline } from "../../charts/axes";
import type { Cell, Layout } from "./layout";

type Point = [x: number, y: number];

/** Arrows round a ring keep to this many lanes, so that those which overlap can be told apart. */
const LANES = 3;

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
function jumpsOf(file: BoardFile, chosen: number): [from: number, to: number][] {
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
function across({ cells }: Layout, aspect: number, from: number, to: number): Route {
  const anchor = ({ x, y, width, height }: Cell): Point => [x + width * 0.85, (y + height / 2) * aspect];
  const [start, end] = [anchor(cells[from]), anchor(cells[to])];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const bend: Point = [start[0] + dx / 2 + dy / 10, start[1] + dy / 2 - dx / 10];
  return { path: `M${start}Q${bend} ${end}`, start, end, approach: bend, isForward: to > from };
}

/** The shorter way round the inside of a ring, which leaves its middle clear. */
function around({ cells, depth = 0 }: Layout, aspect: number, from: number, to: number, lane: number): Route {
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

function Arrow({ route: { path, start, end, approach, isForward }, size }: { route: Route; size: number }) {
  const angle = (Math.atan2(end[1] - approach[1], end[0] - approach[0]) * 180) / Math.PI;
  return (
    <g class={isForward ? "forward" : "back"} stroke-width={size / 32}>
      <path class="halo" d={path} stroke-width={size / 14} />
      <path class="shaft" d={path} />
      <circle cx={start[0]} cy={start[1]} r={size / 16} />
      <path
        class="head"
        d="M1 0l-2 1v-2z"
        stroke-width="0.25"
        transform={`translate(${end}) rotate(${angle}) scale(${size / 11})`}
      />
    </g>
  );
}

interface Props {
  file: BoardFile;
  layout: Layout;
  /** The board's height over its width. */
  aspect: number;
  chosen: number;
}

export function Jumps({ file, layout, aspect, chosen }: Props) {
  const size = Math.min(layout.cells[0].width, file.race ? 10 : 7);
  const routes = jumpsOf(file, chosen).map(([from, to], index) =>
    file.race ? across(layout, aspect, from, to) : around(layout, aspect, from, to, index % LANES),
  );
  return (
    <svg class="jumps" viewBox={`0 0 100 ${100 * aspect}`} aria-hidden="true">
      {routes.map((route, index) => (
        <Arrow key={index} route={route} size={size} />
      ))}
    </svg>
  );
}
