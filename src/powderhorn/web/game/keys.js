// Playing by keyboard. Keys are read by their place, so that they work in any layout.
/** @import {Point} from "../shared/map/plane.js" */
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { centreOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { zoneOf } from "../shared/map/places.js";
import { ARROWS, clamp, middle, plus, times } from "../shared/map/plane.js";
import { measure } from "../shared/map/tools.js";
import { allReload, carryOut, choose, endCard, goTo, keepWatch, skip, standFast, undo } from "./commands.js";
import { leave, previewPlan } from "./gestures.js";
import { showOptions } from "./options.js";
import { choicesAt, showTarget, targetShown } from "./popover/popover.js";
import { select, toggleTool } from "./selection.js";
import { readyUnits, store, targets, unitOf, unloadedUnits } from "./store.js";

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
  if (!store.selected) return;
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
  if (!target) return;
  cursor = null;
  leave();
  theMap().focus();
  showTarget(target);
}

function confirm() {
  const target = aimedAt();
  if (store.tool === "ruler") return;
  if (store.frame.awaited.kind === "end_card") endCard();
  else if (target && choicesAt(target).length) choose(choicesAt(target)[0]);
  else if (cursor?.key === cursorKey()) goTo(cursor.at);
  else if (unitOf(store.selected)?.figures.length === 0) goTo(startingPoint());
}

/** @param {string} kind */
function chooseKind(kind) {
  const target = aimedAt();
  const offered = [...(target ? choicesAt(target) : []), ...(store.menu?.chores ?? [])];
  const choice = offered.find((each) => each.kind === kind);
  if (choice) choose(choice);
}

const acting = () => store.frame.awaited.kind === "action";
const goOn = () => (store.draft ? carryOut() : acting() ? standFast() : confirm());

/** For each key: its code, how it is shown, what it does, and the doing. @type {[string, string, string, () => unknown][]} */
export const KEYS = [
  ["", "← ↑ → ↓", _("Choose where to go; with Shift, finely"), () => {}],
  ["KeyT", "T", _("Aim at the next target"), nextTarget],
  ["Enter", "Enter", _("Go there, or attack"), confirm],
  ["KeyC", "C", _("Charge the target"), () => chooseKind("charge")],
  ["KeyR", "R", _("Reload"), () => chooseKind("reload")],
  ["KeyA", "A", _("All reload"), () => unloadedUnits().length && allReload()],
  ["KeyN", "N", _("Next unit"), () => store.draft || select(after(readyUnits(), store.selected ?? undefined) ?? null)],
  ["Space", _("Space"), _("Stand fast, go on, or skip the animation"), goOn],
  ["KeyW", "W", _("Keep watch"), keepWatch],
  ["KeyE", "E", _("End the card"), () => (acting() || store.frame.awaited.kind === "end_card") && endCard()],
  ["KeyZ", "Z", _("Undo"), undo],
  ["KeyS", "S", _("Sight"), () => toggleTool("sight")],
  ["KeyM", "M", _("Ruler"), () => toggleTool("ruler")],
  ["Equal", "+", _("Zoom in"), () => byId("zoom-in").click()],
  ["Minus", "−", _("Zoom out"), () => byId("zoom-out").click()],
  ["Slash", "?", _("Options and keys"), () => showOptions(KEYS)],
];

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { code } = event;
  const focused = event.target instanceof Element ? event.target : document.body;
  const modified = event.altKey || ((event.ctrlKey || event.metaKey) && code !== "KeyZ");
  if (modified || document.querySelector("dialog[open]") || focused.matches("input, select, #log")) return;
  if (["Enter", "Space"].includes(code) && focused.matches("button, a, summary")) return;
  if (code === "Escape") cursor = null;
  const step = () => nudge(times(ARROWS[code], event.shiftKey ? 0.25 : 1));
  const act = code in ARROWS ? step : KEYS.find((key) => key[0] === code)?.[3];
  if (!act || !code) return;
  event.preventDefault();
  if (store.busy && act !== undo) skip();
  else if (!event.repeat || code in ARROWS) act();
}
