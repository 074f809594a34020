// The records of the database, mirrored in memory and between tabs.

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { askToPersist, type Change, type Progress, type Refusal, readBatches, refusalOf, write } from "./database";
import { type Kind, RECORDS, type Stored } from "./records";

/** A first few rolls are someone trying the page, and not yet worth a question from the browser. */
const WORTH_KEEPING: Record<Kind, number> = { rolls: 10, saved: 1, boards: 1 };

const timeOf = (record: Stored<Kind>) => ("time" in record ? record.time : 0);
const newestFirst = (a: Stored<Kind>, b: Stored<Kind>) => timeOf(b) - timeOf(a) || (a.id < b.id ? 1 : -1);

export interface Trouble {
  refusal?: Refusal;
  /** Records that storage refused, which only this tab holds. */
  waiting: number;
  damaged: number;
}

export class Shelf<K extends Kind> {
  /** The newest first. */
  readonly records = signal<Stored<K>[]>([]);
  readonly isLoading = signal(true);
  readonly trouble = signal<Trouble>({ waiting: 0, damaged: 0 });
  readonly #byId = new Map<string, Stored<K>>();
  readonly #waiting = new Set<Stored<K>>();
  readonly #otherTabs: BroadcastChannel;
  #loaded?: Promise<void>;

  constructor(readonly kind: K) {
    this.#otherTabs = new BroadcastChannel(`longrun ${kind}`);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<{ put?: Stored<K>[]; removed?: string[] }>) =>
      this.#show(data.put ?? [], data.removed);
  }

  /** Reads the store once, or again if that failed. */
  load(): Promise<void> {
    this.#loaded ??= this.#read();
    return this.#loaded;
  }

  /**
   * Adds or replaces records, and says whether they were stored. They show at once, whatever storage does.
   * Refused ones wait in memory for the next write that succeeds.
   */
  async put(records: Stored<K>[]): Promise<boolean> {
    this.#show(records);
    const isStored = await this.#store(records);
    if (isStored) await this.#catchUp();
    return isStored;
  }

  /** Deletes all of the records or none, and says which. They show until storage has let them go. */
  async remove(records: Stored<K>[], progress?: Progress): Promise<boolean> {
    const removed = records.map(({ id }) => id);
    // Taken out first, or a write in the meantime would store them again.
    const waiting = records.filter((record) => this.#waiting.delete(record));
    try {
      await write(
        removed.map((id) => ({ kind: this.kind, remove: id })),
        progress,
      );
    } catch (error) {
      if (waiting.length < records.length) {
        this.#keepWaiting(waiting, error);
        return false;
      }
    }
    this.#show([], removed);
    this.#otherTabs.postMessage({ removed });
    void this.#catchUp();
    return true;
  }

  /** The part of `addAll` that falls to this shelf: the records whose id is new. */
  addition(records: Stored<K>[]): Addition {
    const distinct = new Map(records.map((record) => [record.id, record]));
    const fresh = [...distinct.values()].filter(({ id }) => !this.#byId.has(id));
    const finish = () => {
      this.#show(fresh);
      this.#wereStored(fresh);
    };
    return { changes: this.#puts(fresh), finish };
  }

  #puts(records: Stored<K>[]): Change[] {
    return records.map((record) => ({ kind: this.kind, put: record }));
  }

  async #store(records: Stored<K>[]): Promise<boolean> {
    try {
      await write(this.#puts(records));
    } catch (error) {
      this.#keepWaiting(records, error);
      return false;
    }
    this.#wereStored(records);
    return true;
  }

  #wereStored(records: Stored<K>[]): void {
    for (const record of records) this.#waiting.delete(record);
    this.#otherTabs.postMessage({ put: records });
    if (this.#byId.size >= WORTH_KEEPING[this.kind]) askToPersist();
  }

  #keepWaiting(records: Stored<K>[], error: unknown): void {
    const current = records.filter((record) => this.#byId.get(record.id) === record);
    for (const record of current) this.#waiting.add(record);
    this.#report({ refusal: refusalOf(error) });
  }

  /** Does what storage refused before. */
  async #catchUp(): Promise<void> {
    if (!this.trouble.peek().refusal) return;
    if (this.#waiting.size > 0) await this.#store([...this.#waiting]);
    this.#report(this.#waiting.size > 0 ? {} : { refusal: undefined });
    await this.load();
  }

  async #read(): Promise<void> {
    let damaged = 0;
    try {
      for await (const found of readBatches(this.kind)) {
        const whole = found.filter((record): record is Stored<K> => v.is(RECORDS[this.kind], record));
        this.#show(whole.filter(({ id }) => !this.#byId.has(id)).reverse());
        damaged += found.length - whole.length;
      }
      this.#report({ damaged });
    } catch (error) {
      this.#loaded = undefined;
      this.#report({ refusal: refusalOf(error) });
    }
    this.isLoading.value = false;
  }

  #show(put: Stored<K>[], removed: string[] = []): void {
    const ids = [...removed, ...put.map(({ id }) => id)];
    const gone = new Set(ids.flatMap((id) => this.#byId.get(id) ?? []));
    for (const record of gone) {
      this.#byId.delete(record.id);
      this.#waiting.delete(record);
    }
    for (const record of put) this.#byId.set(record.id, record);
    const kept = gone.size > 0 ? this.records.peek().filter((record) => !gone.has(record)) : this.records.peek();
    this.records.value = kept.concat(put).sort(newestFirst);
  }

  #report(change: Partial<Trouble>): void {
    this.trouble.value = { ...this.trouble.peek(), ...change, waiting: this.#waiting.size };
  }
}

interface Addition {
  changes: Change[];
  finish(): void;
}

export const shelves = { rolls: new Shelf("rolls"), saved: new Shelf("saved"), boards: new Shelf("boards") };

/** Stores the records whose id is new, and only then shows them: all of them or none. */
export async function addAll(
  { rolls = [], saved = [], boards = [] }: { [K in Kind]?: Stored<K>[] },
  progress?: Progress,
): Promise<{ added: number; refusal?: Refusal }> {
  const additions = [shelves.rolls.addition(rolls), shelves.saved.addition(saved), shelves.boards.addition(boards)];
  const changes = additions.flatMap((addition) => addition.changes);
  try {
    await write(changes, progress);
  } catch (error) {
    return { added: 0, refusal: refusalOf(error) };
  }
  batch(() => {
    for (const addition of additions) addition.finish();
  });
  return { added: changes.length };
}
