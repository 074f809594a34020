// The connection to IndexedDB, and reads and writes that survive its closing.

import { type IDBPDatabase, openDB } from "idb";
import { type Kind, RECORDS } from "./records";

const NAME = "longrun";
const VERSION = 2;
/** Records are read and written this many at a time, so that the page never stalls. */
const BATCH = 1000;

/** Why storage refused. It is `outdated` once a newer Longrun has upgraded the database. */
export type Refusal = "full" | "blocked" | "outdated";
export type Progress = (share: number) => void;
export type Change = { kind: Kind; put: object } | { kind: Kind; remove: string };

let connection: Promise<IDBPDatabase> | undefined;
let lastWrite: Promise<unknown> = Promise.resolve();
let hasAskedToPersist = false;

export function refusalOf(error: unknown): Refusal {
  const { name } = Object(error);
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "outdated" : "blocked";
}

async function connect(): Promise<IDBPDatabase> {
  const database = await openDB(NAME, VERSION, {
    upgrade(created) {
      // Version 2 allows packed dice, and changes no record of version 1.
      const missing = Object.keys(RECORDS).filter((kind) => !created.objectStoreNames.contains(kind));
      for (const kind of missing) created.createObjectStore(kind, { keyPath: "id" });
    },
    // Lets a later version in another tab upgrade it.
    blocking: () => database.close(),
  });
  return database;
}

/** Tries again on a new connection, since Safari closes those of background tabs, not always with an event. */
async function connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  connection ??= connect();
  const tried = connection;
  try {
    return await work(await tried);
  } catch (error) {
    if (refusalOf(error) === "full") throw error;
    if (connection === tried) connection = connect();
    return work(await connection);
  }
}

function inBatches<T>(items: T[]): T[][] {
  const length = Math.ceil(items.length / BATCH);
  return Array.from({ length }, (_, index) => items.slice(index * BATCH, (index + 1) * BATCH));
}

/** Every record of a store, the last keys first. One that the browser cannot read is `undefined`. */
export async function* readBatches(kind: Kind): AsyncGenerator<unknown[]> {
  const allKeys = await connected((database) => database.getAllKeys(kind));
  for (const keys of inBatches(allKeys).reverse()) {
    const together = (database: IDBPDatabase) => database.getAll(kind, IDBKeyRange.bound(keys[0], keys.at(-1)));
    const oneByOne = (database: IDBPDatabase) =>
      Promise.all(keys.map((key) => database.get(kind, key).catch(() => undefined)));
    yield await connected(together).catch(() => connected(oneByOne));
  }
}

async function transact(database: IDBPDatabase, changes: Change[], progress?: Progress): Promise<void> {
  const transaction = database.transaction([...new Set(changes.map(({ kind }) => kind))], "readwrite");
  const request = async (change: Change) => {
    const store = transaction.objectStore(change.kind);
    return "put" in change ? store.put(change.put) : store.delete(change.remove);
  };
  const requestAll = async () => {
    for (const [index, batch] of inBatches(changes).entries()) {
      progress?.((index * BATCH) / changes.length);
      await Promise.all(batch.map(request));
    }
  };
  // A request that throws leaves the transaction alive, and it would commit those before it.
  const abort = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  };
  await Promise.all([requestAll().catch(abort), transaction.done]);
}

/** Makes all of the changes or, if it throws or the page closes first, none. Writes end in the order begun. */
export function write(changes: Change[], progress?: Progress): Promise<void> {
  if (changes.length === 0) return Promise.resolve();
  const written = lastWrite.then(() => connected((database) => transact(database, changes, progress)));
  lastWrite = written.catch(() => {});
  return written;
}

/** Asks the browser not to evict the database. Firefox puts the question to the user, so it is asked once. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(() => {});
}
