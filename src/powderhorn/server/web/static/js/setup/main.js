// The set-up screen: the briefing, the choice of side and opponent, and the start of a game.
/** @import {Desk, Setup} from "./agreements.js" */
import { ask, complain, report } from "../api.js";
import { byId, fill, h, s } from "../dom.js";
import { forceButtons } from "../forces/bringing.js";
import { _ } from "../i18n.js";
import { takeToTheLab } from "../lab/handover.js";
import { theMap } from "../map/map.js";
import { pathOf } from "../map/plane.js";
import { showTable } from "../map/zones.js";
import { createDraft } from "../workshop/drafts.js";
import { drawAgreements } from "./agreements.js";
import { Commands } from "./commands.js";

const map = theMap();
const form = /** @type {HTMLFormElement} */ (byId("start"));
const { scenario: bundled = "", draft } = document.body.dataset;
const written = draft ? (await ask(`/drafts/${draft}`)).data : bundled;
/** @type {Setup} */
const first = await ask("/setups", { scenario: written });
let asked = 0;

/** @type {Desk} */
const desk = {
  setup: first,
  scenario: structuredClone(first.scenario),
  async changed() {
    const mine = ++asked;
    try {
      const setup = await ask("/setups", { scenario: desk.scenario });
      if (mine !== asked) return;
      desk.setup = setup;
      report(null);
      draw();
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
  const chosen = new FormData(form).get("side") ?? scene.sides[0].id;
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
const byLinks = () => new FormData(form).get("opponent") === "links";

function showCommands() {
  const opening = byLinks() && byId("commands").hidden;
  byId("commands").hidden = !byLinks();
  form.classList.toggle("by-links", byLinks());
  fill(form.querySelector(".start .primary") ?? form, byLinks() ? _("Make the links") : _("Begin the battle"));
  if (opening) byId("commands").scrollIntoView({ block: "center" });
}

async function startByLinks() {
  const { id } = await ask("/games", { scenario: desk.scenario, players: commands.players(), links: true });
  location.assign(`/games/${id}/seats`);
}

form.addEventListener("change", showCommands);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const picks = new FormData(form);
  const players = Object.fromEntries(
    first.scene.sides.map(({ id }) => [id, id === picks.get("side") ? "human" : picks.get("opponent")]),
  );
  form.inert = true;
  if (byLinks()) await startByLinks().catch(report);
  else
    await ask("/games", { scenario: desk.scenario, players }).then(({ id }) => location.assign(`/games/${id}`), report);
  form.inert = false;
  if (!byId("trouble").hidden) byId("trouble").scrollIntoView({ block: "center" });
});

byId("print").addEventListener("formdata", (event) => event.formData.set("scenario", JSON.stringify(desk.scenario)));
byId("to-lab").addEventListener("click", () => {
  const agreed = JSON.stringify(desk.scenario) !== JSON.stringify(first.scenario);
  if (!agreed || byId("trouble").hidden)
    takeToTheLab(draft ? "draft" : "scenario", draft ?? bundled, agreed ? desk.scenario : null);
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
}

draw();
commands.draw();
showCommands();
offerAgreements();
byId("sides").after(forceButtons(desk, takeNewUnits));
form.inert = false;
