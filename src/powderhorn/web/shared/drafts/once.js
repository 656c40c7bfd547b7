// Makes a draft from a page once, though the player comes Back to that page and presses its button again.
import { ask, hasStatus } from "../api.js";
import { isSame } from "../lists.js";
import { recalled, remember, THIS_TAB } from "../storage.js";
import { createDraft, currentDraft } from "./drafts.js";

/** @typedef {{id: string, kind: import("./drafts.js").Kind}} Made */

const KEY = "powderhorn.made";
const MOST = 12; // pages whose drafts a tab remembers

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let cameBack = arrival?.type !== "navigate";
addEventListener("pageshow", (event) => {
  cameBack ||= event.persisted;
});

const here = () => location.pathname + location.search;

/** The draft that this tab last made from this page, if it is still kept, with the data that it began as. */
async function earlierDraft() {
  const made = recalled(KEY, THIS_TAB)[here()];
  if (!made) return null;
  try {
    return { ...(await currentDraft(made.id)), began: made.data };
  } catch (trouble) {
    if (hasStatus(trouble, 404)) return null;
    throw trouble;
  }
}

/**
 * A draft that has been worked on is never changed here. One that has not follows the page's latest choices.
 * @param {Made["kind"]} kind
 * @param {object} data
 * @returns {Promise<Made>}
 */
export async function draftOnce(kind, data) {
  const earlier = await earlierDraft();
  const [untouched, sameChoice] = [isSame(earlier?.data, earlier?.began), isSame(earlier?.began, data)];
  if (earlier && sameChoice && (untouched || cameBack)) return earlier;
  const follows = earlier && untouched && cameBack;
  if (follows) await ask(`/drafts/${earlier.id}`, { revision: earlier.revision, data }, "PUT");
  const { id } = follows ? earlier : await createDraft(kind, data);
  const others = Object.entries(recalled(KEY, THIS_TAB)).filter(([page]) => page !== here());
  remember(KEY, Object.fromEntries([...others.slice(1 - MOST), [here(), { id, data }]]), THIS_TAB);
  return { id, kind };
}

/** The draft that the same choice would now lead to, if the player has worked on it since. */
export async function changedDraft() {
  const earlier = cameBack ? await earlierDraft() : null;
  return earlier && !isSame(earlier.data, earlier.began) ? earlier : null;
}
