// Shows one order's events on the table, with its words and dice on a slip below.
/** @import {Frame, ShownStep} from "answers" */
/** @import {BattleMap} from "./map/map.js" */
import { sleep } from "./dom.js";
import { drawLine } from "./log.js";
import { animate } from "./map/effects.js";
import { pace } from "./settings.js";
import { renderPage } from "./templates.js";

const READING = 500; // milliseconds that dice stay on show after the last of the animation
const MOST_LINES = 3;

/**
 * @param {BattleMap} map
 * @param {ShownStep} step
 * @param {Frame} before the frame on the table
 * @param {() => boolean} skipped
 */
export async function playStep(map, { effects, log }, before, skipped) {
  const rolled = log.filter((line) => line.throws.length || line.tone === "loss");
  const lines = (rolled.length ? rolled : log.filter((line) => line.tone === "plain")).slice(0, MOST_LINES);
  renderPage({ "#ticker": lines.length > 0 && lines.map((line) => drawLine(map.scene, line)) });
  for (const [i, die] of document.querySelectorAll("#ticker .die").entries()) {
    const tumble = { transform: ["translateY(-14px) rotate(-200deg)", "none"], opacity: [0, 1] };
    die.animate(tumble, { duration: 260 * pace(), delay: Math.min(i * 25, 400) * pace(), fill: "backwards" });
  }
  for (const effect of effects) if (!skipped()) await animate(map, effect, before);
  if (rolled.length && !skipped()) await sleep(READING * pace());
  renderPage({ "#ticker": null });
}

/** Ends whatever is being animated now. */
export function hurry() {
  for (const animation of document.getAnimations()) if (!(animation instanceof CSSAnimation)) animation.finish();
}
