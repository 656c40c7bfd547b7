// The report that is opened from disk. It has no server, so its games are watched where they are.
import { find, h, sleep } from "../shared/dom.js";
import { _, turnText } from "../shared/i18n.js";
import { animate } from "../shared/map/effects.js";
import { Playhead } from "../shared/playhead.js";
import { render } from "../shared/templates.js";
import { drawFindings } from "./drawing.js";

const BETWEEN_STEPS = 450; // milliseconds

for (const { card, map, steps } of drawFindings()) {
  /** @type {HTMLInputElement} */
  const slider = find("input", card);
  const playhead = new Playhead(steps.length - 1, {
    draw(step, playing) {
      const { frame, log } = steps[step];
      const turn = h("b", {}, `${turnText(frame.turn, map.scene?.turns ?? 0)}. `);
      map.draw(frame);
      slider.value = String(step);
      render(card, { ".told": [turn, frame.verdict?.text ?? log.join(" ")], button: playing ? _("Pause") : _("Play") });
    },
    async animate(step, stopped) {
      await sleep(BETWEEN_STEPS);
      for (const effect of steps[step].effects) if (!stopped()) await animate(map, effect, steps[step - 1].frame);
    },
  });
  const stop = () => playhead.jump(Number(slider.value));
  const press = () => (playhead.playing ? stop() : playhead.forward(true));
  render(card, { ".viewer": true, input: { max: playhead.last, oninput: stop }, button: press });
  playhead.jump(playhead.last);
}
