// The set-up screen: the briefing, the choice of side and opponent, and the start of a game.
/** @import {FrameObjective} from "answers" */
/** @import {Editing, ScenarioData, TypedSetup} from "../shared/agreements/agreements.js" */
/** @import {BroughtForces} from "./own-force.js" */
import { addressOf, visit } from "../shared/address.js";
import { takeToTheLab } from "../shared/agreements/handover.js";
import { ask, complain, hasStatus, make, needed, report } from "../shared/api.js";
import { button, byId, fill, find, h, wrapped } from "../shared/dom.js";
import { ADDRESSES, currentDraft, editDraft } from "../shared/drafts/drafts.js";
import { draftOnce } from "../shared/drafts/once.js";
import { _ } from "../shared/i18n.js";
import { onWaking } from "../shared/lifecycle.js";
import { isSame } from "../shared/lists.js";
import { troopsOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { latestOnly } from "../shared/questions.js";
import { recalled, remember } from "../shared/storage.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { finishTyping, isUnfinished } from "../shared/typing.js";
import { drawAgreements } from "./agreements.js";
import { Commands } from "./commands.js";
import { offerFullGame } from "./full-game.js";
import { OwnForces } from "./own-force.js";

/**
 * What has been chosen stays in this browser until the game is begun.
 * @typedef {object} Choices
 * @property {{written: string, accepted: ScenarioData, typed: ScenarioData, forces?: BroughtForces}} [agreed]
 *   `written` is the battle that they were made to, in JSON, and `accepted` the last version that the server took
 * @property {string} [side]
 * @property {string} [opponent]
 * @property {Pick<Commands, "bySide" | "ofUnit"> & {units: string}} [commands]
 */

const form = /** @type {HTMLFormElement} */ (byId("start"));
const { scenario: bundled = "", draft } = document.body.dataset;
const written = draft ? (await needed(() => currentDraft(draft))).data : bundled;
/** @type {TypedSetup} */
const first = await needed(() => ask("/setups", { scenario: written }).catch(mendIfUnfinished));
const asWritten = JSON.stringify(first.scenario);
const KEY = `powderhorn.setup.${draft ?? bundled}`;
/** @type {Choices} */
const kept = recalled(KEY);
const agreed = kept.agreed?.written === asWritten ? kept.agreed : undefined;
/** @type {TypedSetup | undefined} */
const resumed = agreed && (await needed(() => ask("/setups", { scenario: agreed.accepted })).catch(() => {}));
const askLatest = latestOnly();
let finished = false; // nothing more is to be kept

/** @type {Editing} */
const editing = {
  setup: resumed ?? first,
  scenario: resumed && agreed ? agreed.typed : structuredClone(first.scenario),
  async changed() {
    keep();
    if (!isUnfinished()) await askLatest(() => ask("/setups", { scenario: editing.scenario }), accept, report);
  },
};

/** The server sends an unfinished battle to the editor, but has not seen changes that waited here. @param {unknown} trouble */
function mendIfUnfinished(trouble) {
  if (!(draft && hasStatus(trouble, 400))) throw trouble;
  location.replace(addressOf(ADDRESSES.mend(draft)));
  return new Promise(() => {});
}

/** @param {TypedSetup} setup */
function accept(setup) {
  editing.setup = setup;
  report(null);
  draw();
  keep();
}

/** Those that are no secret. @param {FrameObjective} objective */
function tasksOf({ text, goals, score, notes }) {
  const listed = goals.map((goal) => h("p", {}, h("b", {}, `${goal.name}. `), `${goal.text} ${goal.worth}`));
  return [...(score === null ? [h("p", {}, h("b", {}, text))] : listed), ...wrapped("p", notes)];
}

function draw() {
  const { scene, frame } = editing.setup;
  const chosen =
    new FormData(form).get("side") ?? (scene.sides.find(({ id }) => id === kept.side) ?? scene.sides[0]).id;
  theMap().showOpening(editing.setup);
  const sides = scene.sides.map((side, i) =>
    fromTemplate("side-card", {
      label: { class: `side ${side.colour}` },
      input: { value: side.id, checked: side.id === chosen, "aria-label": side.name },
      h2: side.name,
      ".tasks": tasksOf(frame.objectives[i]),
      ".briefing": side.briefing,
      ul: troopsOf(scene, side.id).map(([, { name, size, profile, kit, edge }]) =>
        h(
          "li",
          { title: `${profile}: ${kit}` },
          name,
          size > 1 && ` × ${size}`,
          edge && h("i", {}, `, ${_("in reserve")}`),
        ),
      ),
    }),
  );
  form.classList.toggle("secretive", editing.setup.secretive);
  renderPage({
    "#briefing": scene.briefing,
    "#sides": [find("#sides legend"), ...sides],
    "#terms": scene.terms.length > 0,
    "#terms div": scene.terms.flatMap(([title, texts]) => [h("h3", {}, title), h("ul", {}, wrapped("li", texts))]),
  });
}

const commands = new Commands(() => editing.setup.scene);
const forces = new OwnForces(editing, resumed && agreed?.forces, takeNewUnits);
const opponent = /** @type {HTMLSelectElement} */ (form.elements.namedItem("opponent"));
const unitIds = () => String(Object.entries(editing.setup.scene.units).map(([id, { side }]) => [id, side]));
const isChanged = () => JSON.stringify(editing.scenario) !== asWritten;

function keep() {
  if (finished) return;
  const changes = { accepted: editing.setup.scenario, typed: editing.scenario, forces: forces.brought };
  remember(KEY, {
    agreed: isChanged() ? { written: asWritten, ...changes } : undefined,
    side: String(new FormData(form).get("side")),
    opponent: opponent.value,
    commands: { bySide: commands.bySide, ofUnit: commands.ofUnit, units: unitIds() },
  });
}

function forget() {
  finished = true;
  remember(KEY, {});
}

/** Agreements lie in closed folds, so the player is told of those that an earlier visit left. */
function tellOfKept() {
  if (!kept.agreed) return;
  const drop = button(_("Drop them"), () => {
    forget();
    location.reload();
  });
  const words = resumed
    ? [_("The changes that you agreed here earlier still hold."), " ", drop]
    : [_("The battle has changed since you agreed on other rules for it, so those were dropped.")];
  form.after(h("p", { id: "kept", role: "status" }, words));
}

const byLinks = () => new FormData(form).get("opponent") === "links";

function showCommands() {
  const opening = byLinks() && byId("commands").hidden;
  form.classList.toggle("by-links", byLinks());
  renderPage({ "#commands": byLinks(), ".start .primary": byLinks() ? _("Make the links") : _("Begin the battle") });
  if (opening) byId("commands").scrollIntoView({ block: "center" });
}

async function start() {
  const [picks, links] = [new FormData(form), byLinks()];
  const here = first.scene.sides.map(({ id }) => [id, id === picks.get("side") ? "human" : picks.get("opponent")]);
  const seating = links ? { players: commands.players(), links } : { players: Object.fromEntries(here) };
  const { id } = await make("/games", { scenario: editing.scenario, ...seating });
  forget();
  visit(links ? `/games/${id}/seats` : `/games/${id}`);
}

form.addEventListener("change", showCommands);
for (const kind of ["input", "change", "click"]) form.addEventListener(kind, keep);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  form.inert = true;
  await start().catch(complain);
  form.inert = false;
});

byId("print").addEventListener("formdata", (event) => event.formData.set("scenario", JSON.stringify(editing.scenario)));
byId("to-lab").addEventListener("click", () => {
  finishTyping();
  if (!isChanged() || byId("trouble").hidden)
    takeToTheLab(draft ? "draft" : "scenario", draft ?? bundled, isChanged() ? editing.scenario : null);
  else byId("trouble").scrollIntoView();
});

byId("to-editor").addEventListener("click", () =>
  draft ? editDraft({ id: draft, kind: "battle" }) : draftOnce("battle", editing.scenario).then(editDraft, complain),
);

function offerAgreements() {
  offerFullGame(editing);
  fill(byId("agreements"), find("#agreements > summary"), drawAgreements(editing));
}

function takeNewUnits() {
  for (const [side, split] of Object.entries(commands.bySide)) commands.split(side, split);
  offerAgreements();
  keep();
}

/** The link that “Choose a battle for it” gives. It is followed once, so that a reload keeps whatever came after. */
async function bringLinkedForce() {
  const query = new URLSearchParams(location.search);
  const [force, side] = [query.get("force"), Number(query.get("side") === "1")];
  if (!force) return;
  /** @type {RadioNodeList} */ (form.elements.namedItem("side")).value = first.scene.sides[side].id;
  await forces.bring((await currentDraft(force)).data, side);
  history.replaceState(null, "", location.pathname);
}

// The battle may have been edited meanwhile, in another tab or before coming Back.
onWaking(async () => {
  finished = false;
  const now = draft && (await currentDraft(draft).catch(report));
  if (now && !isSame(now.data, written)) location.reload();
});

if (kept.commands?.units === unitIds())
  [commands.bySide, commands.ofUnit] = [kept.commands.bySide, kept.commands.ofUnit];
if ([...opponent.options].some(({ value }) => value === kept.opponent)) opponent.value = kept.opponent ?? "";
draw();
commands.draw();
showCommands();
offerAgreements();
forces.draw();
tellOfKept();
if (resumed)
  await editing.changed().then(offerAgreements); // what was being typed has not been checked yet
else if (kept.agreed) keep();
await bringLinkedForce().catch(complain);
form.inert = byId("print").inert = false;
