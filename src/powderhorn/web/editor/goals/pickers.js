// The parts of a sentence that can be changed. Each edits the value at a path.
/** @import {Child, Leaf} from "../../shared/dom.js" */
/** @import {Words} from "../../shared/controls.js" */
/** @import {Path} from "../types.js" */
import { options } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { nameFromId } from "../../shared/drafts/texts.js";
import { _ } from "../../shared/i18n.js";
import { isValid, onTyped } from "../../shared/typing.js";
import { takeOut } from "../draft/edits.js";
import { pathsIn } from "../draft/items.js";
import { edit, get, put, set, store } from "../draft/store.js";
import { numberInput, removeButton, whole } from "../panel/rows.js";

/** @typedef {{id: string, name: string, heading?: string}} Offer */

/** A translated sentence, with a control in each of its blanks. @type {(text: string, parts: Record<string, Child>) => Node[]} */
export const woven = (text, parts) =>
  text
    .split(/\{(\w+)\}/)
    .flatMap((piece, i) => (i % 2 ? [parts[piece]].flat(3) : [piece]))
    .flatMap((piece) => (piece instanceof Node ? piece : piece ? new Text(String(piece)) : []));

/** One line, which a remark about the value at this path is shown under. @type {(path: Path, ...parts: Child[]) => HTMLElement} */
export const clause = (path, ...parts) => h("p", { class: "clause", "data-key": JSON.stringify(path) }, ...parts);

/** @type {(words: Words) => Offer[]} */
export const offersOf = (words) => words.map(([id, name]) => ({ id, name }));

/**
 * @param {string} label
 * @param {Offer[]} offers
 * @param {string} chosen
 * @param {(id: string) => unknown} changed
 * @param {string} [blank] what it shows while none is chosen
 */
export function pickList(label, offers, chosen, changed, blank = _("choose…")) {
  const lost = chosen && !offers.some(({ id }) => id === chosen);
  const groups = [...new Set(offers.map(({ heading }) => heading))].flatMap((heading) => {
    const alike = offers.filter((offer) => offer.heading === heading);
    const listed = options(
      alike.map(({ id, name }) => [id, name]),
      chosen,
    );
    return heading ? h("optgroup", { label: heading }, listed) : listed;
  });
  const first = (lost || !chosen) && h("option", { value: chosen, selected: true }, lost ? strayName(chosen) : blank);
  const list = h("select", { "aria-label": label, class: chosen ? null : "blank" }, first, groups);
  list.addEventListener("change", () => {
    const picked = list.value;
    if (!chosen) list.value = ""; // it may be kept as it is, to add another
    if (picked) changed(picked);
  });
  return list;
}

/** One that the list lacks: a single figure, a thing of another kind, or something that is gone. @param {string} id */
function strayName(id) {
  const nameOf = (/** @type {string} */ key) => store.sketch.vocabulary.names.find((each) => each.id === key)?.name;
  const [unit, number] = id.split(".");
  if (nameOf(unit) && Number(number)) return _("{unit} no. {number}", { unit: nameOf(unit) ?? "", number });
  return nameOf(id) ?? `${nameFromId(id)} (?)`;
}

/** A small list of things to do. @type {(label: string, sign: string, acts: [string, () => unknown][]) => HTMLElement} */
export function menu(label, sign, acts) {
  const offers = acts.map(([name], i) => ({ id: String(i), name }));
  return asSign(
    pickList(label, offers, "", (i) => acts[Number(i)][1](), sign),
    label,
  );
}

/** @type {(list: HTMLElement, title: string) => HTMLElement} */
const asSign = (list, title) => Object.assign(list, { className: "sign", title });

/** Those that stand only for things of these kinds. @type {(kinds: string[]) => Offer[]} */
export const namesOf = (kinds) =>
  store.sketch.vocabulary.names.filter((name) => name.kinds.every((kind) => kinds.includes(kind)));

/** The places that stand for one piece of ground, or for a choice. */
export const onePlace = () => namesOf(store.sketch.vocabulary.kinds.places).filter(({ id }) => !get(["groups", id]));

/** @type {(path: Path) => any[]} */
export const listAt = (path) => [get(path) ?? []].flat();

/** A pick-list for each of its words, and one that adds another. @type {(label: string, path: Path, offers: Offer[]) => Leaf[]} */
export function severalOf(label, path, offers) {
  const chosen = listAt(path);
  const others = offers.filter(({ id }) => !chosen.includes(id));
  const lists = chosen.flatMap((id, i) => {
    const own = offers.filter((offer) => offer.id === id || others.includes(offer));
    const dropper = chosen.length > 1 ? [{ id: ".", name: _("(not this one)") }] : []; // no id holds a full stop
    const change = (/** @type {string} */ now) =>
      set(path, listAt(path).toSpliced(i, 1, ...(now === "." ? [] : [now])));
    return [i > 0 && ", ", pickList(label, [...dropper, ...own], id, change)];
  });
  const add = (/** @type {string} */ id) => set(path, [...listAt(path), id]);
  if (!chosen.length) return [pickList(label, others, "", add)];
  const more = _("{part}: add another", { part: label });
  return [...lists, others.length > 0 && asSign(pickList(more, others, "", add, "+"), more)];
}

/** @type {(label: string, path: Path, least: number, most: number, usual?: number) => HTMLElement} */
export const wholeAt = (label, path, least, most, usual) =>
  numberInput(label, get(path) ?? usual, whole(least, most), (value) => set(path, value));

/** @type {(label: string, value: string, attributes: Record<string, string>, changed: (text: string) => unknown) => HTMLElement} */
export function wordInput(label, value, attributes, changed) {
  const input = h("input", { type: "text", value, required: true, "aria-label": label, ...attributes });
  onTyped(input, () => isValid(input) && input.value.trim() && changed(input.value.trim()));
  return input;
}

/**
 * A line for each number of a table such as `{3: 5, 4: 4}`.
 * @param {Path} path
 * @param {{label: string, most: number, adder: string, next: (last: any) => unknown}} numbers
 * @param {(number: HTMLElement, path: Path) => Child} line
 */
export function numberedLines(path, { label, most, adder, next }, line) {
  const lines = pathsIn(path).map((own, _i, all) => {
    const key = String(own.at(-1));
    const input = h("input", { type: "number", value: key, required: true, "aria-label": label, ...whole(1, most) });
    input.addEventListener("change", () => {
      const now = String(input.valueAsNumber);
      input.setCustomValidity(now !== key && now in get(path) ? _("That number has a line already.") : "");
      if (!input.reportValidity() || now === key) return;
      put([...path, now], get(own));
      set(own, undefined);
    });
    const drop = () => edit(() => takeOut(own));
    return clause(
      own,
      line(input, own),
      (all.length > 1 || path.length === 1) && removeButton(_("Remove this line"), drop),
    );
  });
  function add() {
    const last = Math.max(0, ...Object.keys(get(path) ?? {}).map(Number));
    set([...path, String(last + 1)], next(get([...path, String(last)])));
  }
  const adding = button(adder, add, { class: "plain", "data-repeats": true, disabled: most in (get(path) ?? {}) });
  return h("section", { class: "parts" }, lines, clause([...path, "+"], adding));
}
