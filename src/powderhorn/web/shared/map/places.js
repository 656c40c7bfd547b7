// Named places, zones, and the ways in and out.
/** @import {Frame, FrameZone, Outline, Scene} from "answers" */
/** @import {Point} from "./plane.js" */
import { s } from "../dom.js";
import { _ } from "../i18n.js";
import { least, range } from "../lists.js";
import { colourOf } from "./figures.js";
import { boundsOf, clamp, encloses, middle, pathOf, plus, times } from "./plane.js";
import { polyline, shape } from "./shapes.js";

const SIDES = 60; // of a circle
/** @type {Point[]} */
const HEADINGS = range(SIDES).map((i) => [Math.cos((2 * Math.PI * i) / SIDES), Math.sin((2 * Math.PI * i) / SIDES)]);

/** Each of its shapes, grown by its margin. @type {(outline: Outline) => Point[][]} */
export function ringsOf({ shapes, margin }) {
  if (!margin) return shapes;
  /** @type {(corners: Point[], way: Point) => Point} */
  const outermost = (corners, way) => least(corners, ([x, y]) => -x * way[0] - y * way[1]) ?? corners[0];
  return shapes.map((corners) => HEADINGS.map((way) => plus(outermost(corners, way), times(way, margin))));
}

/** @type {(outline: Outline, at: Point) => boolean} */
export const isWithin = (outline, at) => ringsOf(outline).some((ring) => encloses(ring, at));

/** The rim of them all together, without what lies inside another. @param {Point[][]} rings */
function rimOf(rings) {
  const strokes = rings.flatMap((ring) =>
    ring.map((from, i) => {
      const to = ring[(i + 1) % ring.length];
      const inside = rings.some((other) => other !== ring && encloses(other, middle([from, to])));
      return (i ? "" : `M${from}`) + (inside ? "M" : "L") + to;
    }),
  );
  return strokes.join("");
}

/**
 * @param {Scene} scene
 * @param {string} look
 * @param {Outline} outline
 */
export function drawOutline({ width, depth }, look, outline) {
  const rings = ringsOf(outline);
  const ground = [shape("inside", rings.map((ring) => `${pathOf(ring)}z`).join("")), shape("rim", rimOf(rings))];
  return s(
    "g",
    { class: `outlined ${look}` },
    rings.length > 0 && s("svg", { width, height: depth }, ground), // its own viewport cuts it off at the edge
    outline.stretch && polyline("stretch", outline.stretch),
  );
}

/** @type {(scene: Scene, zone: FrameZone) => SVGElement[]} */
const drawOneZone = (scene, { side, entry, outlines }) =>
  outlines.map((outline) => drawOutline(scene, `${entry ? "entry" : "zone"} ${colourOf(scene, side)}`, outline));

/** Where a unit deploys or enters. @type {(frame: Frame, unit: string) => FrameZone | undefined} */
export const zoneOf = (frame, unit) => frame.zones.find((zone) => zone.units.includes(unit));

/** @type {(scene: Scene, frame: Frame, unit: string) => SVGElement[]} */
export function drawZone(scene, frame, unit) {
  const zone = zoneOf(frame, unit);
  return zone ? drawOneZone(scene, zone) : [];
}

/** Where the units that are not yet placed will start. @type {(scene: Scene, frame: Frame) => SVGElement[]} */
export const drawZones = (scene, frame) => frame.zones.flatMap((zone) => (zone.entry ? [] : drawOneZone(scene, zone)));

/** With the ways in. @type {(scene: Scene, frame: Frame) => SVGElement[]} */
export function drawPlaces(scene, frame) {
  const places = frame.places.map(({ id, kind, side, outline }) => {
    const drawn = drawOutline(scene, `as-${kind} ${colourOf(scene, side)}`, outline);
    if (id) drawn.setAttribute("data-place", id);
    return drawn;
  });
  return [...places, ...frame.zones.flatMap((zone) => (zone.entry ? drawOneZone(scene, zone) : []))];
}

/** Points of it that its name could stand by, the best first. @type {(scene: Scene, outline: Outline) => Point[]} */
function anchorsOf({ width, depth }, outline) {
  const [ring] = ringsOf(outline);
  /** @type {(p: Point) => Point} */
  const onTable = ([x, y]) => [clamp(x, 1, width - 1), clamp(y, 1, depth - 1)];
  if (!ring) return outline.stretch ? [onTable(middle(outline.stretch))] : [];
  const [west, north, east, south] = boundsOf(ring.map(onTable));
  /** @type {Point[]} */
  const points = [north + 1, (north + south) / 2, south - 1].map((y) => [(west + east) / 2, y]);
  const inside = points.filter((p) => encloses(ring, p));
  return inside.length ? inside : [onTable(ring[0])];
}

/** What is written on the places and the ways in. @type {(scene: Scene, frame: Frame) => {text: string, look: string, anchors: Point[]}[]} */
export function placeCaptions(scene, frame) {
  const entries = frame.zones.filter((zone) => zone.entry && zone.outlines.length === 1);
  const ways = entries.map(({ side, outlines }) => ({ name: _("Way in"), side, outline: outlines[0] }));
  return [...frame.places, ...ways]
    .map(({ name, side, outline }) => ({
      text: name,
      look: `ground ${colourOf(scene, side)}`,
      anchors: anchorsOf(scene, outline),
    }))
    .filter(({ text, anchors }) => text && anchors.length);
}
