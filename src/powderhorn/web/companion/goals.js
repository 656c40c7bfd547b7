// The goals that both players may read, and each side's own screen.
/** @import {TallyAims, TallyCounter, TallyGoal, TallySecrets} from "answers" */
import { button, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { toggle } from "./controls.js";
import { drawCounter, drawThing, opening, showing, told } from "./parts.js";
import { now, once, readSecrets, SHARED } from "./store.js";

/** @param {TallyGoal} goal */
function drawGoal({ name, text, progress, outcome }) {
  const lines = [...progress, outcome].filter(Boolean).map((line) => h("p", { class: "progress" }, line));
  return h("div", { class: "goal" }, h("h3", {}, name), h("p", {}, text), lines);
}

/** @param {TallyAims} aims */
export function drawAims({ id, name, colour, score, goals, notes, hasSecrets }) {
  const handover = { reader: name, open: () => readSecrets(id) };
  return h(
    "section",
    { class: `panel stack aims ${colour}` },
    h("div", { class: "line" }, h("h2", {}, name), h("b", { class: "score" }, score)),
    goals.map(drawGoal),
    notes.map((note) => h("small", {}, note)),
    hasSecrets && button(_("This side's secrets"), showing({ handover }), { "data-key": `secrets-${id}` }),
  );
}

/** @param {TallyCounter[]} counters */
function drawCorrections(counters) {
  if (!counters.length) return [];
  const flip = showing({ correcting: !now.correcting });
  return [
    toggle("correcting", _("Correct what the goals have counted"), now.correcting, flip, ""),
    now.correcting && h("div", { class: "panel stack" }, counters.map(drawCounter)),
  ];
}

export function drawGoals() {
  const { aims, triggers, tallied } = now.view;
  return [
    ...aims.map(drawAims),
    triggers.length > 0 && h("h2", {}, _("What may yet happen")),
    ...triggers.map((text) => h("p", { class: "panel stack" }, text)),
    ...drawCorrections(tallied),
  ];
}

/** The press that shows a secret is on the screen, away from the dock where a thumb taps by habit.
 * @param {NonNullable<typeof now.handover>} handover */
export function drawHandover({ reader, open }) {
  const reveal = async () => {
    await open();
    now.handover = null;
  };
  return {
    screen: [
      h("h2", {}, _("For this side alone: {side}", { side: reader })),
      h("p", {}, _("Hold the phone so that the other player can't see it.")),
      button(_("Nobody else is looking: show it"), () => once(reveal), { class: "reveal", "data-key": "reveal" }),
    ],
    dock: [h("div", { class: "moves" }, button(_("Go back"), showing(SHARED), { "data-key": "back" }))],
  };
}

/** @param {TallySecrets} secrets */
export function drawSecrets({ title, notes, goals, places, counters, jobs, rolls }) {
  const own = Object.entries(jobs).flatMap(([unit, list]) =>
    list.map(({ kind, label }) =>
      button(label, opening({ kind, unit, private: true }), { "data-key": `${unit}:do-${kind}` }),
    ),
  );
  const hide = button(_("Hide it"), showing(SHARED), { class: "primary", "data-key": "hide" });
  return {
    screen: [
      h("h2", {}, title),
      ...goals.map((goal) => h("div", { class: "panel stack" }, drawGoal(goal))),
      ...notes.map((note) => h("p", { class: "panel stack" }, note)),
      ...places.map((place) => drawThing(place)),
      told(rolls),
      ...own,
      ...drawCorrections(counters),
    ],
    dock: [h("div", { class: "moves" }, hide)],
  };
}
