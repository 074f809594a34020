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

/** Plays as much of a slice as there is time for. `play` gives how far the run has then got. */
export function playInSteps(
  { played, rolls, milliseconds, growth }: Slice,
  play: (time: number, most: number) => number,
) {
  const goal = played + rolls;
  const end = performance.now() + milliseconds;
  for (let left = milliseconds; played < goal && left > 0; left = end - performance.now()) {
    played = play(left, Math.min(goal - played, Math.ceil(played * growth) || 1));
  }
}
