// Whatever can be picked on the map, by its path: its name, and its outline.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path, Rect} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { range } from "../../shared/lists.js";
import { clamp, cornersOf, distance, edgeOf, encloses, middle } from "../../shared/map/plane.js";
import * as shapes from "./geometry.js";
import { borderOf, drawableItems } from "./places.js";
import { boxOf, figuresOf, gunOf, hullBox, nameOf, pieceOf, radiusOf, wordFor, zoneOf } from "./scene.js";
import { get, store } from "./store.js";

/** `points` are joined up, unless they are the middles of bases with a `radius`.
 * @typedef {{points: Point[], closed?: boolean, radius?: number}} Outline */

/** @type {Record<string, string>} */
export const OPENINGS = { door: _("Door"), window: _("Window"), gate: _("Gate"), loophole: _("Loophole") };
const LISTS = ["terrain", "buildings", "guns", "boats", "places", "objects", "sides"];
const OBJECT_RADIUS = 0.7;

/** `terrain`, `buildings`, `openings`, `guns`, `boats`, `places`, `objects`, `sides` or `units`. @type {(path: Path) => string} */
export const sortOf = (path) => String(path[path.length - 2]);

/** Places and groups are kept by their ids, and all else in lists. @type {(list: Path) => Path[]} */
export function pathsIn(list) {
  const things = get(list) ?? [];
  return (Array.isArray(things) ? range(things.length) : Object.keys(things)).map((key) => [...list, key]);
}

/** @type {(path: Path) => boolean} */
export const isKeyed = (path) => path.length === 2 && typeof path[1] === "string";

/** @type {(path: Path) => string} */
export const idOf = (path) => (isKeyed(path) ? path[1] : get(path).id);

/** @type {(list: string) => Path[]} */
export const partsOf = (list) =>
  pathsIn([list]).flatMap((path) => pathsIn([...path, list === "sides" ? "units" : "openings"]));

/** From the lowest to the topmost. */
export const allItems = () => [
  ...["sides", "terrain", "buildings", "places", "boats"].flatMap((list) => pathsIn([list])),
  ...["terrain", "buildings", "sides"].flatMap(partsOf),
  ...pathsIn(["guns"]),
  ...pathsIn(["objects"]),
];

/** What can be selected together with others. A door goes with its wall, and a side's zone with nothing. */
export const looseItems = () =>
  allItems().filter((path) => !["sides", "openings"].includes(sortOf(path)) && outlineOf(path).points.length);

/** The thing that a problem is about. @param {Path} where */
export function itemAbout(where) {
  if (where[2] === "goals") return null;
  const part = where.length > 3 && ["units", "openings"].includes(String(where[2]));
  const path = where.slice(0, part ? 4 : 2);
  return path.length > 1 && LISTS.includes(String(path[0])) && get(path) ? path : null;
}

/** @param {Path} path */
export function titleOf(path) {
  const [thing, sort] = [get(path), sortOf(path)];
  if (sort === "openings") return OPENINGS[thing.kind] ?? thing.kind;
  return sort === "terrain" && !thing.name ? wordFor("terrain", thing.kind) : nameOf({ ...thing, id: idOf(path) });
}

/** To choose among, by id. @type {(paths: Path[]) => [string, string][]} */
export const named = (paths) => paths.map((path) => [get(path).id, nameOf(get(path))]);

/** The deployment zone of a side, or of a unit that has its own, unless that is a place. @type {(path: Path) => Rect | null} */
export function ownZone(path) {
  if (path[0] !== "sides") return null;
  const { at, row, aboard, deploy = null } = get(path);
  if (typeof deploy === "string") return null;
  return path.length === 2 ? zoneOf(Number(path[1])) : at || row || aboard ? null : deploy;
}

/** @type {(path: Path) => Outline} */
export function outlineOf(path) {
  const [thing, sort, zone] = [get(path), sortOf(path), ownZone(path)];
  if (zone) return { points: cornersOf(zone), closed: true };
  if (sort === "sides") return { points: [] };
  if (sort === "places") return borderOf(thing);
  if (sort === "objects")
    return { points: drawableItems().flatMap(({ id, at }) => (id === thing.id ? [at] : [])), radius: OBJECT_RADIUS };
  if (sort === "buildings") return { points: shapes.cornersOfBox(boxOf(thing)), closed: true };
  if (sort === "boats") return { points: shapes.cornersOfBox(hullBox(thing)), closed: true };
  if (sort === "openings") return { points: shapes.jambsOf(get(path.slice(0, 2)), thing) };
  if (sort === "guns") return { points: [gunOf(thing).at], radius: gunOf(thing).radius };
  if (sort === "units") return { points: figuresOf(thing), radius: radiusOf(thing) };
  const { points, area } = pieceOf(thing);
  return { points, closed: area };
}

/** Where a remark is shown. A unit that is not on the table has its edge, or else its side's zone.
 * @type {(path: Path) => Outline} */
export function markOf(path) {
  const outline = outlineOf(path);
  if (sortOf(path) !== "units" || outline.points.length) return outline;
  const { reserve } = get(path);
  const edge = reserve && (reserve.edge ?? store.sketch.scenario.sides[Number(path[1])]?.edge);
  const ends = edgeOf(store.sketch.scene, edge);
  if (!ends) return outlineOf(path.slice(0, 2));
  return { points: [middle(ends), ...ends] };
}

/** @type {(path: Path) => Point} */
export function middleOf(path) {
  const { line, area } = get(path);
  const points = line ?? area ?? outlineOf(path).points;
  return points.length ? middle(points) : [0, 0];
}

/** The floor that is on show at a point. @param {Point} p */
export function levelAt(p) {
  const path = pathsIn(["buildings"]).find((each) => encloses(outlineOf(each).points, p));
  return path ? shownLevel(path) : 0;
}

/** @type {(holder: Path) => number} */
export const shownLevel = (holder) => clamp(store.levels[get(holder).id] ?? 0, 0, (get(holder).levels ?? 1) - 1);

/**
 * A zone or a place is picked by its border, so that it doesn't hide what lies in it.
 * @param {Path} path
 * @param {Point} p
 * @param {number} slack
 */
function touches(path, p, slack) {
  const { points, closed, radius } = outlineOf(path);
  const thing = get(path);
  if (thing.aboard) return false;
  if (sortOf(path) === "openings" && (thing.level ?? 0) !== shownLevel(path.slice(0, 2))) return false;
  if (radius) return points.some((at) => distance(at, p) <= radius + slack / 3);
  const hollow = ownZone(path) || path[0] === "places";
  const inside = closed && (!hollow || String(path) === String(store.selected)) && encloses(points, p);
  return inside || shapes.gapTo(shapes.wallsOf(points, closed), p) <= (closed ? slack / 2 : Math.max(slack, 0.3));
}

/**
 * Of overlapping pieces, the smallest.
 * @param {Point} p
 * @param {number} slack
 */
export function itemAt(p, slack) {
  const touched = allItems().filter((path) => touches(path, p, slack));
  const top = touched.at(-1) ?? null;
  if (!top || sortOf(top) !== "terrain") return top;
  const bulk = (/** @type {Path} */ path) => {
    const { points, closed } = outlineOf(path);
    return closed ? shapes.areaOf(points) : 0;
  };
  return touched.filter((path) => path[0] === "terrain").sort((a, b) => bulk(a) - bulk(b))[0];
}
