// Turns pointer events on the map into hovers, clicks, drags, pans and pinches. Knows no game.
/** @import {Point} from "./plane.js" */
/** @import {BattleMap} from "./map.js" */
import { distance, middle, minus } from "./plane.js";

/** @typedef {{move: (to: Point) => void, drop: (to: Point) => void, cancel: () => void}} Drag */
/** @typedef {{
 *   hover?: (element: Element, at: Point) => void,
 *   click: (element: Element, at: Point, mouse: boolean) => void,
 *   grab: (element: Element, at: Point, shift: boolean) => Drag | null,
 *   leave?: () => void}} Gestures */

const SLOP = 6; // pixels that a click may wander
const FINGER = 14; // pixels by which a finger may miss a base

/**
 * @param {BattleMap} map
 * @param {Gestures} gestures
 */
export function listen(map, gestures) {
  const { svg, camera } = map;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{element: Element, at: Point} | null} */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;
  /** @type {(event: MouseEvent) => Point} */
  const screenOf = (event) => [event.clientX, event.clientY];

  /** @param {PointerEvent} event */
  function touched(event) {
    const element = /** @type {Element} */ (event.target);
    const baseWithin = (/** @type {number} */ pixels) =>
      map.baseNear(camera.toTable(screenOf(event)), pixels * camera.inchesAPixel)?.element;
    if (event.pointerType === "touch" && !element.closest("[data-level]")) return baseWithin(FINGER) ?? element;
    // A wagon is drawn over figures, and must not shield an enemy who stands there from being picked.
    const under = element.closest("[data-object]") && baseWithin(0);
    return under && !under.matches(".ready") ? under : element;
  }

  function abandon() {
    drag?.cancel();
    drag = press = null;
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return abandon();
    map.focus({ preventScroll: true });
    svg.setPointerCapture(event.pointerId);
    down.set(event.pointerId, screenOf(event));
    if (down.size > 1 || event.button) abandon();
    else press = { element: touched(event), at: screenOf(event) };
  });

  // The second half of a double click would give the next unit the same order.
  svg.addEventListener("mousedown", (event) => {
    if (event.detail > 1) press = null;
  });

  svg.addEventListener("pointermove", (event) => {
    const [last, now] = [down.get(event.pointerId), screenOf(event)];
    if (!last) return gestures.hover?.(touched(event), camera.toTable(now));
    if (press) {
      if (distance(press.at, now) < SLOP) return;
      gestures.leave?.();
      drag = gestures.grab(press.element, camera.toTable(press.at), event.shiftKey);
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
    if (press) gestures.click(press.element, at, event.pointerType === "mouse");
    drag?.drop(at);
    drag = press = null;
  });

  svg.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    abandon();
  });

  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    gestures.leave?.();
    camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0018)), screenOf(event));
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    down.clear();
    abandon();
    gestures.leave?.();
  });
}

/** Which unit, figure, building, gun and so on an element is part of.
 * @type {(element: Element, key: string) => string | null} */
export const dataOf = (element, key) => element.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? null;

/** The floor whose button this is, by its building's id. @type {(element: Element) => Record<string, number> | null} */
export function floorAskedBy(element) {
  const [building, level] = [dataOf(element, "building"), dataOf(element, "level")];
  return building && level ? { [building]: Number(level) } : null;
}
