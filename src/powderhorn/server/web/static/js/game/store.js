// Everything that the game's page knows. Views redraw when it changes.
/** @import {Frame, Job, Line, Menu, Mode, Scene} from "../types.js" */
import { ask } from "../api.js";

export const gamePath = `/games/${document.body.dataset.game}`;

/** @type {{scene: Scene, frame: Frame, revision: number, seats: string[], log: Line[]}} */
const game = await ask(gamePath);

export const store = {
  ...game,
  busy: true, // an order is on its way, or its results are being shown
  skipping: false,
  /** @type {string | null} */
  selected: null,
  /** @type {Menu | null} */
  menu: null,
  /** What a drag means. @type {Mode | null} */
  mode: null,
  /** The figures being given a job of their own. @type {number[] | null} */
  picked: null,
  /** The jobs given so far, when figures get different ones. @type {Job[]} */
  draft: [],
  /** @type {string[]} */
  draftLabels: [],
  /** The floor asked for in each building. @type {Record<string, number>} */
  levels: {},
  /** Units that keep watch, and how each stood when it began. @type {Record<string, string>} */
  watching: {},
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} view */
export function subscribe(view) {
  views.push(view);
}

/** @param {Partial<typeof store>} changes */
export function update(changes) {
  Object.assign(store, changes);
  for (const view of views) view();
}

/** @param {string | null} id */
export function unitOf(id) {
  return store.frame.units.find((unit) => unit.id === id);
}

/** @param {string | null} id */
export function sideOf(id) {
  return store.scene.sides.find((side) => side.id === id);
}

/** The units that the player may give an order to now. */
export function readyUnits() {
  const { awaited, seat } = store.frame;
  return !store.busy && awaited.side === seat ? awaited.units : [];
}

/** Whether the selected unit is waiting for a click on the table: to be deployed, or to enter. */
export function isPlacing() {
  return !store.busy && unitOf(store.selected)?.figures.length === 0;
}

/**
 * How far a drag can take the selected unit, or its gun or boat.
 * @param {Mode | null} mode
 */
export function reachOf(mode) {
  return mode?.reach ?? store.menu?.modes.find((each) => each.mode === "go")?.reach ?? [];
}
