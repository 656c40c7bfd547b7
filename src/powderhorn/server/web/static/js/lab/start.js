// The laboratory's bench: a scenario, a question about it, and the start of a run.
/** @import {Frame} from "../types.js" */
/** @import {Offer} from "./settings.js" */
import { ask, report } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { _, decimal } from "../i18n.js";
import { theMap } from "../map/map.js";
import { showTable } from "../map/zones.js";
import { agreedFor } from "./handover.js";
import { changeRow, sweepRow } from "./settings.js";

const USUAL_GAMES = { report: "400", compare: "400", sweep: "200" };
const form = /** @type {HTMLFormElement} */ (byId("study"));
const scenarios = /** @type {HTMLSelectElement} */ (form.elements.namedItem("scenario"));
const others = /** @type {HTMLSelectElement} */ (form.elements.namedItem("other"));
const games = /** @type {HTMLInputElement} */ (form.elements.namedItem("games"));
const questions = /** @type {RadioNodeList} */ (form.elements.namedItem("question"));
const query = new URLSearchParams(location.search);
/** The scenarios that are not bundled, by their option's value. @type {Map<string, object>} */
const own = new Map();
/** @type {Offer} */
let offer;
let asked = 0;
let gamesTyped = false;

/** @param {string} value of an option */
const sourceOf = (value) => own.get(value) ?? value;

/**
 * @param {HTMLSelectElement} select
 * @param {string} name
 * @param {object} scenario
 */
function adopt(select, name, scenario) {
  const value = `own/${own.size}`;
  own.set(value, scenario);
  select.prepend(h("option", { value }, name));
  select.value = value;
}

function addChange() {
  const taken = new FormData(form).getAll("change").map(String);
  byId("changes").append(changeRow(offer, taken));
}

async function showScenario() {
  const mine = ++asked;
  /** @type {Offer & {frame: Frame}} */
  const answer = await ask("/lab/settings", { scenario: sourceOf(scenarios.value) });
  if (mine !== asked) return;
  offer = answer;
  showTable(theMap(), answer.scene, answer.frame);
  for (const [i, side] of answer.scene.sides.entries()) fill(byId(`side-${i}`), side.name);
  // What was agreed can be set against the battle as it is written.
  const written = own.get(scenarios.value) === agreed && battle;
  fill(
    others,
    h("option", { value: "" }, _("the same scenario, changed")),
    written && h("option", { value: written }, _("the scenario before the agreements")),
  );
  showOther();
  fill(byId("sweep"), sweepRow(offer));
}

function showOther() {
  fill(byId("changes"));
  byId("add-change").hidden = others.value !== "";
  if (!others.value) addChange();
}

function showQuestion() {
  const question = /** @type {keyof typeof USUAL_GAMES} */ (questions.value);
  for (const part of form.querySelectorAll("[data-question]")) {
    const idle = !part.getAttribute("data-question")?.includes(question);
    part.toggleAttribute("hidden", idle);
    part.toggleAttribute("disabled", idle);
  }
  if (!gamesTyped) games.value = USUAL_GAMES[question];
  const points = decimal(98 / Math.sqrt(Number(games.value) + 4), 1); // the widest that a 95% interval can be
  const margin = {
    report: _("A share will be known to within ±{points}%.", { points }),
    compare: _("Of each variant. A share will be known to within ±{points}%.", { points }),
    sweep: _("Of each value. Twice as many will check the best."),
  };
  const again = question === "report" && new FormData(form).has("styles") && _("As many again will try other styles.");
  fill(byId("margin"), Number(games.value) >= 1 && [margin[question], " ", again]);
}

/**
 * @param {string} opener a button's id
 * @param {string} picker a file input's id
 * @param {HTMLSelectElement} select
 */
function wireUpload(opener, picker, select) {
  const input = /** @type {HTMLInputElement} */ (byId(picker));
  byId(opener).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    await ask(`/lab/files?name=${encodeURIComponent(file.name)}`, file).then(({ scenario, warnings }) => {
      adopt(select, file.name, scenario);
      select.dispatchEvent(new Event("change"));
      fill(byId("warnings"), warnings.join("\n"));
      byId("warnings").hidden = !warnings.length;
    }, complain);
    input.value = "";
  });
}

/** @param {unknown} trouble */
function complain(trouble) {
  report(trouble);
  byId("trouble").scrollIntoView({ block: "center" });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const picks = new FormData(form);
  const values = picks.getAll("value");
  const run = {
    question: questions.value,
    scenario: sourceOf(scenarios.value),
    games: Number(games.value),
    bots: picks.getAll("bot"),
    seed: picks.get("seed"),
    styles: picks.has("styles"),
    other: picks.get("other") ? sourceOf(others.value) : null,
    changes: Object.fromEntries(picks.getAll("change").map((key, i) => [key, values[i]])),
    setting: picks.get("setting"),
    values: picks.getAll("values").join(","),
  };
  form.inert = true;
  await ask("/lab/runs", run).then(({ id }) => location.assign(`/lab/runs/${id}`), complain);
  form.inert = false;
});
scenarios.addEventListener("change", () => {
  report(null);
  byId("warnings").hidden = true;
  showScenario().catch(complain);
});
others.addEventListener("change", () => {
  report(null);
  showOther();
});
games.addEventListener("input", () => {
  gamesTyped = true;
  showQuestion();
});
form.addEventListener("change", showQuestion);
byId("add-change").addEventListener("click", addChange);
wireUpload("upload", "file", scenarios);
wireUpload("upload-other", "other-file", others);

const battle = [...scenarios.options].find(({ value }) => value === query.get("scenario"))?.value;
const agreed = battle && query.has("agreed") ? agreedFor(battle) : null;
if (battle) scenarios.value = battle;
if (agreed) adopt(scenarios, _("{name}, as agreed", { name: scenarios.selectedOptions[0].text }), agreed);
if (query.has("run")) {
  await ask(`/lab/runs/${encodeURIComponent(query.get("run") ?? "")}/scenario`).then(
    ({ scenario, scene }) => adopt(scenarios, _("{name}, as in that run", { name: scene.name }), scenario),
    complain,
  );
}
questions.value = query.get("question") ?? questions.value;
showQuestion();
await showScenario().catch(complain);
form.inert = false;
