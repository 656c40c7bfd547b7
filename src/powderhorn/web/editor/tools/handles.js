// The handles by which the selected thing is reshaped and turned.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {BuildingData, Path, PieceData, Rect} from "../types.js" */
import { theMap } from "../../shared/map/map.js";
import { clamp, cornersOf, distance, middle, minus, plus, turned } from "../../shared/map/plane.js";
import * as shapes from "../draft/geometry.js";
import { outlineOf, ownZone, sortOf } from "../draft/items.js";
import { canTurn, headingOf, pivotOf, shift, turn } from "../draft/moving.js";
import { axisOf, lengthOf, pointIn, stretchOf } from "../draft/places.js";
import { resizeBuilding } from "../draft/resizing.js";
import { get, put, store } from "../draft/store.js";
import { grid, snapped } from "./current.js";
import { joined, jointNear } from "./joints.js";

/** `drag` works on the data as it was when the handle was taken.
 * @typedef {{at: Point, look: string, drag: (to: Point) => void, remove?: () => void}} Handle */

const ARM = 30; // pixels from a thing to the handle that turns it
const LEAST_SIDE = 1;

/**
 * The corner opposite stays where it is.
 * @param {Rect} rect
 * @param {number} degrees
 * @param {(rect: Rect) => void} resized
 * @param {Path} [building] whose corners snap to others
 * @returns {Handle[]}
 */
function cornerHandles(rect, degrees, resized, building) {
  const corners = cornersOf(rect).map((p) => turned(p, shapes.centreOf(rect), degrees));
  return corners.map((at, i) => ({
    at,
    look: "corner",
    drag(to) {
      const fixed = corners[(i + 2) % 4];
      const [east, south] = [i === 1 || i === 2 ? 1 : -1, i > 1 ? 1 : -1];
      const from = (/** @type {Point} */ p) => minus(turned(p, fixed, -degrees), fixed);
      const reach =
        building && jointNear(to, [building]) ? shapes.tidy(from(joined(to, [building]))) : snapped(from(to));
      const [width, depth] = [Math.max(reach[0] * east, LEAST_SIDE), Math.max(reach[1] * south, LEAST_SIDE)];
      const centre = turned(plus(fixed, [(east * width) / 2, (south * depth) / 2]), fixed, degrees);
      resized([...shapes.tidy(minus(centre, [width / 2, depth / 2])), width, depth]);
    },
  }));
}

/** @type {(path: Path) => Handle[]} */
function buildingHandles(path) {
  /** @type {BuildingData} */
  const building = get(path);
  const handles = cornerHandles(building.rect, building.turn ?? 0, (rect) => resizeBuilding(path, rect), path);
  if (!building.stairs) return handles;
  const drag = (/** @type {Point} */ to) => put([...path, "stairs"], stairsAt(get(path), to));
  return [...handles, { at: shapes.onTable(building, building.stairs), look: "point", drag }];
}

/** The place inside a building that is nearest to a point. @type {(building: BuildingData, p: Point) => Point} */
export function stairsAt(building, p) {
  const [x, y] = snapped(shapes.onTable(building, p, -1));
  const [west, north, width, depth] = building.rect;
  return shapes.tidy([clamp(x, west + 0.5, west + width - 0.5), clamp(y, north + 0.5, north + depth - 0.5)]);
}

/**
 * Changes a piece's points, and takes its gates along.
 * @param {Path} path
 * @param {(points: Point[]) => unknown} change
 */
export function changePoints(path, change) {
  /** @type {PieceData} */
  const piece = get(path);
  shapes.reshape(piece, () => change(piece.area ?? piece.line ?? []));
}

/** @type {(piece: PieceData) => boolean} */
export const canSpareAPoint = ({ area, line = [] }) => (area ? area.length > 3 : line.length > 2);

/** @type {(path: Path, pixel: number) => Handle[]} */
function pieceHandles(path, pixel) {
  /** @type {PieceData} */
  const piece = get(path);
  const points = piece.area ?? piece.line ?? [];
  const ends = piece.line && points.length > 3 ? [points[0], points[points.length - 1]] : [];
  /** One end may close on the other. @type {(at: Point, to: Point) => Point} */
  const landing = (at, to) => joined(to, [path], ends.includes(at) ? ends.filter((end) => distance(end, at)) : []);
  /** @type {Handle[]} */
  const corners = points.map((at, i) => ({
    at,
    look: "point",
    // Both ends of a closed stockade move as one.
    drag: (to) =>
      changePoints(path, (all) =>
        all.splice(0, all.length, ...all.map((p) => (distance(p, at) ? p : landing(at, to)))),
      ),
    remove: () => canSpareAPoint(piece) && changePoints(path, (all) => all.splice(i, 1)),
  }));
  const between = shapes.wallsOf(points, Boolean(piece.area)).flatMap((wall, i) => {
    const drag = (/** @type {Point} */ to) => changePoints(path, (all) => all.splice(i + 1, 0, joined(to, [path])));
    const taken = piece.openings?.some(({ at }) => distance(at, middle(wall)) < 1);
    return distance(...wall) > 44 * pixel && !taken ? [{ at: middle(wall), look: "between", drag }] : [];
  });
  return [...between, ...corners];
}

/** @type {(path: Path, pixel: number) => Handle[]} */
function placeHandles(path, pixel) {
  const place = get(path);
  const centre = pointIn(place.around);
  if (place.rect) return cornerHandles(place.rect, 0, (rect) => put([...path, "rect"], rect));
  if (place.edge)
    return stretchOf(place).map((at, i, ends) => ({
      at,
      look: "point",
      drag(to) {
        const axis = axisOf(place.edge);
        const fixed = ends[1 - i][axis];
        const [low, high] = i ? [fixed + LEAST_SIDE, lengthOf(place.edge)] : [0, fixed - LEAST_SIDE];
        put([...path, i ? "to" : "from"], shapes.round(clamp(snapped(to)[axis], low, high)));
      },
    }));
  if (!centre) return pieceHandles(path, pixel);
  /** @param {Point} to */
  const widen = (to) => put([...path, "within"], Math.max(snapped([distance(centre, to), 0])[0], LEAST_SIDE));
  return [
    { at: centre, look: "move", drag: (to) => put([...path, "around"], snapped(to)) },
    { at: plus(centre, [place.within ?? 0, 0]), look: "point", drag: widen },
  ];
}

/** Each figure or end of a row, and one for the whole unit. @type {(path: Path, pixel: number) => Handle[]} */
function unitHandles(path, pixel) {
  const key = get(path).row ? "row" : "at";
  /** @type {Point[]} */
  const points = get(path)[key] ?? [];
  if (points.length < 2) return [];
  const [x, y, width, depth] = shapes.rectRound(points);
  /** @type {Point} */
  const grip = [x + width / 2, y + depth + 0.5 + ARM * pixel];
  /** @type {Handle[]} */
  const each = points.map((at, i) => ({ at, look: "one", drag: (to) => put([...path, key, i], snapped(to)) }));
  return [...each, { at: grip, look: "move", drag: (to) => shift([path], snapped(minus(to, grip))) }];
}

/** @type {(paths: Path[], pixel: number) => Handle} */
function turnHandle(paths, pixel) {
  const [about, heading] = [pivotOf(paths), paths.length > 1 ? 0 : headingOf(paths[0])];
  const tops = paths
    .map(outlineOf)
    .flatMap(({ points, radius = 0 }) => points.map((p) => turned(p, about, -heading)[1] - radius));
  const top = Math.min(...tops);
  const step = grid() ? 5 : 1;
  return {
    at: turned([about[0], top - ARM * pixel - (sortOf(paths[0]) === "buildings" ? 0.5 : 0)], about, heading),
    look: "turn",
    drag: (to) => turn(paths, Math.round(shapes.bearing(about, to) / step) * step - heading),
  };
}

/** @type {Record<string, (path: Path, pixel: number) => Handle[]>} */
const OWN_HANDLES = { terrain: pieceHandles, buildings: buildingHandles, units: unitHandles, places: placeHandles };

/** @returns {Handle[]} */
export function handles() {
  const [path, pixel] = [store.selected, theMap().camera.inchesAPixel];
  if (store.tool.name !== "select") return [];
  if (!path) return store.several.length ? [turnHandle(store.several, pixel)] : [];
  const zone = ownZone(path);
  if (zone) return cornerHandles(zone, 0, (rect) => put([...path, "deploy"], rect));
  const own = OWN_HANDLES[sortOf(path)];
  return [...(own?.(path, pixel) ?? []), ...(canTurn([path]) ? [turnHandle([path], pixel)] : [])];
}
