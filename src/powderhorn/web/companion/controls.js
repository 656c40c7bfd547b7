// Controls big enough for a thumb. Each has a `data-key`, by which it gets the focus back after a redraw.
import { button, h } from "../shared/dom.js";
import { _, brief } from "../shared/i18n.js";

/**
 * @param {string} key
 * @param {string} label
 * @param {number} value
 * @param {[number, number]} limits
 * @param {(change: number) => unknown} nudge
 */
export function stepper(key, label, value, [least, most], nudge) {
  /** @type {(sign: string, change: number, name: string, disabled: boolean) => HTMLElement} */
  const step = (sign, change, name, disabled) =>
    button(sign, () => nudge(change), { class: "step", "aria-label": name, "data-key": `${key}${sign}`, disabled });
  return h(
    "div",
    { class: "line", "data-repeats": true },
    h("span", {}, label),
    step("−", -1, _("{label}: less", { label }), value <= least),
    h("output", { "data-key": key }, brief(value)),
    step("+", 1, _("{label}: more", { label }), value >= most),
  );
}

/**
 * @param {string} key
 * @param {import("../shared/dom.js").Child} label
 * @param {boolean} on
 * @param {() => unknown} flip
 */
export function toggle(key, label, on, flip, look = "fact") {
  return button(label, flip, { class: look, "aria-pressed": String(on), "data-key": key });
}

/**
 * @param {string} key
 * @param {string} label
 * @param {{value: string, label: string}[]} options
 * @param {unknown} chosen
 * @param {(value: string) => unknown} choose
 */
export function chips(key, label, options, chosen, choose) {
  const each = options.map((o) => toggle(`${key}=${o.value}`, o.label, o.value === chosen, () => choose(o.value), ""));
  return h("fieldset", {}, h("legend", {}, label), h("div", { class: each.length > 3 ? "grid" : "chips" }, each));
}

/** @param {() => void} redraw */
export function keepingPlace(redraw) {
  const key = document.activeElement?.getAttribute("data-key");
  redraw();
  const twin = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}
