// What a player has chosen for themselves, kept in this browser.
import { h } from "./dom.js";
import { _ } from "./i18n.js";

const KEY = "powderhorn.settings";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} key */
export function recalled(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {}; // storage may be switched off
  }
}

/**
 * @param {string} key
 * @param {object} value an empty one is forgotten
 * @returns {boolean} whether the browser has kept it
 */
export function remember(key, value) {
  try {
    if (Object.keys(value).length) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false; // it then holds for this page alone
  }
}

/** @type {{speed: string, nextCard: string}} */
export const settings = { speed: stillness.matches ? "none" : "normal", nextCard: "soon", ...recalled(KEY) };

/** How many times its usual length an animation lasts; 0 for none. */
export function pace() {
  return document.hidden ? 0 : ({ slow: 2, normal: 1, fast: 0.4 }[settings.speed] ?? 0);
}

/**
 * @param {"speed" | "nextCard"} key
 * @param {string} label
 * @param {Record<string, string>} choices
 */
function control(key, label, choices) {
  const options = Object.entries(choices).map(([value, name]) =>
    h("option", { value, selected: settings[key] === value }, name),
  );
  const select = h("select", { name: key }, options);
  select.addEventListener("change", () => {
    settings[key] = select.value;
    remember(KEY, { ...recalled(KEY), [key]: select.value });
  });
  return h("label", { class: "setting" }, label, select);
}

export function speedControl() {
  return control("speed", _("Animation"), {
    slow: _("slow"),
    normal: _("normal"),
    fast: _("fast"),
    none: _("none at all"),
  });
}

export function nextCardControl() {
  const choices = { soon: _("after a moment to undo"), asked: _("when I say"), at_once: _("at once") };
  return control("nextCard", _("Turn the next card"), choices);
}
