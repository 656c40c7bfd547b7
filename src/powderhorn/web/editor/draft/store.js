// The draft being edited, its history, and what the server last said of it.
/** @import {Building, Piece} from "../../shared/types.js" */
/** @import {Data, Path, Sketch, Tool} from "../types.js" */
import { ask, report, untilHeard } from "../../shared/api.js";
import { isUnfinished } from "../../shared/typing.js";

const REMEMBERED = 300;

export const store = {
  /** Always the same object. Whatever the editor doesn't touch stays as it came. @type {Data} */
  data: { sides: [] },
  sketch: /** @type {Sketch} */ ({}),
  /** The data that `sketch` is of. */
  sketched: "",
  /** The pieces as the server outlines them, by their data. @type {Map<string, Piece>} */
  pieces: new Map(),
  /** The buildings as the server last measured them, by id. @type {Map<string, Building & {size?: number}>} */
  buildings: new Map(),
  /** @type {Path | null} */
  selected: null,
  /** @type {Tool} */
  tool: { name: "select" },
  tab: "table",
  grid: 0.5,
  /** The floor on show, by building. @type {Record<string, number>} */
  levels: {},
  /** The data as of the last finished change. */
  settled: "",
  /** The data as it would be if the typing in a field ended now. It is saved, but not drawn. */
  typed: "",
  /** @type {string[]} */
  past: [],
  /** @type {string[]} */
  future: [],
};

/** Tells of `redraw`; of `typing`; of `change`, once one is finished; and of `jump`, when all the data is replaced. */
export const news = new EventTarget();
/** @param {string} what */
const tell = (what) => news.dispatchEvent(new Event(what));
let drawing = 0;

/** Once a frame at most. */
export function redraw() {
  if (drawing) return;
  drawing = requestAnimationFrame(() => {
    drawing = 0;
    tell("redraw");
  });
}

/**
 * The value at a path, if there is one. The caller knows its kind.
 * @param {Path} path
 * @returns {any}
 */
export function get(path) {
  return path.reduce((/** @type {any} */ holder, key) => holder?.[key], store.data);
}

/**
 * @param {Path} path
 * @param {unknown} value undefined takes the key out
 */
export function put(path, value) {
  const [above, key] = [path.slice(0, -1), path[path.length - 1]];
  if (!(get(above) instanceof Object)) put(above, {});
  if (value === undefined) delete get(above)[key];
  else get(above)[key] = value;
}

/** @type {(path: Path | null, start: Path) => boolean} */
export const startsWith = (path, start) => start.every((key, i) => path?.[i] === key);

/**
 * Runs one at a time, and once more if it was wanted meanwhile.
 * @param {() => Promise<void>} question
 */
export function oneAtATime(question) {
  /** @type {Promise<void> | null} */
  let running = null;
  let wanted = false;
  async function run() {
    while (wanted) {
      wanted = false;
      await question().catch(report);
    }
    running = null;
  }
  return () => {
    wanted = true;
    running ??= run();
    return running;
  };
}

export const check = oneAtATime(async () => {
  const text = store.settled;
  if (text === store.sketched) return;
  /** @type {Data} */
  const scenario = JSON.parse(text);
  /** @type {Sketch} */
  const sketch = await untilHeard(() => ask("/editor/sketches", { scenario }));
  Object.assign(store, { sketch, sketched: text, pieces: new Map() });
  for (const [i, piece] of (scenario.terrain ?? []).entries()) {
    const outlined = sketch.scene.pieces[sketch.pieceKeys.indexOf(piece.id ?? `#${i}`)];
    if (outlined) store.pieces.set(JSON.stringify(piece), outlined);
  }
  for (const building of sketch.scene.buildings) store.buildings.set(building.id, building);
  redraw();
});

/** @param {Data} data */
export function replace(data) {
  for (const key of Object.keys(store.data)) put([key], undefined);
  Object.assign(store.data, data);
}

/** Of whatever is no longer there. */
function letGo() {
  if (store.selected && !get(store.selected)) store.selected = null;
  if (store.tool.path && !get(store.tool.path)) store.tool = { name: "select" };
}

/** Drops a change that is not finished. */
export function revert() {
  replace(JSON.parse(store.settled));
  letGo();
  redraw();
}

/** @param {string} text */
function settle(text) {
  [store.settled, store.typed] = [text, ""];
  letGo();
  tell("change");
  redraw();
  return check();
}

/** Finishes a change: one step to undo. Resolves when the server has checked it. */
export async function commit() {
  const text = JSON.stringify(store.data);
  if (isUnfinished()) {
    // Put back, so that the 1 on the way to 10 costs a unit none of its figures' places.
    replace(JSON.parse(store.settled));
    store.typed = text;
    return void tell("typing");
  }
  if (text === store.settled) return redraw();
  store.past = [...store.past.slice(-REMEMBERED), store.settled];
  store.future = [];
  await settle(text);
}

/**
 * @param {Path} path
 * @param {unknown} value
 */
export function set(path, value) {
  put(path, value);
  return commit();
}

/**
 * @param {string[]} from
 * @param {string[]} to
 */
async function travel(from, to) {
  const text = from.pop();
  if (!text) return;
  to.push(store.settled);
  replace(JSON.parse(text));
  await settle(text);
  tell("jump");
}

export const undo = () => travel(store.past, store.future);
export const redo = () => travel(store.future, store.past);

/** @param {Path | null} path */
export function select(path) {
  store.selected = path;
  if (path) store.tab = path[0] === "sides" ? "forces" : "table";
  if (path?.[0] === "buildings" && path[2]) store.levels[get(path.slice(0, 2)).id] = get(path).level ?? 0;
  redraw();
}
