// Where each square goes. Lengths are percentages of the board's width or height.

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
}

export interface Layout {
  cells: Cell[];
  /** Height over width, where there is room. */
  aspect: number;
  /** For a ring, how deep it is. */
  depth?: number;
}

/** A ring from the top left, clockwise. Each side is a corner and then its share of the other squares. */
export function ring(squares: number): Layout {
  const depth = Math.max(12, Math.min(21, 130 / (squares / 4 + 1.4)));
  const cells: Cell[] = [];
  for (const [turn, inner] of (["bottom", "left", "top", "right"] as const).entries()) {
    const count = Math.floor((squares + 3 - turn) / 4);
    const pitch = (100 - 2 * depth) / (count - 1);
    for (let place = 0; place < count; place++) {
      const start = place === 0 ? 0 : depth + (place - 1) * pitch;
      const length = place > 0 ? pitch : count === 1 ? 100 - depth : depth;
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
export function track(squares: number): Layout {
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
