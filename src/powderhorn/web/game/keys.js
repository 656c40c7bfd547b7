// Playing by keyboard. A key that can do nothing says why.
/** @import {Point} from "../shared/map/plane.js" */
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { characterOf } from "../shared/keys.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { zoneOf } from "../shared/map/places.js";
import { ARROWS, clamp, middle, plus, times } from "../shared/map/plane.js";
import { measure } from "../shared/map/tools.js";
import { allReload, carryOut, choose, endCard, goTo, keepWatch, skip, standFast, undo } from "./commands.js";
import { leave, previewPlan } from "./gestures.js";
import { showOptions } from "./options.js";
import { waitingText } from "./other-players.js";
import { choicesAt, showTarget, targetShown } from "./popover/popover.js";
import { dismissRefusal, refuse } from "./refusals.js";
import { loadMenu, select, toggleTool } from "./selection.js";
import { isAwaited, isPaused, readyUnits, store, targets, unitOf, unloadedUnits } from "./store.js";
import { whyNoWatch } from "./watch.js";

/** Where the arrow keys have got to, and for which unit and revision. @type {{at: Point, key: string} | null} */
let cursor = null;
const cursorKey = () => `${store.revision} ${store.selected}`;

/** @returns {Point} */
function startingPoint() {
  const unit = unitOf(store.selected);
  if (!unit) return theMap().camera.centre;
  if (unit.figures.length) return centreOf(unit);
  const [outline] = zoneOf(store.frame, unit.id)?.outlines ?? [];
  const [x, y] = middle(outline?.stretch ?? outline?.shapes[0] ?? [theMap().camera.centre]);
  return [clamp(x, 2, store.scene.width - 2), clamp(y, 2, store.scene.depth - 2)];
}

/** @param {Point} step */
function nudge(step) {
  if (!store.selected) return refuse(whyIdle());
  cursor = { at: plus(cursor?.key === cursorKey() ? cursor.at : startingPoint(), step), key: cursorKey() };
  theMap().focus();
  theMap().camera.bringIntoView(cursor.at);
  if (store.tool === "ruler") measure(theMap(), startingPoint()).move(cursor.at);
  else previewPlan(cursor.at, true);
}

/** @type {<T>(items: T[], current: T | undefined) => T | undefined} */
const after = (items, current) => items[(current === undefined ? 0 : items.indexOf(current) + 1) % items.length];

const aimedAt = () => targetShown()?.split(".")[0];

/** Those that can be attacked come first; the rest say why they can't. */
function nextTarget() {
  const target = after([...new Set([...targets(), ...Object.keys(store.menu?.targets ?? {})])], aimedAt());
  if (!target) return refuse(_("There is no enemy on the table to aim at."));
  cursor = null;
  leave();
  theMap().focus();
  showTarget(target);
}

/** Why no unit can be given an order now. */
function whyIdle() {
  const { verdict, awaited } = store.frame;
  if (verdict) return _("The battle is over.");
  if (!store.seats.length) return _("Only a player can give orders.");
  if (!isAwaited()) return waitingText();
  if (awaited.kind === "choose") return _("First choose one of the places.");
  if (awaited.kind === "deploy") return _("The battle has not begun: this unit is still to be placed.");
  return isPaused()
    ? _("Your units have done all that this card allows. Press Enter to go on.")
    : _("Choose a unit first.");
}

const isActing = () => store.frame.awaited.kind === "action" && store.selected !== null;
/** It waits for the unit's menu, which a quick hand may be ahead of. @type {(act: () => unknown) => () => unknown} */
const whileActing = (act) => async () => {
  if (!isActing()) return refuse(whyIdle());
  const asked = cursorKey();
  if (!store.menu) await loadMenu();
  if (asked === cursorKey() && !store.busy) act();
};

function confirm() {
  const target = aimedAt();
  if (store.tool === "ruler") refuse(_("Put the ruler away to give orders."));
  else if (isPaused()) endCard();
  else if (!store.selected) refuse(whyIdle());
  else if (target && choicesAt(target).length) choose(choicesAt(target)[0]);
  else if (cursor?.key === cursorKey()) goTo(cursor.at);
  else if (unitOf(store.selected)?.figures.length === 0) goTo(startingPoint());
  else refuse(_("First choose where to go with the arrows, or a target with T."));
}

function charge() {
  const target = aimedAt();
  if (!target) return refuse(_("First aim at a target: press T, or point at it."));
  const choice = choicesAt(target).find((each) => each.kind === "charge");
  return choice ? choose(choice) : refuse(_("This unit can't charge that."), "8.1");
}

function reload() {
  const [unit, choice] = [unitOf(store.selected), store.menu?.chores.find((each) => each.kind === "reload")];
  if (choice) return choose(choice);
  refuse(_("{unit}: there is nothing to reload.", { unit: unit ? nameOf(store.scene, unit) : "" }), "6.4");
}

const reloadAll = () =>
  unloadedUnits().length ? allReload() : refuse(_("No unit that can act now has anything to reload."), "6.4");

function nextUnit() {
  const next = after(readyUnits(), store.selected ?? undefined);
  if (!next) refuse(whyIdle());
  else if (store.draft) refuse(_("First carry out the jobs that you have given, or cancel them."));
  else if (next === store.selected) refuse(_("No other unit can act now."));
  else select(next);
}

function watch() {
  const why = whyNoWatch();
  return why ? refuse(why) : keepWatch();
}

const goOn = () => (store.draft ? carryOut() : isActing() ? standFast() : confirm());
const endTheCard = () => (isActing() || isPaused() ? endCard() : refuse(whyIdle()));

/** For each: what is typed, how it is shown, what it does, and the doing. @type {[string[], string, string, () => unknown][]} */
export const KEYS = [
  [[], "← ↑ → ↓", _("Choose where to go; with Shift, finely"), () => {}],
  [["t"], "T", _("Aim at the next target"), whileActing(nextTarget)],
  [["enter"], "Enter", _("Go there, or attack"), confirm],
  [["c"], "C", _("Charge the target"), whileActing(charge)],
  [["r"], "R", _("Reload"), whileActing(reload)],
  [["a"], "A", _("All reload"), whileActing(reloadAll)],
  [["n"], "N", _("Next unit"), nextUnit],
  [[" "], _("Space"), _("Stand fast, go on, or skip the animation"), goOn],
  [["w"], "W", _("Keep watch"), whileActing(watch)],
  [["e"], "E", _("End the card"), endTheCard],
  [["z"], "Z", _("Undo"), undo],
  [["s"], "S", _("Sight"), () => toggleTool("sight")],
  [["m"], "M", _("Ruler"), () => toggleTool("ruler")],
  [["+", "="], "+", _("Zoom in"), () => byId("zoom-in").click()],
  [["-"], "−", _("Zoom out"), () => byId("zoom-out").click()],
  [["?", "/"], "?", _("Options and keys"), () => showOptions(KEYS)],
];

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const key = characterOf(event);
  const focused = event.target instanceof Element ? event.target : document.body;
  const modified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  if (modified || document.querySelector("dialog[open]") || focused.matches("input, select, #log, #standing")) return;
  if (["enter", " "].includes(key) && focused.matches("button, a, summary")) return;
  if (key === "escape") {
    cursor = null;
    dismissRefusal();
  }
  const step = () => nudge(times(ARROWS[event.key], event.shiftKey ? 0.25 : 1));
  const act = event.key in ARROWS ? step : KEYS.find(([typed]) => typed.includes(key))?.[3];
  if (!act) return;
  event.preventDefault();
  if (store.busy && act !== undo) return skip();
  if (event.repeat && !(event.key in ARROWS)) return;
  dismissRefusal();
  act();
}
