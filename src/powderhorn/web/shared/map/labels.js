// The names of units, buildings, objects and places, laid out so that none lies over another or over a figure.
/** @import {Frame, FrameUnit, Scene} from "answers" */
/** @import {Point} from "./plane.js" */
/** @import {Patch} from "./label-layout.js" */
import { least, range } from "../lists.js";
import { captionOf, levelButtonAt } from "./buildings.js";
import { colourOf, nameOf } from "./figures.js";
import { itemCaptions } from "./items.js";
import { covered, placeLabel } from "./label-layout.js";
import { placeCaptions } from "./places.js";
import { cornersOf, fromBox, middle, plus } from "./plane.js";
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
  const written = scene.buildings.flatMap(({ box, levels }) =>
    range(levels > 1 ? levels : 0).map((level) =>
      base(fromBox(box, plus(levelButtonAt(box, level), [0.55, 0.55])), 0.55),
    ),
  );
  const labels = [
    ...scene.buildings.map(({ box }, i) => {
      const points = cornersOf([-box.width / 2, -box.depth / 2, box.width, box.depth]).map((p) => fromBox(box, p));
      return { text: captionOf(scene, frame, i), look: "place", points, radius: 0.1, above: true };
    }),
    ...units.map((unit) => {
      const { radius, side } = scene.units[unit.id];
      const points = unit.figures.map(({ at }) => at);
      return { text: labelOf(scene, unit), look: `name ${colourOf(scene, side)}`, points, radius };
    }),
    ...itemCaptions(frame).map((caption) => ({ ...caption, look: "ground", radius: 0.6 })),
    ...placeCaptions(scene, frame).map(({ text, look, anchors }) => {
      const clearest = least(anchors, (at) => covered({ at, half: extentOf(text, pixel * 2) }, shunned)) ?? anchors[0];
      return { text, look, points: [clearest], radius: 0.01 };
    }),
    ...scene.pieces.flatMap(({ named, name, points }) =>
      named ? { text: name, look: "place feature", points: [middle(points)], radius: 0 } : [],
    ),
  ];
  return labels.flatMap(({ text, look, ...bases }) => {
    const patch = placeLabel(bases, extentOf(text, pixel), {
      width: scene.width,
      depth: scene.depth,
      written,
      shunned,
    });
    if (!patch) return [];
    written.push(patch);
    return mapText(look, patch.at, text, { dy: "0.3em" });
  });
}
