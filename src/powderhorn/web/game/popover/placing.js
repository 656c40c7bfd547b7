// Where a slip of paper goes: never over what it is about, and over as little else as can be.
import { around } from "../../shared/dom.js";
import { least, sum } from "../../shared/lists.js";
import { clamp } from "../../shared/map/plane.js";

const GAP = 14; // pixels
const STRIDE = 120; // as far as the pointer is carried to a slip before it closes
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
 * @param {DOMRect[]} subjects what it is about; and then less of that, if there is no room beside the whole
 * @param {{actor: DOMRect, targets: DOMRect[], table: DOMRect, room: DOMRect}} view the unit that would act and its
 *   other targets are best left clear, and the table is the best part of the room
 * @param {() => void} shorten called once the slip has its greatest size
 */
export function placeBeside(slip, subjects, { actor, targets, table, room }, shorten) {
  /** @param {DOMRect} limit */
  function sizedFor(limit) {
    slip.style.setProperty("--widest", `${limit.width}px`);
    slip.style.setProperty("--tallest", `${limit.height}px`);
    return slip.getBoundingClientRect();
  }
  const inside = withMargin(room, -EDGE);
  const isUsable = (/** @type {DOMRect} */ band) => band.width >= NARROWEST && band.height >= LOWEST;
  const subject = subjects.find((each) => bandsRound(each, inside).some(isUsable)) ?? subjects[subjects.length - 1];
  const [all, both, whole] = [bandsRound(subject, inside), around([subject, actor]), sizedFor(inside)];
  const isAtHand = (/** @type {DOMRect} */ band) => overlap(band, withMargin(subject, STRIDE)) > 0;
  const roomy = [...all, ...bandsRound(both, inside).filter(isAtHand)].filter(
    (band) => band.width >= whole.width && band.height >= whole.height,
  );
  const shortfall = (/** @type {DOMRect} */ band) =>
    -Math.min(band.width, whole.width) * Math.min(band.height, whole.height * Math.max(1, whole.width / band.width));
  const bands = roomy.length ? roomy : [least(all.some(isUsable) ? all.filter(isUsable) : all, shortfall) ?? inside];
  if (!roomy.length) sizedFor(bands[0]);
  shorten();
  const size = slip.getBoundingClientRect();
  /** @param {DOMRect} spot */
  const harm = (spot) =>
    30 * sum([actor, ...targets].map((each) => overlap(spot, each))) + overlap(spot, both) - overlap(spot, table) / 4;
  const spot =
    least(
      bands.flatMap((band) => spotsIn(band, subject, size)),
      harm,
    ) ?? size;
  slip.style.setProperty("--left", `${spot.left}px`);
  slip.style.setProperty("--top", `${spot.top}px`);
}
