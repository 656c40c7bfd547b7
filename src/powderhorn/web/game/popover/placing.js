// Where a slip of paper goes: never over what it is about, and over as little else as can be.
import { around } from "../../shared/dom.js";
import { least } from "../../shared/lists.js";
import { clamp } from "../../shared/map/plane.js";

const GAP = 14; // pixels
const EDGE = 4;
const NARROWEST = 210;
const LOWEST = 130;

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** @type {(rect: DOMRect, by: number) => DOMRect} */
export const withMargin = ({ x, y, width, height }, by) => new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);

/** The parts of the room to the right and left of a subject, and below and above it. @type {(subject: DOMRect, room: DOMRect) => DOMRect[]} */
function bandsRound(subject, room) {
  const { left, right, top, bottom } = withMargin(subject, GAP);
  const [west, east] = [left, right].map((x) => clamp(x, room.left, room.right));
  const [north, south] = [top, bottom].map((y) => clamp(y, room.top, room.bottom));
  return [
    new DOMRect(east, room.top, room.right - east, room.height),
    new DOMRect(room.left, room.top, west - room.left, room.height),
    new DOMRect(room.left, south, room.width, room.bottom - south),
    new DOMRect(room.left, room.top, room.width, north - room.top),
  ];
}

/** Within the band, and next to the subject. @type {(band: DOMRect, subject: DOMRect, size: DOMRect) => DOMRect[]} */
function spotsIn(band, subject, { width, height }) {
  const lefts = [subject.left - width / 3, subject.left, subject.right - width];
  const tops = [subject.top - GAP, subject.bottom + GAP - height, subject.top - height, subject.bottom];
  return tops.flatMap((top) =>
    lefts.map((left) => {
      const [x, y] = [clamp(left, band.left, band.right - width), clamp(top, band.top, band.bottom - height)];
      return new DOMRect(x, y, width, height);
    }),
  );
}

/**
 * @param {HTMLElement} slip
 * @param {DOMRect[]} subjects the first that leaves room is kept clear
 * @param {DOMRect} actor the unit that would act, best left in view with the ground between them
 * @param {DOMRect} table
 * @param {() => void} shorten called once the slip has its greatest size
 */
export function placeBeside(slip, subjects, actor, table, shorten) {
  const room = withMargin(table, -EDGE);
  /** @param {DOMRect} limit */
  function sizedFor(limit) {
    slip.style.setProperty("--widest", `${limit.width}px`);
    slip.style.setProperty("--tallest", `${limit.height}px`);
    return slip.getBoundingClientRect();
  }
  const isUsable = (/** @type {DOMRect} */ band) => band.width >= NARROWEST && band.height >= LOWEST;
  const subject = subjects.find((each) => bandsRound(each, room).some(isUsable)) ?? subjects[subjects.length - 1];
  const all = bandsRound(subject, room);
  const whole = sizedFor(room);
  const shortfall = (/** @type {DOMRect} */ band) =>
    -Math.min(band.width, whole.width) * Math.min(band.height, whole.height * Math.max(1, whole.width / band.width));
  let bands = all.filter((band) => band.width >= whole.width && band.height >= whole.height);
  if (!bands.length) bands = [least(all.some(isUsable) ? all.filter(isUsable) : all, shortfall) ?? room];
  if (bands.length === 1) sizedFor(bands[0]);
  shorten();
  const [size, both] = [slip.getBoundingClientRect(), around([subject, actor])];
  const spots = bands.flatMap((band) => spotsIn(band, subject, size));
  const spot = least(spots, (each) => 10 * overlap(each, actor) + overlap(each, both)) ?? size;
  const origin = slip.offsetParent?.getBoundingClientRect() ?? table;
  slip.style.setProperty("--left", `${spot.left - origin.left}px`);
  slip.style.setProperty("--top", `${spot.top - origin.top}px`);
}
