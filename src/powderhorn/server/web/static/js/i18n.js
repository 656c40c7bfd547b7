// The server's gettext catalogue, in the language of this page.

const carried = document.getElementById("messages")?.textContent; // by a page that is opened from disk
/** @type {Record<string, string>} */
const catalogue = carried ? JSON.parse(carried) : await (await fetch("/api/messages")).json();

/**
 * @param {string} message
 * @param {Record<string, string | number>} facts
 */
export function _(message, facts = {}) {
  return (catalogue[message] || message).replace(/\{(\w+)\}/g, (_whole, key) => String(facts[key]));
}

/**
 * With the language's own decimal mark.
 * @param {number} value
 * @param {number} places 1 or more
 */
export function decimal(value, places) {
  const [whole = "", fraction = ""] = value.toFixed(places).split(".");
  return _("{whole}.{fraction}", { whole, fraction });
}

/** @type {(turn: number, turns: number) => string} */
export const turnText = (turn, turns) => (turn ? _("Turn {turn} of {turns}", { turn, turns }) : _("Deployment"));
