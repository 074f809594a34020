import type { BoardOptions, Move, Tally } from "./core.js";
import * as core from "./core.js";
import { generation, ready, refusal } from "./load.js";

const start = ready((options: unknown) => new core.Simulation(options));
const step = ready((run: core.Simulation) => run.step());
const play = ready((run: core.Simulation, rolls: number) => run.run(rolls));
const playFor = ready((run: core.Simulation, milliseconds: number) => run.runWithin(milliseconds));

/** A run of a board, which can be carried on at any pace. */
export class Simulation {
  #run?: core.Simulation;
  readonly #generation = generation();

  constructor(options?: BoardOptions & core.WithSeed) {
    this.#run = start(options);
  }

  /** Plays one roll, and tells what happened. */
  step(): Move {
    return step(this.#living());
  }

  /** Plays `rolls` more rolls, and gives the totals so far. */
  run(rolls: number): Tally {
    return play(this.#living(), rolls);
  }

  /** Plays for about this long, and gives the totals so far. */
  runFor(milliseconds: number): Tally {
    return playFor(this.#living(), milliseconds);
  }

  /** Gives back its memory at once. Otherwise that waits for the garbage collector, and so for the event loop. */
  free(): void {
    if (this.#generation === generation()) this.#run?.free();
    this.#run = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }

  #living(): core.Simulation {
    if (!this.#run) throw refusal("argument", "This Simulation has been freed.");
    if (this.#generation !== generation()) throw refusal("limit", "This Simulation was lost when memory ran out.");
    return this.#run;
  }
}
