// The steps to undo outlive a visit to another page in the same tab: to play the battle, say, and come back.
import { recalled, remember, THIS_TAB } from "../../shared/storage.js";
import { store } from "./store.js";

const KEY = "powderhorn.steps";
const ROOM = 1_000_000; // letters each way, well within what a browser keeps for a tab

/** The latest that fit. @param {string[]} steps */
function latest(steps) {
  let letters = 0;
  const isTooOld = (/** @type {string} */ step) => {
    letters += step.length;
    return letters > ROOM;
  };
  return steps.slice(steps.findLastIndex(isTooOld) + 1);
}

export function wireHistory() {
  const { page, settled, past, future } = recalled(KEY, THIS_TAB);
  if (page === location.pathname && settled === store.settled) Object.assign(store, { past, future });
  addEventListener("pagehide", () => {
    const { settled, typed, past, future } = store;
    const steps =
      typed && typed !== settled
        ? { settled: typed, past: latest([...past, settled]), future: [] }
        : { settled, past: latest(past), future: latest(future) };
    // With no room, the steps end with the page. The battle itself is saved.
    remember(KEY, { page: location.pathname, ...steps }, THIS_TAB);
  });
}
