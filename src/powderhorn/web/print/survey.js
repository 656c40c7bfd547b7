// The scenario's map for paper: the usual renderer, under an inch grid and the labels of the measurements.
/** @import {Frame, Outline, Scene} from "answers" */
/** @import {Point} from "../shared/map/plane.js" */
/** @typedef {{label: string, name: string, colour: string, outlines: Outline[]}} Zone */

import { fill, s } from "../shared/dom.js";
import { range } from "../shared/lists.js";
import { theMap } from "../shared/map/map.js";
import { drawOutline, ringsOf } from "../shared/map/places.js";
import { boundsOf } from "../shared/map/plane.js";
import { groupAt, mapText, shape } from "../shared/map/shapes.js";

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

/** @type {(scene: Scene, zone: Zone) => SVGElement[]} */
function drawZone(scene, { label, name, colour, outlines }) {
  return outlines.flatMap((outline) => {
    const [west, north, east] = boundsOf(ringsOf(outline).flat());
    const text = east - west < NAMED_FROM ? label : `${label} · ${name}`;
    const inset = outline.margin * 0.3 + 0.4; // a round one has no corner
    const title = mapText("zone-name", [Math.max(west + inset, 0.4), Math.max(north + inset, 0.4)], text);
    return outline.shapes.length ? [drawOutline(scene, `zone ${colour}`, outline), title] : [];
  });
}

export function drawSurvey() {
  const map = theMap();
  /** @type {{scene: Scene, frame: Frame, zones: Zone[], labels: Point[]}} */
  const { scene, frame, zones, labels } = JSON.parse(map.dataset.drawn ?? "");
  map.style.setProperty("--tall", `${Math.min(TALLEST, 14 + ((WIDE - 14) * scene.depth) / scene.width)}mm`);
  map.setScene(scene);
  map.camera.zoomBy(0.95); // room for the scale round the border
  map.draw({ ...frame, places: frame.places.filter(({ kind }) => kind !== "goal") });
  fill(map.layers.objectives); // both players see the map, and an objective belongs to a briefing
  const pixel = map.camera.inchesAPixel;
  fill(map.layers.underlay, drawGrid(scene, pixel));
  const tags = labels.map((at, i) => groupAt("tag", { at }, s("circle", { r: 8 * pixel }), s("text", {}, i + 1)));
  fill(
    map.layers.overlay,
    zones.flatMap((zone) => drawZone(scene, zone)),
    tags,
  );
}
