// Turns pointer events on the map into hovers, clicks, drags, pans and pinches. Knows no game.
/** @import {Point} from "../types.js" */
/** @import {BattleMap} from "../map/map.js" */
import { distance, middle, minus } from "../map/plane.js";

/** @typedef {{move: (to: Point) => void, drop: (to: Point) => void, cancel: () => void}} Drag */
/** @typedef {{
 *   hover: (element: Element, at: Point) => void,
 *   click: (element: Element, at: Point, mouse: boolean) => void,
 *   grab: (element: Element, at: Point) => Drag | null,
 *   leave: () => void}} Hands */

const SLOP = 6; // pixels that a click may wander

/**
 * @param {BattleMap} map
 * @param {Hands} hands
 */
export function listen({ svg, camera }, hands) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{element: Element, at: Point} | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  /** @type {(event: MouseEvent) => Point} */
  const screenOf = (event) => [event.clientX, event.clientY];

  function abandon() {
    drag?.cancel();
    drag = press = null;
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return abandon();
    svg.setPointerCapture(event.pointerId);
    down.set(event.pointerId, screenOf(event));
    if (down.size > 1 || event.button) abandon();
    else press = { element: /** @type {Element} */ (event.target), at: screenOf(event) };
  });

  svg.addEventListener("pointermove", (event) => {
    const [last, now] = [down.get(event.pointerId), screenOf(event)];
    if (!last) return hands.hover(/** @type {Element} */ (event.target), camera.toTable(now));
    if (press) {
      if (distance(press.at, now) < SLOP) return;
      hands.leave();
      drag = hands.grab(press.element, camera.toTable(press.at));
      press = null;
    }
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (drag) drag.move(camera.toTable(now));
    else if (!other) camera.pan(minus(now, last));
    else {
      camera.pan(minus(middle([now, other]), middle([last, other])));
      camera.zoomBy(distance(now, other) / (distance(last, other) || 1), middle([now, other]));
    }
  });

  svg.addEventListener("pointerup", (event) => {
    down.delete(event.pointerId);
    const at = camera.toTable(screenOf(event));
    if (press) hands.click(press.element, at, event.pointerType === "mouse");
    drag?.drop(at);
    drag = press = null;
  });

  svg.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    abandon();
  });

  svg.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      hands.leave();
      camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0018)), screenOf(event));
    },
    { passive: false },
  );

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    down.clear();
    abandon();
    hands.leave();
  });
}
