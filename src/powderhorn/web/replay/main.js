// Stepping through a game or a rules example, and taking a game over.
/** @import {Scene, ShownStep} from "answers" */
import { visit } from "../shared/address.js";
import { ask, needed, report } from "../shared/api.js";
import { button, byId, fill, sleep } from "../shared/dom.js";
import { drawGoals } from "../shared/goals/goals.js";
import { _, turnText } from "../shared/i18n.js";
import { range } from "../shared/lists.js";
import { Log } from "../shared/log.js";
import { theMap } from "../shared/map/map.js";
import { withFrames } from "../shared/map/patches.js";
import { floorAskedBy, listen } from "../shared/map/pointer.js";
import { measure, wireZoom } from "../shared/map/tools.js";
import { hurry, playStep } from "../shared/playback.js";
import { Playhead } from "../shared/playhead.js";
import { bindSettings, pace } from "../shared/settings.js";
import { renderPage } from "../shared/templates.js";

const BETWEEN_STEPS = 700; // milliseconds, when there is nothing to animate
const { source, game } = document.body.dataset;
/** @type {{scene: Scene, steps: Omit<ShownStep, "frame">[]}} */
const { scene, steps: sent } = await needed(() => ask(source ?? ""));
const steps = withFrames(sent);
const map = theMap();
const log = new Log(byId("log"), scene);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
/** @type {Record<string, number>} */
const levels = {};
const playhead = new Playhead(steps.length - 1, {
  draw,
  animate: async (step, stopped) => pace() && playStep(map, steps[step], steps[step - 1].frame, stopped),
  rest: () => sleep(game && pace() ? 0 : BETWEEN_STEPS * (game ? 0.5 : 2)),
  interrupt: hurry,
});
const back = () => playhead.jump(playhead.step - 1);
const next = () => playhead.forward(false);

/** @type {(step: number, playing: boolean) => void} */
function draw(step, playing) {
  const { frame } = steps[step];
  map.draw(frame, { levels });
  slider.value = String(step);
  history.replaceState(null, "", `#${step}`);
  renderPage({
    "#turn": game ? turnText(frame.turn, scene.turns) : "",
    "#position": _("Step {step} of {steps}", { step, steps: playhead.last }),
    "#play": playing ? _("Pause") : _("Play"),
  });
  if (game)
    renderPage({
      "#result": frame.verdict?.text,
      "#aims": drawGoals(scene, frame, frame.verdict ? "outcome" : "progress"),
    });
  log.show(steps.slice(0, step + 1).flatMap((each) => each.log)); // last, since the goals take from its room
  for (const each of document.querySelectorAll("[data-take]")) each.toggleAttribute("disabled", !!frame.verdict);
}

/** @param {number} by 1 for the start of the next turn, -1 for that of this or the last */
function toTurn(by) {
  const { step, last } = playhead;
  const starts = range(last + 1).filter((i) => i === 0 || i === last || steps[i].frame.turn > steps[i - 1].frame.turn);
  playhead.jump((by > 0 ? starts.find((i) => i > step) : starts.findLast((i) => i < step)) ?? step);
}

/** @param {string} side */
function takeOver(side) {
  const opponent = /** @type {HTMLSelectElement} */ (byId("opponent")).value;
  const players = Object.fromEntries(scene.sides.map(({ id }) => [id, id === side ? "human" : opponent]));
  ask(`/games/${game}/branches`, { step: playhead.step, players }).then(({ id }) => visit(`/games/${id}`), report);
}

map.setScene(scene);
wireZoom(map);
listen(map, {
  grab: (_element, from) => (map.baseNear(from, 0) ? measure(map, from) : null),
  click(element) {
    Object.assign(levels, floorAskedBy(element));
    fill(map.layers.ruler);
    map.draw(steps[playhead.step].frame, { levels });
  },
});
renderPage({
  "#slider": { max: playhead.last, oninput: () => playhead.jump(Number(slider.value)) },
  "#more": true,
  "#back": back,
  "#next": next,
  "#play": () => (playhead.playing ? playhead.jump(playhead.step) : playhead.forward(true)),
  "#turn-back": () => toTurn(-1),
  "#turn-on": () => toTurn(1),
});
addEventListener("keydown", ({ code, target }) => {
  if (target instanceof Element && target.matches("input, select")) return;
  if (code === "ArrowLeft") back();
  if (code === "ArrowRight") next();
});
const takers = scene.sides.map((side) => button(side.name, () => takeOver(side.id), { "data-take": side.id }));
bindSettings(document);
if (game) byId("takers").append(...takers);
playhead.jump(Number(location.hash.slice(1)) || 0);
if (!game) map.camera.frame(steps.flatMap((step) => step.frame.units.flatMap((unit) => unit.figures.map((f) => f.at))));
