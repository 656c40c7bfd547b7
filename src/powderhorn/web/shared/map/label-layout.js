// Where a name goes, so that it hides as little as it can.
/** @import {Point} from "./plane.js" */
import { least, sum } from "../lists.js";
import { boundsOf, clamp, middle } from "./plane.js";

/** A patch of the table: its middle, and half its width and depth. @typedef {{at: Point, half: Point}} Patch */

/** The area that a patch shares with others. @type {(patch: Patch, others: Patch[]) => number} */
export function covered({ at, half }, others) {
  const shared = (/** @type {Patch} */ other, /** @type {number} */ axis) =>
    Math.max(0, half[axis] + other.half[axis] - Math.abs(at[axis] - other.at[axis]));
  return sum(others.map((other) => shared(other, 0) * shared(other, 1)));
}

/**
 * The best first: below the bases, above them, beside them, and then a line further off.
 * @param {{points: Point[], radius: number}} bases
 * @param {Point} half
 */
function spotsRound({ points, radius }, half) {
  const [x, y] = middle(points);
  const [west, north, east, south] = boundsOf(points).map(
    (edge, i) => edge + (i < 2 ? -1 : 1) * (radius + half[i % 2] + 0.1),
  );
  const [aside, line] = [half[0] * 0.8, half[1] * 2];
  const stacked = (/** @type {number} */ across, off = 0) => [south + off, north - off].map((down) => [across, down]);
  return [...stacked(x), [east, y], [west, y], ...stacked(x + aside), ...stacked(x - aside), ...stacked(x, line)];
}

/**
 * None if it would lie over other writing wherever it went.
 * @param {{points: Point[], radius: number}} bases those of the unit that it names
 * @param {Point} half its width and depth
 * @param {{width: number, written: Patch[], shunned: Patch[]}} table
 */
export function placeLabel(bases, half, { width, written, shunned }) {
  /** @type {Patch[]} */
  const patches = spotsRound(bases, half).map(([x, y]) => ({ at: [clamp(x, half[0], width - half[0]), y], half }));
  const free = patches.filter((patch) => !covered(patch, written));
  return least(free, (patch) => covered(patch, shunned));
}
