// A side's objective: one of the rulebook's, or several joined by `any` or `all`.
/** @import {Words} from "../../shared/agreements/fields.js" */
/** @import {AimData, Path} from "../types.js" */
import { field } from "../../shared/agreements/fields.js";
import { buttons } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { named, pathsIn } from "../draft/items.js";
import { commit, get, put, set, store } from "../draft/store.js";
import { choice, keyName, number, removeButton, whole } from "./rows.js";

const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" };

/** An objective may be only its name. @type {(path: Path) => AimData} */
const aimAt = (path) => (get(path) instanceof Object ? get(path) : { kind: get(path) ?? "engagement" });

/**
 * @param {Path} path
 * @param {string} kind
 */
function become(path, kind) {
  const was = aimAt(path);
  if (["any", "all"].includes(kind))
    return set(path, { [kind]: was.any ?? was.all ?? [get(path) ?? "engagement", "deny"] });
  const home = /** @type {keyof typeof OPPOSITE} */ (store.sketch.scenario.sides[Number(path[1])]?.edge);
  const firsts = Object.entries({ figures: 6, edge: OPPOSITE[home] }); // of the keys that have no usual value
  const needed = firsts.filter(([key]) => store.sketch.objectiveKeys[kind]?.includes(key));
  set(path, needed.length ? { kind, ...Object.fromEntries(needed) } : kind);
}

/**
 * @param {Path} path
 * @param {string} key
 */
function keyRow(path, key) {
  const here = [...path, key];
  /** @param {unknown} value */
  const changed = (value) => {
    put(path, aimAt(path));
    set(here, Array.isArray(value) && !value.length ? undefined : value);
  };
  /** @type {(label: string, list: Path) => HTMLElement | false} */
  const some = (label, list) =>
    Boolean(get(list)?.length || get(here)) && choice(label, here, [], named(pathsIn(list)), changed);
  /** @type {Record<string, () => HTMLElement | false>} */
  const rows = {
    units: () => some(_("Only these units (or else all)"), ["sides", 1 - Number(path[1]), "units"]),
    buildings: () => some(_("Only these buildings (or else all)"), ["buildings"]),
    count: () => number(_("How many of them"), here, whole(1, 2000, _("all")), changed),
    share: () => number(_("Share of the civilians"), here, { min: 0.01, max: 1, placeholder: 1 }, changed),
    figures: () => number(keyName("figures"), here, whole(1, 2000), changed),
    edge: () => choice(_("Edge to leave by"), here, "", store.sketch.words.edge, changed),
  };
  if (!(key in rows)) throw new Error(`The editor has no row for an objective's ${key}`);
  return rows[key]();
}

/**
 * @param {Path} path
 * @param {HTMLElement} [extra]
 * @returns {HTMLElement}
 */
export function objective(path, extra) {
  const aim = aimAt(path);
  const kind = aim.any ? "any" : aim.all ? "all" : (aim.kind ?? "");
  /** @type {Words} */
  const words = [...store.sketch.words.objective, ["any", _("Any one of several")], ["all", _("All of several")]];
  const chooser = field({ label: _("Objective"), key: "objective", value: kind, words }, (now) =>
    become(path, String(now)),
  );
  if (extra) chooser.append(extra);
  const [list, joined] = [[...path, kind], Boolean(aim.any ?? aim.all)];
  /** @type {(part: Path) => HTMLElement} */
  const dropper = (part) =>
    removeButton(_("Remove this objective"), () => get(list).splice(part.at(-1), 1) && commit(), get(list).length < 2);
  const rest = joined
    ? [
        ...pathsIn(list).map((part) => objective(part, dropper(part))),
        buttons(button(_("Add an objective"), () => set(list, [...get(list), "engagement"]))),
      ]
    : (store.sketch.objectiveKeys[kind] ?? []).map((key) => keyRow(path, key));
  return h("section", { class: "objective" }, chooser, rest);
}
