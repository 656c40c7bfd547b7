// What is wrong with a field, in the page's language. A browser has words of its own for that, in its own language.
import { _ } from "./i18n.js";

/** @param {HTMLInputElement} field */
function complaintOf({ validity, min, max, step, title }) {
  if (validity.badInput) return _("Enter a number.");
  if (validity.valueMissing) return _("Fill this in.");
  if (validity.rangeUnderflow) return _("The least is {least}.", { least: min });
  if (validity.rangeOverflow) return _("The most is {most}.", { most: max });
  if (validity.stepMismatch)
    return Number(step || 1) === 1 ? _("Enter a whole number.") : _("It goes in steps of {step}.", { step });
  return `${_("That can't be used here.")} ${title}`.trim();
}

export function wordComplaints() {
  /** @type {HTMLInputElement[]} */
  const worded = [];
  /** @param {Event} event */
  function word({ target }) {
    if (!(target instanceof HTMLInputElement) || target.validity.customError) return;
    target.setCustomValidity(complaintOf(target));
    worded.push(target);
  }
  // A field counts as wrong for as long as it has these words, so they last only until the player's next move.
  function forget() {
    for (const field of worded.splice(0)) field.setCustomValidity("");
  }
  addEventListener("invalid", word, true);
  for (const kind of ["input", "change", "keydown", "click"]) addEventListener(kind, forget, true);
}
