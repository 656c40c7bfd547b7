// Everything that the game's page knows. Views redraw when it changes.
/** @import {Choice, Declined, DragMode, OpenedGame, Sightings, UnitMenu} from "answers" */
/** @import {Point} from "../shared/map/plane.js" */
import { ask, needed } from "../shared/api.js";
import { inBox } from "../shared/map/plane.js";
import { keepingFocus } from "../shared/redrawing.js";
import { recalled } from "../shared/storage.js";

/** @typedef {{figures?: number[]} & Record<string, unknown>} Job */
/** @typedef {{unit?: string, do?: Job[]} & Record<string, unknown>} Order */
/** Without a `reach`, it goes as far as a plain move. @typedef {Omit<DragMode, "reach"> & Partial<DragMode>} Mode */
/** It has an `order` and its preview, or else a `refusal`.
 * @typedef {{label: string, order?: Order} & Partial<Choice & Declined>} Offer */
/** @typedef {{modes: Mode[], chores: Offer[], targets: Record<string, Offer[]>, objects: Record<string, Offer[]>}
 *   & Omit<UnitMenu, "modes" | "chores" | "targets" | "objects">} Menu */

export const gamePath = `/games/${document.body.dataset.game}`;
export const guideKey = `${gamePath}/guide`;

/** @type {Required<Omit<OpenedGame, "steps">>} */
const game = await needed(() => ask(gamePath));

export const store = {
  ...game,
  busy: true, // an order is on its way, or its results are being shown
  byOthers: false, // what is being shown, or was shown last, is not an order of this player's
  heard: -1, // the latest revision that the server has told of
  skipping: false,
  guided: new URLSearchParams(location.search).has("guide") || Boolean(recalled(guideKey).on),
  /** `sight`, `ruler` or nothing. */
  tool: "",
  /** @type {string | null} */
  selected: null,
  /** @type {Menu | null} */
  menu: null,
  /** From where the selected unit stands. @type {Sightings | null} */
  sight: null,
  /** What a drag means. @type {Mode | null} */
  mode: null,
  /** The figures being given a job of their own. @type {number[] | null} */
  picked: null,
  /** The action so far, when figures get different jobs. @type {Offer | null} */
  draft: null,
  /** @type {string[]} */
  draftLabels: [],
  /** The figures that the umpire has chosen. @type {{unit: string, figures: number[], placing: boolean} | null} */
  ruling: null,
  /** The option picked for a choice. @type {string | null} */
  option: null,
  /** The side whose secrets are on show at a shared screen. @type {string | null} */
  peeking: null,
  /** Events since the player's last order, until they are dismissed. */
  happenings: game.since.lines.filter((line) => line.tone === "event"),
  /** The floor asked for in each building. @type {Record<string, number>} */
  levels: {},
  /** Units that keep watch, and how each stood when it began. @type {Record<string, string>} */
  watching: recalled(gamePath),
};

/** Each is called after a change. @type {Set<() => unknown>} */
export const views = new Set();

/** @param {Partial<typeof store>} changes */
export function update(changes) {
  Object.assign(store, changes);
  keepingFocus(() => {
    for (const view of views) view();
  });
}

export const isPeeking = () => store.peeking !== null && store.peeking === store.frame.seat;

/** At a shared screen, it lacks the seat's secrets until they are asked for. */
export function shownFrame() {
  const { frame } = store;
  if (!frame.shared || isPeeking()) return frame;
  const { objectives, places, zones } = frame.shared;
  return { ...frame, objectives, places, zones };
}

/** @param {string | null} id */
export function unitOf(id) {
  return store.frame.units.find((unit) => unit.id === id);
}

/** @param {string | null} id */
export function sideOf(id) {
  return store.scene.sides.find((side) => side.id === id);
}

/** A building or a boat. @type {(id: string) => {name: string, box: {at: Point}} | undefined} */
export const structureOf = (id) => [...store.scene.buildings, ...store.frame.boats].find((each) => each.id === id);

/** @param {Point} p */
export function buildingAt(p) {
  return store.scene.buildings.find((building) => inBox(building.box, p));
}

/** The units that the player may give an order to now. */
export function readyUnits() {
  const { awaited, seat } = store.frame;
  return !store.busy && awaited.side === seat ? awaited.units : [];
}

/** @type {(id: string) => boolean} */
export const isUnloaded = (id) => Boolean(unitOf(id)?.figures.some((figure) => figure.reload));

export const unloadedUnits = () => readyUnits().filter(isUnloaded);

/** Whether it is this browser's move. */
export function isAwaited() {
  return store.company.seats.some((seat) => seat.yours && seat.awaited);
}

/** Whether the player's last order can still be undone, before the next card is turned. */
export const isPaused = () => store.frame.awaited.kind === "end_card" && isAwaited();

/** Whether the selected unit is waiting for a click on the table: to be deployed, or to enter. */
export function isPlacing() {
  return !store.busy && unitOf(store.selected)?.figures.length === 0;
}

/** The jobs given so far in a split action. */
export function draftedJobs() {
  return store.draft?.order?.do ?? [];
}

/** The figures that have one of those. */
export const draftedFigures = () => draftedJobs().flatMap((job) => job.figures ?? []);

/** The units, buildings and boats that the selected unit can do something to. */
export function targets() {
  const all = Object.entries(store.menu?.targets ?? {});
  return all.filter(([, choices]) => choices.some((choice) => choice.order)).map(([id]) => id);
}

/** The objects that it can take up. */
export const objectsAtHand = () =>
  Object.entries(store.menu?.objects ?? {}).flatMap(([id, choices]) => (choices.some(({ order }) => order) ? id : []));

/**
 * How far a drag can take the selected unit, or its gun, boat or wagon.
 * @param {Mode | null} mode
 */
export function reachOf(mode) {
  return mode?.reach ?? store.menu?.modes.find((each) => each.mode === "go")?.reach ?? [];
}
