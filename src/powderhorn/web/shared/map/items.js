// Objects: lying, carried or hauled.
/** @import {Frame, FrameItem} from "answers" */
/** @import {Point} from "./plane.js" */
import { classes, s } from "../dom.js";
import { distance, middle, placed, plus } from "./plane.js";
import { circle, polyline, shape } from "./shapes.js";

/** A bale, a wagon and a chest, each with its straps. @type {Record<FrameItem["kind"], [string, string]>} */
const SHAPES = {
  carried: ["M-.3 -.3h.6q.16 .3 0 .6h-.6q-.16 -.3 0 -.6z", "M-.13 -.3v.6M.13 -.3v.6"],
  hauled: [
    "M-.7 -.55h.4v1.1h-.4zM.3 -.55h.4v1.1h-.4zM-.85 -.38h1.7v.76h-1.7z",
    "M-.5 -.38v.76M-.17 -.38v.76M.17 -.38v.76M.5 -.38v.76M.85 0h.5",
  ],
  fixed: ["M-.5 -.34h1v.68h-1z", "M-.5 -.08h1M-.28 -.34v.68M.28 -.34v.68M0 -.08v.2"],
};

/** Where its bearers stand. @type {(frame: Frame, item: FrameItem) => Point[]} */
function bearersOf(frame, { unit, bearers }) {
  const figures = frame.units.find(({ id }) => id === unit)?.figures ?? [];
  return figures.filter(({ number }) => bearers.includes(number)).map(({ at }) => at);
}

/**
 * One that is carried is at its bearer's shoulder, or slung between two. One that he has dropped peeps from under him.
 * @type {(frame: Frame, item: FrameItem, bearers: Point[]) => Point}
 */
function spotOf(frame, { at, unit, kind }, bearers) {
  if (unit) return bearers.length > 1 ? middle(bearers) : plus(at, [0.42, 0.42]);
  const trodden = frame.units.some(({ figures }) => figures.some((figure) => distance(figure.at, at) < 0.4));
  return trodden && kind !== "hauled" ? plus(at, [0, 0.7]) : at;
}

/** A wagon is drawn over the figures, so that it can be dragged from among them. @param {FrameItem} item */
export const isOnTop = ({ unit, kind }) => unit !== null || kind === "hauled";

/** @type {(frame: Frame, item: FrameItem, ringed?: boolean) => SVGElement[]} */
export function drawItem(frame, item, ringed) {
  const bearers = bearersOf(frame, item);
  const at = spotOf(frame, item, bearers);
  const [body, straps] = SHAPES[item.kind];
  const attributes = {
    class: classes("object", item.unit ? "borne" : "lying", ringed && !item.unit && "target"),
    "data-object": item.id,
    "data-item": frame.items.indexOf(item),
    transform: placed(at),
  };
  const drawn = s(
    "g",
    attributes,
    circle("grip", [0, 0], isOnTop(item) ? 0 : 0.7),
    shape("", body),
    shape("straps", straps),
  );
  return bearers.length > 1 ? [polyline("pole", bearers), drawn] : [drawn];
}

/** One name for each heap that lies on the table. @type {(frame: Frame) => {text: string, points: Point[]}[]} */
export function itemCaptions(frame) {
  /** @type {FrameItem[][]} */
  const heaps = [];
  for (const item of frame.items.filter(({ unit }) => !unit)) {
    const heap = heaps.find(([first]) => first.id === item.id && distance(first.at, item.at) < 2.5);
    if (heap) heap.push(item);
    else heaps.push([item]);
  }
  return heaps.map((heap) => ({
    text: heap.length > 1 ? `${heap[0].name} × ${heap.length}` : heap[0].name,
    points: heap.map(({ at }) => at),
  }));
}
