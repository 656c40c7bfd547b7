// The slip of paper on the table that shows an order's needs and modifiers before it is given.
/** @import {SceneUnit, Sightings} from "answers" */
/** @import {Offer} from "../store.js" */
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Child} from "../../shared/dom.js" */
import { ruleLink } from "../../shared/api.js";
import { around, button, byId, classes, fill, h, wrapped } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { noteLinks } from "../../shared/log.js";
import { centreOf, colourOf, nameOf } from "../../shared/map/figures.js";
import { theMap } from "../../shared/map/map.js";
import { drawChoice, drawEyes, drawShade } from "../../shared/map/marks.js";
import { adviseOnSlip } from "../advised-buttons.js";
import { choose } from "../commands.js";
import { sightOf } from "../selection.js";
import { store, structureOf, targets, unitOf, update } from "../store.js";
import { abridged, ranked } from "./choices.js";
import { placeBeside, withMargin } from "./placing.js";

const popover = byId("popover");
const LINGER = 350; // milliseconds to carry the pointer from a target to its slip
const LETTERS = 44; // about as many as fit across the slip
let closing = 0;
let opened = 0; // rises with each change of subject, so that a late answer is dropped
let place = () => {};
/** @type {string | null} */
let shown = null;
/** The one whose slip waits for a press. @type {Offer | null} */
let offering = null;

popover.addEventListener("pointerenter", () => clearTimeout(closing));
popover.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && shown && closeSoon());

export function close() {
  clearTimeout(closing);
  closing = 0;
  shown = offering = null;
  popover.hidden = true;
  theMap().highlight(null);
  pencil(null);
  showSight(store.busy ? null : store.sight);
  opened++;
}

/** @param {Sightings | null} sight */
function showSight(sight) {
  fill(theMap().layers.sight, sight && [...drawShade(sight.field), ...drawEyes(store.frame, sight.spottedBy)]);
}

/** Adds who it would see and be seen by, once the server has said. @param {Promise<Sightings | undefined>} asked */
async function addSight(asked) {
  const mine = opened;
  const sight = await asked;
  if (!sight || mine !== opened) return;
  showSight(sight);
  popover.append(h("div", { class: "choice sightings" }, wrapped("div", sight.text)));
  place();
}

export function closeSoon() {
  clearTimeout(closing);
  closing = setTimeout(close, LINGER);
}

/** The key of the target on show, if any. */
export const targetShown = () => shown;
/** @param {Offer} choice */
export const isOffering = (choice) => offering === choice;
export const isOpen = () => !popover.hidden;

/** @param {Offer | null | undefined} choice */
export function pencil(choice) {
  const unit = unitOf(store.selected);
  fill(theMap().layers.overlay, choice && unit ? drawChoice(store.scene, unit, choice) : null);
}

/** @type {(p: Point) => DOMRect} */
const spotOf = (p) => new DOMRect(...theMap().camera.toScreen(p), 0, 0);

/**
 * @param {DOMRect[]} subjects what it is about; and then less of that, if there is no room beside the whole
 * @param {string} look
 * @param {Child[]} content
 */
function open(subjects, look, ...content) {
  clearTimeout(closing);
  popover.className = look;
  popover.hidden = false;
  fill(popover, button("×", close, { class: "shut", "aria-label": _("Close") }), ...content);
  opened++;
  place = () => {
    const map = theMap();
    const [actor, table] = [map.boundsOf(store.selected) ?? subjects[0], map.getBoundingClientRect()];
    // A tall one may lie over the panel beside the table, unless that is where the pointer is.
    const room = byId("forces").matches(":hover") ? table : new DOMRect(0, table.top, table.right, table.height);
    const view = { actor, targets: targets().flatMap((id) => map.boundsOf(id) ?? []), table, room };
    placeBeside(popover, subjects, view, foldToFit);
  };
  place();
}

/** So that every choice is in view. The first keeps its needs on show, as a click on the target gives it. */
function foldToFit() {
  for (const needs of [...popover.querySelectorAll(".choice ~ .choice > .needs")].reverse()) {
    if (popover.scrollHeight <= popover.clientHeight) return;
    const summary = h("summary", {}, _("Needs and modifiers"));
    if (needs.children.length > 1)
      needs.replaceWith(h("details", { ontoggle: () => place() }, summary, ...needs.children));
  }
}

/**
 * @param {Offer} choice
 * @param {Child} heading
 */
function describe(choice, heading) {
  const { refusal, rows = [], odds } = choice;
  const needs = rows.map((row) => h("div", {}, row.text, " ", noteLinks(row.notes)));
  return h(
    "div",
    { class: classes("choice", refusal && "refused"), onpointerenter: () => choice.order && pencil(choice) },
    refusal ? [choice.label && h("b", {}, `${choice.label}. `), refusal.text, ruleLink(refusal.rule)] : heading,
    h("div", { class: "needs" }, needs),
    odds && [h("div", { class: "odds" }, odds.text), drawOutcomes(odds.bars)],
  );
}

/**
 * One strip, shared out among the outcomes.
 * @param {NonNullable<Offer["odds"]>["bars"]} bars
 */
function drawOutcomes(bars) {
  const parts = bars.map(({ label, share, text }) => {
    const fits = share * LETTERS > label.length + text.length;
    const part = h("span", { title: `${label}: ${text}` }, fits && `${label} ${text}`);
    part.style.flexGrow = String(share);
    return part;
  });
  return h("div", { class: "outcomes" }, parts);
}

/** @type {(target: string, figure?: string | null) => Offer[]} */
export const choicesAt = (target, figure) =>
  ranked(store.menu?.targets[target] ?? store.menu?.objects[target] ?? [], `${target}.${figure}`);

/**
 * @param {string} target
 * @param {Offer} choice
 * @param {boolean} first
 */
function buttonsFor(target, choice, first) {
  const label = _("Throw, then move");
  const thenMove = () => {
    update({ mode: { mode: "go", subject: target, label } });
    close();
  };
  return [
    button(choice.label, () => choose(choice), { class: first && "primary", "data-kind": choice.kind }),
    choice.kind === "throw" && button(label, thenMove),
  ];
}

/** @type {(spec: SceneUnit) => HTMLElement[]} */
export const drawTalents = (spec) => spec.talents.map(([name, effect]) => h("li", {}, h("b", {}, name), `: ${effect}`));

/**
 * A unit, a building, a boat or an object: what it is, and what the selected unit can do to it.
 * @param {string} target
 * @param {string | null} figure
 */
export function showTarget(target, figure = null) {
  const { scene } = store;
  const key = `${target}.${figure}`;
  if (shown === key) return clearTimeout(closing);
  const unit = unitOf(target);
  const spec = unit && scene.units[unit.hides || unit.id];
  const item = store.frame.items.find(({ id, unit }) => id === target && !unit);
  const thing = structureOf(target);
  const middle = unit?.figures.length ? centreOf(unit) : thing?.box.at;
  if (middle && figure === null && !theMap().matches(":hover")) theMap().camera.bringIntoView(middle);
  const where = theMap().boundsOf(target);
  if (!where) return;
  const pointedAt = (figure && theMap().figure(target, figure)?.getBoundingClientRect()) || where;
  const choices = choicesAt(target, figure);
  const facts = spec && [spec.profile, ...spec.stats.map((stat) => stat.join("\u00a0")), spec.kit];
  open(
    [where, pointedAt],
    classes(spec && colourOf(scene, spec.side), !choices.length && "passive"),
    h("h2", {}, unit ? nameOf(scene, unit) : (thing ?? item)?.name),
    item && h("small", {}, item.about),
    facts && h("small", {}, facts.filter(Boolean).join(" · ")),
    spec && h("ul", { class: "talents" }, drawTalents(spec)),
    choices.map((choice, i) => describe(abridged(choice, choices.slice(0, i)), buttonsFor(target, choice, i === 0))),
  );
  shown = key;
  adviseOnSlip(popover, (scene.units[target] ?? thing)?.name);
  theMap().highlight(target);
  pencil(choices[0]);
  if (unit && store.tool === "sight") addSight(sightOf(unit.id));
}

/**
 * A planned move. With `confirm` it waits for its button; otherwise it only follows the pointer.
 * @param {Offer} choice
 * @param {Point} at
 * @param {boolean} confirm
 */
export function showPlan(choice, at, confirm) {
  close();
  pencil(choice);
  const heading = confirm && button(choice.label, () => choose(choice), { class: "primary" });
  offering = confirm ? choice : null;
  if (!confirm && !choice.refusal && !choice.rows?.length) return;
  const ends = (choice.steps ?? []).map(({ path }) => spotOf(path[path.length - 1]));
  const subject = withMargin(ends.length ? around(ends) : spotOf(at), 0.6 / theMap().camera.inchesAPixel);
  open([subject], confirm ? "" : "passive", describe(choice, heading));
  if (choice.order?.unit && ends.length) addSight(sightOf(choice.order.unit, choice.order));
}

/** What one of the selected unit's buttons would do. @type {(choice: Offer, confirm?: boolean) => void} */
export function showChore(choice, confirm = false) {
  const unit = unitOf(store.selected);
  if (!unit?.figures.length) return;
  theMap().camera.bringIntoView(centreOf(unit));
  showPlan(choice, centreOf(unit), confirm);
}
