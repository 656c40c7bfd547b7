// Adding, copying, renaming and deleting things.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Aim, Path, UnitData} from "../types.js" */
import { range } from "../../shared/lists.js";
import { plus } from "../../shared/map/plane.js";
import { tidy } from "./geometry.js";
import { allItems, sortOf } from "./items.js";
import { shift } from "./moving.js";
import { gunOf, radiusOf } from "./scene.js";
import { commit, edit, get, put, select, store } from "./store.js";

/** @type {(id: string) => boolean} */
export const isTaken = (id) => allItems().some((path) => get(path).id === id);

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

/** @type {(list: Path, thing: object) => void} */
export const add = (list, thing) => edit(() => select(append(list, thing)));

/** @param {Path} path */
export function duplicate(path) {
  if (sortOf(path) === "sides") return;
  const copy = structuredClone(get(path));
  if (copy.id) {
    const stem = copy.id.replace(/-\d+$/, "");
    const renamed = (/** @type {string} */ name) => unusedName(stem, name.replace(/ \d+$/, "")).name;
    if (copy.name instanceof Object)
      for (const code of Object.keys(copy.name)) copy.name[code] = renamed(copy.name[code]);
    else copy.name &&= renamed(copy.name);
    copy.id = unusedName(stem, "").id;
  }
  const twin = append(path.slice(0, -1), copy);
  shift(twin, copy.rect ? [copy.rect[2] + 1, 0] : sortOf(path) === "openings" ? [1.5, 1.5] : [2.5, 2.5]);
  select(twin);
  commit();
}

/** An objective that names it is left to be put right, as it would mean something else without it. @param {Path} path */
export function remove(path) {
  if (sortOf(path) === "sides") return;
  const { id } = get(path);
  for (const gun of id ? (store.data.guns ?? []) : []) {
    if (gun.crew === id) delete gun.crew;
    if (gun.boat !== id) continue;
    gun.at = tidy(gunOf(gun).at);
    delete gun.boat;
  }
  for (const unit of store.data.sides.flatMap((side) => side.units ?? [])) if (unit.aboard === id) delete unit.aboard;
  get(path.slice(0, -1)).splice(path.at(-1), 1);
  select(sortOf(path) === "openings" ? path.slice(0, 2) : null);
  commit();
}

/**
 * Whatever refers to it follows.
 * @param {Path} path
 * @param {string} id
 */
export function rename(path, id) {
  const old = get(path).id;
  /** @param {Aim | undefined} aim */
  function inObjective(aim) {
    if (!(aim instanceof Object)) return;
    for (const list of [aim.buildings, aim.units]) if (list?.includes(old)) list[list.indexOf(old)] = id;
    for (const part of aim.any ?? aim.all ?? []) inObjective(part);
  }
  put([...path, "id"], id || undefined);
  for (const thing of old ? allItems().map(get) : []) {
    for (const key of ["crew", "boat", "aboard"]) if (thing[key] === old) thing[key] = id;
    inObjective(thing.objective);
  }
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
