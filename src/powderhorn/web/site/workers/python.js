// Starts Python with Powderhorn loaded. The first start saves a snapshot of its memory, and later ones begin from that.
// Pyodide marks snapshots as experimental, so its version is pinned, and a start from one that fails is made afresh.
/** @import {FileSystem, Python} from "./types.js" */

export const ROOT = new URL("../../../", import.meta.url);
const HOME = new URL("python/", ROOT).href;
const FILES = "/app";
const SNAPSHOT = `${HOME}snapshot`; // the service worker answers it, or stores it

/** @typedef {{index: [string, number][], content: Uint8Array}} Bundle */

/** @type {(name: string) => Promise<Bundle>} */
async function fetchBundle(name) {
  const [index, content] = await Promise.all([fetch(`${HOME}${name}.json`), fetch(`${HOME}${name}.bin`)]);
  return { index: await index.json(), content: new Uint8Array(await content.arrayBuffer()) };
}

/** No snapshot holds the files. @type {(FS: FileSystem, bundle: Bundle) => void} */
function unpack(FS, { index, content }) {
  const folders = new Set(index.map(([path]) => `${FILES}/${path}`.replace(/\/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(folder);
  let start = 0;
  for (const [path, size] of index) {
    FS.writeFile(`${FILES}/${path}`, content.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/**
 * @param {Promise<ArrayBuffer>} [snapshot] it is read while Pyodide is being compiled
 * @returns {Promise<Python>}
 */
async function load(snapshot) {
  const bundles = (snapshot ? ["always"] : ["always", "first"]).map(fetchBundle);
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${HOME}pyodide.mjs`),
    import(`${HOME}pyodide.asm.mjs`),
  ]);
  /** @param {{locateFile: (path: string) => string}} settings */
  async function createPyodideModule(settings) {
    // A library that is linked before Python starts gets the same addresses every time, so a snapshot fits it.
    const library = `${FILES}/${(await bundles[0]).index.find(([path]) => path.endsWith(".so"))?.[0]}`;
    const locateFile = (/** @type {string} */ path) =>
      path === library ? `${HOME}pydantic_core.wasm` : settings.locateFile(path);
    const module = await create({ ...settings, locateFile, dynamicLibraries: [library] });
    if (snapshot) module.growMemory((await snapshot).byteLength);
    return module;
  }
  const how = snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true };
  const python = await loadPyodide({ indexURL: HOME, createPyodideModule, ...how });
  for (const bundle of await Promise.all(bundles)) unpack(python.FS, bundle);
  return python;
}

/** @param {(stage: string, share: number) => void} tell */
async function startAfresh(tell) {
  tell("preparing", 0.05);
  const python = await load();
  const steps = python.runPython(
    `import sys; sys.path.append("${FILES}"); from powderhorn.site.preparing import STEPS; len(STEPS)`,
  );
  for (let i = 0; i < steps; i++) {
    tell("preparing", 0.2 + (0.8 * i) / steps);
    python.runPython(`STEPS[${i}](); None`);
  }
  // With no room for it, every start is a slow one, and nothing else is lost.
  await fetch(SNAPSHOT, { method: "PUT", body: new Blob([python.makeMemorySnapshot()]) }).catch(() => {});
  return python;
}

/** @param {(stage: string, share: number) => void} tell */
export async function startPython(tell) {
  const saved = await fetch(SNAPSHOT);
  if (saved.status === 200) {
    try {
      tell("opening", 0.2);
      const python = await load(saved.arrayBuffer().finally(() => tell("opening", 0.5)));
      tell("opening", 0.9);
      python.pyimport("random").seed(); // or every visit would begin with the same numbers
      return python;
    } catch (error) {
      console.warn("The snapshot could not be used.", error);
    }
  }
  return startAfresh(tell);
}
