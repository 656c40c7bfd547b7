// The laboratory's bench: a scenario, a question about it, and the start of a run.
/** @import {Frame, OfferedSettings} from "answers" */
/** @import {Opened} from "./saved-form.js" */
import { addressOf, visit } from "../shared/address.js";
import { agreedFor } from "../shared/agreements/handover.js";
import { ask, complain, make, report, Trouble } from "../shared/api.js";
import { byId, fill, find, h, onFile } from "../shared/dom.js";
import { ADDRESSES, currentDraft } from "../shared/drafts/drafts.js";
import { inLanguage } from "../shared/drafts/texts.js";
import { _, decimal } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { latestOnly } from "../shared/questions.js";
import { renderPage } from "../shared/templates.js";
import { keepForm, keptForm, picksOf, put } from "./saved-form.js";
import { changeRow, sweepRow } from "./settings.js";

const DRAFT = "draft/"; // begins the value of an option that is one of the owner's own battles
const form = /** @type {HTMLFormElement} */ (byId("study"));
const scenarios = /** @type {HTMLSelectElement} */ (form.elements.namedItem("scenario"));
const others = /** @type {HTMLSelectElement} */ (form.elements.namedItem("other"));
const games = /** @type {HTMLInputElement} */ (form.elements.namedItem("games"));
const questions = /** @type {RadioNodeList} */ (form.elements.namedItem("question"));
const styles = /** @type {HTMLInputElement} */ (form.elements.namedItem("styles"));
const bots = /** @type {NodeListOf<HTMLSelectElement>} */ (form.querySelectorAll("[name=bot]"));
const query = new URLSearchParams(location.search);
/** The scenarios that are not bundled, by their option's value. @type {Map<string, object>} */
const own = new Map();
const saved = keptForm();
/** @type {Opened[]} */
const files = saved?.files ?? [];
/** @type {OfferedSettings} */
let offer;
const askLatest = latestOnly();
let gamesTyped = false;
let started = false;

/** @param {string} value of an option */
const draftOf = (value) => (value.startsWith(DRAFT) ? value.slice(DRAFT.length) : null);

/** One of the owner's own battles is taken as it is now. @param {string} value of an option */
async function sourceOf(value) {
  const draft = draftOf(value);
  return draft ? (await currentDraft(draft)).data : (own.get(value) ?? value);
}

/**
 * @param {HTMLSelectElement} select
 * @param {{value: string, name: string, scenario: object}} adopted
 */
function adopt(select, { value, name, scenario }) {
  own.set(value, scenario);
  select.prepend(h("option", { value }, name));
  select.value = value;
}

/** A follow-up is about the run's own battle, if it has one, with whatever has been mended since. @param {string} id */
async function adoptRun(id) {
  const { scenario, scene, draft } = await ask(`/lab/runs/${encodeURIComponent(id)}/scenario`);
  adopt(scenarios, { value: "own/run", name: _("{name}, as in that run", { name: scene.name }), scenario });
  if (draft) put(scenarios, DRAFT + draft);
}

/** Another player's is not listed, but can be linked to. @param {string} id of a battle from the editor */
async function listDraft(id) {
  if ([...scenarios.options].some(({ value }) => value === DRAFT + id)) return;
  const name = inLanguage((await currentDraft(id)).data.name) || _("Unnamed battle");
  scenarios.prepend(h("option", { value: DRAFT + id }, name));
}

function addChange() {
  const taken = new FormData(form).getAll("change").map(String);
  byId("changes").append(changeRow(offer, taken));
}

function showWarnings() {
  const chosen = files.filter(({ value }) => [scenarios.value, others.value].includes(value));
  const warnings = chosen.flatMap((file) => file.warnings);
  renderPage({ "#warnings": warnings.join("\n") || null });
}

/** @param {URLSearchParams} picks what the fields held before */
function loadScenario(picks = new URLSearchParams()) {
  const draft = draftOf(scenarios.value);
  renderPage({ "#edit": { hidden: !draft, href: draft && addressOf(ADDRESSES.battle(draft)) } });
  async function question() {
    const scenario = await sourceOf(scenarios.value);
    const sketch = draft && (await ask("/editor/sketches", { scenario }));
    return sketch && !sketch.playable ? { problem: sketch.remarks[0].text } : ask("/lab/settings", { scenario });
  }
  return askLatest(
    question,
    (answer) => (draft && answer.problem ? showUnfinished(draft, answer.problem) : showScenario(answer, picks)),
    complain,
  );
}

/** For a battle that the bots can't play yet. @type {(id: string, problem: string) => void} */
function showUnfinished(id, problem) {
  const cause = _("The battle is not ready yet. {first}", { first: problem });
  scenarios.setCustomValidity(cause);
  renderPage({
    "#file-trouble": [cause, " ", h("a", { href: addressOf(ADDRESSES.mend(id)) }, _("Open it in the editor"))],
  });
  fill(byId("sweep"));
  fill(byId("changes"));
  byId("add-change").hidden = true;
}

/** @type {(answer: OfferedSettings & {frame: Frame}, picks: URLSearchParams) => void} */
function showScenario(answer, picks) {
  offer = answer;
  theMap().showOpening(answer);
  for (const [i, side] of answer.scene.sides.entries()) fill(byId(`side-${i}`), side.name);
  // What was agreed can be set against the battle as it is written.
  const written = own.get(scenarios.value) === agreed && battle;
  fill(
    others,
    h("option", { value: "" }, _("the same scenario, changed")),
    written && h("option", { value: written }, _("the scenario before the agreements")),
    [...scenarios.options]
      .filter(({ value }) => draftOf(value) && value !== scenarios.value && value !== written)
      .map(({ value, text }) => h("option", { value }, text)),
    files.filter((file) => file.second).map(({ value, name }) => h("option", { value }, name)),
  );
  clearRefusal(others);
  put(others, picks.get("other"));
  showOther(picks);
  fill(byId("sweep"), sweepRow(offer, picks.get("setting"), picks.getAll("values")));
}

/** @param {URLSearchParams} picks */
function showOther(picks = new URLSearchParams()) {
  const values = picks.getAll("value");
  const rows = picks.getAll("change").map((key, i) => changeRow(offer, [], key, values[i]));
  fill(byId("changes"), rows);
  byId("add-change").hidden = others.value !== "";
  if (!others.value && !rows.length) addChange();
  showWarnings();
}

function showQuestion() {
  const question = /** @type {"report" | "compare" | "sweep"} */ (questions.value);
  for (const part of form.querySelectorAll("[data-question]")) {
    const idle = !part.getAttribute("data-question")?.includes(question);
    part.toggleAttribute("hidden", idle);
    part.toggleAttribute("disabled", idle);
  }
  if (!gamesTyped) games.value = find("[name=question]:checked", form).dataset.games ?? "";
  const points = decimal(98 / Math.sqrt(Number(games.value) + 4), 1); // the widest that a 95% interval can be
  const margin = {
    report: _("A share will be known to within ±{points}%.", { points }),
    compare: _("Of each variant. A share will be known to within ±{points}%.", { points }),
    sweep: _("Of each value. Twice as many will check the best."),
  };
  styles.disabled = [...bots].some(({ value }) => value !== "scripted"); // only that bot has styles
  const again = question === "report" && new FormData(form).has("styles") && _("As many again will try other styles.");
  const sooner = question === "report" && !gamesTyped && _("It stops sooner if the answer is clear.");
  fill(byId("margin"), Number(games.value) >= 1 && [margin[question], " ", again, " ", sooner]);
}

/** The id of the input for a list's own files. @param {HTMLSelectElement} select */
const uploadOf = (select) => (select === others ? "#other-file" : "#file");

/** @type {(select: HTMLSelectElement, file: File) => Promise<void>} */
async function upload(select, file) {
  try {
    const { scenario, warnings } = await ask(`/lab/files?name=${encodeURIComponent(file.name)}`, file);
    const opened = { value: `own/${files.length}`, name: file.name, scenario, warnings, second: select === others };
    files.push(opened);
    adopt(select, opened);
    select.dispatchEvent(new Event("change"));
  } catch (trouble) {
    if (!(trouble instanceof Trouble)) throw trouble;
    // The bad file takes the list's place, so that the scenario before it is not played by mistake.
    clearRefusal(select);
    select.prepend(h("option", { value: "refused" }, _("{name} (not opened)", { name: file.name })));
    select.value = "refused";
    select.setCustomValidity(_("Correct the file and open it again, or choose another scenario."));
    renderPage({ [`${uploadOf(select)}-trouble`]: trouble.message });
    showWarnings();
  }
}

/** @param {HTMLSelectElement} select */
function clearRefusal(select) {
  select.querySelector("[value=refused]")?.remove();
  select.setCustomValidity("");
  renderPage({ [`${uploadOf(select)}-trouble`]: null });
}

async function start() {
  const picks = new FormData(form);
  const values = picks.getAll("value");
  const run = {
    question: questions.value,
    scenario: await sourceOf(scenarios.value),
    draft: draftOf(scenarios.value),
    games: questions.value === "report" && !gamesTyped ? null : Number(games.value),
    bots: picks.getAll("bot"),
    seed: picks.get("seed"),
    styles: picks.has("styles"),
    other: picks.get("other") ? await sourceOf(others.value) : null,
    changes: Object.fromEntries(picks.getAll("change").map((key, i) => [key, values[i]])),
    setting: picks.get("setting"),
    values: picks.getAll("values").join(","),
  };
  const { id } = await make("/lab/runs", run);
  started = true;
  visit(`/lab/runs/${id}`);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.inert = true;
  await start().catch(complain);
  form.inert = false;
});
for (const select of [scenarios, others]) {
  onFile(find(uploadOf(select)), (file) => upload(select, file));
  select.addEventListener("change", () => {
    report(null);
    clearRefusal(select);
    return select === others ? showOther() : loadScenario();
  });
}
games.addEventListener("input", () => {
  gamesTyped = true;
  showQuestion();
});
form.addEventListener("change", showQuestion);
byId("add-change").addEventListener("click", addChange);

const linkedDraft = query.get("draft");
if (linkedDraft) await listDraft(linkedDraft).catch(complain);
const wanted = linkedDraft ? DRAFT + linkedDraft : query.get("scenario");
const battle = [...scenarios.options].find(({ value }) => value === wanted)?.value;
const agreed = battle && query.has("agreed") ? agreedFor(linkedDraft ?? battle) : null;
if (battle) scenarios.value = battle;
if (agreed) {
  const name = _("{name}, as agreed", { name: scenarios.selectedOptions[0].text });
  adopt(scenarios, { value: "own/agreed", name, scenario: agreed });
}
if (query.has("run")) await adoptRun(query.get("run") ?? "").catch(complain);
const linked = ["scenario", "draft", "run"].some((key) => query.has(key)) ? scenarios.value : null;
const picks = saved ? new URLSearchParams(saved.picks) : query;
if (saved) {
  for (const file of files) adopt(file.second ? others : scenarios, file);
  put(scenarios, picks.get("scenario"));
  styles.checked = picks.has("styles");
}
for (const [i, bot] of bots.entries()) put(bot, picks.getAll("bot")[i]);
put(form.querySelector("[name=seed]"), picks.get("seed"));
put(games, picks.get("games"));
gamesTyped = picks.has("games");
questions.value = picks.get("question") ?? questions.value;
showQuestion();
await loadScenario(picks);
keepForm(form, () => {
  const now = picksOf(form);
  if (!gamesTyped) now.delete("games");
  // A link that names a battle must lead to that battle.
  return { picks: String(now), files, done: started || (linked !== null && scenarios.value !== linked) };
});
form.inert = false;
// On coming Back from the editor.
addEventListener("pageshow", (event) => event.persisted && draftOf(scenarios.value) && location.reload());
