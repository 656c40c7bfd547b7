// What a player has chosen for themselves, kept in this browser.
import { recalled, remember } from "./storage.js";

const KEY = "powderhorn.settings";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, string>} */
export const settings = { speed: stillness.matches ? "none" : "normal", nextCard: "soon", ...recalled(KEY) };

/** How many times its usual length an animation lasts; 0 for none. */
export function pace() {
  return document.hidden ? 0 : ({ slow: 2, normal: 1, fast: 0.4 }[settings.speed] ?? 0);
}

/** Lets each `setting` of macros.html show and change its own. @param {ParentNode} root */
export function bindSettings(root) {
  for (const select of root.querySelectorAll("select")) {
    if (!(select.name in settings)) continue;
    select.value = settings[select.name];
    select.addEventListener("change", () => {
      settings[select.name] = select.value;
      remember(KEY, { ...recalled(KEY), [select.name]: select.value });
    });
  }
}
