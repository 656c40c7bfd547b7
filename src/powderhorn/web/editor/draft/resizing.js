// Resizing a building. Whatever is in it keeps its place between the walls, and no base is left on another.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {BuildingData, Path, Rect} from "../types.js" */
import { range } from "../../shared/lists.js";
import { clamp, cornersOf, distance } from "../../shared/map/plane.js";
import { onTable, rectRound, reshape, tidy } from "./geometry.js";
import { partsOf } from "./items.js";
import { hasZoneWhere, indoorsOf, thingsWhere } from "./moving.js";
import { figuresOf, gunOf, radiusOf, sizeOf } from "./scene.js";
import { get, put } from "./store.js";

/** @typedef {{at: Point, radius: number, level: number}} Base */

const SPARE = 0.01; // inches, so that rounding can't make bases overlap

/** A base that touched a wall still does. @type {(p: Point, radius: number, from: BuildingData, to: BuildingData) => Point} */
function stretched(p, radius, from, to) {
  const [x, y] = onTable(from, p, -1).map((value, axis) => {
    const [before, after] = [from, to].map(({ rect }) => Math.max(rect[axis + 2] - 2 * radius, 0));
    const share = before ? clamp((value - from.rect[axis] - radius) / before, 0, 1) : 0.5;
    return to.rect[axis] + to.rect[axis + 2] / 2 + (share - 0.5) * after;
  });
  return tidy(onTable(to, [x, y]));
}

/** The nearest that is free; or its own, if the floor is full. @type {(base: Base, taken: Base[], building: BuildingData) => Point} */
function freeSpot({ at, radius, level }, taken, building) {
  const isFree = (/** @type {Point} */ p) =>
    taken.every((other) => other.level !== level || distance(other.at, p) >= other.radius + radius);
  if (isFree(at)) return at;
  const [xs, ys] = [0, 1].map((axis) => {
    const [first, room] = [building.rect[axis] + radius + SPARE, building.rect[axis + 2] - 2 * (radius + SPARE)];
    const steps = Math.max(Math.floor(room / (radius + SPARE)), 1);
    return range(steps + 1).map((i) => first + (room * i) / steps);
  });
  const spots = xs.flatMap((x) => ys.map((y) => tidy(onTable(building, [x, y]))));
  return spots.sort((a, b) => distance(a, at) - distance(b, at)).find(isFree) ?? at;
}

/** @type {(path: Path, rect: Rect) => void} */
export function resizeBuilding(path, rect) {
  const [building, before, inside] = [get(path), { ...get(path) }, indoorsOf([path])];
  reshape(building, () => put([...path, "rect"], rect));
  /** @type {Base[]} */
  const taken = [];
  /** @type {(p: Point, radius: number) => Point} */
  const carried = (p, radius) => stretched(p, radius, before, building);
  /** @type {(p: Point, radius: number, level?: number) => Point} */
  function seated(p, radius, level = 0) {
    const at = freeSpot({ at: carried(p, radius), radius, level }, taken, building);
    taken.push({ at, radius, level });
    return at;
  }

  for (const path of thingsWhere(inside)) {
    const thing = get(path);
    thing.at = path[0] === "guns" ? seated(thing.at, gunOf(thing).radius, thing.level) : carried(thing.at, 0);
  }
  for (const path of partsOf("sides")) {
    const [unit, radius] = [get(path), radiusOf(get(path))];
    if (hasZoneWhere(path, inside)) unit.deploy = rectRound(cornersOf(unit.deploy).map((p) => carried(p, 0)));
    if (unit.at) unit.at = unit.at.map((/** @type {Point} */ p) => (inside(p) ? seated(p, radius, unit.level) : p));
    if (!unit.row?.every(inside)) continue;
    const at = figuresOf(unit).map((p) => seated(p, radius, unit.level));
    unit.row = [at[0], at[sizeOf(unit) - 1]];
    // A row that no longer fits is placed figure by figure.
    if (figuresOf(unit).some((p, i) => distance(p, at[i]) > SPARE)) Object.assign(unit, { at, row: undefined });
  }
}
