// What several of the page's screens are made of.
/** @import {Line, TallyCounter, TallyStep, TallyThing} from "answers" */
import { h } from "../shared/dom.js";
import { drawLine } from "../shared/log.js";
import { stepper, toggle } from "./controls.js";
import { once, show, take, then, walkThrough } from "./store.js";

/** @type {(step: TallyStep) => () => void} */
export const opening = (step) => () => once(() => walkThrough(step));
/** @type {(place: Partial<typeof import("./store.js").now>) => () => void} */
export const showing = (place) => () => show(place);
/** @type {(lines: Line[]) => HTMLElement | false} */
export const told = (lines) =>
  lines.length > 0 &&
  h(
    "ul",
    { class: "told panel" },
    lines.map((line) => drawLine(null, line)),
  );

/** @param {TallyCounter} counter */
export function drawCounter({ subject, key, label, value, most, switch: isSwitch }) {
  /** @type {(change: number) => void} */
  const correct = (change) => then(() => take({ kind: "correct", target: subject, cause: key, change }));
  if (isSwitch) return toggle(`${subject}:${key}`, label, value > 0, () => correct(value ? -1 : 1));
  return stepper(`${subject}:${key}`, label, value, [0, most], correct);
}

/** @param {TallyThing} thing */
export function drawThing({ name, about, counters }, colour = "") {
  const facts = h("small", {}, about.filter(Boolean).join(" · "));
  return h("section", { class: `panel stack ${colour}` }, h("h2", {}, name), facts, counters.map(drawCounter));
}
