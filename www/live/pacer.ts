// How many rolls a live run plays next. Pure: the caller brings the clock and plays the rolls.

/** Both ramps go ten times faster every so often. The brisk one is for a run that ends in a few seconds. */
export type Pace = "paused" | "ramp" | "brisk" | "full";

export interface Pacer {
  /** The pace that was last asked for. */
  readonly pace: Pace;
  readonly stopAt: number;
  /** It reached `stopAt`, and waits there until it is asked for more. */
  readonly isStopped: boolean;
  readonly played: number;
  /** Rolls asked for by number, and not yet played. */
  readonly owed: number;
  readonly rampSeconds: number;
  /** Rolls that the ramp has earned, and not yet played. */
  readonly due: number;
}

/** Some rolls to play, and the pace that called for them. */
export interface Portion {
  rolls: number;
  pace: Pace;
}

export const STOP_AT = 1e9;
/** Charts keep a point each time a run has grown by this share, so a decade costs a fixed amount. */
export const GROWTH = 0.08;
/** Until here, one worker keeps up. */
export const SOLO_ROLLS = 2e6;

/** The usual ramp opens with a few rolls to follow by eye. */
const RAMPS = {
  ramp: { openingRolls: 2, secondsARoll: 0.6, tenfoldSeconds: 1.2 },
  brisk: { openingRolls: 0, secondsARoll: 0.04, tenfoldSeconds: 0.55 },
};
const HEAD_START_ROLLS = 0.7;
const MOST_RAMP_SECONDS = 30;
/** A longer wait, as in a background tab, counts as this much. */
const LONGEST_WAIT_SECONDS = 0.1;

export function newPacer(pace: Pace, stopAt = STOP_AT): Pacer {
  return { pace, stopAt, isStopped: false, played: 0, owed: 0, rampSeconds: 0, due: HEAD_START_ROLLS };
}

export const currentPace = ({ pace, isStopped }: Pacer): Pace => (isStopped ? "paused" : pace);
const isRamp = (pace: Pace): pace is keyof typeof RAMPS => pace in RAMPS;
export const isIdle = (pacer: Pacer): boolean => currentPace(pacer) === "paused" && pacer.owed === 0;

export function withPace(pacer: Pacer, pace: Pace): Pacer {
  return { ...pacer, pace, isStopped: false, owed: 0 };
}

/** Moves the stop. A run that waits at the old one stays paused, and keeps its rolls. */
export function withStop(pacer: Pacer, stopAt: number): Pacer {
  return { ...pacer, stopAt, pace: currentPace(pacer), isStopped: false };
}

/** Pauses, and owes just this many more. */
export function withMore(pacer: Pacer, rolls: number): Pacer {
  return { ...withPace(pacer, "paused"), owed: pacer.owed + rolls };
}

export function afterWaiting(pacer: Pacer, waitedSeconds: number): Pacer {
  const pace = currentPace(pacer);
  if (!isRamp(pace)) return pacer;
  const ramp = RAMPS[pace];
  const seconds = Math.min(waitedSeconds, LONGEST_WAIT_SECONDS);
  const isOpening = pacer.played < ramp.openingRolls;
  const rampSeconds = isOpening ? 0 : Math.min(pacer.rampSeconds + seconds, MOST_RAMP_SECONDS);
  const rollsASecond = 10 ** (rampSeconds / ramp.tenfoldSeconds) / ramp.secondsARoll;
  return { ...pacer, rampSeconds, due: pacer.due + seconds * rollsASecond };
}

export function nextPortion(pacer: Pacer): Portion {
  const { played, owed, due, stopAt } = pacer;
  const pace = currentPace(pacer);
  const wanted = { paused: owed, ramp: Math.floor(due), brisk: Math.floor(due), full: Number.POSITIVE_INFINITY }[pace];
  // Several workers' tallies add up only at the end of a slice, so from then on a slice is one point of a chart.
  const largest = Math.max(SOLO_ROLLS - played, Math.ceil(played * GROWTH));
  const untilStop = played < stopAt ? stopAt - played : wanted;
  return { pace, rolls: Math.min(wanted, largest, untilStop) };
}

/** Counts `rolls` against the pace of their slice, which may no longer be the pacer's. */
export function afterPlaying(pacer: Pacer, pace: Pace, rolls: number): Pacer {
  const played = pacer.played + rolls;
  const isStopped = played === pacer.stopAt;
  const owed = pace === "paused" ? Math.max(0, pacer.owed - rolls) : pacer.owed;
  return {
    ...pacer,
    played,
    isStopped,
    owed: isStopped ? 0 : owed,
    due: isRamp(pace) ? Math.max(0, pacer.due - rolls) : pacer.due,
  };
}
