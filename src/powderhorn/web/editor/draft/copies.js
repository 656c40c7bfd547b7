// Copies of things: taking them, finding them room, and adding them under new names.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path, Written} from "../types.js" */
/** @import {Motion} from "./motions.js" */
import { range } from "../../shared/lists.js";
import { boundsOf, cornersOf, plus, times } from "../../shared/map/plane.js";
import { append, unusedName } from "./edits.js";
import { cornersOfBox, tidy } from "./geometry.js";
import { idOf, looseItems, middleOf, pathsIn } from "./items.js";
import { moveThing, shifting } from "./motions.js";
import { borderOf, pointIn } from "./places.js";
import { followNamesIn } from "./references.js";
import { boxOf, figuresOf, gunOf } from "./scene.js";
import { get, isAmong, put, store } from "./store.js";

const STEP = 2.5; // inches from a thing to its copy, at least

/** A thing's data, apart from any battle, with the list that it belongs in.
 * @typedef {{list: Path, id?: string, thing: Written}} Copy */

/** @type {(copy: Copy) => string} */
const sortIn = ({ list }) => String(list.at(-1));

/** @type {(path: Path) => Copy} */
const viewOf = (path) => ({ list: path.slice(0, -1), id: idOf(path), thing: get(path) });

/** A boat brings its swivel. A copy is not tied to a crew, a boat or a building that is left behind.
 * @type {(paths: Path[]) => Copy[]} */
export function copiesOf(paths) {
  const ids = paths.map(idOf).filter(Boolean);
  const mounted = pathsIn(["guns"]).filter((gun) => ids.includes(get(gun).boat) && !isAmong(paths, gun));
  return [...paths, ...mounted].map((path) => {
    const copy = structuredClone(viewOf(path));
    const { thing } = copy;
    const isLeft = (/** @type {unknown} */ id) => typeof id === "string" && !ids.includes(id);
    if (isLeft(thing.crew)) Object.assign(thing, { crew: undefined, facing: gunOf(get(path)).facing });
    if (isLeft(thing.boat) || isLeft(thing.at)) Object.assign(thing, { boat: undefined, at: tidy(middleOf(path)) });
    if (isLeft(thing.aboard)) delete thing.aboard;
    return copy;
  });
}

/** The points that say where it is. A thing that only follows another has none. @type {(copy: Copy) => Point[]} */
export function pointsOf(copy) {
  const [thing, sort] = [/** @type {any} */ (copy.thing), sortIn(copy)];
  if (sort === "buildings") return cornersOfBox(boxOf(thing));
  if (sort === "places") return borderOf(thing).points;
  if (sort === "units" && (thing.at || thing.row)) return figuresOf(thing);
  if (Array.isArray(thing.deploy)) return cornersOf(thing.deploy);
  return thing.line ?? thing.area ?? (pointIn(thing.at) ? [thing.at] : []);
}

/** @type {(copies: Copy[], motion: Motion) => Copy[]} */
export function movedCopies(copies, motion) {
  const moved = structuredClone(copies);
  for (const copy of moved) moveThing(sortIn(copy), copy.thing, motion);
  return moved;
}

/** The same for two things of one kind in one place. @param {Copy} copy */
const likeness = (copy) => String([sortIn(copy), copy.thing.kind, pointsOf(copy).map(tidy).map(String).sort()]);

/** Tells whether a copy would lie exactly on its like, among these things. @type {(paths: Path[]) => (copy: Copy) => boolean} */
export function twinsAmong(paths) {
  const there = new Set(paths.map(viewOf).map(likeness));
  return (copy) => pointsOf(copy).length > 0 && there.has(likeness(copy));
}

/** @type {(a: number[], b: number[]) => boolean} */
const overlap = (a, b) => [0, 1].every((axis) => a[axis] < b[axis + 2] && b[axis] < a[axis + 2]);

/** Shifted `by` so much; and further, where they would hide their like, overlap a building or leave the table.
 * @type {(copies: Copy[], by: Point) => Copy[]} */
export function withRoom(copies, by) {
  const points = copies.flatMap(pointsOf);
  if (!points.length) return copies;
  const [west, north, east, south] = boundsOf(points);
  const isSolid = (/** @type {Copy} */ copy) => ["buildings", "units", "boats"].includes(sortIn(copy));
  const [across, down] = [east - west, south - north].map((length) => Math.max(Math.ceil(length) + 1, STEP));
  /** @type {Point[]} */
  const steps = copies.some(isSolid)
    ? [
        [across, 0],
        [-across, 0],
        [0, down],
        [0, -down],
      ]
    : [
        [STEP, STEP],
        [-STEP, -STEP],
        [0, STEP],
        [STEP, 0],
      ];
  const [isTwin, houses] = [twinsAmong(looseItems()), pathsIn(["buildings"]).map(viewOf).map(pointsOf).map(boundsOf)];
  const isBlocked = (/** @type {Copy} */ copy) =>
    isTwin(copy) || (sortIn(copy) === "buildings" && houses.some((house) => overlap(house, boundsOf(pointsOf(copy)))));
  const { width, depth } = store.sketch.scene;
  const staysOn = (/** @type {Point} */ [x, y]) =>
    west + x >= 0 && north + y >= 0 && east + x <= width && south + y <= depth;
  const shifts = [by, ...range(20).flatMap((i) => steps.map((step) => plus(by, times(step, i + 1))))];
  const isClear = (/** @type {Point} */ shift) => !movedCopies(copies, shifting(shift)).some(isBlocked);
  return movedCopies(copies, shifting(shifts.filter(staysOn).find(isClear) ?? plus(by, [STEP, STEP])));
}

/** Numbers its id and its name, if they are taken. Returns its id. @param {Copy} copy */
function renumber({ id, thing }) {
  if (!id || unusedName(id, "").id === id) return id;
  const stem = id.replace(/-\d+$/, "");
  const renamed = (/** @type {string} */ name) => unusedName(stem, name.replace(/ \d+$/, "")).name;
  if (thing.name instanceof Object)
    for (const code of Object.keys(thing.name)) thing.name[code] = renamed(thing.name[code]);
  else thing.name &&= renamed(thing.name);
  return unusedName(stem, "").id;
}

/** Without finishing the change. Copies that referred to each other still do. @type {(copies: Copy[]) => Path[]} */
export function addCopies(copies) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  const paths = copies.map((copy) => {
    const id = renumber(copy);
    if (id && copy.id) ids.set(copy.id, id);
    if (sortIn(copy) !== "places") return append(copy.list, { ...copy.thing, id });
    put(["places", String(id)], copy.thing);
    return ["places", String(id)];
  });
  followNamesIn(paths.map(get), ids);
  return paths;
}
