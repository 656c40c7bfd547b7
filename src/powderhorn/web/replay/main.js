// Stepping through a game or a rules example, and taking a game over.
/** @import {Scene, Step} from "../shared/types.js" */
import { ask, needed, report } from "../shared/api.js";
import { button, byId, fill, sleep } from "../shared/dom.js";
import { _, turnText } from "../shared/i18n.js";
import { Log } from "../shared/log.js";
import { theMap } from "../shared/map/map.js";
import { withFrames } from "../shared/map/patches.js";
import { hurry, playStep } from "../shared/map/playback.js";
import { listen } from "../shared/map/pointer.js";
import { measure, wireZoom } from "../shared/map/tools.js";
import { pace, speedControl } from "../shared/settings.js";

const BETWEEN_STEPS = 700; // milliseconds, when there is nothing to animate
const { source, game } = document.body.dataset;
/** @type {{scene: Scene, steps: Omit<Step, "frame">[]}} */
const { scene, steps: sent } = await needed(() => ask(source ?? ""));
const steps = withFrames(sent);
const map = theMap();
const log = new Log(byId("log"), scene);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
/** @type {Record<string, number>} */
const levels = {};
let shown = 0;
let run = 0; // rises whenever the viewer steps in, which stops whatever was playing
let playing = false;

/** @param {number} step */
function show(step) {
  shown = Math.max(0, Math.min(steps.length - 1, step));
  const { frame } = steps[shown];
  map.draw(frame, { levels });
  log.show(steps.slice(0, shown + 1).flatMap((each) => each.log));
  slider.value = String(shown);
  history.replaceState(null, "", `#${shown}`);
  fill(byId("turn"), game && turnText(frame.turn, scene.turns));
  fill(byId("position"), _("Step {step} of {steps}", { step: shown, steps: steps.length - 1 }));
  fill(byId("play"), playing ? _("Pause") : _("Play"));
  for (const each of document.querySelectorAll("[data-take]")) each.toggleAttribute("disabled", !!frame.verdict);
}

/** @param {number} step */
function jump(step) {
  run++;
  playing = false;
  hurry();
  show(step);
}

/** @param {boolean} onward whether to go on after one step */
async function forward(onward) {
  jump(onward && shown === steps.length - 1 ? 0 : shown);
  const mine = run;
  playing = onward;
  do {
    const next = steps[shown + 1];
    if (!next) break;
    const before = steps[shown].frame;
    show(shown);
    shown++;
    if (pace()) await playStep(map, next, before, () => run !== mine);
    if (run !== mine) return;
    show(shown);
    const rest = game && pace() ? 0 : BETWEEN_STEPS * (game ? 0.5 : 2);
    if (onward) await sleep(rest);
  } while (onward && run === mine);
  if (run === mine) jump(shown);
}

/** @param {number} by 1 for the start of the next turn, -1 for that of this or the last */
function toTurn(by) {
  const starts = [
    0,
    ...[...steps.keys()].filter((i) => steps[i].frame.turn > (steps[i - 1]?.frame.turn ?? 0)),
    steps.length - 1,
  ];
  jump((by > 0 ? starts.find((i) => i > shown) : starts.findLast((i) => i < shown)) ?? shown);
}

/** @param {string} side */
function takeOver(side) {
  const opponent = /** @type {HTMLSelectElement} */ (byId("opponent")).value;
  const players = Object.fromEntries(scene.sides.map(({ id }) => [id, id === side ? "human" : opponent]));
  ask(`/games/${game}/branches`, { step: shown, players }).then(({ id }) => location.assign(`/games/${id}`), report);
}

map.setScene(scene);
wireZoom(map);
listen(map, {
  hover() {},
  leave() {},
  grab: (_element, from) => (map.baseNear(from, 0) ? measure(map, from) : null),
  click(element) {
    const [building, level] = ["building", "level"].map((key) =>
      element.closest(`[data-${key}]`)?.getAttribute(`data-${key}`),
    );
    if (building && level) levels[building] = Number(level);
    fill(map.layers.ruler);
    map.draw(steps[shown].frame, { levels });
  },
});
slider.max = String(steps.length - 1);
slider.addEventListener("input", () => jump(Number(slider.value)));
byId("back").addEventListener("click", () => jump(shown - 1));
byId("next").addEventListener("click", () => forward(false));
byId("play").addEventListener("click", () => (playing ? jump(shown) : forward(true)));
byId("turn-back").addEventListener("click", () => toTurn(-1));
byId("turn-on").addEventListener("click", () => toTurn(1));
addEventListener("keydown", ({ code, target }) => {
  if (target instanceof Element && target.matches("input, select")) return;
  if (code === "ArrowLeft") jump(shown - 1);
  if (code === "ArrowRight") forward(false);
});
const takers = scene.sides.map((side) => button(side.name, () => takeOver(side.id), { "data-take": side.id }));
fill(byId("more"), speedControl());
if (game) byId("takers").append(...takers);
show(Number(location.hash.slice(1)) || 0);
if (!game) map.camera.frame(steps.flatMap((step) => step.frame.units.flatMap((unit) => unit.figures.map((f) => f.at))));
