// Reads and writes the pieces of Python's data folder in IndexedDB, for the workers.
// They may not do it themselves: if one ends during a transaction, WebKit lets no other begin (its bug 324094).
/** @import {Change, Listing, StorageCall, StoredFiles} from "../workers/types.js" */

const LISTING = "listing";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(transaction: IDBTransaction) => Promise<unknown>} */
const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
  });

/** @type {(store: IDBObjectStore) => Promise<Listing>} */
const listingIn = async (store) => (await result(store.get(LISTING))) ?? { stamp: "", sizes: {} };

/** @type {(name: string, from?: number) => IDBKeyRange} */
const piecesOf = (name, from = 0) => IDBKeyRange.bound([name, from], [name, Infinity]);

/** Null if the stamp is still the same. @type {(store: IDBObjectStore, stamp: string | null) => Promise<StoredFiles | null>} */
async function read(store, stamp) {
  const listing = await listingIn(store);
  if (listing.stamp === stamp) return null;
  const pieces = await Promise.all(Object.keys(listing.sizes).map((name) => result(store.getAll(piecesOf(name)))));
  return { listing, pieces };
}

/** @type {(store: IDBObjectStore, stamp: string | null, change: Change) => Promise<null>} */
async function write(store, stamp, { listing, shortened, pieces }) {
  if ((await listingIn(store)).stamp !== stamp) throw new DOMException("", "OvertakenError");
  for (const [name, count] of shortened) store.delete(piecesOf(name, count));
  for (const { name, number, bytes } of pieces) store.put(bytes, [name, number]);
  store.put(listing, LISTING);
  return null;
}

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {} // it is ending already
}

/** The port by which one worker reaches the storage. @param {string} root */
export function storagePort(root) {
  const { port1, port2 } = new MessageChannel();
  /** @type {IDBDatabase | null} */
  let database = null;
  /** @type {IDBTransaction | null} */
  let transaction = null;

  function close() {
    database?.close();
    database = null;
  }

  async function open() {
    const opening = indexedDB.open(`powderhorn ${root}`, 1); // two sites may share a host
    opening.onupgradeneeded = () => opening.result.createObjectStore("folder");
    return Object.assign(await result(opening), { onclose: close, onversionchange: close });
  }

  /** @param {StorageCall} call */
  async function transact({ stamp, change }) {
    database ??= await open();
    const own = database.transaction("folder", change ? "readwrite" : "readonly", { durability: "strict" });
    const store = own.objectStore("folder");
    transaction = own;
    const work = change ? write(store, stamp, change) : read(store, stamp);
    work.catch(() => abort(own));
    return (await Promise.all([work, completion(own)]))[0];
  }

  port1.onmessage = ({ data }) =>
    transact(data).then(
      (files) => port1.postMessage({ files }, files?.pieces.flat().map(({ buffer }) => buffer) ?? []),
      (error) => port1.postMessage({ failure: error?.name ?? "AbortError" }),
    );
  addEventListener("pagehide", () => {
    port1.close();
    if (transaction) abort(transaction);
    close();
  });
  return port2;
}
