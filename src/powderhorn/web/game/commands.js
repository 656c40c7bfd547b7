// Giving orders, watching what comes of them, and handing the table back to the player.
/** @import {Frame, ShownGame, ShownStep} from "answers" */
/** @import {Offer, Order} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { ask, hasStatus, isPassing, questionsAnswered, report, Trouble } from "../shared/api.js";
import { sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { hurry, playStep } from "../shared/playback.js";
import { RETRY_AFTER } from "../shared/request.js";
import { pace, settings } from "../shared/settings.js";
import { ignoreSecondTap } from "../shared/taps.js";
import { confirmBlast, confirmEnd, handOver, showVerdict } from "./dialogs.js";
import { refuse, showRefusal } from "./refusals.js";
import { loadMenu, pick, planBody, select } from "./selection.js";
import {
  draftedFigures,
  draftedJobs,
  gamePath,
  isAwaited,
  isUnloaded,
  readyUnits,
  store,
  unitOf,
  unloadedUnits,
  update,
} from "./store.js";
import { beginWatch, orderOnWatch, recall } from "./watch.js";

export const POLL = 50; // milliseconds
let retry = 0;
let unsentAt = -1; // the revision at which an order got no answer
let undoAsked = false;
/** The sides whose remaining units the computer places, each time that it is their turn. @type {Set<string | null>} */
const placedForMe = new Set();

/**
 * @param {unknown} trouble
 * @param {boolean} ordering whether it met something that the player asked to have done
 */
export async function recover(trouble, ordering = false) {
  const status = trouble instanceof Trouble ? trouble.status : -1;
  if (ordering && status === 0) unsentAt = store.revision;
  const passing = status === 0 || (store.thinking && status >= 500); // the player can't ask for a reply again
  const outdated = status === 409 || (ordering && status === 500); // a fault may have come after the order was stored
  if (outdated) await ask(gamePath).then(settle, reconnect);
  else update({ busy: passing, thinking: false });
  if (status === 0) report(new Trouble(_("The server does not answer. Waiting for it."), 0));
  else if (status < 500) showRefusal(trouble);
  else report(trouble);
  if (passing) reconnect();
}

/** What is known of an order that got no answer. @param {number} revision the game's, now */
function fateOfOrder(revision) {
  if (unsentAt < 0) return null;
  if (revision === unsentAt) return new Trouble(_("Your last order did not arrive. Give it again."), 0);
  // Where others play too, the change may be theirs.
  const unsure = _("The answer to your last order was lost. The table and the log show the game as it now stands.");
  return store.company.linked ? new Trouble(unsure, 0) : null;
}

/** Keeps asking until the server is back, and then takes up the game as it has it. */
function reconnect() {
  clearTimeout(retry);
  update({ busy: true, byOthers: false });
  retry = setTimeout(async () => {
    const game = await ask(gamePath).catch((trouble) => (isPassing(trouble) ? reconnect() : report(trouble)));
    if (!game) return;
    report(fateOfOrder(game.revision));
    unsentAt = -1;
    await settle(game);
  }, RETRY_AFTER);
}

export const refuseAsOvertaken = () =>
  refuse(_("The game moved on while you were giving that order, so it was not given."));

/**
 * Gives a choice's order; or, when figures are getting different jobs, adds it to the draft.
 * @param {Offer} choice
 */
export async function choose(choice) {
  const { order, refusal, label } = choice;
  if (refusal) return refuse(refusal.text, refusal.rule);
  if (!order) return;
  ignoreSecondTap();
  if (!store.picked || !order.do) return giveChoice(choice);
  const given = order.do.slice(draftedJobs().length).flatMap((job) => job.figures ?? []);
  update({ draft: choice, draftLabels: [...store.draftLabels, `${label}: ${given.join(", ")}`] });
  const free = unitOf(store.selected)?.figures.filter((figure) => !draftedFigures().includes(figure.number)) ?? [];
  return free.length ? pick(free.map((figure) => figure.number)) : giveChoice(choice);
}

/** @param {Offer} choice */
async function giveChoice({ order, bursts }) {
  if (order && (!bursts || (await confirmBlast()))) await give(order);
}

/** Gives the jobs drafted so far. */
export const carryOut = () => store.draft && giveChoice(store.draft);

/** @param {Point} to */
export async function goTo(to) {
  if (store.busy) return;
  ignoreSecondTap();
  const planned = ask(`${gamePath}/plan`, planBody(to));
  update({ busy: true, byOthers: false });
  const choice = await planned.catch((trouble) => recover(trouble, true));
  if (!choice) return;
  update({ busy: false });
  if (choice.refusal && !store.menu) await loadMenu();
  await choose(choice);
}

/**
 * Runs one change of the game, with the player's hands off the table meanwhile.
 * @param {() => Promise<void>} change
 * @param {boolean} byOthers so that jobs which the player has half given out are kept
 */
async function changing(change, byOthers = false) {
  if (store.busy) return store.byOthers && !byOthers ? refuseAsOvertaken() : undefined;
  const { seat } = store.frame;
  undoAsked = false;
  // Another's order must not sweep away the reason why this player's was refused.
  if (!byOthers || !store.company.linked || store.company.umpire) report(null);
  const onWatch = (store.selected ?? "") in store.watching; // such an order is given before the notice can be read
  if (!byOthers && store.frame.awaited.kind === "action" && isAwaited() && !onWatch) store.happenings = [];
  update({ busy: true, byOthers, skipping: false, option: null, menu: null, sight: null });
  try {
    await questionsAnswered(); // or they would come back as out of date
    await change();
  } catch (trouble) {
    await recover(trouble, !store.thinking);
    if (!store.busy) await loadMenu();
    return;
  }
  await settle({}, seat, byOthers);
}

/**
 * Shows what others have done, or what has come of a proposal or a ruling.
 * @param {() => Promise<ShownGame>} answer
 */
export function takeIn(answer) {
  return changing(() => follow(answer()), true);
}

/** Sends a proposal, or an answer to one, once any order has been shown. @type {(route: string, body: object) => Promise<void>} */
export async function submit(route, body) {
  while (store.busy) await sleep(POLL);
  return takeIn(() => ask(`${gamePath}/${route}`, { revision: store.revision, ...body }));
}

/**
 * Gives orders for as long as `next` has one, the card and the seat stay the same, and it is the player's move.
 * @param {() => Order | undefined | Promise<Order | undefined>} next
 * @param {boolean} pause before the next card, so that the last order can still be undone
 */
function giveWhile(next, pause = settings.nextCard !== "at_once") {
  const moment = () => JSON.stringify([store.frame.seat, store.frame.turn, store.frame.deck, store.frame.awaited.kind]);
  const began = moment();
  return changing(async () => {
    for (let order = await next(); order; order = moment() === began && isAwaited() ? await next() : undefined) {
      await follow(ask(`${gamePath}/orders`, { revision: store.revision, order, pause }));
    }
  });
}

/**
 * Shows an order, and then each of the computer's as it comes. It thinks of the next while the last is being shown.
 * @param {Promise<ShownGame> | null} asked
 */
async function follow(asked) {
  while (asked) {
    /** @type {ShownGame} */
    const { steps, ...now } = await asked;
    asked = now.thinking ? reply(now.revision) : null;
    asked?.catch(() => {}); // its failure is met above, once this order has been shown
    store.thinking = false;
    await show(steps);
    if (asked) update(now);
    else Object.assign(store, now); // not drawn yet, since a friend's curtain may have to fall first
  }
}

/**
 * The computer's next order; or the game as it is, if another tab has got further.
 * @param {number} revision
 * @returns {Promise<ShownGame>}
 */
async function reply(revision) {
  try {
    return await ask(`${gamePath}/replies`, { revision });
  } catch (trouble) {
    if (!hasStatus(trouble, 409)) throw trouble;
    return { steps: [], ...(await ask(gamePath)) };
  }
}

/**
 * @param {Order} order
 * @param {boolean} [pause]
 */
export function give(order, pause) {
  const orders = [order];
  return giveWhile(() => orders.pop(), pause);
}

/**
 * Asks first, if one of these units would be left holding a grenade that is about to burst.
 * @param {(string | null)[]} units
 */
async function mayIdle(units) {
  return !units.some((id) => unitOf(id)?.figures.some((figure) => figure.fuse === 1)) || (await confirmBlast());
}

/** @type {(unit: string) => Order} */
const reloading = (unit) => ({ unit, do: [{ reload: true }] });

/** Whoever can reload does so first, since it costs nothing. */
export async function endCard() {
  ignoreSecondTap();
  const orders = [...unloadedUnits().map(reloading), { end_card: true }];
  if (await mayIdle(readyUnits())) await giveWhile(() => orders.shift(), false);
}

export async function callItADay() {
  if (await confirmEnd()) await give({ end_game: true }, false);
}

/** An order that is still being shown is taken back once it has settled. */
export function undo() {
  if (store.busy) {
    undoAsked = true;
    return skip();
  }
  if (!store.canUndo) return refuse(store.whyNoUndo);
  placedForMe.clear();
  return changing(async () => {
    Object.assign(store, await ask(`${gamePath}/undo`, { revision: store.revision }));
    for (const unit of store.frame.awaited.units) recall(unit); // or its watch would give the same order again
  });
}

/** The selected unit reloads, or waits, for the rest of its activation. */
export async function standFast() {
  const unit = store.selected;
  if (!unit || !(await mayIdle([unit]))) return;
  const order = () => (isUnloaded(unit) ? reloading(unit) : { unit, do: [] });
  await giveWhile(() => (unitOf(unit)?.actions ? order() : undefined));
}

export function allReload() {
  const orders = unloadedUnits().map(reloading);
  return giveWhile(() => orders.shift());
}

export function keepWatch() {
  const order = beginWatch() && orderOnWatch();
  if (order) give(order, false);
}

export function deployForMe() {
  const { side } = store.frame.awaited;
  async function advised() {
    placedForMe.delete(side); // unless there is a place for this one, or it would be asked for without end
    const { order } = await ask(`${gamePath}/advice`, { revision: store.revision });
    if (order) placedForMe.add(side);
    return order;
  }
  return giveWhile(() => (isAwaited() ? advised() : undefined), false);
}

export function skip() {
  store.skipping = true;
  hurry();
}

/** @param {ShownStep[]} steps */
async function show(steps) {
  for (const step of steps) {
    const before = store.frame;
    store.log = [...store.log, ...step.log];
    // One who gives no orders would never be rid of them.
    const kept = store.seats.length || step.frame.turn === store.frame.turn ? store.happenings : [];
    store.happenings = [...kept, ...step.log.filter((line) => line.tone === "event")];
    if (store.skipping || !pace()) continue;
    update({});
    await playStep(theMap(), step, before, () => store.skipping);
    update({ frame: { ...step.frame, seat: before.seat }, levels: {} });
  }
}

/**
 * Hands the table back to the player, with the next unit selected, once the computer has had its moves.
 * @param {{frame?: Frame}} fresh
 * @param {string | null} seat whose the screen was until now
 * @param {boolean} byOthers
 * @returns {Promise<void>}
 */
export async function settle(fresh, seat = null, byOthers = false) {
  const frame = fresh.frame ?? store.frame;
  const secrets = frame.units.some(
    ({ hides, figures, status }) => hides !== null && (figures.length || status === "unplaced"),
  );
  if (store.seats.length > 1 && seat !== frame.seat) {
    store.peeking = null;
    if (secrets || frame.shared?.curtain) await handOver(frame.seat, secrets);
  }
  Object.assign(store, fresh, { busy: false });
  if (store.thinking) return changing(() => follow(reply(store.revision)));
  if (undoAsked && store.canUndo) return undo();
  if (undoAsked) refuse(store.whyNoUndo);
  undoAsked = false;
  if (frame.turn) placedForMe.clear();
  if (frame.awaited.kind === "deploy" && placedForMe.has(frame.awaited.side) && isAwaited()) return deployForMe();
  const ready = readyUnits();
  const begun = ready.find((id) => (unitOf(id)?.actions ?? 0) < (frame.card?.actions ?? 0));
  const troops = ready.find((id) => store.scene.units[id].badge !== "officer");
  const kept = store.company.linked ? ready.find((id) => id === store.selected) : undefined; // through others' orders
  if (byOthers && kept && store.picked) return loadMenu();
  await select(begun ?? kept ?? ready.find((id) => id in store.watching) ?? troops ?? ready[0] ?? null);
  if (frame.verdict) showVerdict();
  const order = orderOnWatch();
  if (order) await give(order, false);
}
