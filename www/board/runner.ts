// Drives the simulation: how fast, on how many workers, and what is kept for the charts.

import { batch, signal } from "@preact/signals";
import type { Move, Tally } from "longrun";
import { type BoardStudy, type Frame, frame, type Seeded } from "#page";
import { whole } from "../ui/format";
import { announce } from "../ui/notices";
import type { Failure } from "../worker/protocol";
import { Thread } from "../worker/thread";

const STOP_AT = 1e9;
/** A run opens with a few rolls to follow by eye, then goes ten times faster every so often. */
const RAMP = { openingRolls: 3, openingSeconds: 1.7, tenfoldSeconds: 1.5 };
const JOB_MILLISECONDS = 40;
/** The charts keep a point each time the run has grown by this share, so a decade costs a fixed amount. */
const TRAIL_GROWTH = 0.08;
/** Large boards are drawn less often, which leaves the page time to answer. */
const DRAW_MILLISECONDS_A_SQUARE = 0.2;
/** Until here, one worker keeps up. */
const SOLO_ROLLS = 2e6;
const MOST_WORKERS = 16;

export type Point = Pick<Frame, "samples" | "shares" | "error">;

export interface Live {
  frame: Frame;
  trail: Point[];
  move?: Move;
  rollsPerSecond: number;
}

export type Pace = "paused" | "ramp" | "full";

const threads = Array.from({ length: Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) }, () => new Thread());
const nextFrame = () => new Promise(requestAnimationFrame);
let runs = 0;

function extended(trail: Point[], { samples, shares, error }: Point): Point[] {
  // A little short of a full step, since turns do not keep exact pace with rolls.
  const isFarEnough = samples > (trail.at(-1)?.samples ?? 0) * (1 + 0.8 * TRAIL_GROWTH);
  return isFarEnough ? [...trail, { samples, shares, error }] : trail;
}

/** One run from the start. New settings make a new one, so old counts can never join new. */
export class Run {
  readonly live;
  readonly pace = signal<Pace>("paused");
  readonly failure = signal<Failure>();
  /** The pace that the user last asked for. Stopping at a billion, or on a failure, leaves it as it was. */
  chosenPace: Pace = "paused";
  readonly #id = runs++;
  #latest: Live;
  #tallies: Tally[] = [];
  /** Rolls asked for by the buttons, and not yet played. */
  #owed = 0;
  #rampSeconds = 0;
  #due = 0.7;
  #isLooping = false;
  #isDrawPending = false;
  #drawnAt = 0;
  #meter = { time: 0, rolls: 0 };

  constructor(
    readonly options: Seeded,
    readonly study: BoardStudy,
    readonly onStep: (move: Move) => void,
  ) {
    this.#latest = { frame: frame(study, []), trail: [], rollsPerSecond: 0 };
    this.live = signal(this.#latest);
  }

  setPace(pace: Pace): void {
    this.#owed = 0;
    this.pace.value = this.chosenPace = pace;
    void this.#loop();
  }

  /** Pauses, and plays just this many more. */
  add(rolls: number): void {
    this.pace.value = this.chosenPace = "paused";
    this.#owed += rolls;
    void this.#loop();
  }

  get #rolls(): number {
    return this.#latest.frame.rolls;
  }

  async #loop(): Promise<void> {
    if (this.#isLooping || this.failure.peek()) return;
    this.#isLooping = true;
    this.#meter = { time: performance.now(), rolls: this.#rolls };
    try {
      for (let before = performance.now(); this.pace.peek() !== "paused" || this.#owed > 0; ) {
        const [now, played] = [performance.now(), this.#rolls];
        const rolls = this.#rollsToPlay(Math.min(now - before, 100) / 1000);
        before = now;
        await (rolls > 0 ? this.#advance(rolls) : nextFrame());
        this.#account(this.#rolls - played);
        if (rolls > 0 && this.pace.peek() === "ramp" && this.#due < 1) await nextFrame();
      }
    } catch (failure) {
      // The worker's token is gone, so this run cannot go on. Its counts stay on show.
      batch(() => {
        this.failure.value = failure as Failure;
        this.pace.value = "paused";
      });
    }
    this.#isLooping = false;
    this.#publish({ ...this.#latest, rollsPerSecond: 0 });
  }

  #rollsToPlay(seconds: number): number {
    const pace = this.pace.peek();
    if (pace === "ramp") {
      if (this.#rolls >= RAMP.openingRolls) this.#rampSeconds = Math.min(this.#rampSeconds + seconds, 30);
      this.#due += (seconds / RAMP.openingSeconds) * 10 ** (this.#rampSeconds / RAMP.tenfoldSeconds);
    }
    const wanted = { paused: this.#owed, ramp: Math.floor(this.#due), full: Number.POSITIVE_INFINITY }[pace];
    // Several workers' tallies add up only at the end of a job, so from then on a job is one point.
    const oneJob = Math.max(SOLO_ROLLS - this.#rolls, Math.ceil(this.#rolls * TRAIL_GROWTH));
    return Math.min(wanted, oneJob, this.#rolls < STOP_AT ? STOP_AT - this.#rolls : wanted);
  }

  #account(played: number): void {
    const { frame, move } = this.#latest;
    if (this.pace.peek() === "ramp") this.#due = Math.max(0, this.#due - played);
    if (played > 0 && frame.rolls === STOP_AT) {
      this.pace.value = "paused";
      announce(`Stopped at ${whole(STOP_AT)} rolls.`);
    }
    if (this.#owed > 0 && this.#owed <= played && move) this.onStep(move);
    this.#owed = Math.max(0, this.#owed - played);
  }

  async #advance(rolls: number): Promise<void> {
    // A seed promises one token. So does a board with traps, where others might settle elsewhere.
    const isSolo = this.options.seed !== undefined || this.study.isSplit || this.#rolls < SOLO_ROLLS || rolls < 1e5;
    const team = isSolo ? threads.slice(0, 1) : threads;
    const share = (index: number) => Math.floor((rolls + index) / team.length);
    const job = { id: this.#id, options: this.options, milliseconds: JOB_MILLISECONDS, growth: TRAIL_GROWTH };
    const results = await Promise.all(
      team.map((thread, index) =>
        thread.call("advance", { ...job, played: this.#tallies[index]?.rolls ?? 0, rolls: share(index) }),
      ),
    );
    const frameWith = (tallies: Tally[]) => frame(this.study, [...tallies, ...this.#tallies.slice(tallies.length)]);
    const onTheWay = isSolo ? results[0].onTheWay.map((tally) => frameWith([tally])) : [];
    for (const [index, { tally }] of results.entries()) this.#tallies[index] = tally;
    const next = frameWith([]);
    const trail = [...onTheWay, next].reduce(extended, this.#latest.trail);
    let { rollsPerSecond } = this.#latest;
    const elapsed = performance.now() - this.#meter.time;
    if (elapsed > 400) {
      rollsPerSecond = (1000 * (next.rolls - this.#meter.rolls)) / elapsed;
      this.#meter = { time: performance.now(), rolls: next.rolls };
    }
    this.#publish({ frame: next, trail, move: results[0].move, rollsPerSecond });
  }

  #publish(live: Live): void {
    this.#latest = live;
    if (!this.#isDrawPending) void this.#draw();
  }

  async #draw(): Promise<void> {
    this.#isDrawPending = true;
    const due = this.#drawnAt + this.#latest.frame.shares.length * DRAW_MILLISECONDS_A_SQUARE;
    do await nextFrame();
    while (performance.now() < due);
    this.#isDrawPending = false;
    this.#drawnAt = performance.now();
    this.live.value = this.#latest;
  }
}
