// What a condition or an effect starts as, and what it keeps when it is made into another.
/** @import {Sentence, SentencePart} from "answers" */
/** @import {Path, Written} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { slotsOf } from "../draft/references.js";
import { store } from "../draft/store.js";
import { goalOffers } from "./naming.js";

/** @returns {Written} */
export const blankCondition = () => ({ present: [], in: [], at_least: 1 });

/** @type {(written: Written, sentences: Sentence[]) => Sentence | undefined} */
export const sentenceOf = (written, sentences) => sentences.find(({ value }) => value.key in written);

/** @type {(sentence: Sentence) => boolean} */
export const isJoint = ({ value }) => ["condition", "conditions"].includes(value.input);

/** `path` is that of the sentence. @type {(part: SentencePart, path: Path) => unknown} */
export function firstValue(part, path) {
  const { sides } = store.data;
  const own = path[0] === "sides" ? sides[Number(path[1])].id : "";
  const [tallies, key] = slotsOf(["tally"])[0] ?? [];
  const firsts = {
    names: () => (part.key === "by" && own ? [own] : []),
    name: () => store.sketch.vocabulary.names.find(({ kinds }) => String(kinds) === "places")?.id,
    word: () => part.words[0][0],
    words: () => [part.words[0][0]],
    number: () => part.numbers[2],
    flag: () => true,
    tally: () => tallies?.[key] ?? _("Tally"),
    goal: () => goalOffers(path)[0][0]?.id ?? "goal",
    roll: () => 4,
    condition: blankCondition,
    conditions: () => [blankCondition()],
  };
  return firsts[part.input]();
}

/** @type {(value: unknown, part: SentencePart) => unknown} */
function fitting(value, part) {
  if (part.input !== "names" || !(Array.isArray(value) || typeof value === "string")) return value;
  const kindsOf = (/** @type {string} */ id) =>
    store.sketch.vocabulary.names.find((name) => name.id === id)?.kinds ?? [];
  return [value].flat().filter((id) => kindsOf(id).every((kind) => part.kinds.includes(kind)));
}

/**
 * It keeps whatever the new sentence has a place for. One that joins conditions takes in the old one whole.
 * @param {Written} old
 * @param {string} key of the new sentence
 * @param {Sentence[]} sentences
 * @param {Path} path
 * @returns {Written}
 */
export function reworded(old, key, sentences, path) {
  const [was, now] = [sentenceOf(old, sentences), sentenceOf({ [key]: true }, sentences)];
  if (!now) return old;
  const before = was && old[was.value.key];
  const alike = was?.value.input === now.value.input;
  if (isJoint(now)) return { [key]: alike ? before : now.value.input === "condition" ? old : [old, blankCondition()] };
  const keeps = alike && ["names", "tally"].includes(now.value.input);
  /** @type {Written} */
  const made = { [key]: keeps ? fitting(before, now.value) : firstValue(now.value, path) };
  for (const part of now.others) {
    if (part.key in old) made[part.key] = old[part.key];
    else if (part.needed) made[part.key] = firstValue(part, path);
  }
  if (!now.counts) return made;
  const bounds = Object.entries(old).filter(([bound]) => keeps && ["at_least", "at_most"].includes(bound));
  return { ...made, ...(bounds.length ? Object.fromEntries(bounds) : { at_least: 1 }) };
}
