// Inputs for the values of the rulebook's data, chosen by the kind of value that each has.
import { button, classes, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { isUnfinished, onTyped } from "../typing.js";

/** @typedef {string | number | boolean} Plain */
/** @typedef {Plain | Plain[]} Value */
/** @typedef {{[key: string]: Value | Tree}} Tree */
/** @typedef {[string, string][]} Words each word, and its name */

const SETS = ["weapons", "traits", "buildings", "units"];
const OF_ANY_LENGTH = ["cards", "reactions", "none", "light", "dense", "heavy"]; // the last four are spotting's rows

/**
 * @param {unknown} value
 * @returns {value is Tree}
 */
export function isTree(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {Plain} value
 * @param {Words | undefined} words
 * @param {(value: Plain) => void} changed
 * @param {string} label
 */
export function plainInput(value, words, changed, label) {
  if (typeof value === "boolean") {
    const box = h("input", { type: "checkbox", checked: value, "aria-label": label });
    box.addEventListener("change", () => changed(box.checked));
    return box;
  }
  if (typeof value === "number") {
    const input = h("input", { type: "number", step: "any", value, "aria-label": label });
    onTyped(input, () => (input.value ? changed(Number(input.value)) : isUnfinished() || changed("")));
    return input;
  }
  /** @type {Words} */
  const offered = value === "" ? [["", _("as usual")], ...(words ?? [])] : (words ?? []);
  const options = offered.map(([word, name]) => h("option", { value: word, selected: word === value }, name));
  const select = h("select", { "aria-label": label }, options);
  select.addEventListener("change", () => changed(select.value));
  return select;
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
    const toggle = (/** @type {Plain} */ on) => {
      chosen = on ? [...chosen, word] : chosen.filter((each) => each !== word);
      changed(chosen);
    };
    return h("label", {}, plainInput(values.includes(word), undefined, toggle, name), name);
  });
}

/**
 * @param {{label: string, key: string, value: Value, words?: Words, extra?: Node}} what
 * @param {(value: Value) => void} changed
 */
export function field({ label, key, value, words, extra }, changed) {
  const row = h("div", { class: "field", "data-key": key }, h("span", {}, label, extra));
  /** @param {Value} now */
  const note = (now) => {
    row.className = classes("field", JSON.stringify(now) !== JSON.stringify(value) && "changed");
    changed(now);
  };
  if (!Array.isArray(value)) {
    row.append(plainInput(value, words, note, label));
    return row;
  }
  const items = [...value];
  /** @type {(i: number) => (item: Plain) => void} */
  const noteItem = (i) => (item) => {
    items[i] = item;
    note([...items]);
  };
  const list = h("span", { class: "words" });
  /** @type {(change: () => unknown) => () => void} */
  const resize = (change) => () => {
    change();
    note([...items]);
    drawItems();
  };
  const drawItems = () =>
    fill(
      list,
      items.map((item, i) => plainInput(item, words, noteItem(i), `${label} ${i + 1}`)),
      OF_ANY_LENGTH.includes(key) && [
        button(
          "−",
          resize(() => items.pop()),
          { "aria-label": _("One fewer"), "data-repeats": true, disabled: items.length < 2 },
        ),
        button(
          "+",
          resize(() => items.push(items[items.length - 1])),
          { "aria-label": _("One more"), "data-repeats": true },
        ),
      ],
    );
  if (words && SETS.includes(key)) fill(list, wordSet(value, words, note));
  else drawItems();
  row.append(list);
  return row;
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
  const name = h("input", {
    type: "text",
    maxlength: 40,
    placeholder: _("Name of a new one"),
    "aria-label": _("Name of a new one"),
  });
  const like = h(
    "select",
    { "aria-label": _("as a copy of") },
    entries.map(([word, title]) => h("option", { value: word }, title)),
  );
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
