// The Goals tab: each side's goals, and the triggers, groups, places, objects, results and options.
/** @import {Path} from "../types.js" */

import { optionFields } from "../../shared/agreements/agreements.js";
import { buttons, hint } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { append, appendPlace } from "../draft/edits.js";
import { pathsIn } from "../draft/items.js";
import { nameOf } from "../draft/scene.js";
import { commit, edit, get, select, store } from "../draft/store.js";
import { link } from "../panel/forms.js";
import { objective } from "../panel/objectives.js";
import { reveal } from "../panel/remarks.js";
import { editing, text } from "../panel/rows.js";
import { goalCard, groupCard, newGoal, triggerCard } from "./cards.js";
import { numberedLines, pickList, woven } from "./pickers.js";
import { tallyList } from "./sentences.js";
import { addGroup, GOAL_STARTERS, TRIGGER_STARTERS } from "./starters.js";

/** A list whose every line adds something, and then shows it. @type {(label: string, ways: [string, () => Path, string?][]) => HTMLElement} */
function adder(label, ways) {
  const offers = ways.map(([name, _make, heading], i) => ({ id: String(i), name, heading }));
  /** @param {string} i */
  function add(i) {
    reveal(ways[Number(i)][1]());
    commit();
  }
  return buttons(pickList(label, offers, "", add, label));
}

/** @param {Path} path */
function sideGoals(path) {
  const [side, index, goals] = [get(path), Number(path[1]), [...path, "goals"]];
  /** @type {[string, () => Path, string?][]} */
  const ways = [
    [_("A goal of your own"), () => append(goals, newGoal(index, false))],
    [_("A ready-made objective"), () => append(goals, newGoal(index, true))],
  ];
  for (const [name, start] of store.sketch.scenario.sides[index] ? GOAL_STARTERS : [])
    ways.push([name, () => start(index), _("A whole story, for both sides")]);
  return h(
    "section",
    { class: `army ${store.sketch.scene.sides[index]?.colour}`, "data-side": index },
    h("h2", {}, nameOf(side)),
    h("section", {}, (side.objective || !side.goals) && objective([...path, "objective"])),
    h("section", {}, pathsIn(goals).map(goalCard)),
    adder(_("Add a goal…"), ways),
  );
}

function triggers() {
  return [
    hint(_("A trigger makes something happen in the course of the game. They are tried in this order.")),
    h("section", {}, pathsIn(["triggers"]).map(triggerCard)),
    adder(
      _("Add a trigger…"),
      TRIGGER_STARTERS.map(([name, make]) => [name, () => append(["triggers"], make())]),
    ),
  ];
}

function groups() {
  return [
    hint(_("A group gives several units or things one name.")),
    h("section", {}, pathsIn(["groups"]).map(groupCard)),
    buttons(button(_("Add a group"), () => edit(() => reveal(["groups", addGroup(_("Group"), [])])))),
  ];
}

function places() {
  const add = () => select(appendPlace("choice", _("Choice"), { choose: [], by: store.data.sides[0]?.id }));
  return [
    hint(_("Draw them with the tools under “Places and objects”. Each building and each edge is a place already.")),
    buttons([...pathsIn(["places"]), ...pathsIn(["objects"])].map(link)),
    buttons(button(_("Let a side choose among places"), () => edit(add))),
  ];
}

function results() {
  const next = (/** @type {unknown} */ last) => (last ? _("major victory") : _("minor victory"));
  const margins = { label: _("Lead in points"), most: 1000, adder: _("Add a degree of victory"), next };
  return [
    hint(_("More points win. You can name the victory by the winner's lead.")),
    numberedLines(["results"], margins, (lead, path) => {
      const name = text(_("What it is called"), path).lastElementChild;
      return woven(_("By {lead} or more: {name}", { lead: "{lead}", name: "{name}" }), { lead, name });
    }),
  ];
}

/** The options of the rules' chapter 13. The one switch stands for all the rest. */
function fullGame() {
  const { terms, tables } = store.sketch;
  const rows = optionFields(editing).filter((_row, i) => terms.options[i].rule.startsWith("13."));
  const isSwitch = (/** @type {HTMLElement} */ row) => row.dataset.key === "full_game";
  return [...rows.filter(isSwitch), ...rows.filter((row) => !isSwitch(row) && !tables.options.full_game)];
}

export function goalsTab() {
  /** @type {[string, string, () => HTMLElement[]][]} */
  const chapters = [
    ["triggers", _("Triggers"), triggers],
    ["groups", _("Groups"), groups],
    ["places", _("Places and objects"), places],
    ["results", _("Degrees of victory"), results],
    ["full-game", _("Side plots, talents and events"), fullGame],
  ];
  return [
    ...pathsIn(["sides"]).map(sideGoals),
    ...chapters.map(([id, title, rows]) => h("section", { id, class: "chapter" }, h("h2", {}, title), rows())),
    tallyList(),
  ];
}
