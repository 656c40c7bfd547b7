// Selecting a unit or some of its figures, and asking the server about it. Nothing here gives an order.
/** @import {Sightings} from "answers" */
/** @import {Menu, Offer, Order} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { ask } from "../shared/api.js";
import { toggled } from "../shared/lists.js";
import { centreOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { clamp, inBox } from "../shared/map/plane.js";
import { refuse } from "./refusals.js";
import { buildingAt, draftedFigures, draftedJobs, gamePath, store, unitOf, update } from "./store.js";

let menusAsked = 0;
/** @type {(trouble: unknown) => Promise<void>} */
let recover;

/** Giving orders depends on selecting, so the way to recover from a failed question is handed in. @param {typeof recover} way */
export function recoverBy(way) {
  recover = way;
}

function aboutSelection() {
  return { revision: store.revision, unit: store.selected, figures: store.picked, draft: draftedJobs() };
}

/**
 * A question whose answer is only for show: if an order overtakes it, there is none.
 * @param {string} route
 * @param {object} body
 */
async function inquire(route, body) {
  const { revision } = store;
  const current = () => store.revision === revision && !store.busy;
  const answer = await ask(`${gamePath}/${route}`, { revision, ...body }).catch((trouble) =>
    current() ? recover(trouble) : undefined,
  );
  return current() ? answer : undefined;
}

/**
 * @param {string} unit
 * @param {Order} [order] to see from where this would take it
 * @returns {Promise<Sightings | undefined>}
 */
export function sightOf(unit, order) {
  return inquire("sight", { unit, order, field: store.tool === "sight" });
}

/** Only the latest answer counts. */
export async function loadMenu() {
  const asked = ++menusAsked;
  const unit = unitOf(store.selected);
  update({ menu: null, sight: null });
  if (!unit || store.frame.awaited.kind !== "action") return;
  /** @type {[Menu | undefined, Sightings | undefined]} */
  const [menu, sight] = await Promise.all([
    inquire("menu", aboutSelection()),
    unit.figures.length ? sightOf(unit.id) : undefined,
  ]);
  if (!menu || asked !== menusAsked) return;
  const mode = menu.modes.find((each) => each.label === store.mode?.label) ?? menu.modes[0] ?? null;
  update({ menu, sight: sight ?? null, mode });
}

/** @param {string | null} id */
export function select(id) {
  const unit = unitOf(id);
  /** @type {Record<string, number>} */
  const levels = {};
  for (const building of store.scene.buildings) {
    const inside = unit?.figures.find((figure) => inBox(building.box, figure.at));
    if (inside) levels[building.id] = inside.level;
  }
  update({ selected: id, mode: null, picked: null, draft: null, draftLabels: [], levels });
  if (unit?.figures.length) theMap().camera.lookAt(centreOf(unit));
  else if (unit) theMap().camera.fit();
  return loadMenu();
}

/** @param {number[] | null} picked the figures for the next job; null for the whole unit again */
export function pick(picked) {
  update(picked ? { picked } : { picked, draft: null, draftLabels: [] });
  return loadMenu();
}

/** @param {number} number */
export function togglePicked(number) {
  if (!draftedFigures().includes(number)) pick(toggled(store.picked ?? [], number));
}

/** @param {Point} to */
export function planBody(to) {
  const building = buildingAt(to);
  const level = building ? (store.levels[building.id] ?? 0) : 0;
  const { mode = "go", subject = null } = store.mode ?? {};
  const onTable = [clamp(to[0], 0, store.scene.width), clamp(to[1], 0, store.scene.depth)];
  return { ...aboutSelection(), to: onTable, level, mode, subject };
}

/** @type {(to: Point) => Promise<Offer | undefined>} */
export const planFor = (to) => inquire("plan", planBody(to));

/**
 * Says why the player can't move this unit now, in the referee's words.
 * @type {(unit: string, to: Point) => Promise<void>}
 */
export async function explainIdle(unit, to) {
  /** @type {Offer | undefined} */
  const offer = await inquire("plan", { unit, to: planBody(to).to });
  if (offer?.refusal) refuse(offer.refusal.text, offer.refusal.rule);
}

/** @type {() => Promise<Offer | undefined>} */
export const advice = () => inquire("advice", {});

/** @param {string} tool */
export function toggleTool(tool) {
  update({ tool: store.tool === tool ? "" : tool });
  if (tool === "sight") loadMenu();
}
