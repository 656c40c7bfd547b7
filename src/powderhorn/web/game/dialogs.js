// The game's one dialog, and what the run of play shows in it: the briefing, a warning, the curtain and the verdict.
/** @import {Parts} from "../shared/templates.js" */
import { showDialog } from "../shared/controls.js";
import { fill, find, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { sum } from "../shared/lists.js";
import { troopsOf } from "../shared/map/figures.js";
import { bindSettings } from "../shared/settings.js";
import { fromTemplate } from "../shared/templates.js";
import { sideOf, store, unitOf } from "./store.js";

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

export function showBriefing() {
  const { scene, frame, seats } = store;
  const sides = scene.sides.map(({ id, name, briefing }, i) => {
    const objective = h("p", {}, h("b", {}, frame.objectives[i].text));
    return seats.includes(id) || !seats.length
      ? [h("h3", {}, name), h("p", { class: "briefing" }, briefing), objective]
      : [];
  });
  return openDialog("briefing", { h2: scene.name, p: scene.briefing, div: sides });
}

/** Covers the table, so that one friend does not see what the other's markers hide. @param {string | null} seat */
export function handOver(seat) {
  const side = sideOf(seat);
  return openDialog("curtain", { h2: _("Your move: {side}", { side: side?.name ?? "" }) }, `curtain ${side?.colour}`);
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
  openDialog("verdict", { h2: title, p: text, ul: losses, ...diceSeal() }, `verdict ${sideOf(winner)?.colour ?? ""}`);
}
