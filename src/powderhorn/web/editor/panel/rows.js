// The panel's rows. Each edits the value at a path, and none holds on to the data itself.
/** @import {Editing} from "../../shared/agreements/agreements.js" */
/** @import {Value, Words} from "../../shared/agreements/fields.js" */
/** @import {Child} from "../../shared/dom.js" */
/** @import {Path} from "../types.js" */
import { field, row } from "../../shared/agreements/fields.js";
import { button, h } from "../../shared/dom.js";
import { inLanguage } from "../../shared/drafts/texts.js";
import { _ } from "../../shared/i18n.js";
import { isSame } from "../../shared/lists.js";
import { isValid, onTyped } from "../../shared/typing.js";
import { isTaken, rename } from "../draft/edits.js";
import { idOf } from "../draft/items.js";
import { commit, get, set, store } from "../draft/store.js";

const LANGUAGES = (document.body.dataset.languages ?? "").split(" ");
export const writing = { inEveryLanguage: false };

/** The draft, as the set-up screen's agreements take it. @type {Editing} */
export const editing = {
  get setup() {
    return store.sketch;
  },
  scenario: /** @type {Editing["scenario"]} */ (/** @type {unknown} */ (store.data)),
  changed: commit,
};

/** @type {(key: string) => string} */
export const keyName = (key) => store.sketch.terms.names[key] ?? key;

/**
 * @param {string} label
 * @param {Path} path
 * @param {Value} usual what it is where the data says nothing
 * @param {Words} [words]
 * @param {(value: Value) => unknown} [changed] in place of setting it
 */
export function choice(label, path, usual, words, changed) {
  const value = get(path) ?? usual;
  const known = new Set(words?.map(([word]) => word));
  /** @type {Words} */
  const strays = [value].flat().flatMap((word) => (word && !known.has(word) ? [[word, word]] : []));
  /** @type {Words} */
  const none = usual === "" && value !== "" ? [["", _("as usual")]] : [];
  const what = { label, key: String(path.at(-1)), value, words: words && [...none, ...words, ...strays] };
  const made = field(what, changed ?? ((now) => set(path, isSame(now, usual) ? undefined : now)));
  made.dataset.usual = String(usual);
  return made;
}

/**
 * @param {string} label
 * @param {number | undefined} value
 * @param {Record<string, string | number>} limits with a `placeholder`, it may be left empty
 * @param {(value: number | undefined) => unknown} changed
 */
export function numberInput(label, value, limits, changed) {
  const attributes = { step: "any", min: -1000, max: 1000, required: !("placeholder" in limits), ...limits };
  const input = h("input", { type: "number", value, "aria-label": label, ...attributes });
  onTyped(input, () => isValid(input) && changed(input.value ? Number(input.value) : undefined));
  return input;
}

/** @type {(min: number, max: number, usual?: string | number) => Record<string, string | number>} */
export const whole = (min, max, usual) => ({ min, max, step: 1, ...(usual !== undefined && { placeholder: usual }) });

/**
 * @param {string} label
 * @param {Path} path
 * @param {Record<string, string | number>} limits
 * @param {(value: number | undefined) => unknown} changed
 */
export function number(label, path, limits, changed = (value) => set(path, value)) {
  return row(label, String(path.at(-1)), numberInput(label, get(path), limits, changed));
}

/** @type {(path: Path, changed?: (level: number | undefined) => unknown) => HTMLElement} */
export const floorRow = (path, changed) =>
  number(_("Floor (0 is the ground)"), [...path, "level"], whole(0, 9, 0), changed);

/** @type {(path: Path, words: Words) => HTMLElement} */
export const kindRow = (path, words) => choice(_("Kind"), [...path, "kind"], "?", words);

/**
 * A point, a size or a rectangle, in inches.
 * @param {string} label
 * @param {number[]} values
 * @param {(values: number[]) => unknown} changed
 * @param {{names?: string[], min?: number, max?: number, extra?: Child}} how
 */
export function inches(label, values, changed, { names = ["x", "y"], min = -1000, max = 1000, extra } = {}) {
  /** @type {HTMLInputElement[]} */
  const inputs = values.map((value, i) =>
    numberInput(`${label}: ${names[i]}`, value, { min, max, title: names[i] }, () => {
      if (inputs.every(isValid)) changed(inputs.map((input) => Number(input.value)));
    }),
  );
  return row(label, "inches", h("span", { class: "pair" }, inputs, extra));
}

/** @type {(label: string, values: number[], changed: (values: number[]) => unknown, min?: number, max?: number) => HTMLElement} */
export const size = (label, values, changed, min = 0.1, max = 1000) =>
  inches(label, values, changed, { names: [_("width"), _("depth")], min, max });

/**
 * A text keeps its other languages, whichever is being written.
 * @param {string} label
 * @param {Path} path
 */
export function text(label, path, long = false) {
  const [own, value] = [document.documentElement.lang, get(path)];
  const codes = writing.inEveryLanguage ? LANGUAGES : [own];
  const inputs = codes.map((code) => {
    const shown = value instanceof Object ? value[code] : code === own ? value : "";
    const attributes = { lang: code, "aria-label": codes.length > 1 ? `${label} (${code})` : label };
    const input = long ? h("textarea", { rows: 3, ...attributes }) : h("input", { type: "text", ...attributes });
    input.value = shown ?? "";
    if (!shown) input.placeholder = codes.length > 1 ? code : inLanguage(value);
    onTyped(input, () => {
      const [was, typed] = [get(path), input.value.trim()];
      if (!(was instanceof Object) && code === own) return set(path, typed || undefined);
      const texts = Object.entries({ ...(was instanceof Object ? was : { [own]: was }), [code]: typed });
      const kept = texts.filter(([, words]) => words);
      set(path, kept.length ? Object.fromEntries(kept) : undefined);
    });
    return input;
  });
  return row(label, String(path.at(-1)), h("span", { class: long ? "texts long" : "texts" }, inputs));
}

/** @param {Path} path */
export function identity(path, label = _("Id in the file")) {
  const input = h("input", { type: "text", value: idOf(path), maxlength: 80, "aria-label": label });
  onTyped(input, () => {
    const id = input.value.trim();
    const bad = id ? id.includes(".") || (id !== idOf(path) && isTaken(id)) : path[0] !== "terrain";
    input.setCustomValidity(bad ? _("Type an id that is not taken, with no full stop.") : "");
    if (isValid(input)) rename(path, id);
  });
  const made = row(label, "id", input);
  made.dataset.usual = String(path); // a group's path changes with its id
  return made;
}

/** A fold that is kept up to date while it is open. @type {(title: string, ...rows: Child[]) => HTMLElement} */
export const details = (title, ...rows) => h("details", { class: "more" }, h("summary", {}, title), ...rows);

/** @type {(label: string, clicked: () => unknown, disabled?: boolean) => HTMLElement} */
export const removeButton = (label, clicked, disabled = false) =>
  button("×", clicked, { class: "drop", "aria-label": label, title: label, disabled });
