// What the page shows, and the requests that change it. One runs at a time, in the order of the taps.
/** @import {Line} from "../types.js" */
/** @import {Step, View, Walk} from "./types.js" */
import { ask, report, Trouble } from "../api.js";
import { byId } from "../dom.js";

const path = `/companion/${document.body.dataset.tally}`;

export const now = {
  view: /** @type {View} */ (await ask(path)),
  tab: "play",
  unit: /** @type {string | null} */ (null),
  walk: /** @type {Walk | null} */ (null),
  typing: /** @type {{dice: number[], wanted: Line} | null} */ (null),
};
export const changes = new EventTarget();
let queue = Promise.resolve();
let waiting = 0;

/** @param {() => unknown} work */
export function then(work) {
  waiting += 1;
  byId("companion").ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      await work();
      report(null);
    } catch (trouble) {
      if (trouble instanceof Trouble && trouble.status === 409) await catchUp();
      if (trouble instanceof Trouble) report(trouble);
      else reportError(trouble);
    }
    waiting -= 1;
    changes.dispatchEvent(new Event("change"));
    byId("companion").ariaBusy = String(waiting > 0);
  });
}

/** For a tap that must not count twice. @param {() => unknown} work */
export function once(work) {
  if (!waiting) then(work);
}

async function catchUp() {
  Object.assign(now, { view: await ask(path).catch(() => now.view), walk: null, typing: null });
}

/** @param {Step} step */
export async function walkThrough(step) {
  now.walk = await ask(`${path}/walk`, { revision: now.view.revision, step });
}

/**
 * @param {Step} step
 * @param {number[]} [dice] the player's own, so far
 */
export async function take(step, dice) {
  const answer = await ask(`${path}/steps`, { revision: now.view.revision, step, dice });
  if (answer.wanted) now.typing = { dice: dice ?? [], wanted: answer.wanted };
  else if (now.walk || step.kind === "next") {
    Object.assign(now, { view: answer, walk: null, typing: null, unit: null, tab: "play" });
    scrollTo(0, 0);
  } else now.view = answer;
}

export async function undo() {
  now.view = await ask(`${path}/undo`, { revision: now.view.revision });
}
