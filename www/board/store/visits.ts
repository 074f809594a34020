/** A race's shares as visits a game, since every game finishes once on the last square. Empty until one has. */
export function visitsAGame<Share extends number | undefined>(shares: Share[]): Share[] {
  const finishes = shares.at(-1);
  return finishes ? shares.map((share) => (share && share / finishes) as Share) : [];
}
