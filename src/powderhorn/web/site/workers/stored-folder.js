// Python's data folder, kept in IndexedDB in pieces, so that an order stores only what it has changed.
// A save is one transaction: all of it is there, or none. It fails if another tab has saved since the last reading.
/** @import {FileNode, FileSystem} from "./types.js" */
import { ROOT } from "./python.js";

export const FOLDER = "/data";
export const NAME = `powderhorn ${ROOT.pathname}`; // of the database and the lock; two sites may share a host
const PIECE = 32_768; // bytes
const LISTING = "listing";

/** The `stamp` changes with each save, by which another tab knows to read the folder again.
 * @typedef {{stamp: string, sizes: Record<string, number>}} Listing */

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

export class StoredFolder {
  /** How many writes Python has made. */
  writes = 0;
  /** As it was last read or saved. Null if the files must be read again. @type {Listing | null} */
  #listing = null;
  /** The files that the listing is of. One that has been renamed or made anew is saved whole. @type {Map<string, FileNode>} */
  #files = new Map();
  /** The pieces that have been written to since. @type {WeakMap<FileNode, Set<number>>} */
  #changed = new WeakMap();
  /** @type {IDBDatabase | null} */
  #database = null;

  /** @param {FileSystem} FS */
  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(FOLDER);
    const write = FS.write;
    FS.write = (stream, buffer, offset, length, position, ...rest) => {
      const count = write(stream, buffer, offset, length, position, ...rest);
      this.#note(stream.node, position ?? stream.position - count, count);
      return count;
    };
  }

  /** @type {(file: FileNode, start: number, count: number) => void} */
  #note(file, start, count) {
    const pieces = this.#changed.get(file) ?? new Set();
    for (let i = Math.floor(start / PIECE); i * PIECE < start + count; i++) pieces.add(i);
    this.#changed.set(file, pieces);
    this.writes++;
  }

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(NAME, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("folder");
      const database = await result(opening);
      this.#database = database;
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = null;
      };
    }
    return this.#database.transaction("folder", mode, { durability: "strict" }).objectStore("folder");
  }

  #filesNow() {
    const names = this.FS.readdir(FOLDER).filter((name) => !name.startsWith("."));
    return new Map(names.map((name) => [name, this.FS.lookupPath(`${FOLDER}/${name}`).node]));
  }

  /** @param {Listing} listing */
  #settle(listing) {
    [this.#listing, this.#files, this.#changed] = [listing, this.#filesNow(), new WeakMap()];
  }

  /** What has not been saved is to be dropped, at the next `refresh`. */
  abandon() {
    this.#listing = null;
  }

  /** Reads the folder, unless it is as this worker left it. @param {() => void} closeFiles */
  async refresh(closeFiles) {
    const store = await this.#store("readonly");
    const listing = await listingIn(store);
    if (listing.stamp === this.#listing?.stamp) return;
    const names = Object.keys(listing.sizes);
    /** @type {Uint8Array[][]} */
    const stored = await Promise.all(names.map((name) => result(store.getAll(piecesOf(name)))));
    await completion(store.transaction); // or a worker that now plays for an hour would hold up every save
    closeFiles();
    for (const name of this.#filesNow().keys()) this.FS.unlink(`${FOLDER}/${name}`);
    for (const [i, name] of names.entries()) {
      const content = new Uint8Array(listing.sizes[name]);
      for (const [number, piece] of stored[i].entries()) content.set(piece, number * PIECE);
      this.FS.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
    }
    this.#settle(listing);
  }

  /** The numbers of a file's pieces that differ from those stored. @type {(name: string, file: FileNode) => number[]} */
  #unsaved(name, file) {
    const size = this.#files.get(name) === file ? (this.#listing?.sizes[name] ?? 0) : 0;
    const resized = size === file.usedBytes ? Infinity : Math.floor(Math.min(size, file.usedBytes) / PIECE);
    const all = Array.from({ length: Math.ceil(file.usedBytes / PIECE) }, (_piece, i) => i);
    return all.filter((i) => i >= resized || this.#changed.get(file)?.has(i));
  }

  /** Resolves once the browser has the changes on its disk. */
  async save() {
    const files = this.#filesNow();
    const sizes = Object.fromEntries([...files].map(([name, file]) => [name, file.usedBytes]));
    const pieces = [...files].flatMap(([name, file]) => this.#unsaved(name, file).map((i) => ({ name, file, i })));
    if (!pieces.length && JSON.stringify(sizes) === JSON.stringify(this.#listing?.sizes)) return;
    const [store, listing] = [await this.#store("readwrite"), { stamp: crypto.randomUUID(), sizes }];
    const ended = completion(store.transaction);
    try {
      if ((await listingIn(store)).stamp !== this.#listing?.stamp) throw new DOMException("", "OvertakenError");
      for (const [name, size] of Object.entries(this.#listing?.sizes ?? {}))
        if ((sizes[name] ?? 0) < size) store.delete(piecesOf(name, Math.ceil((sizes[name] ?? 0) / PIECE)));
      for (const { name, file, i } of pieces)
        store.put(file.contents?.slice(i * PIECE, Math.min((i + 1) * PIECE, file.usedBytes)), [name, i]);
      store.put(listing, LISTING);
    } catch (error) {
      ended.catch(() => {});
      store.transaction.abort();
      throw error;
    }
    await ended;
    this.#settle(listing);
  }
}
