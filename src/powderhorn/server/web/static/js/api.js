// Talking to the server, and showing what went wrong.
import { byId, fill, h } from "./dom.js";
import { _ } from "./i18n.js";

export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server could not be reached
   * @param {string | null} rule
   */
  constructor(message, status, rule = null) {
    super(message);
    this.status = status;
    this.rule = rule;
  }
}

/** @type {Set<Promise<unknown>>} */
const unanswered = new Set();

/**
 * @param {string} path
 * @param {object} [body] data, or a file
 * @param {string} [method]
 */
export async function ask(path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const sent = fetch(`/api${path}`, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) });
  unanswered.add(sent);
  const response = await sent.catch(() => null);
  unanswered.delete(sent);
  if (!response) throw new Trouble(_("Powderhorn does not answer. Start it again: every order so far is saved."), 0);
  const answer = await response.json().catch(() => ({}));
  if (response.ok) return answer;
  throw new Trouble(answer.error ?? _("Something went wrong, and nothing was done."), response.status, answer.rule);
}

export const questionsAnswered = () => Promise.allSettled(unanswered);

/**
 * A link to a rule, in the manual as this game plays it.
 * @param {string} rule
 * @param {string} text
 * @param {string} look
 */
export function ruleLink(rule, text = rule, look = "rule") {
  const href = `${document.body.dataset.rules ?? "/rules"}#${rule}`;
  return h("a", { class: look, href, target: "rules", title: _("Rule {rule}", { rule }) }, text);
}

/** @param {unknown} trouble null clears the message */
export function report(trouble) {
  if (trouble !== null && !(trouble instanceof Trouble)) throw trouble;
  const box = byId("trouble");
  box.hidden = trouble === null;
  fill(box, trouble?.message, trouble?.rule && ruleLink(trouble.rule, _("Rule {rule}", { rule: trouble.rule })));
}

/** As `report`, on a page where the message may be out of view. @param {unknown} trouble */
export function complain(trouble) {
  report(trouble);
  byId("trouble").scrollIntoView({ block: "center" });
}
