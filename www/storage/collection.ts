// The records of the database, mirrored in memory and between tabs.

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import {
  askToPersist,
  type Change,
  type Progress,
  type Refusal,
  readAll,
  refusalOf,
  write,
  writeUnless,
} from "./database";
import { KINDS, type Kind, RECORDS, type Records, type Stored } from "./records";

/** A first few rolls are someone trying the page, and not yet worth a question from the browser. */
const WORTH_KEEPING: Record<Kind, number> = { rolls: 10, saved: 1, boards: 1, comparisons: 1 };

const timeOf = (record: Stored<Kind>) => ("time" in record ? record.time : 0);
const newestFirst = (a: Stored<Kind>, b: Stored<Kind>) => timeOf(b) - timeOf(a) || (a.id < b.id ? 1 : -1);

export interface Trouble {
  refusal?: Refusal;
  /** Records that storage refused, which only this tab holds. */
  waiting: number;
  damaged: number;
}

const revisionOf = (record: unknown): number => Object(record).revision ?? 0;

export class Collection<K extends Kind> {
  /** The newest first. */
  readonly records = signal<Stored<K>[]>([]);
  /** Whether `records` holds all that could be read. */
  readonly isLoaded = signal(false);
  /** Counts the times that another tab deleted records which this one has not read. */
  readonly unseenChanges = signal(0);
  readonly trouble = signal<Trouble>({ waiting: 0, damaged: 0 });
  readonly #byId = new Map<string, Stored<K>>();
  readonly #waiting = new Set<Stored<K>>();
  readonly #otherTabs: BroadcastChannel;
  #loaded?: Promise<void>;
  #hasReadFailed = false;

  constructor(readonly kind: K) {
    this.#otherTabs = new BroadcastChannel(`longrun ${kind}`);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<{ put?: Stored<K>[]; removed?: string[] }>) => {
      if (data.removed?.some((id) => !this.#byId.has(id))) this.unseenChanges.value++;
      this.#show(data.put ?? [], data.removed);
    };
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
    if (isStored) await catchUp();
    return isStored;
  }

  /**
   * Stores the next revision of a record, unless another tab has saved a different one since `record.revision`.
   * Gives the record as it now stands.
   */
  async save(record: Stored<K> & { revision?: number }): Promise<Saving<Stored<K>>> {
    const next = { ...record, revision: revisionOf(record) + 1 };
    // While this tab's last revision waits, the database holds an earlier one.
    const isAhead = [...this.#waiting].some(({ id }) => id === record.id);
    const isOthers = (found: unknown) =>
      this.#isSound(found) &&
      (isAhead ? revisionOf(found) >= revisionOf(record) : revisionOf(found) !== revisionOf(record));
    try {
      const theirs = await writeUnless(this.kind, next, isOthers);
      this.#show([theirs ?? next]);
      if (theirs) return { status: "conflict", record: theirs };
    } catch (error) {
      this.#show([next]);
      this.#keepWaiting([next], error);
      return { status: "waiting", record: next };
    }
    this.#wereStored([next]);
    await catchUp();
    return { status: "stored", record: next };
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
    void catchUp();
    return true;
  }

  /** The part of `addAll` that falls to this collection: the records whose id is new. */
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
  async catchUp(): Promise<void> {
    if (!this.trouble.peek().refusal) return;
    if (this.#waiting.size > 0) await this.#store([...this.#waiting]);
    this.#report(this.#waiting.size > 0 ? {} : { refusal: undefined });
    if (this.#hasReadFailed) await this.load();
  }

  #isSound(record: unknown): record is Stored<K> {
    return v.is(RECORDS[this.kind], record);
  }

  /** Shows some records that were read from the store, apart from the others. */
  include(found: unknown[]): void {
    this.#show(found.filter((record) => this.#isSound(record)).filter(({ id }) => !this.#byId.has(id)));
  }

  /** Goes through the stored records that are not in memory, a batch at a time, and keeps none of them. */
  async scan(visit: (records: Stored<K>[]) => void): Promise<void> {
    let damaged = 0;
    try {
      for await (const found of readAll(this.kind)) {
        const sound = found.filter((record) => this.#isSound(record));
        damaged += found.length - sound.length;
        visit(sound.filter(({ id }) => !this.#byId.has(id)));
      }
      this.#hasReadFailed = false;
      this.#report({ damaged });
    } catch (error) {
      this.#hasReadFailed = true;
      this.#report({ refusal: refusalOf(error) });
    }
  }

  async #read(): Promise<void> {
    const batches: Stored<K>[][] = [];
    await this.scan((records) => batches.push(records));
    if (this.#hasReadFailed) this.#loaded = undefined;
    batch(() => {
      this.#show(batches.flat().filter(({ id }) => !this.#byId.has(id)));
      this.isLoaded.value = true;
    });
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

interface Saving<T> {
  status: "stored" | "waiting" | "conflict";
  record: T;
}

export const collections: { [K in Kind]: Collection<K> } = {
  rolls: new Collection("rolls"),
  saved: new Collection("saved"),
  boards: new Collection("boards"),
  comparisons: new Collection("comparisons"),
};

/** A write that succeeds shows that there is room again, for whatever waits in any store. */
async function catchUp(): Promise<void> {
  for (const kind of KINDS) await collections[kind].catchUp();
}

/** Stores the records whose id is new, and only then shows them: all of them or none. */
export async function addAll(
  records: Partial<Records>,
  progress?: Progress,
): Promise<{ added: number; refusal?: Refusal }> {
  const additions = KINDS.map(<K extends Kind>(kind: K) => collections[kind].addition(records[kind] ?? []));
  const changes = additions.flatMap((addition) => addition.changes);
  try {
    await write(changes, progress);
  } catch (error) {
    return { added: 0, refusal: refusalOf(error) };
  }
  batch(() => {
    for (const addition of additions) addition.finish();
  });
  if (changes.length > 0) void catchUp();
  return { added: changes.length };
}
