// The Forces tab: each side's units, objective and zone.
/** @import {Path} from "../types.js" */
import { addressOf } from "../../shared/address.js";
import { buttons, dropdown, hint } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { pickForce } from "../../shared/forces/picker.js";
import { _ } from "../../shared/i18n.js";
import { add, unusedName } from "../draft/edits.js";
import { pathsIn } from "../draft/items.js";
import { nameOf } from "../draft/scene.js";
import { commit, get, replace, select, set, store } from "../draft/store.js";
import { chooseTool } from "../tools/current.js";
import { objective } from "./objectives.js";
import { choice, details, identity, text } from "./rows.js";
import { addUnit, unitItem, zoneRows } from "./units.js";

/** @param {number} side */
async function useForce(side) {
  const data = await pickForce(store.data, side);
  if (!data) return;
  replace(data);
  select(["sides", side]);
  commit();
}

/** @param {number} side */
function adder(side) {
  const list = dropdown(
    _("Add a unit…"),
    [["", _("Add a unit…")], ...store.sketch.terms.choices.profile],
    "",
    (profile) => {
      if (profile) addUnit(side, profile);
      list.value = "";
    },
  );
  return list;
}

/** @param {Path} path */
function sideCard(path) {
  const [side, index] = [get(path), Number(path[1])];
  const { scene, frame, words, points, strengths } = store.sketch;
  const worth = [
    _("{points} pts", { points: points[index] ?? 0 }),
    _("strength {strength}", { strength: strengths[index] ?? 0 }),
  ];
  const bringer = button(_("Use a saved force"), () => useForce(index));
  return h(
    "section",
    { class: `army ${scene.sides[index]?.colour}`, "data-side": index },
    h("header", {}, h("h2", {}, nameOf(side)), h("small", {}, worth.join(" · "))),
    h("ul", {}, pathsIn([...path, "units"]).map(unitItem)),
    buttons(adder(index), bringer),
    objective([...path, "objective"]),
    hint(side.units?.length > 0 && !side.goals && frame.objectives[index]?.text),
    details(
      _("Its edge and deployment zone"),
      choice(_("Its own edge"), [...path, "edge"], "", words.edge),
      choice(_("Sets up in secret"), [...path, "secret_setup"], false),
      zoneRows(path),
      buttons(
        button(_("Draw the zone"), () => chooseTool({ name: "zone", path })),
        side.deploy && button(_("Use the usual zone"), () => set([...path, "deploy"], undefined)),
      ),
    ),
    details(
      _("Its name and briefing"),
      text(_("Name"), [...path, "name"]),
      text(_("Briefing"), [...path, "briefing"], true),
      identity(path),
    ),
  );
}

export function forcesTab() {
  const builder = h("a", { href: addressOf("/forces"), target: "_blank" }, _("Build a force from a nation's list"));
  const { sides } = store.data;
  return [
    ...pathsIn(["sides"]).map(sideCard),
    buttons(
      sides.length < 2 && button(_("Add a side"), () => add(["sides"], unusedName("side", _("New side")))),
      sides.length > 2 && button(_("Remove the last side"), () => set(["sides"], store.data.sides.slice(0, -1))),
    ),
    h("p", {}, builder),
  ];
}
