// The line in the bar that says whether a draft is saved.
/** @import {Trouble} from "../api.js" */
import { fill } from "../dom.js";
import { _ } from "../i18n.js";

const shown = document.getElementById("saved");
let saved = false;
/** The field that was typed in last. @type {HTMLInputElement | null} */
let typedIn = null;

/**
 * @param {"saved" | "saving" | "unsaved"} state
 * @param {string} text
 * @param {(HTMLElement | false)[]} [ways] to settle it
 */
export function showStatus(state, text, ways) {
  saved = state === "saved";
  shown?.classList.toggle("unsaved", state === "unsaved");
  if (shown) fill(shown, text, ways);
}

export function showSaved() {
  const refused =
    typedIn?.isConnected &&
    (!typedIn.validity.valid || (typedIn.type === "number" && !typedIn.value && !typedIn.placeholder));
  showStatus("saved", refused ? _("Not valid, so not saved") : _("Saved"));
}

export const showSaving = () => showStatus("saving", _("Saving…"));

/**
 * @param {Trouble} trouble
 * @param {boolean} held whether the browser has kept the changes
 */
export function showWaiting({ status, message }, held) {
  const away = held
    ? _("Powderhorn does not answer. Your changes wait in this browser.")
    : _("Powderhorn does not answer, and this browser can't store your changes. Keep this page open.");
  showStatus("unsaved", status ? message : away);
}

/** For when a field that was not valid may have been put right, or taken away. */
export const reviewSaved = () => saved && showSaved();

addEventListener("input", ({ target }) => {
  // The name of a new entry is no part of the draft until it is added.
  typedIn = target instanceof HTMLInputElement && !target.closest(".field.new") ? target : null;
  reviewSaved();
});
addEventListener("focusout", reviewSaved);
