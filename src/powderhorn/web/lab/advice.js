// Apply, Edit and Play, under a run's advice.
/** @import {MendedBattle} from "answers" */
import { addressOf, visit } from "../shared/address.js";
import { ask, hasStatus, Trouble } from "../shared/api.js";
import { byId, h } from "../shared/dom.js";
import { ADDRESSES, currentDraft, isWaiting } from "../shared/drafts/drafts.js";
import { _ } from "../shared/i18n.js";
import { renderPage } from "../shared/templates.js";

const { dataset } = byId("advice");
/** The last change that this page made. @type {MendedBattle | null} */
let made = null;

/**
 * The run's own battle, which is made the first time.
 * @param {boolean} apply
 * @returns {Promise<MendedBattle>}
 */
async function ownBattle(apply) {
  if (dataset.draft && isWaiting(dataset.draft)) await currentDraft(dataset.draft);
  const battle = await ask(`/lab/runs/${document.body.dataset.run}/battle`, { apply });
  dataset.draft = battle.id;
  if (battle.before) made = battle;
  if (apply) show(true, _("Your battle “{name}” now has this change.", { name: battle.name }));
  return battle;
}

/** @type {(applied: boolean, status: string) => void} */
function show(applied, status) {
  renderPage({ "#apply": !applied, "#again": applied, "#take-back": applied && made !== null, "#applied": status });
  byId(applied ? "play" : "apply").focus();
}

async function takeBack() {
  if (!made) return;
  await ask(`/drafts/${made.id}`, { revision: made.revision, data: made.before }, "PUT");
  show(false, _("Your battle “{name}” is as it was.", { name: made.name }));
}

/** @param {"battle" | "play"} use */
async function goOn(use) {
  const apply = "recommended" in dataset;
  const needsNoCopy = use === "play" && !apply && !dataset.draft && dataset.bundled;
  visit(needsNoCopy ? `/scenarios/${dataset.bundled}` : ADDRESSES[use]((await ownBattle(apply)).id));
}

/** @param {() => Promise<unknown>} act */
const explained = (act) => async () => {
  renderPage({ "#misfit": null });
  byId("advice").ariaBusy = "true";
  await act().catch((trouble) => {
    if (!(trouble instanceof Trouble)) throw trouble;
    const { draft } = dataset;
    const way =
      draft &&
      hasStatus(trouble, 409) &&
      h("a", { href: addressOf(ADDRESSES.mend(draft)) }, _("Open it in the editor"));
    renderPage({ "#misfit": [trouble.message, " ", way] });
  });
  byId("advice").ariaBusy = "false";
};

export function wireAdvice() {
  document.getElementById("apply")?.addEventListener(
    "click",
    explained(() => ownBattle(true)),
  );
  renderPage({ "#edit": explained(() => goOn("battle")), "#play": explained(() => goOn("play")) });
  byId("take-back").addEventListener("click", explained(takeBack));
}
