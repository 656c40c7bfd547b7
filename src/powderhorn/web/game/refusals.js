// Telling the player why something was not done, and taking the notice down once it is out of date.
/** @import {Attributes} from "../shared/dom.js" */
import { report, Trouble } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { isAwaited, store } from "./store.js";

const READING = 6000; // milliseconds that a notice stays at least, however fast others play
/** The refusal on show. @type {{text: string, revision: number, time: number, waiting: boolean} | null} */
let shown = null;
let timer = 0;

/** @type {(text: string, rule?: string | null) => void} */
export const refuse = (text, rule = null) => showRefusal(new Trouble(text, 422, rule));

/** @param {unknown} trouble */
export function showRefusal(trouble) {
  clearTimeout(timer);
  report(trouble);
  shown = {
    text: byId("trouble").textContent ?? "",
    revision: store.revision,
    time: performance.now(),
    waiting: !isAwaited(),
  };
}

/** Any other notice, such as that of a lost connection, stays. */
export function dismissRefusal() {
  if (shown?.text === byId("trouble").textContent) report(null);
  shown = null;
}

/** Once the game has moved on, and there has been time to read it; or at once, when it was the player's to wait. */
export function dismissOldRefusal() {
  clearTimeout(timer);
  if (shown?.waiting && isAwaited()) dismissRefusal();
  else if (shown && shown.revision !== store.revision)
    timer = setTimeout(dismissRefusal, shown.time + READING - performance.now());
}

/**
 * For a button that is grey while there is a reason, and tells it when pressed.
 * @type {(why: string | false, act: () => unknown) => Attributes}
 */
export const unless = (why, act) => ({
  "aria-disabled": Boolean(why),
  title: why,
  onclick: why ? () => refuse(why) : act,
});
