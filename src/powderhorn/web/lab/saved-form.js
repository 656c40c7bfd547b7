// Keeps the laboratory's form in this browser, through a change of language, a reload, a link or a closed tab.
import { onLeaving } from "../shared/lifecycle.js";
import { recalled, remember } from "../shared/storage.js";

/** @typedef {{value: string, name: string, scenario: object, warnings: string[], second: boolean}} Opened a file */
/** @typedef {{picks: string, files: Opened[]}} Draft `picks` are the fields, as in a query */

const KEY = "powderhorn.laboratory";

/**
 * @param {HTMLFormElement} form
 * @param {() => Draft & {done: boolean}} read `done` if the same link should start afresh
 */
export function keepDraft(form, read) {
  let [touched, translating] = [keptDraft() !== null, false];
  function keep() {
    if (!touched) return;
    const draft = { ...read(), search: location.search, translating };
    // A large file may not fit. It is still on its owner's disk, which the rest is not.
    if (!remember(KEY, draft)) remember(KEY, { ...draft, files: [] });
  }
  for (const link of document.querySelectorAll("a[data-language]"))
    link.addEventListener("click", () => (translating = true));
  for (const kind of ["input", "change", "click"]) {
    form.addEventListener(kind, () => {
      touched = true;
      keep();
    });
  }
  onLeaving(keep);
}

/** @returns {Draft | null} */
export function keptDraft() {
  const draft = recalled(KEY);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const afresh = draft.done && !draft.translating && arrival?.type === "navigate";
  return draft.search === location.search && !afresh ? draft : null;
}

/**
 * Unlike FormData, it has the fields of the questions that are not chosen.
 * @param {HTMLFormElement} form
 */
export function picksOf(form) {
  const picks = new URLSearchParams();
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    if (field.checked || !["checkbox", "radio"].includes(field.type)) picks.append(field.name, field.value);
  }
  return picks;
}

/**
 * Leaves a list as it is if it has no such option.
 * @param {Element | null} field
 * @param {string | null | undefined} value
 */
export function put(field, value) {
  if (typeof value !== "string") return;
  if (field instanceof HTMLInputElement) field.value = value;
  if (field instanceof HTMLSelectElement && [...field.options].some((each) => each.value === value)) {
    field.value = value;
  }
}
