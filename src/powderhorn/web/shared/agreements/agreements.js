// What the players agree before the game. Each change is written into the scenario, which the server then checks.
/** @import {Frame, Scene} from "../types.js" */
/** @import {Tree, Value, Words} from "./fields.js" */
import { ruleLink } from "../api.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { middle } from "../map/plane.js";
import { field, fold, isTree, newEntry } from "./fields.js";

/** @typedef {Tree & {terrain: Tree[], buildings: Tree[], sides: (Tree & {units: Tree[]})[]}} ScenarioData */
/** @typedef {{scene: Scene, frame: Frame, scenario: ScenarioData, tables: Record<string, Tree>,
 *   terms: {names: Record<string, string>, choices: Record<string, Words>, materials: Record<string, Tree>,
 *   options: {key: string, text: string, rule: string}[]}}} Setup */
/** `setup` is the last that the server accepted; `scenario` is the one being edited.
 * @typedef {{setup: Setup, scenario: ScenarioData, changed: () => Promise<void>}} Desk */

const TAKE_NEW_ENTRIES = ["profiles", "weapons", "troop_types", "terrain", "materials", "guns", "boats", "weather"];

/**
 * @param {Tree} tree
 * @param {string[]} path
 * @param {Value | Tree} value
 */
function put(tree, [key, ...rest], value) {
  const branch = /** @type {Tree} */ (tree[key] instanceof Object ? tree[key] : {}); // a list's keys are its indexes
  tree[key] = rest.length ? branch : value;
  if (rest.length) put(branch, rest, value);
}

/**
 * A field or a fold for each of these values; a change goes to `path` under `owner`.
 * @param {Desk} desk
 * @param {() => Tree} values
 * @param {Tree} owner
 * @param {string[]} path
 * @returns {HTMLElement[]}
 */
export function fields(desk, values, owner, path) {
  const { names, choices } = desk.setup.terms;
  return Object.entries(values()).map(([key, value]) => {
    const label = names[key] ?? key;
    if (isTree(value))
      return fold(label, key, () => fields(desk, () => /** @type {Tree} */ (values()[key]), owner, [...path, key]));
    return field({ label, key, value, words: choices[key] }, (now) => {
      put(owner, [...path, key], now);
      desk.changed();
    });
  });
}

/** @param {Desk} desk */
export function theOptions(desk) {
  const { terms, tables } = desk.setup;
  return terms.options.map(({ key, text, rule }) =>
    field(
      {
        label: text,
        key,
        value: /** @type {Value} */ (tables.options[key]),
        words: terms.choices[key],
        extra: ruleLink(rule),
      },
      (now) => {
        put(desk.scenario, ["options", key], now);
        desk.changed();
      },
    ),
  );
}

/** @param {Desk} desk */
function theGame(desk) {
  return [
    ...fields(desk, () => ({ turns: desk.scenario.turns, weather: desk.scenario.weather }), desk.scenario, []),
    ...theOptions(desk),
  ];
}

/**
 * @param {Desk} desk
 * @param {(index: number | null) => void} point shows which piece on the map is meant
 */
function thePieces(desk, point) {
  return desk.scenario.terrain.map((piece, i) => {
    const { name, points } = desk.setup.scene.pieces[i];
    const [x, y] = middle(points).map(Math.round);
    const values = () => {
      const agreed = { .../** @type {Tree} */ (desk.setup.tables.terrain[String(piece.kind)]), ...piece };
      return { cover: agreed.cover, going: agreed.going, blocks_sight: agreed.blocks_sight };
    };
    const element = fold(_("{piece}, at {x}, {y}", { piece: name, x, y }), `piece-${i}`, () =>
      fields(desk, values, piece, []),
    );
    element.addEventListener("pointerenter", () => point(i));
    element.addEventListener("pointerleave", () => point(null));
    return element;
  });
}

/**
 * The rules that hold for one building.
 * @param {Desk} desk
 * @param {Tree} building
 */
export function rulesOf(desk, { material = "wood", cover, opening_cover, rules }) {
  const own = Object.fromEntries(Object.entries({ cover, opening_cover }).filter(([, value]) => value));
  return { ...desk.setup.terms.materials[String(material)], ...own, ...(isTree(rules) ? rules : {}) };
}

/**
 * A unit's profile, with its own changes.
 * @param {Desk} desk
 * @param {Tree} unit
 */
export function columnsOf(desk, unit) {
  const profile = /** @type {Tree} */ (desk.setup.tables.profiles[String(unit.profile)] ?? {});
  return Object.fromEntries(Object.entries(profile).map(([key, value]) => [key, unit[key] ?? value]));
}

/** @param {Desk} desk */
function theBuildings(desk) {
  return desk.scenario.buildings.map((building, i) => {
    const rules = () => rulesOf(desk, building);
    return fold(desk.setup.scene.buildings[i].name, String(building.id), () => [
      ...fields(desk, () => ({ material: building.material, size: building.size }), building, []),
      fold(_("Its own rules"), "rules", () => fields(desk, rules, building, ["rules"])),
    ]);
  });
}

/** @param {Desk} desk */
function theUnits(desk) {
  return desk.scenario.sides.flatMap((side) =>
    side.units.map((unit) => {
      const columns = () => columnsOf(desk, unit);
      const size = () => ({ profile: unit.profile, ...(unit.at ? {} : { figures: unit.figures }) });
      return fold(desk.setup.scene.units[String(unit.id)].name, String(unit.id), () => [
        ...fields(desk, size, unit, []),
        fold(_("Its own profile"), "columns", () => fields(desk, columns, unit, [])),
      ]);
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {string} table
 */
function oneTable(desk, table) {
  const values = () => desk.setup.tables[table];
  const element = fold(desk.setup.terms.names[table], table, () => {
    /** @type {Words} */
    const entries = Object.keys(values()).map((key) => [key, desk.setup.terms.names[key]]);
    const adding = newEntry(entries, async (name, like) => {
      put(desk.scenario, ["house_rules", table, name], structuredClone(values()[like]));
      await desk.changed();
      element.dispatchEvent(new Event("toggle"));
    });
    return [
      ...fields(desk, values, desk.scenario, ["house_rules", table]),
      ...(TAKE_NEW_ENTRIES.includes(table) ? [adding] : []),
    ];
  });
  return element;
}

/** @param {Desk} desk */
export function theTables(desk) {
  const tables = Object.keys(desk.setup.tables).filter((table) => table !== "options");
  return tables.map((table) => oneTable(desk, table));
}

/**
 * @param {Desk} desk
 * @param {(index: number | null) => void} point
 */
export function drawAgreements(desk, point) {
  return [
    h("p", {}, _("Changes hold for this game only, and its rules page will show them.")),
    fold(_("The game and its options"), "game", () => theGame(desk)),
    fold(_("A piece of terrain"), "pieces", () => thePieces(desk, point)),
    fold(_("A building"), "houses", () => theBuildings(desk)),
    fold(_("A unit"), "units", () => theUnits(desk)),
    fold(_("The rulebook's tables, and profiles or weapons of your own"), "tables", () => theTables(desk)),
  ];
}
