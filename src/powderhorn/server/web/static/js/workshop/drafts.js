// A battle or a force that this browser keeps on the server, and saves as it changes.
import { ask, report, Trouble } from "../api.js";
import { button, fill } from "../dom.js";
import { _ } from "../i18n.js";
import { recalled, remember } from "../settings.js";

const PAUSE = 500; // milliseconds after the last change
const RETRY_AFTER = 2000;
export const PAGES = { battle: "/editor", force: "/forces" };

/** @typedef {keyof typeof PAGES} Kind */

/** Changes wait in the browser until the server has them, so neither a closed tab nor a stopped server loses one.
 * @param {string} id */
const unsavedKey = (id) => `powderhorn.unsaved.${id}`;

/** @param {string} id */
const release = (id) => remember(unsavedKey(id), {});

/**
 * @param {string} text
 * @param {(HTMLElement | false)[]} ways
 */
function showSaving(text, failed = false, ways = []) {
  const shown = document.getElementById("saved");
  shown?.classList.toggle("unsaved", failed);
  if (shown) fill(shown, text, ways);
}

/** @param {Trouble} trouble */
export const showWaiting = ({ status, message }) =>
  showSaving(status ? message : _("Powderhorn does not answer. Your changes wait in this browser."), true);

/** Whether the server is away or busy, so that the same thing is worth asking again. @param {Trouble} trouble */
const isPassing = ({ status }) => [0, 429].includes(status) || status > 500;

/**
 * Asks again for as long as the server is away or busy.
 * @template Answer
 * @param {() => Promise<Answer>} question
 * @param {(trouble: Trouble) => void} [waiting] called before each pause
 */
export async function untilHeard(question, waiting) {
  for (;;) {
    try {
      return await question();
    } catch (trouble) {
      if (!(trouble instanceof Trouble && isPassing(trouble))) throw trouble;
      waiting?.(trouble);
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
    }
  }
}

/** @template {object} Data */
export class Draft {
  #timer = 0;
  /** The data as the server has it, in JSON. */
  #stored;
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
    const waiting = recalled(unsavedKey(this.id));
    if (!waiting.data || JSON.stringify(waiting.data) === this.#stored) {
      release(this.id);
      return showSaving(_("Saved"));
    }
    // The save before it may have arrived without its answer being heard.
    if (waiting.sent !== this.#stored) this.revision = waiting.revision;
    this.save(waiting.data);
  }

  /** @param {Data} data */
  save(data) {
    this.data = data;
    this.#hold();
    showSaving(_("Saving…"));
    this.#sendIn(PAUSE);
  }

  /** Saves now. It is rejected with a Trouble if that fails. */
  flush() {
    clearTimeout(this.#timer);
    this.#saving = this.#saving.catch(() => {}).then(() => this.#send());
    return this.#saving;
  }

  /** @param {number} delay */
  #sendIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush().catch(() => {}), delay);
  }

  /** The last data that went out with no answer yet, in JSON. @type {string | null} */
  #sent = null;

  #hold() {
    remember(unsavedKey(this.id), { revision: this.revision, data: this.data, sent: this.#sent });
  }

  async #send() {
    try {
      while (this.#sent !== null || JSON.stringify(this.data) !== this.#stored) {
        this.#sent ??= JSON.stringify(this.data);
        this.#hold();
        const body = { revision: this.revision, data: JSON.parse(this.#sent) };
        this.revision = (await ask(`/drafts/${this.id}`, body, "PUT")).revision;
        [this.#stored, this.#sent] = [this.#sent, null];
      }
    } catch (trouble) {
      if (trouble instanceof Trouble) this.#complain(trouble);
      throw trouble;
    }
    release(this.id);
    showSaving(_("Saved"));
  }

  /** @param {Trouble} trouble */
  #complain(trouble) {
    const { status, message } = trouble;
    if (isPassing(trouble) || status === 500) {
      showWaiting(trouble);
      return this.#sendIn(RETRY_AFTER);
    }
    this.#sent = null;
    const leave = (/** @type {string} */ id) => {
      release(this.id);
      location.assign(`${PAGES[this.kind]}/${id}`);
    };
    const ways = [
      status !== 413 && button(_("Keep mine as a copy"), () => copyDraft(this).then(leave, report)),
      status !== 404 && button(_("Go back to the saved one"), () => leave(this.id)),
    ];
    showSaving(message, true, ways);
  }
}

/**
 * @template {object} Data
 * @param {string} id
 * @returns {Promise<Draft<Data>>}
 */
export async function openDraft(id) {
  /** @type {Draft<Data>} */
  const draft = new Draft(await ask(`/drafts/${id}`));
  draft.resume();
  return draft;
}

/**
 * @param {Kind} kind
 * @param {object} data
 * @returns {Promise<string>} its id
 */
export async function createDraft(kind, data) {
  return (await ask("/drafts", { kind, data })).id;
}

/**
 * @param {{id: string, kind: Kind, data: object}} draft
 * @returns {Promise<string>} the copy's id
 */
export async function copyDraft({ id, kind, data }) {
  const copy = await ask("/drafts", { kind, data, copy_of: id });
  return copy.id;
}

/** With all that this browser keeps for it. @param {string} id */
export async function deleteDraft(id) {
  await ask(`/drafts/${id}`, undefined, "DELETE");
  release(id);
}

/**
 * @param {File} file
 * @returns {Promise<{id: string, kind: Kind}>}
 */
export function uploadDraft(file) {
  return ask(`/drafts/files?name=${encodeURIComponent(file.name)}`, file);
}
