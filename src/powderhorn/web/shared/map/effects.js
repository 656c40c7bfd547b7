// Brief animations of events. They only decorate: the next frame is drawn over whatever they leave.
/** @import {Effect, Frame} from "answers" */
/** @import {Point} from "./plane.js" */
/** @import {Child} from "../dom.js" */
/** @import {BattleMap} from "./map.js" */
import { s } from "../dom.js";
import { pace } from "../settings.js";
import { centreOf } from "./figures.js";
import { distance, minus, placed } from "./plane.js";
import { CROSS, circle, mapText, polyline, shape } from "./shapes.js";

/** @type {(p: Point) => Keyframe} */
const at = (p) => ({ transform: `translate(${p[0]}px, ${p[1]}px)` });

/** @type {(p: Point, r: number) => SVGElement} */
const burst = (p, r) => circle("flash", p, r);

/**
 * @param {BattleMap} map
 * @param {Effect} effect
 * @param {Frame} frame the one on the table
 * @returns {Promise<unknown>}
 */
export function animate(map, effect, frame) {
  /** @type {(duration: number, shapes: Child) => Promise<void>} */
  async function flash(duration, shapes) {
    const group = map.layers.effects.appendChild(s("g", {}, shapes));
    await group.animate({ opacity: [1, 1, 0] }, duration * pace()).finished;
    group.remove();
  }
  /** @type {(id: string, text: string, above: number) => Child} */
  function wordOver(id, text, above) {
    const unit = frame.units.find((each) => each.id === id && each.figures.length);
    return unit && mapText("word", minus(centreOf(unit), [0, above]), text);
  }
  const timing = /** @type {const} */ ({ duration: 380 * pace(), fill: "forwards" });
  /** @type {(item: number, path: Point[]) => Promise<unknown> | undefined} */
  function shift(item, path) {
    const translate = path.map((p) => minus(p, path[0])).map(([x, y]) => `${x}px ${y}px`);
    return map.layers.forces.querySelector(`[data-item="${item}"]`)?.animate({ translate }, timing).finished;
  }
  switch (effect.kind) {
    case "sight":
      return flash(400, polyline(effect.clear ? "aim" : "route", effect.line));
    case "move": {
      const paths = Object.entries(effect.paths);
      map.camera.bringIntoView(paths[0][1][paths[0][1].length - 1]);
      for (const [i, { unit, bearers }] of frame.items.entries())
        if (unit === effect.unit && bearers[0] in effect.paths) shift(i, effect.paths[bearers[0]]);
      const walks = paths.map(([number, path]) => map.figure(effect.unit, number)?.animate(path.map(at), timing));
      return Promise.all(walks.map((walk) => walk?.finished));
    }
    case "haul": {
      const hauled = frame.items.findIndex(
        ({ id, at }) => id === effect.subject && distance(at, effect.path[0]) < 0.01,
      );
      return Promise.resolve(shift(hauled, effect.path));
    }
    case "shots": {
      if (effect.lines.length) map.camera.bringIntoView(effect.lines[0][1]);
      const tracers = effect.lines.map((line) => [polyline("tracer", line), burst(line[0], 0.4)]);
      return flash(450, tracers);
    }
    case "blast":
      map.camera.bringIntoView(effect.at);
      return flash(500, burst(effect.at, effect.radius));
    case "losses": {
      for (const number of effect.figures) map.figure(effect.unit, number)?.remove();
      const crosses = effect.at.map((p) => shape("cross", CROSS, placed(p)));
      return flash(600, crosses);
    }
    case "word":
      return flash(650, wordOver(effect.unit, effect.text, 1.5));
    case "melee":
      return flash(450, wordOver(effect.units[1], "⚔", 0));
    default:
      throw new Error(`No animation for ${JSON.stringify(/** @satisfies {never} */ (effect))}`);
  }
}
