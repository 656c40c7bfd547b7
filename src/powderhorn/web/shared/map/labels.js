// The names of units, objects and places, laid out so that none lies over another.
/** @import {Frame, FrameUnit, Scene} from "answers" */
/** @import {Point} from "./plane.js" */
/** @import {Patch} from "./label-layout.js" */
import { least } from "../lists.js";
import { captionOf } from "./buildings.js";
import { colourOf, nameOf } from "./figures.js";
import { itemCaptions } from "./items.js";
import { covered, placeLabel } from "./label-layout.js";
import { placeCaptions } from "./places.js";
import { middle } from "./plane.js";
import { mapText } from "./shapes.js";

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

/**
 * Markers stand close together, so theirs are short: the enemy's have only their number.
 * @param {Scene} scene
 * @param {FrameUnit} unit
 */
function labelOf(scene, unit) {
  if (unit.hides) return scene.units[unit.hides].name;
  return unit.hides === null && scene.units[unit.id].badge === "marker"
    ? unit.id.replace(/.*-/, "")
    : nameOf(scene, unit);
}

/**
 * Each goes where it hides least. One that has no room is left out, until the table is zoomed in.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {FrameUnit[]} units in the order of their claim to a place
 * @param {number} pixel in inches
 */
export function drawNames(scene, frame, units, pixel) {
  /** @type {(at: Point, radius: number) => Patch} */
  const base = (at, radius) => ({ at, half: [radius, radius] });
  const shunned = frame.units.flatMap((unit) => unit.figures.map(({ at }) => base(at, scene.units[unit.id].radius)));
  shunned.push(...frame.guns.map(({ at, radius }) => base(at, radius)), ...frame.items.map(({ at }) => base(at, 0.5)));
  /** @type {(caption: {text: string, at: Point}) => Patch} */
  const patchOf = ({ text, at }) => ({ at: [at[0], at[1] - SIZE * 0.3 * pixel], half: extentOf(text, pixel) });
  const places = scene.pieces.filter((piece) => piece.named);
  shunned.push(...places.map(({ name, points }) => patchOf({ text: name, at: middle(points) })));
  const written = scene.buildings.map((_building, i) => patchOf(captionOf(scene, frame, i)));
  const labels = [
    ...units.map((unit) => {
      const { radius, side } = scene.units[unit.id];
      const points = unit.figures.map(({ at }) => at);
      return { text: labelOf(scene, unit), look: `name ${colourOf(scene, side)}`, points, radius };
    }),
    ...itemCaptions(frame).map((caption) => ({ ...caption, look: "ground", radius: 0.6 })),
    ...placeCaptions(scene, frame).map(({ text, look, anchors }) => {
      const clearest = least(anchors, (at) => covered({ at, half: extentOf(text, pixel * 2) }, shunned)) ?? anchors[0];
      return { text, look, points: [clearest], radius: 0 };
    }),
  ];
  return labels.flatMap(({ text, look, points, radius }) => {
    const patch = placeLabel({ points, radius }, extentOf(text, pixel), { width: scene.width, written, shunned });
    if (!patch) return [];
    written.push(patch);
    return mapText(look, patch.at, text, { dy: "0.3em" });
  });
}
