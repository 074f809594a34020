/** A loop with a jail, a deck every tenth square and a jump every 25th, as busy as the classic board. */
export function busyBoard(size) {
  const far = (square) => (square * 37 + 11) % size;
  const square = (index) => {
    if (index % 10 === 7) return { draw: "luck" };
    if (index % 25 === 5) return { move: index % 50 === 5 ? "jail" : { to: far(index) - (far(index) % 10) } };
    return {};
  };
  const cards = [
    { move: { to: 0 } },
    { move: "jail" },
    { move: { to: size / 2 } },
    { move: { by: -3 } },
    { copies: 12 },
  ];
  return {
    format: 1,
    jailSquare: 10,
    squares: Array.from({ length: size }, (_, index) => square(index)),
    decks: { luck: cards },
  };
}
