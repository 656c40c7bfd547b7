// Saving the draft, and the ways on from it. A new table becomes a draft at its first change.
/** @import {Data} from "../types.js" */
import { newKey, report, send, Trouble, untilHeard } from "../../shared/api.js";
import { byId, onFile } from "../../shared/dom.js";
import { Draft, openDraft, PAGES, uploadDraft } from "../../shared/drafts/drafts.js";
import { reviewSaved, showSaving, showWaiting } from "../../shared/drafts/status.js";
import { _ } from "../../shared/i18n.js";
import { recalled, remember } from "../../shared/settings.js";
import { finishTyping } from "../../shared/typing.js";
import { check, news, store } from "./store.js";

const NEW = "powderhorn.unsaved.new"; // where a table waits until the server has made a draft of it

/** @type {Promise<Draft<Data>> | null} */
let opening = document.body.dataset.draft ? openDraft(document.body.dataset.draft) : null;
let isNew = !opening;
/** It waits with the table, so that a page which asks again gets the same draft. @type {string} */
const key = recalled(NEW).key ?? newKey();
let held = true;

const latest = () => JSON.parse(store.typed || store.settled);

/** @returns {Promise<Data>} */
export const firstData = async () =>
  opening
    ? structuredClone((await opening).data)
    : (recalled(NEW).data ?? JSON.parse(document.body.dataset.blank ?? ""));

async function begin() {
  const create = () => send("/drafts", { kind: "battle", data: latest() }, "POST", key);
  /** @type {Draft<Data>} */
  const draft = new Draft(await untilHeard(create, (trouble) => showWaiting(trouble, held)));
  history.replaceState(null, "", `${PAGES.battle}/${draft.id}`);
  draft.resume();
  draft.save(latest());
  isNew = false;
  remember(NEW, {});
  return draft;
}

function theDraft() {
  opening ??= begin().catch((trouble) => {
    opening = null;
    throw trouble;
  });
  return opening;
}

export const draftId = async () => (await theDraft()).id;

async function save() {
  if (isNew) held = remember(NEW, { data: latest(), key });
  if (!opening) showSaving();
  const draft = await theDraft();
  draft.save(latest());
  return draft;
}

/**
 * @param {(id: string) => string} address
 * @param {boolean} finished whether only a battle that can be played will do
 */
async function goOn(address, finished) {
  finishTyping();
  await (await opening)?.flush();
  await check();
  if (finished && !store.sketch.playable) {
    byId("remarks").focus();
    throw new Trouble(_("The battle is not ready yet. {first}", { first: store.sketch.remarks[0].text }), 0);
  }
  const draft = await save();
  await draft.flush();
  location.assign(address(draft.id));
}

/** @param {File} file */
async function open(file) {
  await (await opening)?.flush();
  const { id, kind } = await uploadDraft(file);
  location.assign(`${PAGES[kind]}/${id}`);
}

export function wireKeeping() {
  if (isNew && recalled(NEW).data) save().catch(report);
  news.addEventListener("change", () => {
    report(null);
    save().catch(report);
  });
  news.addEventListener("typing", () => save().catch(report));
  news.addEventListener("redraw", () => setTimeout(reviewSaved));
  // Typing that ends with no change, or with a value that is refused, leaves the battle as it was.
  addEventListener("focusout", () => {
    if (!store.typed) return;
    store.typed = "";
    save().catch(report);
  });
  /** @type {Record<string, (id: string) => string>} */
  const ways = {
    play: (id) => `/drafts/${id}/play`,
    simulate: (id) => `/lab?draft=${id}`,
    print: (id) => `/drafts/${id}/print`,
    download: (id) => `/api/drafts/${id}/file`,
  };
  for (const [way, address] of Object.entries(ways)) {
    byId(way).addEventListener("click", () => goOn(address, way !== "download").catch(report));
  }
  onFile("upload", "file", (file) => open(file).catch(report));
}
