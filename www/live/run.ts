// A live run of anything that rolls: it asks the pacer what to play, has it played, and publishes what to draw.

import { computed, signal } from "@preact/signals";
import type { Failure } from "../worker/protocol";
import {
  afterPlaying,
  afterWaiting,
  currentPace,
  GROWTH,
  isIdle,
  newPacer,
  nextSlice,
  type Pace,
  type Slice,
  withMore,
  withPace,
} from "./pacer";

const METER_MILLISECONDS = 400;
const SLICE_MILLISECONDS = 40;

let runsMade = 0;

/** What every slice of one new run tells its worker. */
export const newSlicing = () => ({ id: runsMade++, milliseconds: SLICE_MILLISECONDS, growth: GROWTH });

export interface Player<State> {
  start: State;
  /** Plays at least one roll and at most `rolls`. */
  play(state: State, rolls: number): Promise<State>;
  /** Where it stops by itself, if sooner than usual. */
  stopAt?: number;
  /** The least time between two drawings. */
  drawMilliseconds: number;
  /** The rolls that were asked for by number have all been played. */
  onPaidUp(state: State): void;
  onStopped(): void;
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** One run from the start. New settings make a new one, so old counts can never join new. */
export class Run<State extends { rolls: number }> {
  readonly #pacer;
  readonly #player;
  readonly drawn;
  readonly rollsPerSecond = signal(0);
  readonly failure = signal<Failure>();
  readonly pace = computed((): Pace => (this.failure.value ? "paused" : currentPace(this.#pacer.value)));
  #state: State;
  #isWatched = false;
  #isLooping = false;
  #isDrawPending = false;
  #drawnAt = 0;
  #meter = { time: 0, rolls: 0 };

  constructor(player: Player<State>, pace: Pace) {
    this.#player = player;
    this.#pacer = signal(newPacer(pace, player.stopAt));
    this.#state = player.start;
    this.drawn = signal(player.start);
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

  /** Pauses, and plays just this many more. */
  add(rolls: number): void {
    this.#pacer.value = withMore(this.#pacer.peek(), rolls);
    void this.#loop();
  }

  async #loop(): Promise<void> {
    if (this.#isLooping || this.failure.peek()) return;
    this.#isLooping = true;
    let before = performance.now();
    this.#meter = { time: before, rolls: this.#state.rolls };
    try {
      while (this.#isWatched && !isIdle(this.#pacer.peek())) {
        const now = performance.now();
        this.#pacer.value = afterWaiting(this.#pacer.peek(), (now - before) / 1000);
        before = now;
        const slice = nextSlice(this.#pacer.peek());
        if (slice.rolls > 0) await this.#play(slice);
        if (nextSlice(this.#pacer.peek()).rolls === 0) await nextFrame();
      }
    } catch (failure) {
      // A worker's part of the run is gone, so it cannot go on. Its counts stay on show.
      this.failure.value = failure as Failure;
    }
    this.#isLooping = false;
    this.rollsPerSecond.value = 0;
  }

  async #play({ rolls, pace }: Slice): Promise<void> {
    const before = this.#state;
    this.#state = await this.#player.play(before, rolls);
    const pacer = afterPlaying(this.#pacer.peek(), pace, this.#state.rolls - before.rolls);
    this.#pacer.value = pacer;
    if (pacer.isStopped) this.#player.onStopped();
    else if (pace === "paused" && isIdle(pacer)) this.#player.onPaidUp(this.#state);
    this.#measure();
    if (!this.#isDrawPending) void this.#draw();
  }

  #measure(): void {
    const meter = { time: performance.now(), rolls: this.#state.rolls };
    const elapsed = meter.time - this.#meter.time;
    if (elapsed < METER_MILLISECONDS) return;
    this.rollsPerSecond.value = (1000 * (meter.rolls - this.#meter.rolls)) / elapsed;
    this.#meter = meter;
  }

  async #draw(): Promise<void> {
    this.#isDrawPending = true;
    do await nextFrame();
    while (performance.now() < this.#drawnAt + this.#player.drawMilliseconds);
    this.#isDrawPending = false;
    this.#drawnAt = performance.now();
    this.drawn.value = this.#state;
  }
}
