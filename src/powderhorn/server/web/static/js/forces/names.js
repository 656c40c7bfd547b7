// Names, which a file gives once or in several languages.
/** @import {Text} from "./types.js" */

const language = document.documentElement.lang;

/** @param {Text | undefined} text */
export function textOf(text) {
  if (typeof text !== "object" || text === null) return text ?? "";
  return text[language] ?? text.en ?? Object.values(text)[0] ?? "";
}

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
  const used = new Set(taken.map(textOf));
  if (!name || !used.has(textOf(name))) return name;
  const numbered = (/** @type {string} */ text, /** @type {number} */ n) => `${text.replace(/ \d+$/, "")} ${n}`;
  let number = 2;
  while (used.has(numbered(textOf(name), number))) number++;
  if (typeof name === "string") return numbered(name, number);
  return Object.fromEntries(Object.entries(name).map(([code, text]) => [code, numbered(text, number)]));
}
