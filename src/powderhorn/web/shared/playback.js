// Shows one order's events on the table, with a slip: first its outcome, and then some of its dice.
/** @import {Effect, Frame, Line, Scene, ShownStep} from "answers" */
/** @import {BattleMap} from "./map/map.js" */
import { byId, h, sleep } from "./dom.js";
import { _ } from "./i18n.js";
import { sum } from "./lists.js";
import { drawLine } from "./log.js";
import { animate } from "./map/effects.js";
import { pace } from "./settings.js";
import { renderPage } from "./templates.js";

const READING = 500; // milliseconds for each line of the outcome, after the last of the animation
const MOST_THROWS = 5;

/** As many as fit, and how many are left out. @param {Line[]} log */
function diceThatFit(log) {
  const rolled = log.filter((line) => line.throws.length);
  const shown = rolled.filter(
    (_line, i) => !i || sum(rolled.slice(0, i + 1).map((l) => l.throws.length)) <= MOST_THROWS,
  );
  return { shown, more: rolled.length - shown.length };
}

/** @type {(scene: Scene | null, step: ShownStep) => HTMLElement[]} */
function drawSlip(scene, { outcome, log }) {
  const { shown, more } = diceThatFit(log);
  const told = shown.length || outcome.length ? shown : log.filter((line) => line.tone === "plain");
  const lines = [...outcome.map((line) => ({ ...line, tone: `outcome ${line.tone}` })), ...told];
  const rest = more ? [h("li", { class: "throw" }, _("More rolls are in the log: {count}", { count: more }))] : [];
  return [...lines.map((line) => drawLine(scene, line)), ...rest];
}

/** Whether the first thing to watch is in the lower half of the view, where the slip would hide it. @type {(map: BattleMap, effects: Effect[]) => boolean} */
function isLow(map, effects) {
  const [at] = effects.flatMap((effect) => {
    if (effect.kind === "move") return Object.values(effect.paths)[0].slice(-1);
    return effect.kind === "shots" ? effect.lines.map((line) => line[1]) : effect.kind === "losses" ? effect.at : [];
  });
  return Boolean(at) && at[1] > map.camera.centre[1];
}

/**
 * @param {BattleMap} map
 * @param {ShownStep} step
 * @param {Frame} before the frame on the table
 * @param {() => boolean} skipped
 */
export async function playStep(map, step, before, skipped) {
  const slip = drawSlip(map.scene, step);
  renderPage({ "#ticker": slip.length > 0 && slip });
  byId("ticker").classList.toggle("high", isLow(map, step.effects));
  for (const [i, die] of document.querySelectorAll("#ticker .die").entries()) {
    const tumble = { transform: ["translateY(-14px) rotate(-200deg)", "none"], opacity: [0, 1] };
    die.animate(tumble, { duration: 260 * pace(), delay: Math.min(i * 25, 400) * pace(), fill: "backwards" });
  }
  map.classList.toggle(
    "moving",
    step.effects.some(({ kind }) => kind === "move"),
  ); // names would be left behind
  for (const effect of step.effects) if (!skipped()) await animate(map, effect, before);
  const reading = Math.min(step.outcome.length, 4) + Number(step.log.some((line) => line.throws.length));
  for (let i = 0; i < reading && !skipped(); i++) await sleep(READING * pace());
  renderPage({ "#ticker": null });
}

/** Ends whatever is being animated now. */
export function hurry() {
  for (const animation of document.getAnimations()) if (!(animation instanceof CSSAnimation)) animation.finish();
}
