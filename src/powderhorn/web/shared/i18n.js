// The server's gettext catalogue, in the language of this page.
import { addressOf } from "./address.js";
import { sleep } from "./dom.js";
import { RETRY_AFTER, request } from "./request.js";

async function fetched() {
  for (;;) {
    const answer = await request(addressOf("/api/messages"));
    if (answer?.status === 200) return answer.text;
    await sleep(RETRY_AFTER);
  }
}

const carried = document.getElementById("messages")?.textContent; // by a page that is opened from disk
/** @type {Record<string, string>} */
const catalogue = JSON.parse(carried || (await fetched()));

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

/** A whole number as it is, and any other to one place. @type {(value: number) => string} */
export const brief = (value) => (Number.isInteger(value) ? String(value) : decimal(value, 1));

/** @type {(turn: number, turns: number) => string} */
export const turnText = (turn, turns) => (turn ? _("Turn {turn} of {turns}", { turn, turns }) : _("Deployment"));
