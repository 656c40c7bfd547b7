// What the player does: selecting units, asking for plans, and giving orders.
/** @import {Choice, Frame, Menu, Order, Point, Step, Unit} from "../types.js" */
import { ask, report, Trouble } from "../api.js";
import { animate } from "../map/effects.js";
import { centreOf } from "../map/figures.js";
import { theMap } from "../map/map.js";
import { inBox } from "../map/plane.js";
import { handOver, showVerdict } from "./dialogs.js";
import { gamePath, readyUnits, store, unitOf, update } from "./store.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let menusAsked = 0;

function aboutSelection() {
  return { revision: store.revision, unit: store.selected, figures: store.picked, draft: store.draft };
}

/** @param {unknown} trouble */
export async function recover(trouble) {
  if (trouble instanceof Trouble && trouble.status === 409) await settle(await ask(gamePath));
  else update({ busy: false });
  report(trouble);
}

/** Only the latest answer counts. */
async function loadMenu() {
  const asked = ++menusAsked;
  update({ menu: null });
  if (!store.selected || store.frame.awaited.kind !== "action") return;
  /** @type {Menu | undefined} */
  const menu = await ask(`${gamePath}/menu`, aboutSelection()).catch(recover);
  if (menu && asked === menusAsked) update({ menu, mode: menu.modes[0] ?? null });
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
  update({ selected: id, mode: null, picked: null, draft: [], draftLabels: [], levels });
  if (unit?.figures.length) theMap().camera.bringIntoView(centreOf(unit));
  return loadMenu();
}

/** @param {number[] | null} picked the figures for the next job; null for the whole unit again */
export function pick(picked) {
  update(picked ? { picked } : { picked, draft: [], draftLabels: [] });
  return loadMenu();
}

/**
 * @param {Point} to
 * @returns {Promise<Choice>}
 */
export function plan(to) {
  const building = store.scene.buildings.find((each) => inBox(each.box, to));
  const level = building ? (store.levels[building.id] ?? 0) : 0;
  const { mode = "go", subject = null } = store.mode ?? {};
  /** @type {Point} */
  const onTable = [Math.max(0, Math.min(store.scene.width, to[0])), Math.max(0, Math.min(store.scene.depth, to[1]))];
  return ask(`${gamePath}/plan`, { ...aboutSelection(), to: onTable, level, mode, subject });
}

/**
 * Gives a choice's order; or, when figures are getting different jobs, adds it to the draft.
 * @param {Choice} choice
 */
export async function choose({ order, refusal, label }) {
  if (refusal) return report(new Trouble(refusal.text, 422, refusal.rule));
  if (!order) return;
  if (!store.picked || !order.do) return give(order);
  const given = order.do.slice(store.draft.length).flatMap((job) => job.figures ?? []);
  update({ draft: order.do, draftLabels: [...store.draftLabels, `${label}: ${given.join(", ")}`] });
  const busy = order.do.flatMap((job) => job.figures ?? []);
  const free = unitOf(store.selected)?.figures.filter((figure) => !busy.includes(figure.number)) ?? [];
  return free.length ? pick(free.map((figure) => figure.number)) : give(order);
}

/** @param {Point} to */
export async function goTo(to) {
  if (store.busy) return;
  const planned = plan(to);
  update({ busy: true });
  const choice = await planned.catch(recover);
  update({ busy: false });
  if (choice) await choose(choice);
}

/**
 * Gives orders for as long as `next` has one, and then lets the player act again.
 * @param {() => Order | undefined | Promise<Order | undefined>} next
 */
async function giveWhile(next) {
  if (store.busy) return;
  report(null);
  update({ busy: true, skipping: false, menu: null });
  const seat = store.frame.seat;
  try {
    for (let order = await next(); order; order = store.frame.seat === seat ? await next() : undefined) {
      const { steps, ...now } = await ask(`${gamePath}/orders`, { revision: store.revision, order });
      await show(steps);
      Object.assign(store, now);
    }
  } catch (trouble) {
    await recover(trouble);
    if (!(trouble instanceof Trouble && trouble.status === 0)) await loadMenu();
    return;
  }
  await settle({}, seat);
}

/** @param {Order} order */
export function give(order) {
  const orders = [order];
  return giveWhile(() => orders.pop());
}

/** The selected unit waits for the rest of its activation. */
export function standFast() {
  const unit = unitOf(store.selected);
  let waits = unit?.actions ?? 0;
  const card = store.frame.deck;
  const sameCard = () => JSON.stringify(store.frame.deck) === JSON.stringify(card);
  return giveWhile(() =>
    waits-- > 0 && sameCard() && unitOf(unit?.id ?? null)?.actions ? { unit: unit?.id, do: [] } : undefined,
  );
}

/** @returns {Promise<Choice>} */
export function advice() {
  return ask(`${gamePath}/advice`, { revision: store.revision });
}

export function deployForMe() {
  return giveWhile(async () => (store.frame.awaited.kind === "deploy" ? (await advice()).order : undefined));
}

/** @type {(unit: Unit) => string} */
const stanceOf = (unit) => JSON.stringify(unit.figures.map((figure) => figure.at));

export function keepWatch() {
  const unit = unitOf(store.selected);
  if (!unit) return;
  store.watching[unit.id] = stanceOf(unit);
  const reload = store.menu?.chores.find((choice) => choice.kind === "reload");
  return give(reload?.order ?? { unit: unit.id, do: [] });
}

/** @param {Menu} menu */
export function hasTarget(menu) {
  return Object.values(menu.targets).some((choices) => choices.some((choice) => choice.order));
}

/** A unit on watch reloads or waits by itself, until it has a target or something happens to it. */
function orderOnWatch() {
  const { menu, watching } = store;
  const unit = unitOf(store.selected);
  if (!menu || !unit || !(unit.id in watching)) return null;
  if (watching[unit.id] !== stanceOf(unit) || menu.alarm || hasTarget(menu) || unit.figures.some((f) => f.primed)) {
    delete watching[unit.id];
    update({});
    return null;
  }
  return menu.chores.find((choice) => choice.kind === "reload")?.order ?? { unit: unit.id, do: [] };
}

/** @param {Step[]} steps */
async function show(steps) {
  for (const { frame, effects, log } of steps) {
    const before = store.frame;
    store.log = [...store.log, ...log];
    if (store.skipping || stillness.matches || document.hidden) continue;
    update({});
    for (const effect of effects) if (!store.skipping) await animate(theMap(), effect, before);
    update({ frame: { ...frame, seat: before.seat }, levels: {} });
  }
}

/**
 * Hands the table back to the player, with the next unit selected.
 * @param {{frame?: Frame}} fresh
 * @param {string | null} seat whose the screen was until now
 */
export async function settle(fresh, seat = null) {
  const frame = fresh.frame ?? store.frame;
  const secrets = frame.units.some(
    (unit) => unit.hides !== null && (unit.figures.length || unit.status === "unplaced"),
  );
  if (store.seats.length > 1 && seat !== frame.seat && secrets) await handOver(frame.seat);
  update({ ...fresh, busy: false });
  const ready = readyUnits();
  const begun = ready.find((id) => (unitOf(id)?.actions ?? 0) < (frame.card?.actions ?? 0));
  const troops = ready.find((id) => store.scene.units[id].badge !== "officer");
  await select(begun ?? ready.find((id) => id in store.watching) ?? troops ?? ready[0] ?? null);
  if (frame.verdict) showVerdict();
  const order = orderOnWatch();
  if (order) await give(order);
}
