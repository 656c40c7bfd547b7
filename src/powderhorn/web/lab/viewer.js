// A small player for a game that the report's file carries.
/** @import {BattleMap} from "../shared/map/map.js" */
/** @import {Moment} from "./drawing.js" */
import { button, fill, h, sleep } from "../shared/dom.js";
import { _, turnText } from "../shared/i18n.js";
import { animate } from "../shared/map/effects.js";

const BETWEEN_STEPS = 450; // milliseconds

/**
 * @param {Element} card
 * @param {BattleMap} map
 * @param {Moment[]} steps
 */
export function addViewer(card, map, steps) {
  const last = steps.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": _("Replay") });
  const told = h("p", { class: "told", tabindex: 0 });
  const toggle = button("", () => (playing ? show(shown, false) : play()), { class: "primary" });
  let shown = last;
  let playing = false;
  let run = 0; // rises whenever the reader steps in, which stops whatever was playing

  /**
   * @param {number} step
   * @param {boolean} goingOn
   */
  function show(step, goingOn) {
    const { frame, log } = steps[step];
    if (!goingOn) run++;
    [shown, playing] = [step, goingOn];
    map.draw(frame);
    slider.value = String(step);
    fill(told, h("b", {}, `${turnText(frame.turn, map.scene?.turns ?? 0)}. `), frame.verdict?.text ?? log.join(" "));
    fill(toggle, playing ? _("Pause") : _("Play"));
  }

  async function play() {
    const mine = ++run;
    show(shown === last ? 0 : shown, true);
    while (run === mine) {
      await sleep(BETWEEN_STEPS);
      const [before, next] = [steps[shown].frame, shown + 1];
      for (const effect of steps[next]?.effects ?? []) if (run === mine) await animate(map, effect, before);
      if (run === mine) show(Math.min(next, last), next < last);
    }
  }

  slider.addEventListener("input", () => show(Number(slider.value), false));
  card.append(h("div", { class: "viewer", "data-repeats": true }, toggle, slider), told);
  show(last, false);
}
