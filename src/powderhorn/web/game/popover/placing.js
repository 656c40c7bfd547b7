// Where a slip of paper goes, so that it hides as little as it can.
import { around } from "../../shared/dom.js";
import { clamp } from "../../shared/map/plane.js";

const GAP = 14; // pixels
const STRIDE = 120; // as far as the pointer is carried to a slip before it closes

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/**
 * @param {HTMLElement} slip
 * @param {DOMRect} subject what it is about
 * @param {DOMRect} actor the unit that would act, best left in view with the ground between them
 * @param {DOMRect} room
 */
export function placeBeside(slip, subject, actor, room) {
  const [width, height] = [slip.offsetWidth, slip.offsetHeight];
  const both = around([subject, actor]);
  const lefts = [subject.right + GAP, subject.left - GAP - width, subject.left - width / 3];
  if (both.width < subject.width + STRIDE) lefts.push(both.right + GAP, both.left - GAP - width);
  const tops = [subject.top - GAP, subject.bottom + GAP - height, subject.top - GAP - height, subject.bottom + GAP];
  const wide = new DOMRect(subject.left - 6, subject.top - 6, subject.width + 12, subject.height + 12);
  const spots = tops.flatMap((top) =>
    lefts.map((left) => {
      const x = clamp(left, room.left + 4, room.right - width - 4);
      const y = clamp(top, room.top + 4, room.bottom - height - 4);
      const spot = new DOMRect(x, y, width, height);
      return { spot, hidden: 100 * overlap(spot, wide) + 10 * overlap(spot, actor) + overlap(spot, both) };
    }),
  );
  const { spot } = spots.reduce((best, each) => (each.hidden < best.hidden ? each : best));
  slip.style.setProperty("--left", `${spot.left - room.left}px`);
  slip.style.setProperty("--top", `${spot.top - room.top}px`);
}
