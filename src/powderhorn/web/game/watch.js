// A unit on watch reloads or waits by itself, until it has a target or something happens to it.
/** @import {FrameUnit} from "answers" */
import { _ } from "../shared/i18n.js";
import { remember } from "../shared/storage.js";
import { gamePath, store, targets, unitOf, update } from "./store.js";

/** @type {(unit: FrameUnit) => string} */
const stanceOf = (unit) => JSON.stringify(unit.figures.map((figure) => figure.at));

/** What presses the selected unit; empty if nothing does. */
export function whyNoWatch() {
  const [{ menu }, figures] = [store, unitOf(store.selected)?.figures ?? []];
  if (!menu || !figures.length) return _("Only a unit on the table can keep watch.");
  if (menu.alarm || figures.some((figure) => figure.fuse)) return _("It can't keep watch while something is burning.");
  return menu.threatened || targets().length ? _("It can't keep watch while it has a target or an enemy near.") : "";
}

export const isQuiet = () => !whyNoWatch();

export function orderOnWatch() {
  const unit = unitOf(store.selected);
  if (!store.menu || !unit || !(unit.id in store.watching)) return null;
  if (store.watching[unit.id] === stanceOf(unit) && isQuiet()) {
    return store.menu.chores.find((choice) => choice.kind === "reload")?.order ?? { unit: unit.id, do: [] };
  }
  recall(unit.id);
  return null;
}

/** @param {string} unit */
export function recall(unit) {
  delete store.watching[unit];
  remember(gamePath, store.watching);
  update({});
}

/** Tells whether the selected unit can keep watch. */
export function beginWatch() {
  const unit = unitOf(store.selected);
  if (!unit || !isQuiet()) return false;
  store.watching[unit.id] = stanceOf(unit);
  remember(gamePath, store.watching);
  return true;
}
