// What is pencilled on the table: zones, edges, a unit's reach, and what an order would do.
/** @import {Choice, Frame, News, Point, Scene, Sight} from "../types.js" */
import { s } from "../dom.js";
import { colourOf, hullOf } from "./figures.js";
import { pathOf, placed } from "./plane.js";

/**
 * @param {Scene} scene
 * @param {string} unit
 */
export function drawZone(scene, unit) {
  const { side, zone } = scene.units[unit];
  const [x, y, east, south] = zone;
  return s("rect", { class: `zone ${colourOf(scene, side)}`, x, y, width: east - x, height: south - y });
}

/**
 * An edge that a side enters or leaves by.
 * @param {Scene} scene
 * @param {string} side
 * @param {string} edge
 */
export function drawEdge(scene, side, edge) {
  const { width, depth } = scene;
  const d = {
    north: `M0 0h${width}`,
    south: `M0 ${depth}h${width}`,
    west: `M0 0v${depth}`,
    east: `M${width} 0v${depth}`,
  }[edge];
  return s("path", { class: `exit ${colourOf(scene, side)}`, d });
}

/**
 * The edges to leave by, and the squares still to scout.
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function drawObjectives(scene, frame) {
  return frame.objectives.flatMap(({ exits, squares, scouted }, i) => {
    const side = scene.sides[i];
    /** @type {SVGElement[]} */
    const marks = exits.map((edge) => drawEdge(scene, side.id, edge));
    for (let y = 0, square = 0; squares && y < scene.depth; y += squares) {
      for (let x = 0; x < scene.width; x += squares, square++) {
        const [width, height] = [Math.min(squares, scene.width - x), Math.min(squares, scene.depth - y)];
        if (!scouted.includes(square)) marks.push(s("rect", { class: `zone ${side.colour}`, x, y, width, height }));
      }
    }
    return marks;
  });
}

/** @param {Point[]} outline */
export function drawReach(outline) {
  return outline.length > 0 && s("path", { class: "reach", d: `${pathOf(outline)}z` });
}

/**
 * @param {Scene} scene
 * @param {string} unit
 * @param {Point[][]} paths
 */
export function drawGhosts(scene, unit, paths) {
  const { side, radius } = scene.units[unit];
  return paths.flatMap((path) => {
    const [cx, cy] = path[path.length - 1];
    return [
      s("path", { class: "route", d: pathOf(path) }),
      s("circle", { class: `ghost ${colourOf(scene, side)}`, cx, cy, r: radius }),
    ];
  });
}

/**
 * @param {Scene} scene
 * @param {string} unit
 * @param {Choice} choice
 */
export function drawChoice(scene, unit, { steps = [], lines = [], blasts = [], hull }) {
  const paths = steps.map((step) => step.path);
  const boat = hull ? [s("path", { class: "ghost", d: hullOf(hull), transform: placed(hull.at, hull.turn) })] : [];
  return [
    ...boat,
    ...blasts.map(({ at, radius }) => s("circle", { class: "blast", cx: at[0], cy: at[1], r: radius })),
    ...drawGhosts(scene, unit, paths),
    ...lines.map((line) => s("path", { class: "aim", d: pathOf(line) })),
  ];
}

/**
 * The ways that units went while the player waited.
 * @param {Scene} scene
 * @param {News["tracks"]} tracks
 */
export function drawTracks(scene, tracks) {
  return tracks.map(({ unit, path }) =>
    s("path", { class: `track ${colourOf(scene, scene.units[unit].side)}`, d: pathOf(path) }),
  );
}

/**
 * An eye beside each unit that spots this one; and, if asked for, a shade over what this one can't see.
 * @param {Frame} frame
 * @param {Sight} sight
 */
export function drawSight(frame, { spottedBy, field }) {
  const shades = ["1", "2"].map((kind) => {
    const size = field?.size ?? 0;
    const runs = (field?.rows ?? []).flatMap((row, y) =>
      [...row.matchAll(new RegExp(`${kind}+`, "g"))].map(
        (run) => `M${run.index * size} ${y * size}h${run[0].length * size}v${size}H${run.index * size}z`,
      ),
    );
    return field && s("path", { class: kind === "1" ? "unspotted" : "unseen", d: runs.join("") });
  });
  const eyes = frame.units
    .filter((unit) => spottedBy.includes(unit.id) && unit.figures.length)
    .map((unit) => {
      const { at } = unit.figures.reduce((left, figure) => (figure.at[0] < left.at[0] ? figure : left));
      const transform = placed([at[0] - 1.3, at[1]]);
      return s(
        "g",
        { class: "eye", transform },
        s("path", { d: "M-.55 0Q0 -.6 .55 0Q0 .6 -.55 0z" }),
        s("circle", { r: 0.17 }),
      );
    });
  return [...shades, ...eyes];
}
