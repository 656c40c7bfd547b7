// The zoom buttons, and the ruler.
/** @import {Point} from "../types.js" */
/** @import {BattleMap} from "./map.js" */
/** @import {Drag} from "./pointer.js" */
import { byId, fill, s } from "../dom.js";
import { decimal } from "../i18n.js";
import { distance, middle, pathOf } from "./plane.js";

const ZOOM = 1.4;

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
    const [x, y] = middle([start.at, end.at]);
    fill(
      map.layers.ruler,
      s("path", { class: "ruler", d: pathOf([start.at, end.at]) }),
      s("text", { class: "map-text word", x, y, dy: "-0.4em" }, `${decimal(inches, 1)}″`),
    );
  };
  return { move: draw, drop: draw, cancel: () => fill(map.layers.ruler) };
}
