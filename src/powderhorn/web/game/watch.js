// A unit on watch reloads or waits by itself, until it has a target or something happens to it.
/** @import {Unit} from "../shared/types.js" */

import { remember } from "../shared/settings.js";
import { give } from "./commands.js";
import { gamePath, store, targets, unitOf, update } from "./store.js";

/** @type {(unit: Unit) => string} */
const stanceOf = (unit) => JSON.stringify(unit.figures.map((figure) => figure.at));

/** Whether the selected unit has nothing pressing. */
export function isQuiet() {
  const figures = unitOf(store.selected)?.figures ?? [];
  return (
    !!store.menu &&
    !store.menu.alarm &&
    !store.menu.threatened &&
    !targets().length &&
    figures.length > 0 &&
    !figures.some((f) => f.fuse)
  );
}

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

export function keepWatch() {
  const unit = unitOf(store.selected);
  if (!unit || !isQuiet()) return;
  store.watching[unit.id] = stanceOf(unit);
  remember(gamePath, store.watching);
  const order = orderOnWatch();
  if (order) give(order, false);
}
