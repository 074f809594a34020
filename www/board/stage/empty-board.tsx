import { words } from "../../words";
import { boxOf, ring } from "./geometry";

const SQUARES = 40;

/** Holds the board's place until the core has arrived. */
export function EmptyBoard() {
  const { cells, depth } = ring(SQUARES);
  return (
    <div class="board-view">
      <div class="surface empty">
        {cells.map((cell, index) => (
          <i key={index} style={boxOf(cell)} />
        ))}
        <div class="middle" style={{ inset: `${depth}%` }}>
          <p class="headline muted">{words.board.loading}</p>
        </div>
      </div>
    </div>
  );
}
