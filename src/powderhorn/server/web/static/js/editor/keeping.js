// Saving the draft, and the ways on from it. A new table becomes a draft at its first change.
/** @import {Draft} from "../workshop/drafts.js" */
/** @import {Data} from "./types.js" */
import { report, Trouble } from "../api.js";
import { byId, onFile } from "../dom.js";
import { _ } from "../i18n.js";
import { createDraft, openDraft, PAGES, showSaving, untilHeard, uploadDraft } from "../workshop/drafts.js";
import { check, news, store } from "./store.js";

/** @type {Promise<Draft<Data>> | null} */
let opening = document.body.dataset.draft ? openDraft(document.body.dataset.draft) : null;

/** @returns {Promise<Data>} */
export const firstData = async () =>
  opening ? structuredClone((await opening).data) : JSON.parse(document.body.dataset.blank ?? "");

/** Until the server has made a draft of a new table, only this page has it. */
async function begin() {
  const warn = () => showSaving(_("Powderhorn does not answer. Keep this page open until it does."), true);
  const id = await untilHeard(() => createDraft("battle", JSON.parse(store.settled)), warn);
  history.replaceState(null, "", `${PAGES.battle}/${id}`);
  return /** @type {Promise<Draft<Data>>} */ (untilHeard(() => openDraft(id), warn));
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
  const draft = await theDraft();
  draft.save(JSON.parse(store.settled));
  return draft;
}

/**
 * @param {(id: string) => string} address
 * @param {boolean} finished whether only a battle that can be played will do
 */
async function goOn(address, finished) {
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
  news.addEventListener("change", () => {
    report(null);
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
