// A text, which a file gives once or in several languages.

/** @typedef {string | Record<string, string>} Text */

/** In the page's language, or else in English, or else in any. @type {(text: Text | undefined) => string} */
export function inLanguage(text) {
  if (!(text instanceof Object)) return String(text ?? "");
  return text[document.documentElement.lang] ?? text.en ?? Object.values(text)[0] ?? "";
}

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** What a thing with no name of its own is called. @type {(id: string) => string} */
export const nameFromId = (id) => capitalised(id.replaceAll("_", " "));
