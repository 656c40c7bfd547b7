// Snapping the ends of pieces, and the corners of buildings, to those that are already on the table.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path} from "../types.js" */
import { byId } from "../../shared/dom.js";
import { least } from "../../shared/lists.js";
import { theMap } from "../../shared/map/map.js";
import { distance, minus, plus } from "../../shared/map/plane.js";
import { nearestOn, tidy, wallsOf } from "../draft/geometry.js";
import { outlineOf, pathsIn, sortOf } from "../draft/items.js";
import { get, isAmong } from "../draft/store.js";
import { pending, snapped } from "./current.js";

const REACH = 10; // pixels
const FARTHEST = 1.5; // inches, however small the map is drawn

const toggle = byId("joining");
let altHeld = false;

export function wireJoints() {
  toggle.addEventListener("click", () => (toggle.ariaPressed = String(toggle.ariaPressed !== "true")));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
    addEventListener(type, (event) => (altHeld = event.altKey), true);
}

const reach = () =>
  toggle.ariaPressed === "true" && !altHeld ? Math.min(REACH * theMap().camera.inchesAPixel, FARTHEST) : -1;

/** A road's are along its middle. @type {(path: Path) => Point[]} */
function cornersAt(path) {
  if (sortOf(path) === "buildings") return outlineOf(path).points.map(tidy);
  return sortOf(path) === "terrain" ? (get(path).line ?? get(path).area ?? []) : [];
}

/** @type {(except: Path[]) => Path[]} */
const piecesBut = (except) =>
  [...pathsIn(["terrain"]), ...pathsIn(["buildings"])].filter((path) => !isAmong(except, path));

/** @type {(points: Point[], p: Point) => Point | undefined} */
function within(points, p) {
  const most = reach();
  const near = points.filter((each) => distance(each, p) <= most);
  return least(near, (each) => distance(each, p));
}

/**
 * An end or a corner near the point; or else the place on a fence, a road or a wall that it is beside.
 * @param {Point} p
 * @param {Path[]} except the things being changed
 * @param {Point[]} own those of their points that may be joined all the same
 */
export function jointNear(p, except = [], own = []) {
  const pieces = piecesBut(except);
  const walls = pieces.flatMap((path) => (get(path).area ? [] : wallsOf(cornersAt(path), path[0] === "buildings")));
  const beside = walls.filter((wall) => within([nearestOn(wall, p)], p)).map((wall) => nearestOn(wall, snapped(p)));
  return within([...own, ...pieces.flatMap(cornersAt)], p) ?? least(beside.map(tidy), (each) => distance(each, p));
}

/** Where a dragged point goes: to a joint, which is then marked, or else to the grid.
 * @type {(p: Point, except?: Path[], own?: Point[]) => Point} */
export function joined(p, except, own) {
  const joint = jointNear(p, except, own);
  if (joint) pending.joints.push(joint);
  return joint ? [...joint] : snapped(p);
}

/** A shift near `by` that brings an end or a corner of these things onto another, which is then marked.
 * @type {(paths: Path[], by: Point) => Point | undefined} */
export function joiningShift(paths, by) {
  const targets = piecesBut(paths).flatMap(cornersAt);
  const endsOf = (/** @type {Path} */ path) =>
    cornersAt(path).filter((_p, i, all) => path[0] === "buildings" || (get(path).line && !(i % (all.length - 1))));
  const pairs = paths.flatMap(endsOf).flatMap((end) => {
    const joint = within(targets, plus(end, by));
    return joint ? [{ joint, shift: minus(joint, end) }] : [];
  });
  const best = least(pairs, ({ shift }) => distance(shift, by));
  if (best) pending.joints.push(best.joint);
  return best?.shift;
}
