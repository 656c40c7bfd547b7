// A battle or a force that this browser keeps on the server, and saves as it changes.
import { addressOf, visit } from "../address.js";
import { ask, hasStatus, isPassing, make, needed, newKey, report, send, Trouble } from "../api.js";
import { button } from "../dom.js";
import { _ } from "../i18n.js";
import { onLeaving } from "../lifecycle.js";
import { isSame } from "../lists.js";
import { recalled, remember } from "../storage.js";
import { showSaved, showSaving, showStatus, showWaiting } from "./status.js";

const PAUSE = 500; // milliseconds after the last change
const RETRY_AFTER = 2000;
const OFFERS = 20;
/** The id of a draft that the server has yet to make. It does so at the first save. */
export const NEW = "new";
/** Where a draft leads: to the page that edits its kind, or to a use of it. @satisfies {Record<string, (id: string) => string>} */
export const ADDRESSES = {
  battle: (id) => `/editor/${id}`,
  force: (id) => `/forces/${id}`,
  mend: (id) => `/editor/${id}?problem=1`,
  play: (id) => `/drafts/${id}/play`,
  battles: (id) => `/forces/${id}/battles`,
  simulate: (id) => `/lab?draft=${id}`,
  print: (id) => `/drafts/${id}/print`,
  download: (id) => `/api/drafts/${id}/file`,
};

/** @typedef {"battle" | "force"} Kind */

/** @type {(draft: {id: string, kind: Kind}) => void} */
export const editDraft = ({ id, kind }) => visit(ADDRESSES[kind](id));

/** Changes wait in the browser until the server has them, so neither a closed tab nor a stopped server loses one.
 * @param {string} id */
const unsavedKey = (id) => `powderhorn.unsaved.${id}`;

/** @param {string} id */
const release = (id) => remember(unsavedKey(id), {});

/** @template {object} Data */
export class DraftSaver {
  #timer = 0;
  /** The data as the server has it, in JSON. */
  #stored;
  /** The last data that went out with no answer yet, in JSON. @type {string | null} */
  #sent = null;
  /** Earlier data of this page's, in JSON, which another page may have found waiting and saved. @type {string[]} */
  #offered = [];
  /** Whether the browser has kept what is not yet saved. */
  #held = true;
  /** It waits with a new draft, so that a page which asks again gets the same one. @type {string} */
  #key = recalled(unsavedKey(NEW)).key ?? newKey();
  /** @type {Promise<void>} */
  #saving = Promise.resolve();

  /** @param {{id: string, kind: Kind, revision: number, data: Data}} kept */
  constructor({ id, kind, revision, data }) {
    this.id = id;
    this.kind = kind;
    this.revision = revision;
    this.data = data;
    this.#stored = JSON.stringify(data);
  }

  /** Takes up what an earlier page could not save. */
  resume() {
    onLeaving(() => this.#timer && this.flush().catch(() => {}));
    addEventListener("beforeunload", (event) => this.#held || event.preventDefault());
    const waiting = recalled(unsavedKey(this.id));
    // The save before it may have arrived without its answer being heard, or may be on its way still.
    if (waiting.sent) this.#offered.push(waiting.sent);
    if (!waiting.data || JSON.stringify(waiting.data) === this.#stored) {
      release(this.id);
      return this.id === NEW || showSaved();
    }
    if (waiting.sent !== this.#stored) this.revision = waiting.revision;
    this.save(waiting.data);
  }

  /** @param {Data} data */
  save(data) {
    this.data = data;
    this.#offered = [...this.#offered.slice(-OFFERS), JSON.stringify(data)];
    this.#hold();
    showSaving();
    if (this.id === NEW) this.#stored = "";
    this.#sendIn(this.id === NEW ? 0 : PAUSE);
  }

  /** Saves now. It is rejected with a Trouble if that fails. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saving = this.#saving.catch(() => {}).then(() => this.#send());
    return this.#saving;
  }

  /** @param {number} delay */
  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush().catch(() => {}), delay);
  }

  #hold() {
    const waiting = { revision: this.revision, data: this.data, sent: this.#sent, key: this.#key };
    this.#held = remember(unsavedKey(this.id), waiting);
  }

  async #create() {
    const { id, revision, data } = await send("/drafts", { kind: this.kind, data: this.data }, "POST", this.#key);
    [this.id, this.revision, this.#stored] = [id, revision, JSON.stringify(data)];
    history.replaceState(null, "", addressOf(ADDRESSES[this.kind](id)));
    release(NEW);
  }

  /** @param {string} text */
  async #put(text) {
    try {
      const body = { revision: this.revision, data: JSON.parse(text) };
      [this.revision, this.#stored] = [(await ask(`/drafts/${this.id}`, body, "PUT")).revision, text];
    } catch (trouble) {
      if (!hasStatus(trouble, 409)) throw trouble;
      // It is no conflict if the server holds only what this page knew or wrote.
      const { revision, data } = await ask(`/drafts/${this.id}`);
      const stored = JSON.stringify(data);
      if (revision === this.revision || ![this.#stored, ...this.#offered].includes(stored)) throw trouble;
      [this.revision, this.#stored] = [revision, stored];
    }
  }

  async #send() {
    try {
      while (this.#sent !== null || JSON.stringify(this.data) !== this.#stored) {
        this.#sent ??= JSON.stringify(this.data);
        this.#hold();
        await (this.id === NEW ? this.#create() : this.#put(this.#sent));
        this.#sent = null;
      }
    } catch (trouble) {
      if (trouble instanceof Trouble) this.#complain(trouble);
      throw trouble;
    }
    [this.#offered, this.#held] = [[], true];
    release(this.id);
    if (this.id !== NEW) showSaved();
  }

  /** @param {Trouble} trouble */
  #complain(trouble) {
    const { status, message } = trouble;
    if (isPassing(trouble) || status === 500) {
      showWaiting(trouble, this.#held);
      return this.#sendIn(RETRY_AFTER);
    }
    this.#sent = null;
    const leave = (/** @type {{id: string, kind: Kind}} */ draft) => {
      release(this.id);
      this.#held = true;
      editDraft(draft);
    };
    const ways = [
      status !== 413 && button(_("Keep mine as a copy"), () => copyDraft(this).then(leave, report)),
      status !== 404 && button(_("Go back to the saved one"), () => leave(this)),
    ];
    showStatus("unsaved", message, this.id === NEW ? [] : ways);
  }
}

/**
 * @template {object} Data
 * @param {string} id
 * @param {{kind: Kind, data: Data}} [blank] what a new one starts as
 * @returns {Promise<DraftSaver<Data>>}
 */
export async function openDraft(id, blank) {
  /** @type {DraftSaver<Data>} */
  const draft = new DraftSaver(
    id === NEW && blank ? { id, revision: 0, ...blank } : await needed(() => ask(`/drafts/${id}`)),
  );
  draft.resume();
  return draft;
}

/**
 * A draft to play, copy or study. Whatever waits for it in this browser is saved first.
 * @param {string} id
 */
export async function currentDraft(id) {
  const path = `/drafts/${encodeURIComponent(id)}`;
  const waiting = recalled(unsavedKey(id));
  const kept = await ask(path);
  if (!waiting.data) return kept;
  const stored = JSON.stringify(kept.data);
  const revision = waiting.sent === stored ? kept.revision : waiting.revision;
  if (JSON.stringify(waiting.data) !== stored)
    await ask(path, { revision, data: waiting.data }, "PUT").catch((trouble) => {
      if (isPassing(trouble)) throw trouble;
      const cause = trouble.message;
      throw new Trouble(_("Your latest changes could not be saved. {cause} Open it to settle that.", { cause }), 409);
    });
  // Its own page may be open still, and have gone further.
  if (isSame(recalled(unsavedKey(id)), waiting)) release(id);
  return { ...kept, data: waiting.data };
}

/** Whether changes to it wait in this browser. @param {string} id */
export const isWaiting = (id) => Boolean(recalled(unsavedKey(id)).data);

/** @type {(kind: Kind, data: object, original?: string) => Promise<{id: string, kind: Kind}>} */
export const createDraft = async (kind, data, original) => ({
  kind,
  id: (await make("/drafts", { kind, data, copy_of: original })).id,
});

/** @param {{id: string, kind: Kind, data: object}} draft */
export const copyDraft = ({ id, kind, data }) => createDraft(kind, data, id);

/** With any changes that wait for it. @param {string} id */
export async function deleteDraft(id) {
  await ask(`/drafts/${id}`, undefined, "DELETE");
  release(id);
}

/** @type {(file: File) => Promise<{id: string, kind: Kind}>} */
export const uploadDraft = (file) => ask(`/drafts/files?name=${encodeURIComponent(file.name)}`, file);

/** @param {File} file */
export async function uploadForce(file) {
  const draft = await uploadDraft(file);
  if (draft.kind === "force") return draft;
  await deleteDraft(draft.id);
  throw new Trouble(_("This file is a battle, not a force. Open it from the home page."), 400);
}
