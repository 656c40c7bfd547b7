// The scenario's map for paper: the usual renderer, under an inch grid and the labels of the measurements.
/** @import {Frame, Scene} from "answers" */
/** @import {Point} from "../shared/map/plane.js" */
/** @typedef {{label: string, name: string, colour: string, bounds: number[]}} Zone */

import { fill, s } from "../shared/dom.js";
import { range } from "../shared/lists.js";
import { theMap } from "../shared/map/map.js";
import { groupAt, mapText, shape, zoneShape } from "../shared/map/shapes.js";

const [WIDE, TALLEST] = [190, 205]; // millimetres
const NAMED_FROM = 16; // inches: a narrower zone has room only for its letter

/** @type {(length: number, step: number) => number[]} */
const stepsAlong = (length, step) => range(Math.floor(length / step) + 1).map((i) => i * step);

/**
 * @param {Scene} scene
 * @param {number} pixel inches
 */
function drawGrid({ width, depth }, pixel) {
  const step = Math.max(width, depth) > 96 ? 12 : 6;
  const lines = (/** @type {number} */ pitch) =>
    [
      ...stepsAlong(width, pitch).map((x) => `M${x} 0V${depth}`),
      ...stepsAlong(depth, pitch).map((y) => `M0 ${y}H${width}`),
    ].join("");
  /** @type {(x: number, y: number, inches: number) => SVGElement} */
  const label = (x, y, inches) => s("text", { class: "scale", x, y }, `${inches}″`);
  const off = 0.4 + 11 * pixel;
  return [
    shape("survey fine", lines(step / 6)),
    shape("survey", lines(step)),
    ...stepsAlong(width, step).flatMap((x) => [label(x, -off, x), label(x, depth + off, x)]),
    ...stepsAlong(depth, step).flatMap((y) => [label(-off, y, y), label(width + off, y, y)]),
  ];
}

/** @param {Zone} zone */
function drawZone({ label, name, colour, bounds }) {
  const [x, y, east] = bounds;
  return [
    zoneShape(colour, bounds),
    mapText("zone-name", [x + 0.4, y + 0.4], east - x < NAMED_FROM ? label : `${label} · ${name}`),
  ];
}

export function drawSurvey() {
  const map = theMap();
  /** @type {{scene: Scene, frame: Frame, zones: Zone[], labels: Point[]}} */
  const { scene, frame, zones, labels } = JSON.parse(map.dataset.drawn ?? "");
  map.style.setProperty("--tall", `${Math.min(TALLEST, 14 + ((WIDE - 14) * scene.depth) / scene.width)}mm`);
  map.setScene(scene);
  map.camera.zoomBy(0.95); // room for the scale round the border
  map.draw(frame);
  fill(map.layers.objectives); // both players see the map, and an objective belongs to a briefing
  const pixel = map.camera.inchesAPixel;
  fill(map.layers.underlay, drawGrid(scene, pixel));
  const tags = labels.map((at, i) => groupAt("tag", { at }, s("circle", { r: 8 * pixel }), s("text", {}, i + 1)));
  fill(map.layers.overlay, zones.map(drawZone), tags);
}
