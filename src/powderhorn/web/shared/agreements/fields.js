// Inputs for the values of the rulebook's data, chosen by the kind of value that each has.
/** @import {Child} from "../dom.js" */
import { checkbox, dropdown } from "../controls.js";
import { button, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { isSame, toggled } from "../lists.js";
import { isUnfinished, onTyped } from "../typing.js";

/** @typedef {string | number | boolean} Plain */
/** @typedef {Plain | Plain[]} Value */
/** @typedef {{[key: string]: Value | Tree}} Tree */
/** @typedef {import("../controls.js").Words} Words */

const SETS = ["weapons", "traits", "upgrades", "buildings", "units"];
const OF_ANY_LENGTH = ["cards", "reactions", "none", "light", "dense", "heavy"]; // the last four are spotting's rows

/** @type {(value: unknown) => value is Tree} */
export function isTree(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {Plain} value
 * @param {Words} words
 * @param {(value: Plain) => void} changed
 * @param {string} label
 */
function plainInput(value, words, changed, label) {
  if (typeof value === "boolean") return checkbox(value, changed, label);
  if (typeof value === "number") {
    const input = h("input", { type: "number", step: "any", value, "aria-label": label });
    onTyped(input, () => (input.value ? changed(Number(input.value)) : isUnfinished() || changed("")));
    return input;
  }
  return dropdown(label, value === "" ? [["", _("as usual")], ...words] : words, value, changed);
}

/**
 * Weapons, traits or ids. Their order is kept, as a unit's first weapon is its usual one.
 * @param {Plain[]} values
 * @param {Words} words
 * @param {(values: Plain[]) => void} changed
 */
function wordSet(values, words, changed) {
  let chosen = values;
  return words.map(([word, name]) => {
    const toggle = () => {
      chosen = toggled(chosen, word);
      changed(chosen);
    };
    return h("label", {}, checkbox(values.includes(word), toggle, name), name);
  });
}

/**
 * An input for each of a list's values.
 * @param {{label: string, key: string, words: Words}} what
 * @param {Plain[]} values
 * @param {(values: Plain[]) => void} changed
 */
function listInputs({ label, key, words }, values, changed) {
  const list = h("span", { class: "words" });
  /** @type {(now: Plain[], resized?: boolean) => void} */
  function take(now, resized) {
    values = now;
    changed(values);
    if (resized) draw();
  }
  /** @type {(sign: string, name: string, resized: () => Plain[]) => HTMLElement} */
  const resizer = (sign, name, resized) =>
    button(sign, () => take(resized(), true), {
      "aria-label": name,
      "data-repeats": true,
      disabled: !resized().length,
    });
  function draw() {
    const inputs = values.map((item, i) =>
      plainInput(item, words, (now) => take(values.with(i, now)), `${label} ${i + 1}`),
    );
    const fewer = resizer("−", _("One fewer"), () => values.slice(0, -1));
    const more = resizer("+", _("One more"), () => [...values, values[values.length - 1]]);
    fill(list, inputs, OF_ANY_LENGTH.includes(key) && [fewer, more]);
  }
  draw();
  return list;
}

/** @type {(label: Child, key: string | number, ...inputs: Child[]) => HTMLElement} */
export const row = (label, key, ...inputs) =>
  h("div", { class: "field", "data-key": key }, h("span", {}, label), ...inputs);

/**
 * @param {{label: string, key: string, value: Value, words?: Words, extra?: Node}} what
 * @param {(value: Value) => void} changed
 */
export function field({ label, key, value, words, extra }, changed) {
  const element = row([label, extra], key);
  /** @param {Value} now */
  const note = (now) => {
    element.classList.toggle("changed", !isSame(now, value));
    changed(now);
  };
  if (!Array.isArray(value)) element.append(plainInput(value, words ?? [], note, label));
  else if (words && SETS.includes(key)) element.append(h("span", { class: "words" }, wordSet(value, words, note)));
  else element.append(listInputs({ label, key, words: words ?? [] }, value, note));
  return element;
}

/**
 * A field or a fold for each of these values.
 * @param {{names: Record<string, string>, choices: Record<string, Words>}} terms
 * @param {() => Tree} values
 * @param {(path: string[], value: Value) => void} changed
 * @returns {HTMLElement[]}
 */
export function fieldTree(terms, values, changed) {
  return Object.entries(values()).map(([key, value]) => {
    const label = terms.names[key] ?? key;
    if (!isTree(value)) return field({ label, key, value, words: terms.choices[key] }, (now) => changed([key], now));
    const branch = () => /** @type {Tree} */ (values()[key]);
    return fold(label, key, () => fieldTree(terms, branch, (path, now) => changed([key, ...path], now)));
  });
}

/**
 * A fold whose contents are built each time that it is opened, so that they show what is agreed by then.
 * @param {string} title
 * @param {string} key
 * @param {() => HTMLElement[]} contents
 */
export function fold(title, key, contents) {
  const summary = h("summary", {}, title);
  const details = h("details", { "data-key": key }, summary);
  details.addEventListener("toggle", () => details.open && details.replaceChildren(summary, ...contents()));
  return details;
}

/**
 * Asks for a new entry's name, and for the entry that it starts as a copy of.
 * @param {Words} entries
 * @param {(name: string, like: string) => void} added
 */
export function newEntry(entries, added) {
  const label = _("Name of a new one");
  const name = h("input", { type: "text", maxlength: 40, placeholder: label, "aria-label": label });
  const like = dropdown(_("as a copy of"), entries, null);
  const add = () => {
    const key = name.value
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "_");
    name.setCustomValidity(key && !entries.some(([word]) => word === key) ? "" : _("Type a name that is not taken."));
    if (name.reportValidity()) added(key, like.value);
  };
  return h("div", { class: "field new" }, name, _("as a copy of"), like, button(_("Add"), add));
}
