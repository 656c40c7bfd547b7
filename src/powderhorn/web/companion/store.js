// What the page shows, and the requests that change it. One runs at a time, in the order of the taps.
/** @import {Line, TallySecrets, TallyStep, TallyView, UndoneStep, Walk} from "answers" */

import { ask, isSilence, needed, report, Trouble, untilHeard } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { onLeaving, onWaking } from "../shared/lifecycle.js";
import { recalled, remember } from "../shared/storage.js";
import { isIgnoringTaps, taps } from "../shared/taps.js";
import { isRewinding, keepHistoryAt, onBack } from "./back.js";

const path = `/companion/${document.body.dataset.tally}`;
const HALF_ENTERED = `powderhorn.step.${document.body.dataset.tally}`;

/** The game, with the step that a redo would put back. @param {Promise<TallyView>} answer */
async function withUndone(answer) {
  const view = await answer;
  const { text } = /** @type {UndoneStep} */ (await ask(`${path}/undone`));
  return { view, undone: text };
}

export const now = {
  ...(await needed(() => withUndone(ask(path)))),
  /** The step that has just been put back. */
  redone: /** @type {string | null} */ (null),
  tab: "play",
  unit: /** @type {string | null} */ (null),
  walk: /** @type {Walk | null} */ (null),
  typing: /** @type {{dice: number[], wanted: Line} | null} */ (null),
  /** A screen that one side alone may see, which waits for that side's press. */
  handover: /** @type {{reader: string, open: () => Promise<void>} | null} */ (null),
  secrets: /** @type {TallySecrets | null} */ (null),
  correcting: false,
};
/** What to show to be sure that no secret is on the screen. */
export const SHARED = { handover: null, secrets: null, walk: null, typing: null };
export const changes = new EventTarget();
/** @type {(() => unknown)[]} */
const queue = [];
let cutOff = false;

function markBusy() {
  byId("companion").ariaBusy = String(queue.length > 0 || isIgnoringTaps() || isRewinding());
}

/** For each sheet that covers the tabs, from the lowest up: what closes it. @returns {Partial<typeof now>[]} */
function sheets() {
  const { unit, walk, handover, secrets, typing } = now;
  return [unit && { unit: null }, (walk || handover || secrets) && SHARED, typing && { typing: null }].filter(
    (closing) => typeof closing === "object" && closing !== null,
  );
}

/** Not while taps wait, which may close a sheet or open one. */
function settle() {
  if (!queue.length || cutOff) keepHistoryAt(sheets().length);
  markBusy();
}

function tellOfChange() {
  const { view, walk, typing } = now;
  const kept = walk && !walk.step.private; // a reload must not put a secret on the screen
  remember(HALF_ENTERED, kept ? { revision: view.revision, step: walk.step, dice: typing?.dice } : {});
  changes.dispatchEvent(new Event("change"));
}

async function workThrough() {
  while (queue.length) {
    try {
      await queue[0]();
      report(null);
    } catch (trouble) {
      if (trouble instanceof Trouble) await recover(trouble).catch(report);
      else reportError(trouble);
      queue.length = 1; // the later taps counted on this one: a die would be taken for the one before it
    }
    queue.shift();
    tellOfChange();
    settle();
  }
}

/** @param {() => unknown} work */
export function then(work) {
  if (queue.push(work) === 1) workThrough();
  markBusy();
}

/** For a tap that was meant for what is on the screen now. @param {() => unknown} work */
export function once(work) {
  if (!queue.length) then(work);
  else if (!cutOff) report(new Trouble(_("That tap was not counted: the one before it has had no answer yet."), 409));
}

/** The tabs can be read while the server is away. @param {() => unknown} move */
function moveAbout(move) {
  if (!cutOff) return then(move);
  move();
  tellOfChange();
  settle();
}

/** @param {Partial<typeof now>} place */
export const show = (place) => moveAbout(() => Object.assign(now, { redone: null }, place));

/** @param {number} depth how many stay open; if negative, how many close */
const closeSheets = (depth) => moveAbout(() => Object.assign(now, ...sheets().slice(depth)));

/** Takes the game as the server has it, and tells whether that is news.
 * @param {{view: TallyView, undone: string | null}} game */
function takeUp(game) {
  if (JSON.stringify(game.view) === JSON.stringify(now.view)) return false;
  Object.assign(now, { ...game, redone: null, ...SHARED, ...(now.walk && { unit: null, tab: "play" }) });
  return true;
}

/** Finds out what has really happened, and says so. @param {Trouble} trouble */
async function recover(trouble) {
  const silent = isSilence(trouble);
  if (!silent && ![409, 500].includes(trouble.status)) return report(trouble);
  const sayWaiting = () => report(new Trouble(_("The server does not answer. Waiting for it."), 0));
  if (silent) sayWaiting();
  cutOff = true;
  const game = await untilHeard(() => withUndone(ask(path)), sayWaiting).finally(() => {
    cutOff = false;
  });
  const moved = takeUp(game);
  if (!silent) report(trouble);
  else if (!moved) report(new Trouble(_("Your last tap did not arrive. Tap it again."), 0));
  else report(queue.length > 1 ? new Trouble(_("Taps made while the server was away were not counted."), 0) : null);
}

/** @param {TallyStep} step */
export async function walkThrough(step) {
  now.walk = await ask(`${path}/walk`, { revision: now.view.revision, step });
}

/** @param {string} side */
export async function readSecrets(side) {
  now.secrets = await ask(`${path}/secrets?${new URLSearchParams({ side })}`);
}

/**
 * @param {TallyStep} step
 * @param {number[]} [dice] the player's own, so far
 */
export async function take(step, dice) {
  const answer = await ask(`${path}/steps`, { revision: now.view.revision, step, dice });
  if (answer.wanted) {
    now.typing = { dice: dice ?? [], wanted: answer.wanted };
    return;
  }
  Object.assign(now, { view: answer, undone: null, redone: null });
  if (now.walk || step.kind === "next") {
    Object.assign(now, { ...SHARED, unit: null, tab: "play" });
    scrollTo(0, 0);
  } else if (now.secrets) await readSecrets(now.secrets.side);
}

export async function undo() {
  Object.assign(now, await withUndone(ask(`${path}/undo`, { revision: now.view.revision })), { redone: null });
}

export async function redo() {
  const redone = now.undone;
  Object.assign(now, await withUndone(ask(`${path}/redo`, { revision: now.view.revision })), { redone });
}

/** Goes on with a step that an earlier page left half entered, and from then on keeps up with the server. */
export function resume() {
  const { revision, step, dice } = recalled(HALF_ENTERED);
  if (revision === now.view.revision)
    then(async () => {
      await walkThrough(step);
      if (dice) await take(step, dice);
    });
  taps.addEventListener("change", markBusy);
  onLeaving(() => {
    if (!(now.secrets || now.walk?.step.private)) return;
    Object.assign(now, SHARED);
    tellOfChange();
  });
  onWaking(async () => {
    const before = now.view;
    const game = await withUndone(ask(path)).catch(() => null); // the next tap meets the same failure, and tells of it
    if (game && !queue.length && now.view === before && takeUp(game)) tellOfChange();
    settle();
  });
  onBack(closeSheets, settle);
  addEventListener("keydown", ({ key }) => key === "Escape" && closeSheets(-1));
  settle();
}
