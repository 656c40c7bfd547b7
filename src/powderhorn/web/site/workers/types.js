// What the site's workers and its shell tell each other.

/** A page's request, as the service worker passes it on.
 * @typedef {{method: string, url: string, referrer: string, key: string | null, languages: string[], body: ArrayBuffer}} PassedRequest */

/** From the worker that answers, to the shell.
 * @typedef {{kind: "stage", stage: string, share: number} | {kind: "ready"} | {kind: "failure", name: string}
 *   | {kind: "answered", created: boolean, run: string}} WorkerNews */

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
