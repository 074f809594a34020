// The connection to IndexedDB, and reads and writes that survive its closing.

import { type IDBPDatabase, openDB, unwrap, wrap } from "idb";
import { KINDS, type Kind } from "./records";

const NAME = "longrun";
const VERSION = 3;
/** Records are read and written this many at a time, so that the page never stalls. */
const BATCH = 500;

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
    // Each version has only added stores, an index and optional fields, so no record is rewritten.
    upgrade(upgraded, oldVersion, _, transaction) {
      const missing = KINDS.filter((kind) => !upgraded.objectStoreNames.contains(kind));
      for (const kind of missing) upgraded.createObjectStore(kind, { keyPath: "id" });
      if (oldVersion < 3) transaction.objectStore("rolls").createIndex("time", "time");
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

/** The records that follow a key. One that the browser cannot read is `undefined`. */
async function readBatch(kind: Kind, after?: IDBValidKey): Promise<{ keys: IDBValidKey[]; found: unknown[] }> {
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  const keys = await connected((database) => database.getAllKeys(kind, range, BATCH));
  if (keys.length === 0) return { keys, found: [] };
  const together = (database: IDBPDatabase) => database.getAll(kind, IDBKeyRange.bound(keys[0], keys.at(-1)));
  const oneByOne = (database: IDBPDatabase) =>
    Promise.all(keys.map((key) => database.get(kind, key).catch(() => undefined)));
  return { keys, found: await connected(together).catch(() => connected(oneByOne)) };
}

export async function* readAll(kind: Kind): AsyncGenerator<unknown[]> {
  let batch = await readBatch(kind);
  while (batch.keys.length > 0) {
    yield batch.found;
    batch = await readBatch(kind, batch.keys.at(-1));
  }
}

/** Some more than `count` of the newest rolls, or nothing if the store holds no more than that. */
export function readNewestRolls(count: number): Promise<unknown[] | undefined> {
  return connected(async (database) => {
    const byTime = database.transaction("rolls").store.index("time");
    const newest = await byTime.openKeyCursor(IDBKeyRange.upperBound(Number.POSITIVE_INFINITY), "prev");
    const firstLeftOut = await newest?.advance(count);
    return firstLeftOut ? byTime.getAll(IDBKeyRange.lowerBound(firstLeftOut.key)) : undefined;
  });
}

async function transact(database: IDBPDatabase, changes: Change[], progress?: Progress): Promise<void> {
  const transaction = database.transaction([...new Set(changes.map(({ kind }) => kind))], "readwrite");
  const request = (change: Change): IDBRequest => {
    const store = unwrap(transaction).objectStore(change.kind);
    return "put" in change ? store.put(change.put) : store.delete(change.remove);
  };
  const requestAll = async () => {
    let latest: IDBRequest | undefined;
    for (const [index, batch] of inBatches(changes).entries()) {
      if (latest) await wrap(latest);
      progress?.((index * BATCH) / changes.length);
      latest = batch.map(request).at(-1);
    }
    // Left to itself it would wait to hear from the page, which may be closing.
    transaction.commit();
  };
  // A request that throws leaves the transaction alive, and it would commit those before it.
  const abort = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  };
  await Promise.all([requestAll().catch(abort), transaction.done]);
}

/** Writes end in the order begun. */
function inTurn<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const written = lastWrite.then(() => connected(work));
  lastWrite = written.catch(() => {});
  return written;
}

/** Makes all of the changes or, if it throws or the page closes first, none. */
export async function write(changes: Change[], progress?: Progress): Promise<void> {
  if (changes.length > 0) await inTurn((database) => transact(database, changes, progress));
}

/** Stores a record, unless the one under its id is in the way. That one is then returned. */
export function writeUnless<T extends { id: string }>(
  kind: Kind,
  record: T,
  isInTheWay: (found: unknown) => boolean,
): Promise<T | undefined> {
  return inTurn(async (database) => {
    const { store, done } = database.transaction(kind, "readwrite");
    const attempt = async () => {
      const found = await store.get(record.id);
      if (isInTheWay(found)) return found;
      await store.put(record);
    };
    const [obstacle] = await Promise.all([attempt(), done]);
    return obstacle;
  });
}

/** Asks the browser not to evict the database. Firefox puts the question to the user, so it is asked once. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(() => {});
}
