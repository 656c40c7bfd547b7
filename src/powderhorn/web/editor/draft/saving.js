// Saving the draft, and the ways on from it. A new table becomes a draft at its first change.
/** @import {DraftSaver} from "../../shared/drafts/drafts.js" */
/** @import {Data} from "../types.js" */

import { visit } from "../../shared/address.js";
import { report } from "../../shared/api.js";
import { byId, find, onFile } from "../../shared/dom.js";
import { ADDRESSES, editDraft, NEW, openDraft, uploadDraft } from "../../shared/drafts/drafts.js";
import { share } from "../../shared/drafts/sharing.js";
import { reviewSaved } from "../../shared/drafts/status.js";
import { finishTyping } from "../../shared/typing.js";
import { check, events, store } from "./store.js";

const { draft: id, blank = "" } = document.body.dataset;
/** @type {DraftSaver<Data>} */
export const draft = await openDraft(id || NEW, { kind: "battle", data: JSON.parse(blank) });

const save = () => draft.save(JSON.parse(store.typed || store.settled));

export async function draftId() {
  if (draft.id === NEW) {
    save();
    await draft.flush();
  }
  return draft.id;
}

/** Only a battle that is finished can be put to any use but a download. @param {keyof typeof ADDRESSES} use */
async function goOn(use) {
  finishTyping();
  await draft.flush();
  await check();
  if (use !== "download" && !store.sketch.playable) return events.dispatchEvent(new Event("unready"));
  save();
  await draft.flush();
  visit(ADDRESSES[use](draft.id));
}

async function shareBattle() {
  finishTyping();
  save();
  await draft.flush();
  await share(draft.id);
}

/** @param {File} file */
async function open(file) {
  await draft.flush();
  editDraft(await uploadDraft(file));
}

export function wireSaving() {
  events.addEventListener("change", () => {
    report(null);
    save();
  });
  events.addEventListener("typing", save);
  events.addEventListener("redraw", () => setTimeout(reviewSaved));
  // Typing that ends with no change, or with a value that is refused, leaves the battle as it was.
  addEventListener("focusout", () => {
    if (!store.typed) return;
    store.typed = "";
    save();
  });
  for (const use of /** @type {const} */ (["play", "simulate", "print", "download"]))
    byId(use).addEventListener("click", () => goOn(use).catch(report));
  byId("share").addEventListener("click", () => shareBattle().catch(report));
  onFile(find("#file"), (file) => open(file).catch(report));
}
