// What the site's workers and its shell tell each other.

/** A page's request, as the service worker passes it on.
 * @typedef {{method: string, url: string, referrer: string, key: string | null, languages: string[], body: ArrayBuffer}} PassedRequest */

/** From the worker that answers, to the shell.
 * @typedef {{kind: "stage", stage: string, share: number} | {kind: "ready"} | {kind: "failure", name: string}
 *   | {kind: "answered", created: boolean, run: string}} WorkerNews */

/** What the stored folder holds. The `stamp` changes with each save, by which another tab knows to read it again.
 * @typedef {{stamp: string, sizes: Record<string, number>}} Listing */
/** Each file's pieces, in the listing's order. @typedef {{listing: Listing, pieces: Uint8Array<ArrayBuffer>[][]}} StoredFiles */
/** One save. `shortened` has the number of pieces that each such file keeps.
 * @typedef {{listing: Listing, shortened: [string, number][],
 *   pieces: {name: string, number: number, bytes: Uint8Array<ArrayBuffer>}[]}} Change */
/** From a worker to the shell, with the stamp that it last saw. @typedef {{stamp: string | null, change?: Change}} StorageCall */

/** The little that is used of Emscripten's file system.
 * @typedef {{
 *   mkdirTree: (path: string) => void, readdir: (path: string) => string[], unlink: (path: string) => void,
 *   writeFile: (path: string, content: Uint8Array, how?: {canOwn: boolean}) => void,
 *   lookupPath: (path: string) => {node: FileNode},
 *   write: (stream: {node: FileNode, position: number}, ...rest: any[]) => number}} FileSystem */
/** @typedef {{contents: Uint8Array | null, usedBytes: number}} FileNode */

/** @typedef {{FS: FileSystem, runPython: (code: string) => any, pyimport: (name: string) => any,
 *   toPy: (value: unknown) => any,
 *   makeMemorySnapshot: () => Uint8Array<ArrayBuffer>}} Python */

export {};
