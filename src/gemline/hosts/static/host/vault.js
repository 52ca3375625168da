/**
 * The files of the saves, in IndexedDB. They are cut into blocks, so that a move writes only what it changed.
 * Each write names the revision that it builds on, and is refused if another tab has written since.
 */

/** @typedef {Record<string, {bytes: Uint8Array<ArrayBuffer>, modified: number}>} Files */
/** @typedef {{revision: string, files: Files}} Saves */

const FORMAT = 1;
const STORE = "saves";
const INDEX = "index";
const BLOCK = 16 * 1024;

/** @type {Saves} */
export const NO_SAVES = { revision: "", files: {} };

/** @type {IDBDatabase | undefined} */
let database;
let databaseName = "gemline";

/** @param {string} game The id of a game of its own, which shares its saves with no other export. Call it first. */
export function keepApart(game) {
  databaseName = `gemline:${game}`;
}

/**
 * @param {Saves} [known] Returned as it is if it is still the latest.
 * @returns {Promise<Saves>}
 */
export async function read(known = NO_SAVES) {
  const store = await begin("readonly");
  // It must end before Python runs. WebKit can lock the store for good if a worker ends amid a read and a write.
  const [saves] = await Promise.all([savesIn(store, known), ended(store.transaction)]);
  return saves;
}

/**
 * @param {IDBObjectStore} store
 * @param {Saves} known
 * @returns {Promise<Saves>}
 */
async function savesIn(store, known) {
  const index = await result(store.get(INDEX));
  if (!index) return NO_SAVES;
  if (index.revision === known.revision) return known;
  /** @type {Files} */
  const files = {};
  for (const [name, { size, modified }] of Object.entries(index.files)) {
    const bytes = new Uint8Array(size);
    const blocks = await result(store.getAll(blocksFrom(name, 0)));
    for (const [number, block] of blocks.entries()) bytes.set(block, number * BLOCK);
    files[name] = { bytes, modified };
  }
  return { revision: index.revision, files };
}

/**
 * Resolves once all of it is on the disk, and otherwise stores none of it.
 * @param {Saves} base
 * @param {Files} files
 * @returns {Promise<Saves | null>} Null if `base` is no longer the latest.
 */
export async function write(base, files) {
  const store = await begin("readwrite");
  const { transaction } = store;
  if (((await result(store.get(INDEX)))?.revision ?? "") !== base.revision) return null;
  const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await new Promise((resolve, reject) => {
    ended(transaction).then(resolve, reject);
    try {
      putChanges(store, base.files, files);
      const facts = Object.entries(files).map(([name, { bytes, modified }]) => [
        name,
        { size: bytes.length, modified },
      ]);
      store.put({ revision, files: Object.fromEntries(facts) }, INDEX);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
  return { revision, files };
}

/**
 * @param {IDBObjectStore} store
 * @param {Files} before
 * @param {Files} after
 */
function putChanges(store, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const [old, bytes] = [before, after].map((files) => files[name]?.bytes ?? new Uint8Array());
    const count = Math.ceil(bytes.length / BLOCK);
    if (bytes.length < old.length) store.delete(blocksFrom(name, count));
    for (let number = 0; number < count; number++) {
      const [was, is] = [old, bytes].map((all) => all.subarray(number * BLOCK, (number + 1) * BLOCK));
      if (!same(was, is)) store.put(is.slice(), [name, number]);
    }
  }
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function same(one, other) {
  if (one.length !== other.length) return false;
  // Every move compares all of the saves, added packs included, so this takes four bytes at a time.
  const [left, right] = [one, other].map((bytes) =>
    bytes.length % 4
      ? Int32Array.from(bytes)
      : new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4),
  );
  for (let at = 0; at < left.length; at++) if (left[at] !== right[at]) return false;
  return true;
}

/**
 * @param {string} name
 * @param {number} first
 */
function blocksFrom(name, first) {
  return IDBKeyRange.bound([name, first], [name, Infinity]);
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const transact = (/** @type {IDBDatabase} */ open) =>
    open.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
  try {
    if (database) return transact(database);
  } catch {
    // The browser closes the connection when the site's data is cleared, and iOS after a long sleep.
  }
  const request = indexedDB.open(databaseName, FORMAT);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const open = await result(request);
  open.onversionchange = () => open.close();
  database = open;
  return transact(open);
}

/** @param {IDBTransaction} transaction */
function ended(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
