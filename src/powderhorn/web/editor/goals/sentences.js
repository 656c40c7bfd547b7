// A condition or an effect as a sentence of pick-lists. The sentences and their parts come from the server.
/** @import {Sentence, SentencePart} from "answers" */
/** @import {Child} from "../../shared/dom.js" */
/** @import {Path, Written} from "../types.js" */
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { append } from "../draft/edits.js";
import { pathsIn } from "../draft/items.js";
import { slotsOf } from "../draft/references.js";
import { edit, get, put, set, store } from "../draft/store.js";
import { numberInput, removeButton, whole } from "../panel/rows.js";
import { boundParts } from "./bounds.js";
import { goalOffers } from "./naming.js";
import {
  clause,
  menu,
  namesOf,
  numberedLines,
  offersOf,
  onePlace,
  pickList,
  severalOf,
  wholeAt,
  wordInput,
  woven,
} from "./pickers.js";
import { shapeRows } from "./places.js";
import { blankCondition, firstValue, isJoint, reworded, sentenceOf } from "./rewording.js";

/** @type {(path: Path) => Written} */
const writtenAt = (path) => (typeof get(path) === "string" ? { [get(path)]: true } : get(path));

/** @type {(path: Path) => boolean} */
const isTable = (path) => get(path) instanceof Object && !Array.isArray(get(path));

/** @type {(part: SentencePart, path: Path, label: string) => Child} */
function control(part, path, label) {
  const choose = (/** @type {string} */ id) => set(path, id);
  const [least, most] = part.numbers;
  switch (part.input) {
    case "names":
      if (!isTable(path)) return severalOf(label, path, namesOf(part.kinds));
      return pickList(label, namesOf(part.kinds), "", (id) => set(path, [id]), _("the place below"));
    case "name":
      return pickList(label, onePlace(), get(path) ?? "", choose);
    case "word":
      return pickList(label, offersOf(part.words), get(path) ?? "", choose);
    case "words":
      return severalOf(label, path, offersOf(part.words));
    case "goal":
      return pickList(label, ...goalOffers(path), choose);
    case "number":
      return wholeAt(label, path, least, most);
    case "tally":
      return wordInput(label, get(path), { class: "word", list: "tallies" }, choose);
    case "roll":
      return !isTable(path) && [needInput(path), "+"];
    default:
      return null;
  }
}

/** @type {(path: Path) => HTMLElement} */
const needInput = (path) =>
  numberInput(_("The roll needed"), Number.parseInt(get(path), 10), whole(1, 18), (need) => set(path, need));

/** What stands under the sentence, and not in it. @type {(part: SentencePart, path: Path) => Child} */
function beneath(part, path) {
  if (part.input === "condition") return h("section", { class: "parts" }, condition(path));
  if (part.input === "conditions") {
    const drop = (/** @type {Path} */ own) => () => dropPart(path, Number(own.at(-1)));
    const adder = button(_("Add a condition"), () => edit(() => append(path, blankCondition())), { class: "plain" });
    const parts = pathsIn(path).map((own) => condition(own, { remove: drop(own), joined: String(path.at(-1)) }));
    return h("section", { class: "parts" }, parts, clause([...path, "+"], adder));
  }
  if (!isTable(path)) return null;
  if (part.input === "names") return h("section", { class: "parts" }, ...shapeRows(path));
  const turns = { label: _("From turn"), most: 100, adder: _("Add a later turn"), next: easier };
  return numberedLines(path, turns, (turn, own) =>
    woven(_("{need}+ from turn {turn}", { need: "{need}", turn: "{turn}" }), { need: needInput(own), turn }),
  );
}

/** @type {(need: number) => number} */
const easier = (need) => Math.max(Number.parseInt(String(need), 10) - 1, 1);

/** The last part that is left needs nothing round it. @type {(list: Path, index: number) => unknown} */
function dropPart(list, index) {
  const rest = get(list).toSpliced(index, 1);
  return rest.length > 1 ? set(list, rest) : set(list.slice(0, -1), rest[0] ?? blankCondition());
}

/**
 * @param {Path} path
 * @param {Sentence[]} sentences those that it may be
 * @param {{label: string, text?: string, acts?: [string, () => unknown][], remove?: () => unknown}} how
 */
function sentence(path, sentences, { label, text, acts = [], remove }) {
  const written = writtenAt(path);
  const own = sentenceOf(written, sentences);
  const kinds = sentences.map(({ value, name, heading }) => ({ id: value.key, name, heading }));
  const kind = pickList(label, kinds, own?.value.key ?? "", (key) => {
    const now = reworded(writtenAt(path), key, sentences, path);
    if (text) for (const bound of ["at_least", "at_most"]) if (!(bound in writtenAt(path))) delete now[bound];
    set(path, now);
  });
  const dropper = remove && removeButton(_("Remove this line"), remove);
  if (!own) return h("section", { class: "sentence-of" }, clause(path, kind, dropper));

  const shown = own.others.filter((part) => part.needed || part.key in written);
  const nameOf = (/** @type {SentencePart} */ part) => part.phrase.replace("{value}", "…");
  const others = shown.map((part) => {
    const here = [...path, part.key];
    const value = control(part, here, part.phrase === "{value}" ? _("Where") : nameOf(part));
    return h("span", {}, " ", woven(part.phrase, { value }));
  });
  /** @type {[string, () => unknown][]} */
  const more = own.others
    .filter((part) => !shown.includes(part))
    .map((part) => [nameOf(part), () => set([...path, part.key], firstValue(part, path))]);
  for (const part of shown.filter(({ needed }) => !needed))
    more.push([_("Remove “{words}”", { words: nameOf(part) }), () => set([...path, part.key], undefined)]);
  const here = [...path, own.value.key];
  if (own.value.input === "roll")
    more.unshift(
      isTable(here)
        ? [_("the same in every turn"), () => set(here, Object.values(get(here))[0])]
        : [_("changing from turn to turn"), () => set(here, { 2: get(here) })],
    );
  const bounded = own.counts && (!text || "at_least" in written || "at_most" in written);
  const value = control(own.value, here, own.counts ? _("What is counted") : own.name);
  const parts = { kind, value, others, bound: bounded && boundParts(path, own.value.input === "names") };
  const all = [...more, ...acts];
  const words = woven(text && !bounded && own.value.input === "names" ? text : own.text, parts);
  const line = clause(path, words, " ", all.length > 0 && menu(_("More words"), "⋯", all), dropper);
  line.dataset.usual = String(Object.keys(written)); // so that it is redrawn when its controls edit other keys
  return h(
    "section",
    { class: "sentence-of" },
    line,
    ...[own.value, ...shown].map((part) => beneath(part, [...path, part.key])),
  );
}

/**
 * @param {Path} path
 * @param {{remove?: () => unknown, joined?: string}} how `joined` is the key of the list that it is in
 * @returns {HTMLElement}
 */
export function condition(path, { remove, joined } = {}) {
  const { conditions } = store.sketch.vocabulary;
  if (Array.isArray(get(path))) put(path, { all: get(path) });
  const rolls = path[0] === "triggers" && !path.includes("ever") && !path.includes("after");
  const offered = conditions.filter(
    ({ value: { key } }) => key in get(path) || (key === "roll" ? rolls : key !== "at_end" || path[0] !== "triggers"),
  );
  const own = sentenceOf(get(path), conditions);
  /** @type {(key: string) => () => unknown} */
  const join = (key) => () =>
    key === joined
      ? edit(() => append(path.slice(0, -1), blankCondition()))
      : set(path, { [key]: [...(get(path)[key] ?? [get(path)]), blankCondition()] });
  /** @type {[string, () => unknown][]} */
  const acts = [
    [_("and also…"), join("all")],
    [_("or else…"), join("any")],
  ];
  if (own && isJoint(own) && own.value.input === "condition")
    acts.push([_("only what is under this"), () => set(path, get([...path, own.value.key]))]);
  return sentence(path, offered, { label: _("Condition"), acts, remove });
}

/** For a goal that scores for each one. @param {Path} path */
export function counting(path) {
  const { conditions, each } = store.sketch.vocabulary;
  const bounded = "at_least" in get(path) || "at_most" in get(path);
  const unbind = () => edit(() => ["at_least", "at_most"].map((key) => put([...path, key], undefined)));
  /** @type {[string, () => unknown]} */
  const act = bounded
    ? [_("however many they are"), unbind]
    : [_("with a number needed"), () => set([...path, "at_least"], 1)];
  return sentence(
    path,
    conditions.filter(({ counts }) => counts),
    { label: _("Condition"), text: each, acts: [act] },
  );
}

/** @type {(path: Path, remove: () => unknown) => HTMLElement} */
export const effect = (path, remove) => sentence(path, store.sketch.vocabulary.effects, { label: _("Effect"), remove });

/** The names that tallies have so far, to be offered as one is typed. */
export function tallyList() {
  const names = new Set(slotsOf(["tally"]).map(([holder, key]) => holder[key]));
  return h(
    "datalist",
    { id: "tallies" },
    [...names].map((name) => h("option", {}, name)),
  );
}
