// The scenario's map for paper: the usual renderer, under an inch grid and the labels of the measurements.
/** @import {Frame, Point, Scene} from "../shared/types.js" */
/** @typedef {{label: string, name: string, colour: string, bounds: number[]}} Zone */
import { fill, s } from "../shared/dom.js";
import { theMap } from "../shared/map/map.js";
import { placed } from "../shared/map/plane.js";

const [WIDE, TALLEST] = [190, 205]; // millimetres
const NAMED_FROM = 16; // inches: a narrower zone has room only for its letter

/** @type {(length: number, step: number) => number[]} */
const stepsAlong = (length, step) => Array.from({ length: Math.floor(length / step) + 1 }, (_v, i) => i * step);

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
    s("path", { class: "survey fine", d: lines(step / 6) }),
    s("path", { class: "survey", d: lines(step) }),
    ...stepsAlong(width, step).flatMap((x) => [label(x, -off, x), label(x, depth + off, x)]),
    ...stepsAlong(depth, step).flatMap((y) => [label(-off, y, y), label(width + off, y, y)]),
  ];
}

/** @param {Zone} zone */
function drawZone({ label, name, colour, bounds: [x, y, east, south] }) {
  return [
    s("rect", { class: `zone ${colour}`, x, y, width: east - x, height: south - y }),
    s(
      "text",
      { class: "map-text zone-name", x: x + 0.4, y: y + 0.4 },
      east - x < NAMED_FROM ? label : `${label} · ${name}`,
    ),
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
  fill(
    map.layers.overlay,
    zones.map(drawZone),
    labels.map((at, i) =>
      s("g", { class: "tag", transform: placed(at) }, s("circle", { r: 8 * pixel }), s("text", {}, i + 1)),
    ),
  );
}
