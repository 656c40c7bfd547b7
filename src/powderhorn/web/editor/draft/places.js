// The shapes of places, and where objects lie. Those that follow something else are as the server last gave them.
/** @import {FrameItem, FramePlace, Outline} from "answers" */
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {PlaceData, Rect} from "../types.js" */
import { inLanguage, nameFromId } from "../../shared/drafts/texts.js";
import { least, range } from "../../shared/lists.js";
import { along, cornersOf, distance, edgeOf, minus, plus, turned } from "../../shared/map/plane.js";
import { gapTo } from "./geometry.js";
import { store } from "./store.js";

const SIDES = 48; // of a circle

/** If it is given as one, and not as a name. @type {(value: unknown) => Point | null} */
export const pointIn = (value) => (Array.isArray(value) && typeof value[0] === "number" ? [value[0], value[1]] : null);

/** `point`, `thing`, `rect`, `area`, `edge` or `choose`. @type {(place: PlaceData) => string} */
export const shapeOf = (place) =>
  ["rect", "area", "edge", "choose"].find((key) => key in place) ?? (pointIn(place.around) ? "point" : "thing");

/** @type {(edge: string) => number} */
export const axisOf = (edge) => (["north", "south"].includes(edge) ? 0 : 1);

/** @type {(edge: string) => [Point, Point]} */
export const wholeEdge = (edge) => edgeOf(store.sketch.scene, edge) ?? edgeOf(store.sketch.scene, "north");

/** @type {(edge: string) => number} */
export const lengthOf = (edge) => distance(...wholeEdge(edge));

/** @param {Point} p */
export function edgeNear(p) {
  const edges = store.sketch.words.edge.map(([word]) => word);
  return least(edges, (edge) => gapTo([wholeEdge(edge)], p)) ?? "north";
}

/** @type {(place: PlaceData) => [Point, Point]} */
export function stretchOf({ edge = "", from = 0, to = lengthOf(edge) }) {
  const at = (/** @type {number} */ inches) => along(wholeEdge(edge), Math.min(inches / lengthOf(edge), 1));
  return [at(from), at(to)];
}

/** Of a place or a building, as the server last measured it. @type {(id: string) => Rect | null} */
export function rectOf(id) {
  const [west, north, east, south] = store.sketch.vocabulary.names.find((name) => name.id === id)?.bounds ?? [];
  return west === undefined ? null : [west, north, east - west, south - north];
}

/** What is picked and dragged. @type {(place: PlaceData) => {points: Point[], closed?: boolean}} */
export function borderOf(place) {
  const centre = pointIn(place.around);
  if (place.edge) return { points: stretchOf(place) };
  if (!centre) return { points: place.rect ? cornersOf(place.rect) : (place.area ?? []), closed: true };
  const rim = plus(centre, [0, -(place.within ?? 0)]);
  return { points: range(SIDES).map((i) => turned(rim, centre, (360 * i) / SIDES)), closed: true };
}

/** @returns {FramePlace[]} */
export function drawablePlaces() {
  const known = store.sketch.frame.places;
  const named = Object.entries(store.data.places ?? {}).flatMap(([id, place]) => {
    const [was, { points, closed }] = [known.find((each) => each.id === id), borderOf(place)];
    if (!points.length) return was ?? [];
    /** @type {Outline} */
    const outline = { shapes: closed ? [points] : [], margin: 0, stretch: closed ? null : stretchOf(place) };
    /** @type {FramePlace} */
    const fresh = { id, name: inLanguage(place.name) || nameFromId(id), kind: "place", side: null, outline };
    return { ...fresh, ...was, outline };
  });
  return [...named, ...known.filter(({ id }) => !id)];
}

/** @returns {FrameItem[]} */
export function drawableItems() {
  return (store.data.objects ?? []).flatMap(({ id, at }) => {
    const [now, before] = [pointIn(at), pointIn(store.checked.objects?.find((each) => each.id === id)?.at)];
    const known = store.sketch.frame.items.filter((item) => item.id === id);
    if (!now) return known;
    if (before && known.length) return known.map((item) => ({ ...item, at: plus(item.at, minus(now, before)) }));
    return [{ id, name: "", about: "", kind: "fixed", at: now, level: 0, unit: null, bearers: [] }];
  });
}
