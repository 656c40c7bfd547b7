// Where a name goes, so that it hides as little as it can.
/** @import {Point} from "./plane.js" */
import { sum } from "../lists.js";
import { boundsOf, clamp, middle } from "./plane.js";

/** A patch of the table: its middle, and half its width and depth. @typedef {{at: Point, half: Point}} Patch */

/** What a name is for. With no `radius`, it may lie on its point.
 * @typedef {{points: Point[], radius: number, above?: boolean}} Labelled */

const BORDER = 1; // inches of paper round the table

/** The area that a patch shares with others. @type {(patch: Patch, others: Patch[]) => number} */
export function covered({ at, half }, others) {
  const shared = (/** @type {Patch} */ other, /** @type {number} */ axis) =>
    Math.max(0, half[axis] + other.half[axis] - Math.abs(at[axis] - other.at[axis]));
  return sum(others.map((other) => shared(other, 0) * shared(other, 1)));
}

/**
 * The best first: below the bases, above them, beside them, and then a line or two further off.
 * @param {Labelled} bases
 * @param {Point} half
 * @returns {number[][]}
 */
function spotsRound({ points, radius, above }, half) {
  const [x, y] = middle(points);
  const [west, north, east, south] = boundsOf(points).map(
    (edge, i) => edge + (i < 2 ? -1 : 1) * (radius + half[i % 2] + 0.1),
  );
  const line = half[1] * 2;
  /** @type {(across: number, off: number) => number[][]} */
  const stacked = (across, off) =>
    (above ? [north - off, south + off] : [south + off, north - off]).map((down) => [across, down]);
  return [0, line / 2, line, 2 * line].flatMap((off) => [
    ...stacked(x, off),
    ...[y + off, y - off].flatMap((down) => [east, west].map((across) => [across, down])),
    ...[0.8, -0.8].flatMap((aside) => stacked(x + aside * half[0], off)),
  ]);
}

/**
 * Clear of other writing and of every base. None if there is no such place.
 * @param {Labelled} bases
 * @param {Point} half its width and depth
 * @param {{width: number, depth: number, written: Patch[], shunned: Patch[]}} table
 */
export function placeLabel(bases, half, { width, depth, written, shunned }) {
  /** @type {Patch[]} */
  const patches = spotsRound(bases, half).map(([x, y]) => ({
    at: [clamp(x, half[0], width - half[0]), clamp(y, half[1] - BORDER, depth + BORDER - half[1])],
    half,
  }));
  if (bases.radius === 0)
    patches.unshift({ at: [clamp(bases.points[0][0], half[0], width - half[0]), bases.points[0][1]], half });
  return patches.find((patch) => !covered(patch, written) && !covered(patch, shunned));
}
