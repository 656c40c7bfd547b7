// Talking to the server, and showing what went wrong.
import { addressOf } from "./address.js";
import { byId, fill, h, sleep } from "./dom.js";
import { _ } from "./i18n.js";
import { RETRY_AFTER, request } from "./request.js";
import { guardTaps } from "./taps.js";
import { wordComplaints } from "./validity.js";

guardTaps(); // on every page that can change anything
wordComplaints();

export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if no answer of Powderhorn's came, so that it may or may not have been done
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
/** The key of each request that has had no answer yet, by what it asks. @type {Map<string, string>} */
const keys = new Map();
/** What this page has made, by what it asked; null while it is being made. @type {Map<string, {id: string} | null>} */
const made = new Map();
addEventListener("pageshow", (event) => event.persisted && made.clear());

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(path: string, body?: object) => string} */
function wordsOf(path, body) {
  if (body instanceof File) return JSON.stringify([path, body.name, body.size, body.lastModified]);
  return JSON.stringify([path, body instanceof Blob ? newKey() : body]);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {string} method
 * @param {string} [key] the server does what is asked under one key once, however often it is sent
 */
export async function send(path, body, method, key) {
  const headers = { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) };
  const sent = request(addressOf(`/api${path}`), {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  unanswered.add(sent);
  const { status, text } = (await sent) ?? { status: 0, text: "" };
  unanswered.delete(sent);
  const answer = status === 204 ? {} : parsed(text);
  if (status < 300 && answer !== null) return answer;
  // A proxy's failure tells nothing of what became of the request.
  const isOurs = typeof answer?.error === "string" && (status <= 500 || (status === 503 && "rule" in answer));
  if (isOurs) throw new Trouble(answer.error, status, answer.rule);
  if (status < 400 || status === 408 || status > 500)
    throw new Trouble(_("Powderhorn does not answer. Check the connection, and that it is running."), 0);
  throw new Trouble(_("Something between you and Powderhorn refused this (error {status}).", { status }), status);
}

/** @type {(trouble: unknown, status: number) => boolean} */
export const hasStatus = (trouble, status) => trouble instanceof Trouble && trouble.status === status;

/** @param {unknown} trouble */
export const isSilence = (trouble) => hasStatus(trouble, 0);

/**
 * If the answer is lost, a request that names a revision is for its sender to follow up.
 * Any other that may change something is sent again under the same key.
 * @param {string} path
 * @param {object} [body] data, or a file
 * @param {string} [method]
 */
export async function ask(path, body, method = body ? "POST" : "GET") {
  if (method === "GET" || (body && "revision" in body)) return send(path, body, method);
  const words = method + wordsOf(path, body);
  let repeated = keys.has(words);
  const key = keys.get(words) ?? newKey();
  keys.set(words, key);
  try {
    const answer = await send(path, body, method, key).catch(async (trouble) => {
      if (!isSilence(trouble)) throw trouble;
      await sleep(RETRY_AFTER);
      repeated = true;
      return send(path, body, method, key);
    });
    keys.delete(words);
    return answer;
  } catch (trouble) {
    if (!isSilence(trouble)) keys.delete(words);
    if (method === "DELETE" && repeated && hasStatus(trouble, 404)) return {}; // the first try has deleted it
    throw trouble;
  }
}

/**
 * Makes a game, a draft or a run. However often one page asks for the same one, there is only one.
 * @param {string} path
 * @param {object} body
 */
export async function make(path, body) {
  const words = wordsOf(path, body);
  if (made.get(words) === null) await new Promise(() => {}); // the first to ask goes on from here
  if (made.has(words)) return made.get(words);
  made.set(words, null);
  try {
    const answer = await ask(path, body);
    made.set(words, answer);
    return answer;
  } catch (trouble) {
    made.delete(words);
    if (!isSilence(trouble)) throw trouble;
    throw new Trouble(_("Powderhorn does not answer, so this may or may not have been done. Try it again."), 0);
  }
}

/** Whether the server is away or busy, so that the same thing is worth asking again. @param {unknown} trouble */
export const isPassing = (trouble) =>
  trouble instanceof Trouble && ([0, 429].includes(trouble.status) || trouble.status > 500);

/**
 * Asks again for as long as the server is away or busy.
 * @template Answer
 * @param {() => Promise<Answer>} question
 * @param {(trouble: Trouble) => void} [waiting] called before each pause
 */
export async function untilHeard(question, waiting) {
  for (;;) {
    try {
      return await question();
    } catch (trouble) {
      if (!(trouble instanceof Trouble && isPassing(trouble))) throw trouble;
      waiting?.(trouble);
      await sleep(RETRY_AFTER);
    }
  }
}

/**
 * For what a page can't do without. It says why it waits, or why it has given up.
 * @template Answer
 * @param {() => Promise<Answer>} question
 */
export async function needed(question) {
  let waited = false;
  const answer = await untilHeard(question, (trouble) => {
    waited = true;
    report(trouble);
  }).catch((trouble) => {
    report(trouble);
    throw trouble;
  });
  if (waited) report(null);
  return answer;
}

export const questionsAnswered = () => Promise.allSettled(unanswered);

/**
 * A link to a rule, in the manual as this game plays it.
 * @param {string} rule
 * @param {string} text
 * @param {string} look
 */
export function ruleLink(rule, text = rule, look = "rule") {
  const href = addressOf(`${document.body.dataset.rules ?? "/rules"}#${rule}`);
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
