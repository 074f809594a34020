// Records kept in IndexedDB, mirrored in memory and between tabs. Memory comes first, so the page
// goes on working whatever storage does.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { counted } from "../ui/format";
import { type Kind, RECORDS, type Stored } from "./records";

const DATABASE = { name: "longrun", version: 1 };
/** Records are read and written this many at a time, so that the page never stalls. */
const BATCH = 1000;

let database: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  database ??= openDB(DATABASE.name, DATABASE.version, {
    upgrade(created) {
      for (const kind of Object.keys(RECORDS)) created.createObjectStore(kind, { keyPath: "id" });
    },
    // Lets a later version in another tab upgrade it.
    blocking: () => void database?.then((opened) => opened.close()),
  });
  return database;
}

const why = (error: unknown) =>
  Object(error).name === "QuotaExceededError" ? "storage is full" : "storage is blocked";

class Shelf<K extends Kind> {
  /** The newest first. */
  readonly records = signal<Stored<K>[]>([]);
  readonly isLoading = signal(true);
  readonly #trouble = signal<{ cause?: string; damaged: number }>({ damaged: 0 });
  readonly #unsaved = new Map<string, Stored<K>>();
  readonly #channel;
  #ids = new Set<string>();
  #loaded?: Promise<void>;

  constructor(
    readonly kind: K,
    readonly noun: string,
  ) {
    this.#channel = new BroadcastChannel(`longrun ${kind}`);
    this.#channel.onmessage = ({ data }: MessageEvent<{ put?: Stored<K>[]; removed?: string[] }>) =>
      this.#apply(data.put ?? [], data.removed);
  }

  /** What is not being saved or shown, in words. */
  get troubles(): string[] {
    const { cause, damaged } = this.#trouble.value;
    const unsaved = this.#unsaved.size > 0 ? counted(this.#unsaved.size, this.noun) : `New ${this.noun}s`;
    return [
      cause &&
        `${unsaved} cannot be saved, because ${cause}. Export or download what you want to keep before you close this tab.`,
      damaged > 0 && `${counted(damaged, `damaged ${this.noun}`)} could not be read, and stayed in storage untouched.`,
    ].filter((text) => typeof text === "string");
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  load(): Promise<void> {
    this.#loaded ??= this.#read()
      .catch((error) => this.#report({ cause: why(error) }))
      .then(() => {
        this.isLoading.value = false;
      });
    return this.#loaded;
  }

  /** Adds or replaces records, and tries again with any that could not be saved before. */
  async put(records: Stored<K>[]): Promise<void> {
    this.#apply(records);
    this.#channel.postMessage({ put: records });
    const batches = [records, [...this.#unsaved.values()].slice(0, BATCH)];
    for (const some of batches.flatMap((all) => inBatches(all))) {
      try {
        await this.#write((store) => some.filter(({ id }) => this.has(id)).map((record) => store.put(record)));
        for (const { id } of some) this.#unsaved.delete(id);
        if (this.#trouble.peek().cause) this.#report(this.#unsaved.size > 0 ? {} : { cause: undefined });
      } catch (error) {
        for (const record of some) this.#unsaved.set(record.id, record);
        this.#report({ cause: why(error) });
      }
    }
  }

  async remove(records: Stored<K>[]): Promise<void> {
    const ids = records.map(({ id }) => id);
    this.#apply([], ids);
    this.#channel.postMessage({ removed: ids });
    for (const some of inBatches(ids)) {
      // Undo may have put some back by now.
      const deleted = this.#write((store) => some.filter((id) => !this.has(id)).map((id) => store.delete(id)));
      await deleted.catch((error) => this.#report({ cause: why(error) }));
    }
  }

  async #write(
    requests: (store: {
      put(record: unknown): Promise<unknown>;
      delete(id: string): Promise<unknown>;
    }) => Promise<unknown>[],
  ) {
    const transaction = (await open()).transaction(this.kind, "readwrite");
    await Promise.all([...requests(transaction.store), transaction.done]);
  }

  async #read(): Promise<void> {
    const opened = await open();
    for (const keys of inBatches(await opened.getAllKeys(this.kind)).reverse()) {
      // One record that the browser cannot read must not cost the others in its batch.
      const oneByOne = () => Promise.all(keys.map((key) => opened.get(this.kind, key).catch(() => undefined)));
      const found: unknown[] = await opened.getAll(this.kind, IDBKeyRange.bound(keys[0], keys.at(-1))).catch(oneByOne);
      const whole = found.filter((record): record is Stored<K> => v.is(RECORDS[this.kind], record));
      this.#apply(whole.filter(({ id }) => !this.has(id)).reverse());
      if (whole.length < found.length)
        this.#report({ damaged: this.#trouble.peek().damaged + found.length - whole.length });
    }
  }

  #apply(put: Stored<K>[], removed: string[] = []): void {
    const gone = new Set([...removed, ...put.map(({ id }) => id).filter((id) => this.has(id))]);
    for (const id of removed) {
      this.#ids.delete(id);
      this.#unsaved.delete(id);
    }
    for (const { id } of put) this.#ids.add(id);
    const kept = gone.size > 0 ? this.records.peek().filter(({ id }) => !gone.has(id)) : this.records.peek();
    const time = (record: Stored<Kind>) => ("time" in record ? record.time : 0);
    this.records.value = kept.concat(put).sort((a, b) => time(b) - time(a) || (a.id < b.id ? 1 : -1));
  }

  #report(change: { cause?: string; damaged?: number }): void {
    this.#trouble.value = { ...this.#trouble.peek(), ...change };
  }
}

function inBatches<T>(items: T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

export const shelves = {
  rolls: new Shelf("rolls", "roll"),
  saved: new Shelf("saved", "named roll"),
  boards: new Shelf("boards", "board"),
};
