// What the players agree before the game. Each change is written into the scenario, which the server then checks.
/** @import {Setup} from "answers" */
/** @import {Keys} from "../paths.js" */
/** @import {Tree, Value, Words} from "./fields.js" */
import { ruleLink } from "../api.js";
import { _ } from "../i18n.js";
import { putAt, valueAt } from "../paths.js";
import { field, fieldTree, fold, isTree, newEntry } from "./fields.js";

/** @typedef {Tree & {terrain: Tree[], buildings: Tree[], sides: (Tree & {units: Tree[]})[]}} ScenarioData */
/** @typedef {{scenario: ScenarioData, tables: Record<string, Tree>, terms: {materials: Record<string, Tree>}}
 *   & Setup} TypedSetup */
/** `setup` is the last that the server accepted; `scenario` is the one being edited.
 * @typedef {{setup: TypedSetup, scenario: ScenarioData, changed: () => Promise<void>}} Editing */

const TAKE_NEW_ENTRIES = ["profiles", "weapons", "troop_types", "terrain", "materials", "guns", "boats", "weather"];

/** @type {(editing: Editing, path: Keys, value: Value | Tree) => Promise<void>} */
function agree(editing, path, value) {
  putAt(editing.scenario, path, value);
  return editing.changed();
}

/** Fields whose changes go under a path of the scenario. @type {(editing: Editing, path: Keys, values: () => Tree) => HTMLElement[]} */
export const fieldsAt = (editing, path, values) =>
  fieldTree(editing.setup.terms, values, (keys, now) => agree(editing, [...path, ...keys], now));

/**
 * @param {Editing} editing
 * @param {Setup["terms"]["options"]} options
 */
export function optionFields(editing, options = editing.setup.terms.options) {
  const { terms, tables } = editing.setup;
  return options.map(({ key, text, rule }) => {
    const what = { label: text, key, value: /** @type {Value} */ (tables.options[key]), words: terms.choices[key] };
    return field({ ...what, extra: ruleLink(rule) }, (now) => agree(editing, ["options", key], now));
  });
}

/** The rules that hold for the building at a path. @type {(editing: Editing, path: Keys) => HTMLElement} */
export function ownRules(editing, path) {
  function inForce() {
    const { material = "wood", cover, opening_cover, rules } = valueAt(editing.scenario, path);
    const own = Object.fromEntries(Object.entries({ cover, opening_cover }).filter(([, value]) => value));
    return { ...editing.setup.terms.materials[material], ...own, ...(isTree(rules) ? rules : {}) };
  }
  return fold(_("Its own rules"), "rules", () => fieldsAt(editing, [...path, "rules"], inForce));
}

/** The profile of the unit at a path, with its own changes. @type {(editing: Editing, path: Keys) => Tree} */
export function columnsOf(editing, path) {
  const unit = valueAt(editing.scenario, path);
  const profile = editing.setup.tables.profiles[unit.profile] ?? {};
  return Object.fromEntries(Object.entries(profile).map(([key, value]) => [key, unit[key] ?? value]));
}

/** @type {(editing: Editing, path: Keys, key: string) => HTMLElement} */
export const ownProfile = (editing, path, key) =>
  fold(_("Its own profile"), key, () => fieldsAt(editing, path, () => columnsOf(editing, path)));

/** A fold for each of the rulebook's tables. @param {Editing} editing */
export function tableFolds(editing) {
  const tables = Object.keys(editing.setup.tables).filter((table) => table !== "options");
  return tables.map((table) => {
    const [path, values] = [["house_rules", table], () => editing.setup.tables[table]];
    const element = fold(editing.setup.terms.names[table], table, () => {
      /** @type {Words} */
      const entries = Object.keys(values()).map((key) => [key, editing.setup.terms.names[key]]);
      const adding = newEntry(entries, async (name, like) => {
        await agree(editing, [...path, name], structuredClone(values()[like]));
        element.dispatchEvent(new Event("toggle"));
      });
      return [...fieldsAt(editing, path, values), ...(TAKE_NEW_ENTRIES.includes(table) ? [adding] : [])];
    });
    return element;
  });
}
