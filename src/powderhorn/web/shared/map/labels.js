// The names of units, laid out so that none lies over another.
/** @import {Frame, Point, Scene, Unit} from "../types.js" */
import { s } from "../dom.js";
import { captionOf } from "./buildings.js";
import { centreOf, colourOf, nameOf } from "./figures.js";
import { middle } from "./plane.js";

/** A patch of the table: its middle, and half its width and depth. @typedef {{at: Point, half: Point}} Patch */

const SIZE = 11.5; // pixels, as .map-text has it
const pen = document.createElement("canvas").getContext("2d");
let typeface = "";

/**
 * Half the width and depth of a text, with its halo.
 * @param {string} text
 * @param {number} pixel in inches
 * @returns {Point}
 */
function extentOf(text, pixel) {
  typeface ||= getComputedStyle(document.documentElement).getPropertyValue("--serif");
  if (pen) pen.font = `bold ${SIZE}px ${typeface}`;
  return [((pen?.measureText(text).width ?? 0) / 2 + 2) * pixel, (SIZE / 2 + 1.5) * pixel];
}

/** The area that a patch shares with others. @type {(patch: Patch, others: Patch[]) => number} */
function covered({ at, half }, others) {
  const shared = (/** @type {Patch} */ other, /** @type {number} */ axis) =>
    Math.max(0, half[axis] + other.half[axis] - Math.abs(at[axis] - other.at[axis]));
  return others.reduce((sum, other) => sum + shared(other, 0) * shared(other, 1), 0);
}

/**
 * Markers stand close together, so theirs are short: the enemy's have only their number.
 * @param {Scene} scene
 * @param {Unit} unit
 */
function labelOf(scene, unit) {
  if (unit.hides) return scene.units[unit.hides].name;
  return unit.hides === null && scene.units[unit.id].badge === "marker"
    ? unit.id.replace(/.*-/, "")
    : nameOf(scene, unit);
}

/**
 * Where a name could go, the best first: below its unit, above it, beside it, and then a line further off.
 * @param {Unit} unit
 * @param {number} radius
 * @param {Point} half
 * @returns {Point[]}
 */
function spotsRound(unit, radius, half) {
  const [x, y] = centreOf(unit);
  const [[west, east], [north, south]] = [0, 1].map((axis) => {
    const along = unit.figures.map((figure) => figure.at[axis]);
    const gap = radius + half[axis] + 0.1;
    return [Math.min(...along) - gap, Math.max(...along) + gap];
  });
  const [aside, line] = [half[0] * 0.8, half[1] * 2];
  /** @type {(across: number) => Point[]} */
  const stacked = (across) => [
    [across, south],
    [across, north],
  ];
  return [
    ...stacked(x),
    [east, y],
    [west, y],
    ...stacked(x + aside),
    ...stacked(x - aside),
    [x, south + line],
    [x, north - line],
  ];
}

/**
 * Each goes where it hides least. One that has no room is left out, until the table is zoomed in.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Unit[]} units in the order of their claim to a place
 * @param {number} pixel in inches
 */
export function drawNames(scene, frame, units, pixel) {
  /** @type {(at: Point, radius: number) => Patch} */
  const base = (at, radius) => ({ at, half: [radius, radius] });
  const shunned = frame.units.flatMap((unit) => unit.figures.map(({ at }) => base(at, scene.units[unit.id].radius)));
  shunned.push(...frame.guns.map(({ at, radius }) => base(at, radius)));
  /** @type {(caption: {text: string, at: Point}) => Patch} */
  const patchOf = ({ text, at }) => ({ at: [at[0], at[1] - SIZE * 0.3 * pixel], half: extentOf(text, pixel) });
  const places = scene.pieces.filter((piece) => piece.named);
  shunned.push(...places.map(({ name, points }) => patchOf({ text: name, at: middle(points) })));
  const written = scene.buildings.map((_building, i) => patchOf(captionOf(scene, frame, i)));
  return units.flatMap((unit) => {
    const { radius, side } = scene.units[unit.id];
    const text = labelOf(scene, unit);
    const half = extentOf(text, pixel);
    const [best] = spotsRound(unit, radius, half)
      .map(([x, y]) => /** @type {Patch} */ ({ at: [Math.max(half[0], Math.min(scene.width - half[0], x)), y], half }))
      .filter((patch) => !covered(patch, written))
      .map((patch) => ({ patch, hides: covered(patch, shunned) }))
      .sort((a, b) => a.hides - b.hides);
    if (!best) return [];
    written.push(best.patch);
    const [x, y] = best.patch.at;
    return s("text", { class: `map-text name ${colourOf(scene, side)}`, x, y, dy: "0.3em" }, text);
  });
}
