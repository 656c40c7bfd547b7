// Keeps the laboratory's form through a change of language, a reload, or Back. It is stored nowhere but in this tab.

/** @typedef {{value: string, name: string, scenario: object, warnings: string[], second: boolean}} Opened a file */
/** @typedef {{picks: string, files: Opened[]}} Draft `picks` are the fields, as in a query */

const KEY = "powderhorn.lab";

/** @param {() => Draft} read */
export function keepDraft(read) {
  let translating = false;
  for (const link of document.querySelectorAll("a[data-language]")) {
    link.addEventListener("click", () => {
      translating = true;
    });
  }
  addEventListener("pagehide", () => {
    sessionStorage.setItem(KEY, JSON.stringify({ ...read(), search: location.search, translating }));
  });
}

/**
 * Whoever comes by a link means to start afresh, perhaps with other agreements.
 * @returns {Draft | null}
 */
export function keptDraft() {
  const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return draft?.search === location.search && (draft.translating || arrival?.type !== "navigate") ? draft : null;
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
