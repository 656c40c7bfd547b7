// Repeating one half of the table on the other. Units are left out, as they belong to a side.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path} from "../types.js" */
/** @import {Motion} from "./motions.js" */
import { middle } from "../../shared/map/plane.js";
import { addCopies, copiesOf, movedCopies, twinsAmong } from "./copies.js";
import { discardAll } from "./edits.js";
import { round } from "./geometry.js";
import { looseItems, middleOf, outlineOf, sortOf } from "./items.js";
import { turning } from "./motions.js";
import { axisOf, wholeEdge } from "./places.js";
import { OPPOSITE } from "./scene.js";
import { get, selectAll, store } from "./store.js";

/** `half` is the edge of the half that is repeated. It is `turned` half about, or else reflected.
 * With `clears`, the other half is emptied first.
 * @typedef {{half: string, turned: boolean, clears: boolean}} Mirroring */

/** @type {() => Point} */
const centre = () => [store.sketch.scene.width / 2, store.sketch.scene.depth / 2];

/** @type {(how: Mirroring) => Motion} */
function motionOf({ half, turned }) {
  const [x, y] = centre();
  if (turned) return { ...turning([x, y], 180), mirrors: true };
  if (axisOf(half)) return { to: (p) => [2 * x - p[0], p[1]], heading: (degrees) => -degrees, mirrors: true };
  return { to: (p) => [p[0], 2 * y - p[1]], heading: (degrees) => 180 - degrees, mirrors: true };
}

/** Those whose middle is in it. A building on the middle line is in neither half, as it would overlap its own copy.
 * @param {string} half */
function thingsIn(half) {
  const axis = 1 - axisOf(half);
  const sideOf = (/** @type {Point} */ p) => Math.sign(round(p[axis] - centre()[axis]));
  const own = sideOf(middle(wholeEdge(half)));
  const crosses = (/** @type {Path} */ path) =>
    path[0] === "buildings" && outlineOf(path).points.some((p) => sideOf(p) === -own);
  return looseItems().filter((path) => sortOf(path) !== "units" && sideOf(middleOf(path)) === own && !crosses(path));
}

/** What would be added, and what would be deleted. Whatever has its like on the other half already is left alone.
 * @param {Mirroring} how */
export function mirrorPlan(how) {
  const [motion, own] = [motionOf(how), thingsIn(how.half)];
  const images = (/** @type {Path} */ path) => movedCopies(copiesOf([path]), motion);
  const [isThere, isOwn] = [twinsAmong(looseItems()), twinsAmong(own)];
  const others = how.clears ? thingsIn(OPPOSITE[how.half]) : [];
  const deleted = others.filter((path) => !get(path).boat && !isOwn(images(path)[0]));
  const wanted = own.filter((path) => !get(path).boat && !isThere(images(path)[0]));
  const swivels = others.filter((path) => deleted.some((boat) => get(path).boat && get(boat).id === get(path).boat));
  return { added: movedCopies(copiesOf(wanted), motion), deleted: [...deleted, ...swivels] };
}

/** Without finishing the change. @param {Mirroring} how */
export function mirror(how) {
  const { added, deleted } = mirrorPlan(how);
  discardAll(deleted);
  selectAll(addCopies(added));
}
