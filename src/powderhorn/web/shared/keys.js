// Which shortcut a key is.

/** @type {Record<string, string>} */
const SIGNS = { BracketLeft: "[", BracketRight: "]" };

/**
 * The character that it types, or its name, in lower case. A key that types no Latin letter, as on a Russian layout,
 * counts as the one that an English keyboard has in its place.
 * @param {KeyboardEvent} event
 */
export function characterOf({ key, code }) {
  const english = code.startsWith("Key") ? code.slice(3) : SIGNS[code];
  return (/^[ -~]+$/.test(key) ? key : (english ?? key)).toLowerCase();
}
