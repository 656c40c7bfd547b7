// The quick battle's page. Its address holds the choices, so a battle can be shared and Back returns to the last one.
/** @import {Frame, Scene} from "../shared/types.js" */
import { ask, complain, report } from "../shared/api.js";
import { byId, fill, h } from "../shared/dom.js";
import { createDraft, PAGES } from "../shared/drafts/drafts.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { showTable } from "../shared/map/zones.js";
import { recalled, remember } from "../shared/settings.js";
import { finishTyping } from "../shared/typing.js";

/**
 * @typedef {object} Battle
 * @property {object} data
 * @property {string[]} nations
 * @property {Scene} scene
 * @property {Frame} frame
 * @property {string} summary
 * @property {string[]} facts
 * @property {string[]} strengths
 * @property {Promise<string>} [draft] its id, once it has been kept
 */

const KEY = "powderhorn.generator";
const form = /** @type {HTMLFormElement} */ (byId("choices"));
const nations = [...form.querySelectorAll("select")];
const [points, seed] = form.querySelectorAll("input");
/** @type {Battle | null} */
let shown = null;
let asked = 0;
let loading = Promise.resolve();

const newSeed = () => String(Math.floor(Math.random() * 1e6));

function chosenAddress() {
  const query = new URLSearchParams({ seed: seed.value.trim() || newSeed(), points: points.value });
  return `?${query}&nations=${nations.map((select) => select.value)}`;
}

/** @type {(battle: Battle, index: number) => HTMLElement} */
function sideCard({ scene, frame, strengths }, index) {
  const side = scene.sides[index];
  const units = Object.values(scene.units).filter((unit) => unit.side === side.id);
  return h(
    "section",
    { class: `side ${side.colour}` },
    h("h3", {}, side.name),
    h("small", {}, strengths[index]),
    h("p", {}, h("b", {}, frame.objectives[index].text)),
    h("p", {}, side.briefing),
    h(
      "ul",
      {},
      units.map(({ name, size, kit, edge }) =>
        h("li", { title: kit }, name, size > 1 && ` × ${size}`, edge && h("i", {}, `, ${_("in reserve")}`)),
      ),
    ),
  );
}

/** @param {Battle} battle */
function draw(battle) {
  const { scene, frame } = battle;
  byId("battle").hidden = false;
  showTable(theMap(), scene, frame);
  const facts = [...battle.facts, scene.weather].filter(Boolean).map((fact) => h("span", { class: "note" }, fact));
  fill(byId("story"), h("h2", {}, scene.name), h("p", {}, facts), h("p", {}, `${scene.briefing} ${battle.summary}`));
  fill(byId("sides"), sideCard(battle, 0), sideCard(battle, 1));
  for (const [i, select] of nations.entries()) select.value = battle.nations[i];
}

/** Shows the battle that the address names. If there is none such, the last one is put away and the cause shown. */
async function load() {
  const query = new URLSearchParams(location.search);
  const mine = ++asked;
  seed.value = query.get("seed") ?? "";
  points.value = query.get("points") ?? points.defaultValue;
  byId("battle").ariaBusy = "true";
  try {
    const choices = { seed: seed.value, points: Number(points.value), nations: query.get("nations")?.split(",") };
    /** @type {Battle} */
    const battle = await ask("/setups/quick", choices);
    if (mine !== asked) return;
    shown = battle;
    report(null);
    draw(battle);
  } catch (trouble) {
    if (mine !== asked) return;
    byId("battle").hidden = true;
    report(trouble);
  }
  byId("battle").ariaBusy = "false";
}

/** An address takes a number only once its typing is finished, and is gone with its tab. @param {Event} event */
function keepTyped({ target }) {
  const ownSeed = target === seed || recalled(KEY).seed === seed.value;
  const choices = { points: points.value, nations: String(nations.map((select) => select.value)) };
  remember(KEY, { ...choices, ...(ownSeed && seed.value.trim() && { seed: seed.value }), over: location.search });
}

function choose() {
  remember(KEY, { ...recalled(KEY), over: undefined });
  const address = chosenAddress();
  if (address !== location.search) history.pushState(null, "", address);
  loading = load();
}

/**
 * Keeps the battle as a draft, once, and goes to one of that draft's addresses.
 * @param {(id: string) => string} address
 */
async function use(address) {
  finishTyping();
  await loading;
  const battle = shown;
  if (!battle || byId("battle").hidden) return;
  try {
    battle.draft ??= createDraft("battle", battle.data);
    location.assign(address(await battle.draft));
  } catch (trouble) {
    battle.draft = undefined;
    complain(trouble);
  }
}

form.addEventListener("input", keepTyped);
form.addEventListener("change", choose);
byId("another").addEventListener("click", () => {
  seed.value = newSeed();
  remember(KEY, { ...recalled(KEY), seed: undefined });
  choose();
});
byId("play").addEventListener("click", () => use((id) => `/drafts/${id}/play`));
byId("edit").addEventListener("click", () => use((id) => `${PAGES.battle}/${id}`));
byId("download").addEventListener("click", () => use((id) => `/api/drafts/${id}/file`));
addEventListener("popstate", () => (loading = load()));
// On coming back to this page, its draft may since have been edited or deleted.
addEventListener("pageshow", (event) => event.persisted && load());

const { over, ...typed } = recalled(KEY);
const opened = Object.fromEntries(new URLSearchParams(location.search));
const start = { seed: newSeed(), ...opened, ...((!location.search || over === location.search) && typed) };
history.replaceState(null, "", `?${new URLSearchParams(start)}`.replaceAll("%2C", ","));
loading = load();
