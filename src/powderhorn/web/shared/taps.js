// A double tap counts once, whatever has come under the finger in between: another button, or another page.
// Buttons that are meant to be tapped in quick succession are marked `data-repeats`, or lie in something that is.
import { recalled, remember, THIS_TAB } from "./storage.js";

const DOUBLE = 450; // milliseconds between the halves of a double tap, at most
const NEAR = 24; // pixels
const KEY = "powderhorn.tap";

/** @typedef {{x: number, y: number, time: number, name: string, repeats: boolean}} Tap */

/** The last that counted. @type {Tap | null} */
let last = null;
/** Where and when the pointer was last lifted. */
let lifted = { x: 0, y: 0, time: 0 };
let timer = 0;

/** Tells of a `change` in whether a second tap would be ignored. */
export const taps = new EventTarget();
export const isIgnoringTaps = () => last !== null;

/** @param {Event} event */
const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);
/** @type {(a: {x: number, y: number}, b: {x: number, y: number}) => boolean} */
const isNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) <= NEAR;

/** @param {Tap | null} tap */
function note(tap) {
  last = tap;
  clearTimeout(timer);
  if (tap) timer = setTimeout(() => note(null), Math.min(DOUBLE, tap.time + DOUBLE - Date.now()));
  taps.dispatchEvent(new Event("change"));
}

/** @param {Tap} tap */
function counts(tap) {
  const again = last && tap.time - last.time < DOUBLE && (isNear(last, tap) || (tap.name && tap.name === last.name));
  if (again && !(last?.repeats && tap.repeats)) return false;
  note(tap);
  return true;
}

/** For a tap that has just ended on the map. */
export const mapTapCounts = () => counts({ ...lifted, name: "", repeats: true });

/** That tap has given an order, so the next on the same spot must not. */
export function ignoreSecondTap() {
  if (last) last.repeats = false;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, a[href]");
  if (!(control instanceof HTMLElement)) return;
  const box = control.getBoundingClientRect();
  // A click made by a key has no place of its own.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  const [name, repeats] = [control.id || control.dataset.key || "", control.closest("[data-repeats]") !== null];
  if (counts({ x, y, time: timeOf(event), name, repeats })) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardTaps() {
  addEventListener("click", onClick, true);
  addEventListener("pointerup", (event) => (lifted = { x: event.x, y: event.y, time: timeOf(event) }), true);
  // A mouse that has moved off is aiming at something else.
  addEventListener("pointermove", (event) => {
    if (last && event.pointerType === "mouse" && Math.hypot(event.x - last.x, event.y - last.y) > 4 * NEAR) note(null);
  });
  addEventListener("pagehide", () => remember(KEY, last ?? {}, THIS_TAB));
  const before = recalled(KEY, THIS_TAB);
  note(before.time ? { ...before, name: "" } : null);
}
