// The set-up screen: the briefing, the choice of side and opponent, and the start of a game.
/** @import {Desk, Setup} from "../shared/agreements/agreements.js" */

import { drawAgreements } from "../shared/agreements/agreements.js";
import { takeToTheLab } from "../shared/agreements/handover.js";
import { ask, complain, make, needed, report } from "../shared/api.js";
import { button, byId, fill, h, s } from "../shared/dom.js";
import { createDraft, currentDraft } from "../shared/drafts/drafts.js";
import { _ } from "../shared/i18n.js";
import { onWaking } from "../shared/lifecycle.js";
import { theMap } from "../shared/map/map.js";
import { pathOf } from "../shared/map/plane.js";
import { showTable } from "../shared/map/zones.js";
import { finishTyping, isUnfinished } from "../shared/typing.js";
import { Commands } from "./commands.js";
import { forceButtons } from "./own-force.js";
import { keepChoices, keptChoices } from "./saved-choices.js";

const map = theMap();
const form = /** @type {HTMLFormElement} */ (byId("start"));
const { scenario: bundled = "", draft } = document.body.dataset;
const written = draft ? (await needed(() => currentDraft(draft))).data : bundled;
/** @type {Setup} */
const first = await needed(() => ask("/setups", { scenario: written }));
const asWritten = JSON.stringify(first.scenario);
const kept = keptChoices();
const agreed = kept.agreed?.written === asWritten ? kept.agreed : undefined;
/** @type {Setup | undefined} */
const resumed = agreed && (await needed(() => ask("/setups", { scenario: agreed.accepted })).catch(() => {}));
let asked = 0;
let finished = false; // nothing more is to be kept

/** @type {Desk} */
const desk = {
  setup: resumed ?? first,
  scenario: resumed && agreed ? agreed.typed : structuredClone(first.scenario),
  async changed() {
    keep();
    if (isUnfinished()) return;
    const mine = ++asked;
    try {
      const setup = await ask("/setups", { scenario: desk.scenario });
      if (mine !== asked) return;
      desk.setup = setup;
      report(null);
      draw();
      keep();
    } catch (trouble) {
      if (mine === asked) report(trouble);
    }
  },
};

/** @param {string} side */
function unitsOf(side) {
  return Object.entries(desk.setup.scene.units).filter(([, spec]) => spec.side === side && spec.badge !== "marker");
}

function draw() {
  const { scene, frame } = desk.setup;
  const chosen =
    new FormData(form).get("side") ?? (scene.sides.find(({ id }) => id === kept.side) ?? scene.sides[0]).id;
  showTable(map, scene, frame);
  fill(byId("briefing"), scene.briefing);
  const sides = scene.sides.map((side, i) =>
    h(
      "label",
      { class: `side ${side.colour}` },
      h("input", { type: "radio", name: "side", value: side.id, checked: side.id === chosen, "aria-label": side.name }),
      h("h2", {}, side.name),
      h("p", {}, h("b", {}, frame.objectives[i].text)),
      h("p", { class: "briefing" }, side.briefing),
      h(
        "ul",
        {},
        unitsOf(side.id).map(([, spec]) =>
          h("li", { title: `${spec.profile}: ${spec.kit}` }, spec.size > 1 ? `${spec.name} × ${spec.size}` : spec.name),
        ),
      ),
    ),
  );
  fill(byId("sides"), byId("sides").querySelector("legend"), sides);
}

/** @param {number | null} index */
function pointAt(index) {
  fill(
    map.layers.overlay,
    index !== null && s("path", { class: "cross", d: pathOf(desk.setup.scene.pieces[index].points) }),
  );
}

const commands = new Commands(byId("commands"), () => desk.setup.scene);
const opponent = /** @type {HTMLSelectElement} */ (form.elements.namedItem("opponent"));
const unitIds = () => String(Object.entries(desk.setup.scene.units).map(([id, { side }]) => [id, side]));
const isChanged = () => JSON.stringify(desk.scenario) !== asWritten;

function keep() {
  if (finished) return;
  keepChoices({
    agreed: isChanged() ? { written: asWritten, accepted: desk.setup.scenario, typed: desk.scenario } : undefined,
    side: String(new FormData(form).get("side")),
    opponent: opponent.value,
    commands: { bySide: commands.bySide, ofUnit: commands.ofUnit, units: unitIds() },
  });
}

function forget() {
  finished = true;
  keepChoices({});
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
  byId("commands").hidden = !byLinks();
  form.classList.toggle("by-links", byLinks());
  fill(form.querySelector(".start .primary") ?? form, byLinks() ? _("Make the links") : _("Begin the battle"));
  if (opening) byId("commands").scrollIntoView({ block: "center" });
}

async function startByLinks() {
  const { id } = await make("/games", { scenario: desk.scenario, players: commands.players(), links: true });
  forget();
  location.assign(`/games/${id}/seats`);
}

/** @param {object} players */
async function startHere(players) {
  const { id } = await make("/games", { scenario: desk.scenario, players });
  forget();
  location.assign(`/games/${id}`);
}

form.addEventListener("change", showCommands);
for (const kind of ["input", "change", "click"]) form.addEventListener(kind, keep);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const picks = new FormData(form);
  const players = Object.fromEntries(
    first.scene.sides.map(({ id }) => [id, id === picks.get("side") ? "human" : picks.get("opponent")]),
  );
  form.inert = true;
  await (byLinks() ? startByLinks() : startHere(players)).catch(report);
  form.inert = false;
  if (!byId("trouble").hidden) byId("trouble").scrollIntoView({ block: "center" });
});

byId("print").addEventListener("formdata", (event) => event.formData.set("scenario", JSON.stringify(desk.scenario)));
byId("to-lab").addEventListener("click", () => {
  finishTyping();
  if (!isChanged() || byId("trouble").hidden)
    takeToTheLab(draft ? "draft" : "scenario", draft ?? bundled, isChanged() ? desk.scenario : null);
  else byId("trouble").scrollIntoView();
});

byId("to-editor").addEventListener("click", async () => {
  if (draft) return location.assign(`/editor/${draft}`);
  await createDraft("battle", desk.scenario).then((id) => location.assign(`/editor/${id}`), complain);
});

function offerAgreements() {
  fill(byId("agreements"), byId("agreements").querySelector("summary"), drawAgreements(desk, pointAt));
}

function takeNewUnits() {
  for (const [side, split] of Object.entries(commands.bySide)) commands.split(side, split);
  offerAgreements();
  keep();
}

// The battle may have been edited meanwhile, in another tab or before coming Back.
onWaking(async () => {
  finished = false;
  const now = draft && (await currentDraft(draft).catch(report));
  if (now && JSON.stringify(now.data) !== JSON.stringify(written)) location.reload();
});

if (kept.commands?.units === unitIds())
  [commands.bySide, commands.ofUnit] = [kept.commands.bySide, kept.commands.ofUnit];
if ([...opponent.options].some(({ value }) => value === kept.opponent)) opponent.value = kept.opponent ?? "";
draw();
commands.draw();
showCommands();
offerAgreements();
byId("sides").after(forceButtons(desk, first.scenario, takeNewUnits));
tellOfKept();
if (resumed)
  await desk.changed().then(offerAgreements); // what was being typed has not been checked yet
else if (kept.agreed) keep();
form.inert = byId("print").inert = false;
