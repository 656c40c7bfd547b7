// Controls, and rows of them, that several screens make.
/** @import {Attributes, Child} from "./dom.js" */
import { button, h } from "./dom.js";

/** @typedef {[string, string][]} Words each word, and its name */

/** @type {(words: Words, chosen?: unknown) => HTMLElement[]} */
export const options = (words, chosen) =>
  words.map(([value, name]) => h("option", { value, selected: value === chosen }, name));

/** @type {(label: string, words: Words, chosen: unknown, changed?: (word: string) => unknown) => HTMLSelectElement} */
export const dropdown = (label, words, chosen, changed) =>
  h("select", { "aria-label": label, onchange: ({ target }) => changed?.(target.value) }, options(words, chosen));

/** @type {(checked: boolean, changed: (checked: boolean) => unknown, label?: string) => HTMLElement} */
export const checkbox = (checked, changed, label) =>
  h("input", { type: "checkbox", checked, "aria-label": label, onchange: ({ target }) => changed(target.checked) });

/** @type {(label: Child, pressed: boolean, press: () => unknown, attributes?: Attributes) => HTMLElement} */
export const toggleButton = (label, pressed, press, attributes) =>
  button(label, press, { "aria-pressed": pressed, ...attributes });

/** @type {(...buttons: Child[]) => HTMLElement} */
export const buttons = (...children) => h("div", { class: "buttons" }, ...children);

/** @type {(text: Child) => HTMLElement} */
export const hint = (text) => h("p", { class: "hint" }, text);

/** Resolves, when it is closed, to the value of the button that closed it. @type {(dialog: HTMLDialogElement) => Promise<string>} */
export function showDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
