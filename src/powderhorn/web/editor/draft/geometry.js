// The geometry of drawing by hand: snapping, turning, tracing, and keeping an opening on its wall.
/** @import {SceneBox} from "answers" */
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {BuildingData, OpeningData, PieceData, Rect} from "../types.js" */
import { along, boundsOf, clamp, cornersOf, distance, minus, plus, times, turned } from "../../shared/map/plane.js";

/** @typedef {[Point, Point]} Wall */

/** @type {(value: number) => number} */
export const round = (value) => Math.round(value * 1000) / 1000 + 0;

/** @type {(p: Point) => Point} */
export const tidy = (p) => [round(p[0]), round(p[1])];

/** With no grid, to a twentieth of an inch. @type {(p: Point, grid: number) => Point} */
export function snap(p, grid) {
  const step = grid || 0.05;
  return tidy([Math.round(p[0] / step) * step, Math.round(p[1] / step) * step]);
}

/** @type {(degrees: number) => number} */
export const compass = (degrees) => round(((degrees % 360) + 360) % 360);

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;

/** @type {(rect: Rect) => Point} */
export const centreOf = ([x, y, width, depth]) => [x + width / 2, y + depth / 2];

/** @type {(points: Point[], shortest?: number) => Rect} */
export function rectRound(points, shortest = 0) {
  const [x, y, east, south] = boundsOf(points);
  return [x, y, round(Math.max(east - x, shortest)), round(Math.max(south - y, shortest))];
}

/** @type {(box: SceneBox) => Point[]} */
export function cornersOfBox({ at, width, depth, turn }) {
  return cornersOf([at[0] - width / 2, at[1] - depth / 2, width, depth]).map((p) => turned(p, at, turn));
}

/** @type {(points: Point[], closed?: boolean) => Wall[]} */
export const wallsOf = (points, closed = false) =>
  points.slice(0, closed ? undefined : -1).map((p, i) => [p, points[(i + 1) % points.length]]);

/** @type {(wall: Wall, p: Point) => number} */
function shareOf([a, b], p) {
  const [[x, y], [dx, dy]] = [minus(p, a), minus(b, a)];
  return clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

/** @type {(wall: Wall, p: Point) => Point} */
export const nearestOn = (wall, p) => along(wall, shareOf(wall, p));

/** @type {(wall: Wall, p: Point) => number} */
const gap = (wall, p) => distance(p, nearestOn(wall, p));

/** @type {(walls: Wall[], p: Point) => number} */
export const gapTo = (walls, p) => Math.min(...walls.map((wall) => gap(wall, p)));

/** @type {(walls: Wall[], p: Point) => number} */
const nearest = (walls, p) => walls.reduce((best, wall, i) => (gap(wall, p) < gap(walls[best], p) ? i : best), 0);

/** A building's walls as they lie before its turn, or a palisade's. @param {BuildingData | PieceData} holder */
export const ownWalls = (holder) =>
  "rect" in holder ? wallsOf(cornersOf(holder.rect), true) : wallsOf(holder.line ?? []);

/** From before a building's turn to the table, or with `way` -1 back again.
 * @type {(holder: BuildingData | PieceData, p: Point, way?: number) => Point} */
export const onTable = (holder, p, way = 1) =>
  "rect" in holder ? turned(p, centreOf(holder.rect), way * (holder.turn ?? 0)) : p;

/** @type {(wall: Wall, share: number, width?: number) => Point} */
function seat(wall, share, width = 1) {
  const margin = Math.min((width / 2 + 0.002) / distance(...wall), 0.5);
  return tidy(along(wall, clamp(share, margin, 1 - margin)));
}

/**
 * The place for an opening's middle that is nearest to a point, both as before any turn.
 * @param {BuildingData | PieceData} holder
 * @param {Point} p
 * @param {number | undefined} width
 */
export function onWall(holder, p, width, grid = 0) {
  const walls = ownWalls(holder);
  const wall = walls[nearest(walls, p)];
  return wall ? seat(wall, shareOf(wall, grid ? snap(p, Math.min(grid, 0.5)) : p), width) : p;
}

/** @type {(holder: BuildingData | PieceData, opening: OpeningData) => [Point, Point]} */
export function jambsOf(holder, { at, width = 1 }) {
  const walls = ownWalls(holder);
  const [a, b] = walls[nearest(walls, at)] ?? [at, plus(at, [1, 0])];
  const half = times(minus(b, a), width / 2 / (distance(a, b) || 1));
  return [onTable(holder, minus(at, half)), onTable(holder, plus(at, half))];
}

/**
 * Changes a shape, and takes its openings and stairs along.
 * @param {BuildingData | PieceData} holder
 * @param {() => void} change
 */
export function reshape(holder, change) {
  const [before, rect] = [structuredClone(ownWalls(holder)), "rect" in holder ? [...holder.rect] : []];
  change();
  const after = ownWalls(holder);
  for (const opening of before.length ? (holder.openings ?? []) : []) {
    const i = nearest(before, opening.at);
    if (before.length === after.length) opening.at = seat(after[i], shareOf(before[i], opening.at), opening.width);
    else opening.at = onWall(holder, opening.at, opening.width);
  }
  if ("rect" in holder && holder.stairs) {
    const moved = (/** @type {number} */ value, axis = 0) =>
      holder.rect[axis] + ((value - rect[axis]) * holder.rect[axis + 2]) / rect[axis + 2];
    holder.stairs = tidy([moved(holder.stairs[0], 0), moved(holder.stairs[1], 1)]);
  }
}

/** A traced line with only the bends that matter. @type {(points: Point[], slack: number) => Point[]} */
export function simplified(points, slack) {
  if (points.length < 3) return points;
  /** @type {Wall} */
  const chord = [points[0], points[points.length - 1]];
  const far = points.reduce((best, p, i) => (gap(chord, p) > gap(chord, points[best]) ? i : best), 0);
  if (gap(chord, points[far]) <= slack) return chord;
  return [...simplified(points.slice(0, far + 1), slack).slice(0, -1), ...simplified(points.slice(far), slack)];
}

/** Positive if the way through them turns clockwise. @type {(p: Point, q: Point, r: Point) => number} */
export const bend = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);

/** @type {(one: Wall, other: Wall) => boolean} */
const crosses = ([a, b], [c, d]) => bend(a, b, c) * bend(a, b, d) < 0 && bend(c, d, a) * bend(c, d, b) < 0;

/** @type {(points: Point[]) => number} */
export const areaOf = (points) =>
  Math.abs(wallsOf(points, true).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

/** A hand overshoots where it began. Wherever an outline crosses itself, the smaller loop goes.
 * @type {(points: Point[]) => Point[]} */
export function untangled(points) {
  const walls = wallsOf(points, true);
  for (const [i, wall] of walls.entries()) {
    const j = walls.findIndex((other, k) => k > i + 1 && crosses(wall, other));
    if (j < 0) continue;
    const [inner, outer] = [points.slice(i + 1, j + 1), points.toSpliced(i + 1, j - i)];
    return untangled(areaOf(inner) > areaOf(outer) ? inner : outer);
  }
  return points;
}

/** Roughly a road's outline, until the server's arrives. @type {(line: Point[], width: number) => Point[]} */
export function widened(line, width) {
  const bank = (/** @type {number} */ hand) =>
    line.map((p, i) => {
      const ahead = bearing(line[i - 1] ?? p, line[i + 1] ?? p);
      return turned(plus(p, [(hand * width) / 2, 0]), p, ahead);
    });
  return [...bank(1), ...bank(-1).reverse()];
}
