// Moving and turning whatever can be picked. A building takes along what is in it.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path, PlaceData} from "../types.js" */
import { clamp, encloses, plus, turned } from "../../shared/map/plane.js";
import * as shapes from "./geometry.js";
import { middleOf, outlineOf, ownZone, partsOf, pathsIn, sortOf } from "./items.js";
import { axisOf, lengthOf, pointIn } from "./places.js";
import { figuresOf, gunOf } from "./scene.js";
import { get, put } from "./store.js";

/**
 * Puts the figures, objects and guns in a building through `to`, before the building itself moves.
 * One that is only passing over another takes nothing from it.
 * @param {Path} path
 * @param {(p: Point) => Point} to
 */
function carryGarrison(path, to, degrees = 0) {
  const floors = pathsIn(["buildings"]).map((each) => outlineOf(each).points);
  const inside = (/** @type {Point} */ p) => floors.every((floor, i) => encloses(floor, p) === (i === path[1]));
  const moved = (/** @type {Point} */ p) => (inside(p) ? shapes.tidy(to(p)) : p);
  for (const unit of partsOf("sides").map(get)) {
    if (unit.at) unit.at = unit.at.map(moved);
    if (unit.row?.every(inside)) unit.row = unit.row.map(moved);
  }
  for (const object of pathsIn(["objects"]).map(get)) if (pointIn(object.at)) object.at = moved(object.at);
  for (const gun of pathsIn(["guns"])) {
    if (!get(gun).at || !inside(get(gun).at)) continue;
    if (degrees) turn(gun, degrees);
    get(gun).at = moved(get(gun).at);
  }
}

/**
 * Puts every point of a piece or a unit through `to`.
 * @param {Path} path
 * @param {(p: Point) => Point} to
 */
function carry(path, to) {
  const thing = get(path);
  const moved = (/** @type {Point} */ p) => shapes.tidy(to(p));
  for (const key of ["line", "area", "row", ...(sortOf(path) === "units" ? ["at"] : [])]) {
    if (thing[key]) thing[key] = thing[key].map(moved);
  }
  for (const opening of thing.openings ?? []) opening.at = moved(opening.at);
  if (thing.stairs) thing.stairs = moved(thing.stairs);
}

/** A stretch keeps its length, and stops at the corner. @type {(place: PlaceData, inches: number) => void} */
function slide(place, inches) {
  const { edge = "", from = 0, to = lengthOf(edge) } = place;
  const step = clamp(inches, -from, Math.max(lengthOf(edge) - to, 0));
  if (step) Object.assign(place, { from: shapes.round(from + step), to: shapes.round(to + step) });
}

/**
 * @param {Path} path
 * @param {Point} by
 */
export function shift(path, by) {
  const [thing, sort, zone] = [get(path), sortOf(path), ownZone(path)];
  const moved = (/** @type {number[]} */ [x, y, ...size]) => [...shapes.tidy(plus([x, y], by)), ...size];
  if (sort === "buildings") carryGarrison(path, (p) => plus(p, by));
  if (zone) return put([...path, "deploy"], moved(zone));
  if (sort === "openings") {
    const holder = get(path.slice(0, 2));
    const to = shapes.onTable(holder, plus(shapes.onTable(holder, thing.at), by), -1);
    thing.at = shapes.onWall(holder, to, thing.width);
  } else if (["guns", "boats", "objects"].includes(sort)) {
    if (pointIn(thing.at)) thing.at = moved(thing.at);
  } else if (sort === "places" && thing.edge) slide(thing, by[axisOf(thing.edge)]);
  else if (pointIn(thing.around)) thing.around = moved(thing.around);
  else carry(path, (p) => plus(p, by));
  if (thing.rect) thing.rect = moved(thing.rect);
}

/** @param {Path} path */
export function canTurn(path) {
  const [thing, sort] = [get(path), sortOf(path)];
  if (sort === "units") return !thing.aboard && figuresOf(thing).length > 1;
  return sort === "guns" ? gunOf(thing).artillery : ["terrain", "buildings", "boats"].includes(sort);
}

/** Its own direction, if it has one. @type {(path: Path) => number} */
export const headingOf = (path) =>
  sortOf(path) === "guns" ? gunOf(get(path)).facing : (get(path).turn ?? get(path).facing ?? 0);

/**
 * @param {Path} path
 * @param {number} degrees
 */
export function turn(path, degrees) {
  if (!canTurn(path)) return;
  const [sort, about, heading] = [sortOf(path), middleOf(path), shapes.compass(headingOf(path) + degrees)];
  if (sort === "buildings") {
    carryGarrison(path, (p) => turned(p, about, degrees), degrees);
    put([...path, "turn"], heading || undefined);
  } else if (["guns", "boats"].includes(sort)) put([...path, "facing"], heading);
  else carry(path, (p) => turned(p, about, degrees));
}
