// Python's data folder, kept in IndexedDB in pieces, so that an order stores only what it has changed.
// A save is one transaction: all of it is there, or none. It fails if another tab has saved since the last reading.
/** @import {Change, FileNode, FileSystem, Listing, StorageCall, StoredFiles} from "./types.js" */

export const FOLDER = "/data";
const PIECE = 32_768; // bytes

/** @param {number} size */
const piecesIn = (size) => Math.ceil(size / PIECE);

export class StoredFolder {
  /** How many writes Python has made. */
  writes = 0;
  /** As it was last read or saved. Null if the files must be read again. @type {Listing | null} */
  #listing = null;
  /** The files that the listing is of. One that has been renamed or made anew is saved whole. @type {Map<string, FileNode>} */
  #files = new Map();
  /** The pieces that have been written to since. @type {WeakMap<FileNode, Set<number>>} */
  #changed = new WeakMap();

  /**
   * @param {FileSystem} FS
   * @param {MessagePort} storage the shell's, which takes one call at a time
   */
  constructor(FS, storage) {
    this.FS = FS;
    this.storage = storage;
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

  /** With no change, it reads. @type {(change?: Change) => Promise<StoredFiles | null>} */
  #call(change) {
    /** @type {StorageCall} */
    const call = { stamp: this.#listing?.stamp ?? null, change };
    return new Promise((resolve, reject) => {
      this.storage.onmessage = ({ data: { files, failure } }) =>
        failure ? reject(new DOMException("", failure)) : resolve(files);
      this.storage.postMessage(call, change?.pieces.map(({ bytes }) => bytes.buffer) ?? []);
    });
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
    const stored = await this.#call();
    if (!stored) return;
    const { listing, pieces } = stored;
    closeFiles();
    for (const name of this.#filesNow().keys()) this.FS.unlink(`${FOLDER}/${name}`);
    for (const [i, name] of Object.keys(listing.sizes).entries()) {
      const content = new Uint8Array(listing.sizes[name]);
      for (const [number, piece] of pieces[i].entries()) content.set(piece, number * PIECE);
      this.FS.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
    }
    this.#settle(listing);
  }

  /** A file's pieces that differ from those stored. @type {(name: string, file: FileNode) => Change["pieces"]} */
  #unsaved(name, file) {
    const size = this.#files.get(name) === file ? (this.#listing?.sizes[name] ?? 0) : 0;
    const resized = size === file.usedBytes ? Infinity : Math.floor(Math.min(size, file.usedBytes) / PIECE);
    const content = file.contents?.subarray(0, file.usedBytes) ?? new Uint8Array();
    return Array.from({ length: piecesIn(file.usedBytes) }, (_piece, number) => number)
      .filter((number) => number >= resized || this.#changed.get(file)?.has(number))
      .map((number) => ({ name, number, bytes: content.slice(number * PIECE, (number + 1) * PIECE) }));
  }

  /** Resolves once the browser has the changes on its disk. */
  async save() {
    const files = this.#filesNow();
    const sizes = Object.fromEntries([...files].map(([name, file]) => [name, file.usedBytes]));
    const pieces = [...files].flatMap(([name, file]) => this.#unsaved(name, file));
    if (!pieces.length && JSON.stringify(sizes) === JSON.stringify(this.#listing?.sizes)) return;
    const listing = { stamp: crypto.randomUUID(), sizes };
    /** @type {Change["shortened"]} */
    const shortened = Object.entries(this.#listing?.sizes ?? {})
      .filter(([name, size]) => (sizes[name] ?? 0) < size)
      .map(([name]) => [name, piecesIn(sizes[name] ?? 0)]);
    await this.#call({ listing, shortened, pieces });
    this.#settle(listing);
  }
}
