// A unit on watch reloads or waits by itself, until it has a target or something happens to it.
/** @import {FrameUnit} from "answers" */
import { remember } from "../shared/storage.js";
import { gamePath, store, targets, unitOf, update } from "./store.js";

/** @type {(unit: FrameUnit) => string} */
const stanceOf = (unit) => JSON.stringify(unit.figures.map((figure) => figure.at));

/** Whether the selected unit has nothing pressing. */
export function isQuiet() {
  const [{ menu }, figures] = [store, unitOf(store.selected)?.figures ?? []];
  const isPressed = !menu || menu.alarm || menu.threatened || targets().length > 0;
  return !isPressed && figures.length > 0 && !figures.some((figure) => figure.fuse);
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

/** Tells whether the selected unit can keep watch. */
export function beginWatch() {
  const unit = unitOf(store.selected);
  if (!unit || !isQuiet()) return false;
  store.watching[unit.id] = stanceOf(unit);
  remember(gamePath, store.watching);
  return true;
}
