// Adding, renaming and deleting things.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path, UnitData} from "../types.js" */
import { range } from "../../shared/lists.js";
import { plus } from "../../shared/map/plane.js";
import { isUnfinished } from "../../shared/typing.js";
import { tidy } from "./geometry.js";
import { allItems, idOf, isKeyed, middleOf, pathsIn, sortOf } from "./items.js";
import { followName, forgetName } from "./references.js";
import { gunOf, radiusOf } from "./scene.js";
import { commit, edit, get, put, select, store } from "./store.js";

/** @type {(id: string) => boolean} */
export const isTaken = (id) => id in {} || [...allItems(), ...pathsIn(["groups"])].some((path) => idOf(path) === id);

/** An id that nothing has, and a name to match. @type {(stem: string, name: string) => {id: string, name: string}} */
export function unusedName(stem, name) {
  let number = 1;
  const id = () => (number > 1 ? `${stem}-${number}` : stem);
  while (isTaken(id())) number++;
  return { id: id(), name: number > 1 ? `${name} ${number}` : name };
}

/**
 * Adds a thing to the end of a list, without finishing the change.
 * @param {Path} list
 * @param {object} thing
 */
export function append(list, thing) {
  put(list, [...(get(list) ?? []), thing]);
  return [...list, get(list).length - 1];
}

/** Without finishing the change. @type {(stem: string, name: string, shape: object) => Path} */
export function appendPlace(stem, name, shape) {
  const made = unusedName(stem, name);
  put(["places", made.id], { name: made.name, ...shape });
  return ["places", made.id];
}

/** Takes it out of its list or its table, and that out of the file if it is then empty. @param {Path} path */
export function takeOut(path) {
  const list = path.slice(0, -1);
  if (Array.isArray(get(list))) get(list).splice(path.at(-1), 1);
  else put(path, undefined);
  if (!Object.keys(get(list)).length) put(list, undefined);
}

/** @type {(list: Path, thing: object) => void} */
export const add = (list, thing) => edit(() => select(append(list, thing)));

/** Whatever stood on it or lay in it stays where it is. @param {Path} path */
function discard(path) {
  const id = ownName(path);
  for (const gun of (store.data.guns ?? []).filter((each) => id && each.boat === id)) {
    gun.at = tidy(gunOf(gun).at);
    delete gun.boat;
  }
  for (const object of pathsIn(["objects"]).filter((each) => id && get(each).at === id))
    put([...object, "at"], tidy(middleOf(object)));
  if (id) forgetName(id);
  if (isKeyed(path) || path[0] === "objects") takeOut(path);
  else get(path.slice(0, -1)).splice(path.at(-1), 1);
}

/** Without finishing the change. The last of a list goes first, so that the other paths still hold. @param {Path[]} paths */
export function discardAll(paths) {
  const indexOf = (/** @type {Path} */ path) => (isKeyed(path) ? 0 : Number(path.at(-1)));
  for (const path of paths.toSorted((a, b) => indexOf(b) - indexOf(a))) discard(path);
}

/** @param {Path[]} paths */
export function remove(...paths) {
  discardAll(paths);
  select(sortOf(paths[0]) === "openings" ? paths[0].slice(0, 2) : null);
  commit();
}

/** Its id, unless that means a place that is named after this piece. @type {(path: Path) => string} */
const ownName = (path) => (path[0] === "terrain" && get(["places", idOf(path)]) ? "" : idOf(path));

/**
 * Whatever refers to it follows.
 * @param {Path} path
 * @param {string} id
 */
export function rename(path, id) {
  const old = ownName(path);
  if (isKeyed(path)) {
    if (isUnfinished()) return; // its id is its path, which the panel still shows
    const entries = Object.entries(get([path[0]])).map(([key, thing]) => [key === old ? id : key, thing]);
    put([path[0]], Object.fromEntries(entries));
    if (String(store.selected) === String(path)) store.selected = [path[0], id];
  } else put([...path, "id"], id || undefined);
  if (old && id) followName(old, id);
  commit();
}

/**
 * Points for a unit's figures, in ranks round a spot.
 * @param {UnitData} unit
 * @param {number} size
 * @param {Point} spot
 */
export function ranks(unit, size, spot) {
  const pitch = 2 * radiusOf(unit) + 0.5;
  const files = size > 4 ? Math.max(Math.ceil(size / 2 / Math.ceil(size / 24)), Math.ceil(Math.sqrt(size))) : size;
  const deep = Math.ceil(size / files);
  return range(size).map((i) =>
    tidy(plus(spot, [((i % files) - (files - 1) / 2) * pitch, (Math.floor(i / files) - (deep - 1) / 2) * pitch])),
  );
}

/**
 * A unit starts in only one way.
 * @param {Path} path
 * @param {Partial<UnitData>} start
 */
export function startAs(path, start) {
  /** @type {UnitData} */
  const unit = get(path);
  if (unit.at) unit.figures ??= unit.at.length;
  for (const key of ["at", "row", "reserve", "aboard", "deploy", "level"]) put([...path, key], undefined);
  Object.assign(unit, start);
}
