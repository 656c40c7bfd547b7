// The server's gettext catalogue, in the language of this page.

/** @type {Record<string, string>} */
const catalogue = await (await fetch("/api/messages")).json();

/**
 * @param {string} message
 * @param {Record<string, string | number>} facts
 */
export function _(message, facts = {}) {
  return (catalogue[message] || message).replace(/\{(\w+)\}/g, (_whole, key) => String(facts[key]));
}

/**
 * To one place, with the language's own decimal mark.
 * @param {number} value
 */
export function tenths(value) {
  const [whole = "", fraction = ""] = value.toFixed(1).split(".");
  return _("{whole}.{fraction}", { whole, fraction });
}
