// A live run of anything that rolls: it asks the pacer what to play, has it played, and publishes what to draw.

import { computed, signal } from "@preact/signals";
import type { Failure } from "../worker/protocol";
import type { Slice } from "../worker/slices";
import {
  afterPlaying,
  afterWaiting,
  currentPace,
  GROWTH,
  isIdle,
  newPacer,
  nextPortion,
  type Pace,
  type Portion,
  withMore,
  withPace,
  withStop,
} from "./pacer";

const METER_MILLISECONDS = 400;
const SLICE_MILLISECONDS = 40;

let runsMade = 0;

/** The totals of a run at some moment. Its rolls may stand for anything that is tried again and again. */
export interface Point {
  rolls: number;
}

export interface Progress<P> {
  latest: P;
  /** Points from the first roll on, evenly spaced on a logarithmic axis, and ending with the latest. */
  trail: P[];
}

export interface Player<P> {
  start: P;
  /** Plays at least one roll of the slice. Gives any points on the way, and then the latest. */
  play(slice: Slice, before: P): Promise<P[]>;
  /** Where it stops by itself, if sooner than usual. */
  stopAt?: number;
  /** The least time between two drawings. */
  drawMilliseconds?: number;
  /** The rolls that were asked for by number have all been played. */
  onPaidUp?(latest: P): void;
  onStopped?(latest: P): void;
}

function extended<P extends Point>(trail: P[], point: P): P[] {
  return point.rolls >= (trail.at(-1)?.rolls ?? 0) * (1 + GROWTH) ? [...trail, point] : trail;
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** One run from the start. New settings make a new one, so old counts can never join new. */
export class Run<P extends Point = Point> {
  readonly #id = runsMade++;
  readonly #pacer;
  readonly #player;
  readonly drawn;
  readonly rollsPerSecond = signal(0);
  readonly failure = signal<Failure>();
  readonly pace = computed((): Pace => (this.failure.value ? "paused" : currentPace(this.#pacer.value)));
  /** Whether a worker has been asked to play it, and so has let go of the run before. */
  hasBegun = false;
  #latest: P;
  #trail: P[] = [];
  #isWatched = false;
  #isLooping = false;
  #isDrawPending = false;
  #drawnAt = 0;
  #meter = { time: 0, rolls: 0 };

  constructor(player: Player<P>, pace: Pace) {
    this.#player = player;
    this.#pacer = signal(newPacer(pace, player.stopAt));
    this.#latest = player.start;
    this.drawn = signal<Progress<P>>({ latest: player.start, trail: [] });
  }

  /** The pace last asked for, whether or not the run has since stopped by itself. */
  get chosenPace(): Pace {
    return this.#pacer.peek().pace;
  }

  /** A run plays only while it is watched. Gives the function that ends the watch. */
  watch(): () => void {
    this.#isWatched = true;
    void this.#loop();
    return () => {
      this.#isWatched = false;
    };
  }

  setPace(pace: Pace): void {
    this.#pacer.value = withPace(this.#pacer.peek(), pace);
    void this.#loop();
  }

  setStop(stopAt: number): void {
    if (stopAt !== this.#pacer.peek().stopAt) this.#pacer.value = withStop(this.#pacer.peek(), stopAt);
  }

  /** Pauses, and plays just this many more. */
  add(rolls: number): void {
    this.#pacer.value = withMore(this.#pacer.peek(), rolls);
    void this.#loop();
  }

  async #loop(): Promise<void> {
    if (this.#isLooping || this.failure.peek()) return;
    this.#isLooping = true;
    let before = performance.now();
    this.#meter = { time: before, rolls: this.#latest.rolls };
    try {
      while (this.#isWatched && !isIdle(this.#pacer.peek())) {
        const now = performance.now();
        this.#pacer.value = afterWaiting(this.#pacer.peek(), (now - before) / 1000);
        before = now;
        const portion = nextPortion(this.#pacer.peek());
        if (portion.rolls > 0) await this.#play(portion);
        if (nextPortion(this.#pacer.peek()).rolls === 0) await nextFrame();
      }
    } catch (failure) {
      // A worker's part of the run is gone, so it cannot go on. Its counts stay on show.
      this.failure.value = failure as Failure;
    }
    this.#isLooping = false;
    this.rollsPerSecond.value = 0;
  }

  async #play({ rolls, pace }: Portion): Promise<void> {
    this.hasBegun = true;
    const before = this.#latest;
    const slice = { id: this.#id, played: before.rolls, rolls, milliseconds: SLICE_MILLISECONDS, growth: GROWTH };
    const points = await this.#player.play(slice, before);
    this.#latest = points[points.length - 1];
    this.#trail = points.reduce(extended, this.#trail);
    const pacer = afterPlaying(this.#pacer.peek(), pace, this.#latest.rolls - before.rolls);
    this.#pacer.value = pacer;
    if (pacer.isStopped) this.#player.onStopped?.(this.#latest);
    else if (pace === "paused" && isIdle(pacer)) this.#player.onPaidUp?.(this.#latest);
    this.#measure();
    if (!this.#isDrawPending) void this.#draw();
  }

  #measure(): void {
    const meter = { time: performance.now(), rolls: this.#latest.rolls };
    const elapsed = meter.time - this.#meter.time;
    if (elapsed < METER_MILLISECONDS) return;
    this.rollsPerSecond.value = (1000 * (meter.rolls - this.#meter.rolls)) / elapsed;
    this.#meter = meter;
  }

  async #draw(): Promise<void> {
    this.#isDrawPending = true;
    do await nextFrame();
    while (performance.now() < this.#drawnAt + (this.#player.drawMilliseconds ?? 0));
    this.#isDrawPending = false;
    this.#drawnAt = performance.now();
    const earlier = this.#trail.filter((point) => point !== this.#latest);
    this.drawn.value = { latest: this.#latest, trail: [...earlier, this.#latest] };
  }
}
