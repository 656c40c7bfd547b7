// The little geometry that drawing needs. No rule lives in the browser.
/** @import {SceneBox} from "answers" */

/** @typedef {[number, number]} Point */

/** The way that each arrow key points. @type {Record<string, Point>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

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

/** @type {(ends: [Point, Point], share: number) => Point} */
export const along = ([a, b], share) => plus(a, times(minus(b, a), share));

/** Clockwise. @type {(p: Point, about: Point, degrees: number) => Point} */
export function turned(p, about, degrees) {
  const [[x, y], angle] = [minus(p, about), (degrees * Math.PI) / 180];
  return plus(about, [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)]);
}

/** How far west, north, east and south they reach. @type {(points: Point[]) => number[]} */
export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((p) => p[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Clockwise from the north-west. @type {(rect: number[]) => Point[]} */
export const cornersOf = ([x, y, width, depth]) => [
  [x, y],
  [x + width, y],
  [x + width, y + depth],
  [x, y + depth],
];

/** The ends of one of the table's edges. @type {(table: {width: number, depth: number}, edge: string) => [Point, Point]} */
export function edgeOf({ width, depth }, edge) {
  const [nw, ne, se, sw] = cornersOf([0, 0, width, depth]);
  /** @type {Record<string, [Point, Point]>} */
  const edges = { north: [nw, ne], south: [sw, se], west: [nw, sw], east: [ne, se] };
  return edges[edge];
}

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
 * @param {SceneBox} box
 * @param {Point} p
 */
export function inBox(box, p) {
  const [x, y] = minus(turned(p, box.at, -box.turn), box.at);
  return Math.abs(x) < box.width / 2 && Math.abs(y) < box.depth / 2;
}

/** Where a point is that is given from a box's middle, along its sides. @type {(box: SceneBox, p: Point) => Point} */
export const fromBox = (box, p) => turned(plus(box.at, p), box.at, box.turn);

/**
 * The farthest point toward `to` that an outline round `from` holds.
 * @param {Point[]} outline
 * @param {Point} from
 * @param {Point} to
 */
export function clampedTo(outline, from, to) {
  if (!outline.length || encloses(outline, to)) return to;
  let [low, high] = [0, 1];
  for (let i = 0; i < 12; i++) {
    const share = (low + high) / 2;
    if (encloses(outline, along([from, to], share))) low = share;
    else high = share;
  }
  return along([from, to], low);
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
