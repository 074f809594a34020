// A worker's side of a live run, which it is asked to play a slice at a time.

export interface Slice {
  id: number;
  /** The rolls or tries that this worker has played of the run so far, and how many more it may. */
  played: number;
  rolls: number;
  milliseconds: number;
  /** A tally is kept each time the run has grown by this share. */
  growth: number;
}

/** Holds one run at a time, and starts another when a slice of a new one comes. */
export function holder<Run extends { free(): void }>() {
  let current: { id: number; run: Run } | undefined;
  return ({ id, played }: Slice, start: () => Run): Run => {
    if (current?.id === id) return current.run;
    if (played > 0) throw new Error("The worker that held this run is gone.");
    const run = start();
    current?.run.free();
    current = { id, run };
    return run;
  };
}

/** Plays as much of a slice as there is time for, and gives the tallies on the way. */
export function playInSteps<Tally>(
  { played, rolls, milliseconds, growth }: Slice,
  run: { runWithin(time: number, most: number): Tally },
  playedIn: (tally: Tally) => number,
): Tally[] {
  const goal = played + rolls;
  const end = performance.now() + milliseconds;
  const tallies: Tally[] = [];
  for (let left = milliseconds; played < goal && left > 0; left = end - performance.now()) {
    const tally = run.runWithin(left, Math.min(goal - played, Math.ceil(played * growth) || 1));
    tallies.push(tally);
    played = playedIn(tally);
  }
  return tallies;
}
