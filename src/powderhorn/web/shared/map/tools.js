// The zoom buttons, and the ruler.
/** @import {Point} from "./plane.js" */
/** @import {BattleMap} from "./map.js" */
/** @import {Drag} from "./pointer.js" */
import { byId, fill } from "../dom.js";
import { decimal } from "../i18n.js";
import { distance, middle } from "./plane.js";
import { mapText, polyline } from "./shapes.js";

export const ZOOM = 1.4;

/** @param {BattleMap} map */
export function wireZoom({ camera }) {
  byId("zoom-in").addEventListener("click", () => camera.zoomBy(ZOOM));
  byId("zoom-out").addEventListener("click", () => camera.zoomBy(1 / ZOOM));
  byId("zoom-fit").addEventListener("click", () => camera.fit());
}

/**
 * Measures between two points; an end on a figure measures from the edge of its base.
 * @param {BattleMap} map
 * @param {Point} from
 * @returns {Drag}
 */
export function measure(map, from) {
  const endAt = (/** @type {Point} */ p) => map.baseNear(p, 0) ?? { at: p, radius: 0 };
  const start = endAt(from);
  /** @param {Point} to */
  const draw = (to) => {
    const end = endAt(to);
    const inches = Math.max(distance(start.at, end.at) - start.radius - end.radius, 0);
    const length = mapText("word", middle([start.at, end.at]), `${decimal(inches, 1)}″`, { dy: "-0.4em" });
    fill(map.layers.ruler, polyline("ruler", [start.at, end.at]), length);
  };
  return { move: draw, drop: draw, cancel: () => fill(map.layers.ruler) };
}
