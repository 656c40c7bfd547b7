// Stories that clubs often play. Each adds all that it needs, for the game master to change.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Path, UnitData, Written} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { along, middle } from "../../shared/map/plane.js";
import { append, appendPlace, startAs, unusedName } from "../draft/edits.js";
import { snap } from "../draft/geometry.js";
import { pathsIn } from "../draft/items.js";
import { wholeEdge } from "../draft/places.js";
import { entry, OPPOSITE } from "../draft/scene.js";
import { get, put, store } from "../draft/store.js";
import { unusedGoal } from "./naming.js";

/** @type {(when: string, test: Written, effect: Written | string) => Written} */
// biome-ignore lint/suspicious/noThenProperty: it is the file's own key
const trigger = (when, test, effect) => ({ when, if: test, then: effect });

/** @type {(side: number) => string} */
const homeOf = (side) => String(store.sketch.scenario.sides[side].edge);

/** A share of the way across the table, from the middle of a side's edge. @type {(side: number, share: number) => Point} */
const across = (side, share) =>
  snap(along([middle(wholeEdge(homeOf(side))), middle(wholeEdge(OPPOSITE[homeOf(side)]))], share), 0.5);

/** @type {(side: number, stem: string, name: string, goal: Written) => Path} */
const addGoal = (side, stem, name, goal) => append(["sides", side, "goals"], { ...unusedGoal(stem, name), ...goal });

/** The other sides, each with its id. @type {(side: number) => [number, string][]} */
const rivalsOf = (side) => store.data.sides.flatMap(({ id }, i) => (i === side ? [] : [[i, id]]));

/** A group's id is its name. @type {(name: string, units: Path[]) => string} */
export function addGroup(name, units) {
  const { id } = unusedName(name, "");
  put(
    ["groups", id],
    units.map((unit) => get(unit).id),
  );
  return id;
}

/** @type {(unit: UnitData & {traits?: string[]}) => boolean} */
const isOfficer = (unit) => String(unit.traits ?? entry("profiles", unit.profile).traits).includes("officer");

/** The side's reserves are the relief. If it has none, its last unit is. @param {number} side */
function relief(side) {
  const units = pathsIn(["sides", side, "units"]);
  const soldiers = units.filter((path) => !isOfficer(get(path)));
  const reserves = units.filter((path) => get(path).reserve);
  const coming = reserves.length ? reserves : soldiers.slice(1).slice(-1);
  for (const path of coming) startAs(path, { reserve: "called" });
  const camp = appendPlace("camp", _("Camp"), { around: across(side, 0.5), within: 8 })[1];
  const garrison = addGroup(
    _("Garrison"),
    soldiers.filter((path) => !coming.includes(path)),
  );
  const column = addGroup(_("Relief"), coming);
  put(["sides", side, "deploy"], camp);
  append(["triggers"], trigger("turn_start", { roll: { 3: 5, 4: 4, 5: 3 } }, { arrive: [column] }));
  const decides = { points: 3, ends_game: true };
  for (const [rival] of rivalsOf(side))
    addGoal(rival, "overrun", _("Overrun the camp"), { if: { lost: [garrison], at_least: "all" }, ...decides });
  const all = [
    { present: [column], in: [camp], at_least: 1 },
    { alive: [garrison], at_least: 1 },
  ];
  return addGoal(side, "relieved", _("Hold until relieved"), { if: { all }, ...decides });
}

/** @param {number} side */
function loot(side) {
  const [made, own] = [unusedName("loot", _("Loot")), store.data.sides[side].id];
  append(["objects"], { ...made, count: 4, at: across(side, 0.6), carried: { 1: "50%", 2: 1 } });
  for (const [rival, id] of rivalsOf(side))
    addGoal(rival, "guard", _("Keep the loot"), { each: { held: [made.id], by: [id] } });
  const each = { left: [made.id], through: [homeOf(side)], by: [own] };
  return addGoal(side, "plunder", _("Carry off the loot"), { each, points: 2 });
}

/** @param {number} side */
function wagons(side) {
  const made = unusedName("wagons", _("Wagons"));
  append(["objects"], { ...made, count: 2, at: across(side, 0.15), hauled: 6 });
  for (const [rival, id] of rivalsOf(side))
    addGoal(rival, "seize", _("Seize the wagons"), { each: { held: [made.id], by: [id] }, points: 2 });
  const each = { left: [made.id], through: [OPPOSITE[homeOf(side)]], by: [store.data.sides[side].id] };
  return addGoal(side, "escort", _("Escort the wagons"), { each, points: 2 });
}

/** @param {number} side */
function ground(side) {
  const place = appendPlace("ground", _("Key ground"), { around: across(side, 0.5), within: 4 })[1];
  const hold = (/** @type {number} */ i) => {
    const goal = { id: unusedGoal("hold", "").id, name: _("Hold the ground") };
    return append(["sides", i, "goals"], {
      ...goal,
      if: { held: [place], by: [store.data.sides[i].id] },
      every_turn: true,
    });
  };
  for (const [rival] of rivalsOf(side)) hold(rival);
  return hold(side);
}

/** Each gives the path of what is to be shown. @type {[string, (side: number) => Path][]} */
export const GOAL_STARTERS = [
  [_("Hold until relieved"), relief],
  [_("Carry off the loot"), loot],
  [_("Escort the wagons"), wagons],
  [_("Hold the ground"), ground],
];

const lastTurn = () => Math.max(store.sketch.scene.turns, 3);
const called = () =>
  store.data.sides
    .flatMap((side) => side.units ?? [])
    .filter(({ reserve }) => reserve === "called")
    .map(({ id }) => id);

/** @type {[string, () => Written][]} */
export const TRIGGER_STARTERS = [
  [_("A trigger of your own"), () => trigger("turn_start", { turn: 3 }, { arrive: [] })],
  [_("Roll for the end"), () => trigger("turn_end", { roll: { [lastTurn() - 2]: 5, [lastTurn() - 1]: 4 } }, "end")],
  [_("Roll for reinforcements"), () => trigger("turn_start", { roll: { 3: 5, 4: 4, 5: 3 } }, { arrive: called() })],
  [_("A change of weather"), () => trigger("turn_start", { turn: 3 }, { weather: "rain" })],
];
