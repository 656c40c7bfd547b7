// What is pencilled on the table: squares to scout, a unit's reach, and what an order would do.
/** @import {Forecast, Frame, FrameUnit, Recap, Scene, Sightings} from "answers" */
/** @import {Point} from "./plane.js" */
/** @import {Leaf} from "../dom.js" */
import { s } from "../dom.js";
import { least } from "../lists.js";
import { colourOf, hullOf } from "./figures.js";
import { minus, placed } from "./plane.js";
import { circle, groupAt, polyline, shape, zoneShape } from "./shapes.js";

/**
 * The squares still to scout.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function drawSquares(scene, frame) {
  return frame.objectives.flatMap(({ squares, scouted }, i) => {
    const marks = [];
    for (let y = 0, square = 0; squares && y < scene.depth; y += squares) {
      for (let x = 0; x < scene.width; x += squares, square++) {
        const bounds = [x, y, Math.min(x + squares, scene.width), Math.min(y + squares, scene.depth)];
        if (!scouted.includes(square)) marks.push(zoneShape(scene.sides[i].colour, bounds));
      }
    }
    return marks;
  });
}

/** @param {Point[]} outline */
export function drawReach(outline) {
  return outline.length > 0 && polyline("reach", outline, true);
}

/**
 * @param {Scene} scene
 * @param {string} unit
 * @param {Point[][]} paths
 */
export function drawGhosts(scene, unit, paths) {
  const { side, radius } = scene.units[unit];
  const look = `ghost ${colourOf(scene, side)}`;
  return paths.flatMap((path) => [polyline("route", path), circle(look, path[path.length - 1], radius)]);
}

/**
 * A ring round each figure that stays, and the floor of each that changes it.
 * @type {(scene: Scene, unit: FrameUnit, steps: Forecast["steps"]) => Leaf[]}
 */
function drawEnds(scene, unit, steps) {
  return unit.figures.map(({ number, at, level }) => {
    const step = steps.find(({ figure }) => figure === number);
    if (!step) return steps.length > 0 && circle("stays", at, scene.units[unit.id].radius + 0.1);
    const [x, y] = step.path[step.path.length - 1];
    return (
      step.level !== level &&
      s("text", { class: "new-floor", x, y: y + 0.22 }, `${step.level > level ? "↑" : "↓"}${step.level}`)
    );
  });
}

/**
 * @param {Scene} scene
 * @param {FrameUnit} unit
 * @param {Partial<Forecast>} choice
 */
export function drawChoice(scene, unit, { steps = [], lines = [], blasts = [], hull }) {
  const paths = steps.map((step) => step.path);
  return [
    hull && shape("ghost", hullOf(hull), placed(hull.at, hull.turn)),
    ...blasts.map(({ at, radius }) => circle("blast", at, radius)),
    ...drawGhosts(scene, unit.id, paths),
    ...drawEnds(scene, unit, steps),
    ...lines.map((line) => polyline("aim", line)),
  ];
}

/**
 * The ways that units went while the player waited.
 * @param {Scene} scene
 * @param {Recap["tracks"]} tracks
 */
export function drawTracks(scene, tracks) {
  return tracks.map(({ unit, path }) => polyline(`track ${colourOf(scene, scene.units[unit].side)}`, path));
}

/** A shade over what is too far to spot, and a darker one over what is out of sight. @param {Sightings["field"]} field */
export function drawShade(field) {
  if (!field) return [];
  const { size, rows } = field;
  return Object.entries({ unspotted: /1+/g, unseen: /2+/g }).map(([look, cells]) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(cells)].map(
        ({ 0: run, index: x }) => `M${x * size} ${y * size}h${run.length * size}v${size}H${x * size}z`,
      ),
    );
    return shape(look, runs.join(""));
  });
}

/** An eye beside each of these units. @type {(frame: Frame, spotters: string[]) => Leaf[]} */
export function drawEyes(frame, spotters) {
  return frame.units.map(({ id, figures }) => {
    const first = spotters.includes(id) && least(figures, ({ at }) => at[0]);
    const eye = () => [shape("", "M-.55 0Q0 -.6 .55 0Q0 .6 -.55 0z"), circle("", [0, 0], 0.17)];
    return first && groupAt("eye", { at: minus(first.at, [1.3, 0]) }, eye());
  });
}
