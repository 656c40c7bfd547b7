// What the site says by itself: how its start is going, or why it can't start.

const LANGUAGE = "powderhorn.language";
const TROUBLES = ["insecure", "forbidden", "full", "offline", "failed"];

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** That of the last page, or else the browser's. */
export function chooseLanguage() {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(LANGUAGE) ?? "");
  } catch {} // that storage is forbidden is told when it matters
  const all = [...document.querySelectorAll("template")];
  const words = wanted.flatMap((code) => all.filter(({ lang }) => code.startsWith(lang)))[0] ?? all[0];
  document.documentElement.lang = words.lang;
  part("words").replaceChildren(words.content.cloneNode(true));
  part("retry").onclick = () => location.reload();
}

/** @param {string} code */
export function noteLanguage(code) {
  document.documentElement.lang = code;
  try {
    localStorage.setItem(LANGUAGE, code);
  } catch {} // only this page's words depend on it
}

/**
 * @param {string} stage one of words.html
 * @param {number} [share] of the stage that is done
 */
export function showStage(stage, share = 0) {
  const isTrouble = TROUBLES.includes(stage);
  for (const each of document.querySelectorAll("[data-stage]"))
    each.toggleAttribute("hidden", each.getAttribute("data-stage") !== stage);
  Object.assign(document.querySelector("progress") ?? {}, { value: share, hidden: isTrouble });
  part("retry").hidden = !isTrouble;
  if (isTrouble) part("waiting").hidden = false;
}

/** The stage that tells of a browser's error. @param {string} name */
export function stageOf(name) {
  if (name === "QuotaExceededError") return "full";
  return ["SecurityError", "NotAllowedError", "NotSupportedError", "InvalidStateError"].includes(name)
    ? "forbidden"
    : "failed";
}
