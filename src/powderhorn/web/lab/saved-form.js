// Keeps the laboratory's form in this browser, through a change of language, a reload, a link or a closed tab.
import { onLeaving } from "../shared/lifecycle.js";
import { recalled, remember } from "../shared/storage.js";

/** @typedef {{value: string, name: string, scenario: object, warnings: string[], second: boolean}} Opened a file */
/** @typedef {{picks: string, files: Opened[]}} SavedForm `picks` are the fields, as in a query */

const KEY = "powderhorn.laboratory";

/**
 * @param {HTMLFormElement} form
 * @param {() => SavedForm & {done: boolean}} read `done` if the same link should start afresh
 */
export function keepForm(form, read) {
  let [touched, translating] = [keptForm() !== null, false];
  function keep() {
    if (!touched) return;
    const saved = { ...read(), search: location.search, translating };
    // A large file may not fit. It is still on its owner's disk, which the rest is not.
    if (!remember(KEY, saved)) remember(KEY, { ...saved, files: [] });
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

/** @returns {SavedForm | null} */
export function keptForm() {
  const saved = recalled(KEY);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const afresh = saved.done && !saved.translating && arrival?.type === "navigate";
  return saved.search === location.search && !afresh ? saved : null;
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
