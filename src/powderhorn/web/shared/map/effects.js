// Brief animations of events. They only decorate: the next frame is drawn over whatever they leave.
/** @import {Effect, Frame, Point} from "../types.js" */
/** @import {BattleMap} from "./map.js" */
import { s } from "../dom.js";
import { pace } from "../settings.js";
import { centreOf } from "./figures.js";
import { pathOf, placed } from "./plane.js";

/** @type {(p: Point) => Keyframe} */
const at = (p) => ({ transform: `translate(${p[0]}px, ${p[1]}px)` });

/**
 * @param {BattleMap} map
 * @param {SVGElement[]} shapes
 * @param {number} duration
 */
async function flash(map, shapes, duration) {
  const group = s("g", {}, shapes);
  map.layers.effects.append(group);
  await group.animate({ opacity: [1, 1, 0] }, duration * pace()).finished;
  group.remove();
}

/** @type {(p: Point, r: number) => SVGElement} */
const burst = ([cx, cy], r) => s("circle", { class: "flash", cx, cy, r });

/** @param {Effect} effect */
function whereOf(effect) {
  if (effect.kind === "move") return Object.values(effect.paths)[0].at(-1);
  return effect.kind === "shots" ? effect.lines.at(0)?.[1] : effect.kind === "blast" ? effect.at : undefined;
}

/**
 * @param {BattleMap} map
 * @param {Effect} effect
 * @param {Frame} frame the one on the table
 * @returns {Promise<unknown>}
 */
export function animate(map, effect, frame) {
  /** @param {string} id */
  const standing = (id) => frame.units.filter((unit) => unit.id === id && unit.figures.length);
  const where = whereOf(effect);
  if (where) map.camera.bringIntoView(where);
  switch (effect.kind) {
    case "sight":
      return flash(map, [s("path", { class: effect.clear ? "aim" : "route", d: pathOf(effect.line) })], 400);
    case "move":
      return Promise.all(
        Object.entries(effect.paths).map(
          ([number, path]) =>
            map.figure(effect.unit, number)?.animate(path.map(at), { duration: 380 * pace(), fill: "forwards" })
              .finished,
        ),
      );
    case "shots":
      return flash(
        map,
        effect.lines.flatMap((line) => [s("path", { class: "tracer", d: pathOf(line) }), burst(line[0], 0.4)]),
        450,
      );
    case "blast":
      return flash(map, [burst(effect.at, effect.radius)], 500);
    case "losses": {
      for (const number of effect.figures) map.figure(effect.unit, number)?.remove();
      const d = "M-.45 -.45l.9 .9m0 -.9l-.9 .9";
      return flash(
        map,
        effect.at.map((p) => s("path", { class: "cross", d, transform: placed(p) })),
        600,
      );
    }
    case "word":
      return flash(
        map,
        standing(effect.unit).map((unit) =>
          s("text", { class: "map-text word", transform: placed(centreOf(unit)), y: -1.5 }, effect.text),
        ),
        650,
      );
    case "melee":
      return flash(
        map,
        standing(effect.units[1]).map((unit) =>
          s("text", { class: "map-text word", transform: placed(centreOf(unit)) }, "⚔"),
        ),
        450,
      );
  }
}
