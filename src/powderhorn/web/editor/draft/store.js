// The draft being edited, its history, and what the server last said of it.
/** @import {SceneBuilding, ScenePiece} from "answers" */
/** @import {Data, Path, Sketch, Tool} from "../types.js" */
import { ask, report, untilHeard } from "../../shared/api.js";
import { putAt, valueAt } from "../../shared/paths.js";
import { oneAtATime } from "../../shared/questions.js";
import { isUnfinished } from "../../shared/typing.js";

const REMEMBERED = 300;

export const store = {
  /** Always the same object. Whatever the editor doesn't touch stays as it came. @type {Data} */
  data: { sides: [] },
  sketch: /** @type {Sketch} */ ({}),
  /** The data that `sketch` is of. */
  sketched: "",
  /** The same, not as text. @type {Data} */
  checked: { sides: [] },
  /** The pieces as the server outlines them, by their data. @type {Map<string, ScenePiece>} */
  pieces: new Map(),
  /** The buildings as the server last measured them, by id. @type {Map<string, SceneBuilding & {size?: number}>} */
  buildings: new Map(),
  /** @type {Path | null} */
  selected: null,
  /** Two or more things that are selected together. `selected` is then null. @type {Path[]} */
  several: [],
  /** @type {Tool} */
  tool: { name: "select" },
  tab: "table",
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

/** Tells of `redraw`; of `typing`; of `change`, once one is finished; of `jump`, when all the data is replaced;
 * and of `unready`, when a battle with a problem is to be played. */
export const events = new EventTarget();
/** @param {string} what */
const tell = (what) => events.dispatchEvent(new Event(what));
let drawing = 0;

/** Once a frame at most. */
export function redraw() {
  if (drawing) return;
  drawing = requestAnimationFrame(() => {
    drawing = 0;
    tell("redraw");
  });
}

/** @type {(path: Path) => any} */
export const get = (path) => valueAt(store.data, path);

/** Without finishing the change. @type {(path: Path, value: unknown) => void} */
export const put = (path, value) => putAt(store.data, path, value);

/** @type {(path: Path | null, start: Path) => boolean} */
export const startsWith = (path, start) => start.every((key, i) => path?.[i] === key);

export const check = oneAtATime(async () => {
  const text = store.settled;
  if (text === store.sketched) return;
  /** @type {Data} */
  const scenario = JSON.parse(text);
  /** @type {Sketch} */
  const sketch = await untilHeard(() => ask("/editor/sketches", { scenario }));
  Object.assign(store, { sketch, sketched: text, checked: scenario, pieces: new Map() });
  for (const [i, piece] of (scenario.terrain ?? []).entries()) {
    const outlined = sketch.scene.pieces[sketch.pieceKeys.indexOf(piece.id ?? `#${i}`)];
    if (outlined) store.pieces.set(JSON.stringify(piece), outlined);
  }
  for (const building of sketch.scene.buildings) store.buildings.set(building.id, building);
  redraw();
}, report);

/** @param {Data} data */
export function replace(data) {
  for (const key of Object.keys(store.data)) put([key], undefined);
  Object.assign(store.data, data);
}

/** Of whatever is no longer there. */
function letGo() {
  if (store.selected && !get(store.selected)) store.selected = null;
  if (!store.several.every(get)) store.several = [];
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

/** Makes a change, and finishes it. @param {() => unknown} change */
export function edit(change) {
  change();
  return commit();
}

/** @type {(path: Path, value: unknown) => Promise<void>} */
export const set = (path, value) => edit(() => put(path, value));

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
  [store.selected, store.several] = [path, []];
  if (path) store.tab = path[0] === "sides" ? "forces" : "table";
  if (path?.[0] === "buildings" && path[2]) store.levels[get(path.slice(0, 2)).id] = get(path).level ?? 0;
  redraw();
}

/** All that is selected, whether one thing or several. */
export const selection = () => (store.selected ? [store.selected] : store.several);

/** @type {(paths: Path[], path: Path | null) => boolean} */
export const isAmong = (paths, path) => paths.some((each) => String(each) === String(path));

/** @param {Path[]} paths */
export function selectAll(paths) {
  select(paths.length === 1 ? paths[0] : null);
  if (paths.length > 1) Object.assign(store, { several: paths, tab: "table" });
}
