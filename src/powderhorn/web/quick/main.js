// The quick battle's page. Its address holds the choices, so a battle can be shared and Back returns to the last one.
/** @import {QuickBattle} from "answers" */

import { visit } from "../shared/address.js";
import { ask, complain, report } from "../shared/api.js";
import { byId, h } from "../shared/dom.js";
import { ADDRESSES } from "../shared/drafts/drafts.js";
import { changedDraft, draftOnce } from "../shared/drafts/once.js";
import { share } from "../shared/drafts/sharing.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { latestOnly } from "../shared/questions.js";
import { recalled, remember } from "../shared/storage.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { finishTyping } from "../shared/typing.js";

const KEY = "powderhorn.generator";
const form = /** @type {HTMLFormElement} */ (byId("choices"));
const selects = [...form.querySelectorAll("select")];
const nations = selects.filter(({ name }) => name === "nations");
const objectives = selects.filter(({ name }) => name === "objectives");
const [points, seed] = form.querySelectorAll("input");
const [fullGame, ...options] = byId("options").querySelectorAll("input");
/** @type {QuickBattle | null} */
let shown = null;
const askLatest = latestOnly();
/** @type {Promise<unknown>} */
let loading;

const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** As the address has them. */
function chosenOptions() {
  const ticked = options.filter((box) => box.checked).map((box) => box.value);
  return ticked.length === options.length ? "full_game" : String(ticked);
}

/** As the address has them, which is not at all if neither is chosen. */
function chosenObjectives() {
  const kinds = objectives.map((select) => select.value);
  return kinds.every((kind) => kind === "any") ? "" : String(kinds);
}

function chosenAddress() {
  const query = new URLSearchParams({ seed: seed.value.trim() || newSeed(), points: points.value });
  const [kinds, chosen] = [chosenObjectives(), chosenOptions()];
  const more = `${kinds && `&objectives=${kinds}`}${chosen && `&options=${chosen}`}`;
  return `?${query}&nations=${nations.map((select) => select.value)}${more}`;
}

/** @type {(battle: QuickBattle, index: number) => Node} */
function sideCard({ scene, frame, strengths }, index) {
  const side = scene.sides[index];
  const units = Object.values(scene.units).filter((unit) => unit.side === side.id);
  return fromTemplate("side-card", {
    section: { class: `side ${side.colour}` },
    h3: side.name,
    small: strengths[index],
    b: frame.objectives[index].text,
    ".story": side.briefing,
    ul: units.map(({ name, size, kit, edge }) =>
      h("li", { title: kit }, name, size > 1 && ` × ${size}`, edge && h("i", {}, `, ${_("in reserve")}`)),
    ),
  });
}

/** A word that is none of its list's leaves that list as it is. @type {(lists: HTMLSelectElement[], words?: string[]) => void} */
function showChoices(lists, words = []) {
  for (const [i, select] of lists.entries())
    if ([...select.options].some(({ value }) => value === words[i])) select.value = words[i];
}

/** @param {QuickBattle} battle */
function draw(battle) {
  const { scene } = battle;
  shown = battle;
  report(null);
  renderPage({
    "#battle": { hidden: false, "aria-busy": false },
    "#story h2": scene.name,
    "#story .facts": [...battle.facts, scene.weather].filter(Boolean).map((fact) => h("span", { class: "note" }, fact)),
    "#story .summary": `${scene.briefing} ${battle.summary}`,
    "#sides": [sideCard(battle, 0), sideCard(battle, 1)],
  });
  theMap().showOpening(battle);
  showChoices(nations, battle.nations);
  showChoices(objectives, battle.objectives);
  for (const box of options) box.checked = battle.options.includes(box.value);
  fullGame.checked = options.every((box) => box.checked);
  byId("edited").hidden = true;
  changedDraft().then((draft) => shown === battle && renderPage({ "#edited": draft !== null }), report);
}

/** The last battle is put away, and the cause shown. @param {unknown} trouble */
function refuse(trouble) {
  shown = null;
  renderPage({ "#battle": { hidden: true, "aria-busy": false } });
  report(trouble);
}

/** Shows the battle that the address names. */
function load() {
  const query = new URLSearchParams(location.search);
  seed.value = query.get("seed") ?? "";
  points.value = query.get("points") ?? points.defaultValue;
  byId("battle").ariaBusy = "true";
  const list = (/** @type {string} */ key) => query.get(key)?.split(",");
  const choices = {
    seed: seed.value,
    points: Number(points.value),
    nations: list("nations"),
    objectives: list("objectives"),
    options: list("options")?.filter(Boolean),
  };
  // So that choices which are refused are still on show, to be changed.
  showChoices(nations, choices.nations);
  showChoices(objectives, choices.objectives ?? ["any", "any"]);
  loading = askLatest(() => ask("/setups/quick", choices), draw, refuse);
}

/** An address takes a number only once its typing is finished, and is gone with its tab. @param {Event} event */
function keepTyped({ target }) {
  if (target === fullGame) for (const box of options) box.checked = fullGame.checked;
  const ownSeed = target === seed || recalled(KEY).seed === seed.value;
  const choices = { points: points.value, nations: String(nations.map((select) => select.value)) };
  remember(KEY, {
    ...choices,
    ...(chosenObjectives() && { objectives: chosenObjectives() }),
    ...(chosenOptions() && { options: chosenOptions() }),
    ...(ownSeed && seed.value.trim() && { seed: seed.value }),
    over: location.search,
  });
}

function choose() {
  remember(KEY, { ...recalled(KEY), over: undefined });
  const address = chosenAddress();
  if (address !== location.search) history.pushState(null, "", address);
  load();
}

/**
 * Keeps the battle as a draft, once, and does something with that.
 * @param {(id: string) => unknown} act
 */
async function use(act) {
  finishTyping();
  await loading;
  if (shown)
    await draftOnce("battle", shown.data)
      .then(({ id }) => act(id))
      .catch(complain);
}

function another() {
  seed.value = newSeed();
  remember(KEY, { ...recalled(KEY), seed: undefined });
  choose();
}

renderPage({
  "#choices": { oninput: keepTyped, onchange: choose },
  "#another": another,
  "#play": () => use((id) => visit(ADDRESSES.play(id))),
  "#edit": () => use((id) => visit(ADDRESSES.battle(id))),
  "#share": () => use(share),
  "#download": () => use((id) => visit(ADDRESSES.download(id))),
});
addEventListener("popstate", load);
// On coming back to this page, its draft may since have been edited or deleted.
addEventListener("pageshow", (event) => event.persisted && load());

const { over, ...typed } = recalled(KEY);
const opened = Object.fromEntries(new URLSearchParams(location.search));
const start = { seed: newSeed(), ...opened, ...((!location.search || over === location.search) && typed) };
history.replaceState(null, "", `?${new URLSearchParams(start)}`.replaceAll("%2C", ","));
load();
