import type { BoardFile, Jump } from "longrun";
import type { Cell, Layout } from "./layout";

function target(file: BoardFile, from: number, move?: Jump): number | undefined {
  if (move === "jail") return file.jailSquare;
  if (typeof move !== "object") return undefined;
  if ("to" in move) return move.to;
  return "by" in move ? Math.max(0, from + move.by) : undefined;
}

/** Arrows for the squares that move a token. `aspect` is the board's height over its width. */
export function Jumps({ file, layout, aspect }: { file: BoardFile; layout: Layout; aspect: number }) {
  const size = layout.cells[0].width;
  const centre = ({ x, y, width, height }: Cell) => [x + width / 2, (y + height / 2) * aspect];
  const arrows = file.squares.flatMap(({ move }, from) => {
    const to = target(file, from, move);
    if (to === undefined || to === from || !layout.cells[to]) return [];
    const [[x1, y1], [x2, y2]] = [from, to].map((square) => centre(layout.cells[square]));
    const [startX, endX] = [x1 + size * 0.33, x2 + size * 0.33];
    const bend = [(startX + endX) / 2 + (y2 - y1) * 0.1, (y1 + y2) / 2 - (x2 - x1) * 0.1];
    const angle = (Math.atan2(y2 - bend[1], endX - bend[0]) * 180) / Math.PI;
    return (
      <g key={from} class={to > from ? "forward" : "back"} stroke-width={size / 32}>
        <path class="halo" d={`M${startX} ${y1}Q${bend} ${endX} ${y2}`} stroke-width={size / 14} />
        <path class="shaft" d={`M${startX} ${y1}Q${bend} ${endX} ${y2}`} />
        <circle cx={startX} cy={y1} r={size / 16} />
        <path
          class="head"
          d="M1 0l-2 1v-2z"
          stroke-width="0.25"
          transform={`translate(${endX} ${y2}) rotate(${angle}) scale(${size / 11})`}
        />
      </g>
    );
  });
  return (
    <svg class="jumps" viewBox={`0 0 100 ${100 * aspect}`} aria-hidden="true">
      {arrows}
    </svg>
  );
}
