// The line in the bar that says whether a draft is saved.
/** @import {Trouble} from "../api.js" */
import { fill } from "../dom.js";
import { _ } from "../i18n.js";

const shown = document.getElementById("saved");
let saved = false;
/** The field that was typed in last. @type {HTMLInputElement | null} */
let typedIn = null;

/**
 * @param {string} text
 * @param {(HTMLElement | false)[]} ways
 */
function show(text, failed = false, ways = []) {
  shown?.classList.toggle("unsaved", failed);
  if (shown) fill(shown, text, ways);
}

export function showSaved() {
  saved = true;
  const refused =
    typedIn?.isConnected &&
    (!typedIn.validity.valid || (typedIn.type === "number" && !typedIn.value && !typedIn.placeholder));
  show(refused ? _("Not valid, so not saved") : _("Saved"));
}

export function showSaving() {
  saved = false;
  show(_("Saving…"));
}

/**
 * @param {string} cause
 * @param {(HTMLElement | false)[]} [ways]
 */
export function showUnsaved(cause, ways) {
  saved = false;
  show(cause, true, ways);
}

/**
 * @param {Trouble} trouble
 * @param {boolean} held whether the browser has kept the changes
 */
export function showWaiting({ status, message }, held) {
  const away = held
    ? _("Powderhorn does not answer. Your changes wait in this browser.")
    : _("Powderhorn does not answer, and this browser can't store your changes. Keep this page open.");
  showUnsaved(status ? message : away);
}

/** For when a field that was not valid may have been put right, or taken away. */
export const reviewSaved = () => saved && showSaved();

addEventListener("input", ({ target }) => {
  // The name of a new entry is no part of the draft until it is added.
  typedIn = target instanceof HTMLInputElement && !target.closest(".field.new") ? target : null;
  reviewSaved();
});
addEventListener("focusout", reviewSaved);
