// The names of a force and its units.
/** @import {Text} from "../shared/forces/types.js" */
import { inLanguage } from "../shared/drafts/texts.js";

/**
 * A name that the player types stands for every language: the old one's translations would name something else.
 * @param {string} typed
 */
export function named(typed) {
  return typed.trim() || undefined;
}

/**
 * The same name with the lowest number that tells it from those taken.
 * @param {Text | undefined} name
 * @param {(Text | undefined)[]} taken
 * @returns {Text | undefined}
 */
export function unlike(name, taken) {
  const used = new Set(taken.map(inLanguage));
  if (!name || !used.has(inLanguage(name))) return name;
  const numbered = (/** @type {string} */ text, /** @type {number} */ n) => `${text.replace(/ \d+$/, "")} ${n}`;
  let number = 2;
  while (used.has(numbered(inLanguage(name), number))) number++;
  if (typeof name === "string") return numbered(name, number);
  return Object.fromEntries(Object.entries(name).map(([code, text]) => [code, numbered(text, number)]));
}
