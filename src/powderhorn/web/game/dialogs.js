// The game's one dialog, and what the run of play shows in it: the briefing, a warning, the curtain and the verdict.
/** @import {Parts} from "../shared/templates.js" */
import { showDialog } from "../shared/controls.js";
import { fill, find, h, wrapped } from "../shared/dom.js";
import { drawGoal, drawGoals, scoreText } from "../shared/goals/goals.js";
import { _ } from "../shared/i18n.js";
import { sum } from "../shared/lists.js";
import { troopsOf } from "../shared/map/figures.js";
import { bindSettings } from "../shared/settings.js";
import { fromTemplate } from "../shared/templates.js";
import { shownFrame, sideOf, store, unitOf } from "./store.js";

/** @type {HTMLDialogElement} */
export const dialog = find("#dialog");
let closed = Promise.resolve("");

/**
 * Shows one of dialogs.html in place of any other. Resolves, when it is closed, to whether the player goes ahead.
 * @param {string} name
 * @param {Parts} parts
 */
export async function openDialog(name, parts = {}, look = "") {
  dialog.close();
  await closed; // or its closing would be taken for this one's
  dialog.className = look;
  fill(dialog, fromTemplate(`${name}-dialog`, parts));
  bindSettings(dialog);
  closed = showDialog(dialog);
  dialog.scrollTop = 0; // the focus is on a button at its foot
  return Boolean(await closed);
}

// Escape calls a drag off, and must not lift the curtain by habit.
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && dialog.matches(".curtain")) event.preventDefault();
});

export function diceSeal() {
  const { commitment, seed } = store.dice;
  return { "#commitment": commitment, ".sealed": !seed, ".unsealed": Boolean(seed), "#seed": seed };
}

export const confirmBlast = () => openDialog("blast", {}, "red");

export const confirmEnd = () => openDialog("ending", { ".score": scoreText(store.scene, shownFrame()) });

/** One of two friends opens his own side's, if the battle has secrets. @param {number} index */
function briefingOf(index) {
  const [{ name, briefing, colour }, frame] = [store.scene.sides[index], shownFrame()];
  const { text, goals, score } = frame.objectives[index];
  const listed = goals.filter((goal) => score !== null || goal.secret).map((goal) => drawGoal(goal, "task"));
  const story = h("p", { class: "briefing" }, briefing);
  return h(
    "section",
    { class: `aims ${colour}` },
    h("h3", {}, name),
    frame.shared && briefing ? h("details", {}, h("summary", {}, _("Your orders")), story) : story,
    score === null && h("p", {}, h("b", {}, text)),
    h("ul", {}, listed),
  );
}

export function showBriefing() {
  const { scene, seats } = store;
  const sides = scene.sides.map(({ id }, i) => (seats.includes(id) || !seats.length) && briefingOf(i));
  const terms = scene.terms.map(([title, texts]) => [
    h("h4", {}, title),
    h("ul", { class: "terms" }, wrapped("li", texts)),
  ]);
  return openDialog("briefing", { h2: scene.name, p: scene.briefing, div: [...sides, ...terms.flat()] });
}

/**
 * Covers the table, so that one friend does not see the other's markers, choice or set-up.
 * @param {string | null} seat
 * @param {boolean} markers
 */
export function handOver(seat, markers) {
  const side = sideOf(seat);
  const parts = {
    h2: _("Your move: {side}", { side: side?.name ?? "" }),
    ".primary": markers ? _("Show my markers") : _("Show my table"),
  };
  return openDialog("curtain", parts, `curtain ${side?.colour}`);
}

export function showVerdict() {
  const { scene, frame, seats } = store;
  if (!frame.verdict) return;
  const { winner, text } = frame.verdict;
  const personal = winner === seats[0] ? _("You have won") : _("You have lost");
  const title = winner === null ? _("A draw") : seats.length !== 1 ? _("The battle is over") : personal;
  const losses = scene.sides.map((side) => {
    const units = troopsOf(scene, side.id);
    const [lost, all] = [sum(units.map(([id]) => unitOf(id)?.lost ?? 0)), sum(units.map(([, spec]) => spec.size))];
    return h("li", {}, _("{side}: lost {lost} of {all}.", { side: side.name, lost, all }));
  });
  openDialog(
    "verdict",
    { h2: title, p: text, ".scores": drawGoals(scene, frame, "outcome"), ul: losses, ...diceSeal() },
    `verdict ${sideOf(winner)?.colour ?? ""}`,
  );
}
