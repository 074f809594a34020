// Where each square goes. Lengths are percentages of the board's width or height.

import type { BoardFile } from "longrun";

export type Side = "top" | "right" | "bottom" | "left";

export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The edge that faces the middle, where the colour stripe goes. */
  inner: Side;
  /** Where the token stands, clear of the words, as shares of the width and height. */
  perch: [number, number];
  /** In a spiral, the sides on which the track has a wall. Two that meet make a round bend. */
  walls?: Record<Side, boolean>;
}

export interface Geometry {
  cells: Cell[];
  /** Height over width, where there is room. */
  aspect: number;
  /** For a ring, how deep it is. */
  depth?: number;
  /** For a loop in two rows, the ways from the end of each row to the start of the other. */
  links?: [x: number, y: number][][];
  /** For a spiral, the grid that it winds through. */
  grid?: { columns: number; rows: number };
}

/** With fewer squares a ring has more corners than sides, and cannot be even. */
const LEAST_IN_RING = 8;
const DEEPEST = 21;
/** The radius of a spiral's bend, as a share of its square's width. */
export const BEND = 0.3;

/** A small loop: rightwards along the top, and back along the bottom, in squares of one size. */
function twoRows(squares: number): Geometry {
  const onTop = Math.ceil(squares / 2);
  const size = { width: 100 / onTop, height: DEEPEST };
  const indent = squares % 2 ? size.width / 2 : 0;
  const cells = Array.from({ length: squares }, (_, square): Cell => {
    if (square < onTop) return { ...size, x: square * size.width, y: 0, inner: "bottom", perch: [0.5, 1] };
    const x = indent + (squares - 1 - square) * size.width;
    return { ...size, x, y: 100 - DEEPEST, inner: "top", perch: [0.5, 0] };
  });
  const [near, far] = [DEEPEST / 2, 100 - DEEPEST / 2];
  const fromBottomRow: [number, number][] = indent
    ? [
        [indent, far],
        [near, far],
      ]
    : [[near, 100 - DEEPEST]];
  const up: [number, number][] = [...fromBottomRow, [near, DEEPEST]];
  const down = up.map(([x, y]): [number, number] => [100 - x, y]).reverse();
  return { cells, aspect: 1, depth: DEEPEST, links: [down, up] };
}

/** A ring from the top left, clockwise. Each side is a corner and then its share of the other squares. */
export function ring(squares: number): Geometry {
  const depth = Math.max(12, Math.min(DEEPEST, 130 / (squares / 4 + 1.4)));
  const cells: Cell[] = [];
  for (const [turn, inner] of (["bottom", "left", "top", "right"] as const).entries()) {
    const count = Math.floor((squares + 3 - turn) / 4);
    const pitch = (100 - 2 * depth) / (count - 1);
    for (let place = 0; place < count; place++) {
      const start = place === 0 ? 0 : depth + (place - 1) * pitch;
      const length = place > 0 ? pitch : depth;
      const back = 100 - start - length;
      const [x, y] = [
        [start, 0],
        [100 - depth, start],
        [back, 100 - depth],
        [0, back],
      ][turn];
      const [width, height] = turn % 2 ? [depth, length] : [length, depth];
      // A corner meets the middle only at a point.
      const along = place === 0 ? 0.88 : 0.5;
      const across = place === 0 ? 0.88 : 1;
      const perches: Cell["perch"][] = [
        [along, across],
        [1 - across, along],
        [1 - along, 1 - across],
        [across, 1 - along],
      ];
      cells.push({ x, y, width, height, inner, perch: perches[turn] });
    }
  }
  return { cells, aspect: 1, depth };
}

/** A track that winds up from the bottom left. Any short row is the first, so the top one is full. */
function track(squares: number): Geometry {
  const columns = Math.max(Math.round(Math.sqrt(squares)), Math.min(squares, 6));
  const rows = Math.ceil(squares / columns);
  const skipped = rows * columns - squares;
  const [width, height] = [100 / columns, 100 / rows];
  const cells = Array.from({ length: squares }, (_, square): Cell => {
    const [row, place] = [Math.floor((square + skipped) / columns), (square + skipped) % columns];
    const isRightwards = (row + Number(skipped > 0)) % 2 === 0;
    return {
      x: width * (isRightwards ? place : columns - 1 - place),
      y: height * (rows - 1 - row),
      width,
      height,
      inner: "bottom",
      perch: [0.16, 0.5],
    };
  });
  return { cells, aspect: (0.77 * rows) / columns };
}

/** Anticlockwise on the screen, starting rightwards. */
const HEADINGS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
];
/** The share of a square that is given up on each side where the track has a wall. */
const WALL = { across: 0.05, down: 0.075 };

/** The column and row of each square, winding inwards from the bottom left. */
function winding(squares: number, columns: number, rows: number): number[][] {
  const places: number[][] = [];
  let [column, row] = [-1, rows - 1];
  for (let turn = 0; places.length < squares; turn++) {
    const [right, down] = HEADINGS[turn % 4];
    const length = (turn % 2 ? rows : columns) - Math.ceil(turn / 2);
    for (let step = 0; step < length; step++) {
      [column, row] = [column + right, row + down];
      places.push([column, row]);
    }
  }
  return places.slice(0, squares);
}

/** A track that winds in to the middle, with a gap between its coils and round outer corners. */
function spiral(squares: number): Geometry {
  const columns = Math.ceil(Math.sqrt(squares));
  const rows = Math.ceil(squares / columns);
  const places = winding(squares, columns, rows);
  const cells = places.map(([column, row], square): Cell => {
    const neighbours = [places[square - 1], places[square + 1]].filter(Boolean);
    const isWalled = ([right, down]: number[]) =>
      !neighbours.some(([x, y]) => x === column + right && y === row + down);
    const [right, top, left, bottom] = HEADINGS.map(isWalled).map(Number);
    return {
      x: (100 * (column + left * WALL.across)) / columns,
      y: (100 * (row + top * WALL.down)) / rows,
      width: (100 * (1 - (left + right) * WALL.across)) / columns,
      height: (100 * (1 - (top + bottom) * WALL.down)) / rows,
      inner: "bottom",
      perch: [0.2, 0.5],
      walls: { top: top > 0, right: right > 0, bottom: bottom > 0, left: left > 0 },
    };
  });
  return { cells, aspect: (0.8 * rows) / columns, grid: { columns, rows } };
}

/** A race with geese, which move a token again by its throw, is a spiral by tradition. */
export function geometryOf({ squares, race }: BoardFile): Geometry {
  if (!race) return squares.length < LEAST_IN_RING ? twoRows(squares.length) : ring(squares.length);
  return squares.some(({ move }) => move === "throw") ? spiral(squares.length) : track(squares.length);
}

/** The square that lies one square's length away on the screen, or else the same one. */
export function neighbourOf(cells: Cell[], square: number, [right, down]: number[]): number {
  const from = cells[square];
  const [x, y] = [from.x + from.width * (0.5 + right), from.y + from.height * (0.5 + down)];
  const found = cells.findIndex(
    (cell) => x > cell.x && x < cell.x + cell.width && y > cell.y && y < cell.y + cell.height,
  );
  return found < 0 ? square : found;
}

/** Whether each corner is round, clockwise from the top left. */
export function bendsOf({ walls }: Cell): boolean[] {
  const { top = false, right = false, bottom = false, left = false } = walls ?? {};
  return [top && left, top && right, bottom && right, bottom && left];
}

function outlineOf(cell: Cell) {
  if (!cell.walls) return undefined;
  const { top, right, bottom, left } = cell.walls;
  const colours = [top, right, bottom, left].map((isWall) => (isWall ? "var(--muted)" : "var(--paper)"));
  const radii = bendsOf(cell).map((isRound) => (isRound ? `${BEND * cell.width}cqw` : "0"));
  return { borderColor: colours.join(" "), borderRadius: radii.join(" ") };
}

export const boxOf = (cell: Cell) => ({
  left: `${cell.x}%`,
  top: `${cell.y}%`,
  width: `${cell.width}%`,
  height: `${cell.height}%`,
  ...outlineOf(cell),
});
