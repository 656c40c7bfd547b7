// The little geometry that drawing needs. No rule lives in the browser.
/** @import {Box, Point} from "../types.js" */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(p: Point, factor: number) => Point} */
export const times = (p, factor) => [p[0] * factor, p[1] * factor];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: Point[]) => Point} */
export const middle = (points) => times(points.reduce(plus), 1 / points.length);

/** @type {(points: Point[]) => string} */
export const pathOf = (points) => `M${points.map((p) => p.join(" ")).join("L")}`;

/** @type {(at: Point, degrees?: number) => string} */
export const placed = (at, degrees = 0) => `translate(${at.join(" ")}) rotate(${degrees})`;

/**
 * @param {Point[]} outline
 * @param {Point} p
 */
export function encloses(outline, [x, y]) {
  let inside = false;
  outline.forEach(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  });
  return inside;
}

/**
 * @param {Box} box
 * @param {Point} p
 */
export function inBox(box, p) {
  const [dx, dy] = minus(p, box.at);
  const [cos, sin] = [Math.cos((box.turn * Math.PI) / 180), Math.sin((box.turn * Math.PI) / 180)];
  return Math.abs(dx * cos + dy * sin) < box.width / 2 && Math.abs(dy * cos - dx * sin) < box.depth / 2;
}

/**
 * The farthest point toward `to` that an outline round `from` holds.
 * @param {Point[]} outline
 * @param {Point} from
 * @param {Point} to
 */
export function clampedTo(outline, from, to) {
  if (!outline.length || encloses(outline, to)) return to;
  const along = (/** @type {number} */ share) => plus(from, times(minus(to, from), share));
  let [low, high] = [0, 1];
  for (let i = 0; i < 12; i++) {
    const share = (low + high) / 2;
    if (encloses(outline, along(share))) low = share;
    else high = share;
  }
  return along(low);
}

/**
 * Numbers from 0 to 1 that are the same at every drawing, so that trees stay where they are.
 * @param {number} seed
 */
export function scatterer(seed) {
  let state = Math.floor(seed * 7919) % 2147483646 || 1;
  return () => {
    state = (Math.abs(state) * 16807) % 2147483647;
    return state / 2147483647;
  };
}
