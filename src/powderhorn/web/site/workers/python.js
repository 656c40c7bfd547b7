// Starts Python with Powderhorn loaded. The first start saves a snapshot of its memory, and later ones begin from that.
// Pyodide marks snapshots as experimental, so its version is pinned, and a start from one that fails is made afresh.
/** @import {FileSystem, Python} from "./types.js" */
/** @import {Parts} from "./saved-start.js" */
import { readStart, saveStart } from "./saved-start.js";
import { againIfTrapped } from "./traps.js";

export const ROOT = new URL("../../../", import.meta.url);
const HOME = new URL("python/", ROOT).href;
const FILES = "/app";
const STANDARD_LIBRARY = "python_stdlib.zip";
const ALWAYS_NEEDED = ["always.json", "always.bin", STANDARD_LIBRARY]; // no snapshot holds the files

/** @type {(names: string[]) => Promise<Parts>} */
async function fetchParts(names) {
  const bytes = async (/** @type {string} */ name) => new Uint8Array(await (await fetch(HOME + name)).arrayBuffer());
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await bytes(name)])));
}

/** @type {(parts: Parts, bundle: string) => [string, number][]} */
const indexOf = (parts, bundle) => JSON.parse(new TextDecoder().decode(parts[`${bundle}.json`]));

/** @type {(FS: FileSystem, parts: Parts, bundle: string) => void} */
function unpack(FS, parts, bundle) {
  const index = indexOf(parts, bundle);
  const folders = new Set(index.map(([path]) => `${FILES}/${path}`.replace(/\/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(folder);
  let start = 0;
  for (const [path, size] of index) {
    FS.writeFile(`${FILES}/${path}`, parts[`${bundle}.bin`].subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

const pyodide = Promise.all([import(`${HOME}pyodide.mjs`), import(`${HOME}pyodide.asm.mjs`)]);

/** @type {(parts: Parts) => Promise<Python>} */
async function load(parts) {
  const [[{ loadPyodide }, { default: create }], { snapshot }] = [await pyodide, parts];
  /** @param {{locateFile: (path: string) => string}} settings */
  async function createPyodideModule(settings) {
    // A library that is linked before Python starts gets the same addresses every time, so a snapshot fits it.
    const library = `${FILES}/${indexOf(parts, "always").find(([path]) => path.endsWith(".so"))?.[0]}`;
    const locateFile = (/** @type {string} */ path) =>
      path === library ? `${HOME}pydantic_core.wasm` : settings.locateFile(path);
    const module = await create({ ...settings, locateFile, dynamicLibraries: [library] });
    if (snapshot) {
      const [major, minor] = module.API.pyVersionTuple;
      module.FS.writeFile(`/lib/python${major}${minor}.zip`, parts[STANDARD_LIBRARY], { canOwn: true });
      module.growMemory(snapshot.length);
    }
    return module;
  }
  const how = snapshot ? { _loadSnapshot: snapshot, stdLibURL: "data:," } : { _makeSnapshot: true };
  const python = await loadPyodide({ indexURL: HOME, createPyodideModule, ...how });
  unpack(python.FS, parts, "always");
  return python;
}

/** @type {(version: string, tell: (stage: string, share: number) => void) => Promise<Python>} */
async function startAfresh(version, tell) {
  tell("preparing", 0.05);
  const [parts, first] = await Promise.all([ALWAYS_NEEDED, ["first.json", "first.bin"]].map(fetchParts));
  const python = await load(parts);
  unpack(python.FS, first, "first");
  const steps = python.runPython(
    `import sys; sys.path.append("${FILES}"); from powderhorn.site.preparing import STEPS; len(STEPS)`,
  );
  for (let i = 0; i < steps; i++) {
    tell("preparing", 0.2 + (0.8 * i) / steps);
    python.runPython(`STEPS[${i}](); None`);
  }
  // With no room for it, or in a private window, every start is a slow one, and nothing else is lost.
  await saveStart(ROOT.pathname, version, { ...parts, snapshot: python.makeMemorySnapshot() }).catch(() => {});
  return python;
}

/** @param {(stage: string, share: number) => void} tell */
export async function startPython(tell) {
  const version = `${await (await fetch(`${HOME}version`)).text()} ${navigator.userAgent}`;
  try {
    const saved = await readStart(ROOT.pathname, version);
    if (saved) {
      tell("opening", 0.3);
      const python = await load(saved);
      tell("opening", 0.9);
      python.pyimport("random").seed(); // or every visit would begin with the same numbers
      return python;
    }
  } catch (error) {
    console.warn("The snapshot could not be used.", error);
  }
  return againIfTrapped(() => startAfresh(version, tell));
}
