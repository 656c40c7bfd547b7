// A side's objective: one of the rulebook's, or several joined by `any` or `all`.
/** @import {Words} from "../../shared/agreements/fields.js" */
/** @import {AimData, Path} from "../types.js" */
import { field } from "../../shared/agreements/fields.js";
import { buttons } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { named, pathsIn } from "../draft/items.js";
import { followGoal, goalId } from "../draft/references.js";
import { OPPOSITE } from "../draft/scene.js";
import { commit, get, put, set, store } from "../draft/store.js";
import { goalName, unusedGoal } from "../goals/naming.js";
import { choice, keyName, number, removeButton, whole } from "./rows.js";

/** An objective may be only its name. @type {(path: Path) => AimData} */
const aimAt = (path) => (get(path) instanceof Object ? get(path) : { kind: get(path) ?? "engagement" });

/**
 * @param {Path} path
 * @param {string} kind
 */
function become(path, kind) {
  const goal = goalAt(path);
  const old = goal && goalId(get(goal));
  for (const key of goal ? Object.values(store.sketch.objectiveKeys).flat() : [])
    put([...(goal ?? []), key], undefined);
  put(path, kind === "none" ? undefined : aimOf(path, kind));
  if (goal && old !== goalId(get(goal))) renumber(goal, String(old));
  commit();
}

/** The goal that an objective is the whole of. It may hold the objective's keys. @type {(path: Path) => Path | null} */
const goalAt = (path) => (path[2] === "goals" && path.length === 5 ? path.slice(0, -1) : null);

/** A ready-made goal goes by its kind, unless another of its side does. @type {(path: Path, old: string) => void} */
function renumber(path, old) {
  const [goal, side] = [get(path), get(path.slice(0, 2))];
  const others = [
    ...side.goals.filter((/** @type {object} */ each) => each !== goal),
    ...(side.objective ? [side] : []),
  ];
  const taken = others.map((each) => goalId(each === side ? { objective: side.objective } : each));
  if (taken.includes(goalId(goal))) Object.assign(goal, unusedGoal(goalId(goal), goalName(goal)));
  followGoal(Number(path[1]), old, goalId(goal));
}

/**
 * @param {Path} path
 * @param {string} kind
 */
function aimOf(path, kind) {
  const was = aimAt(path);
  if (["any", "all"].includes(kind)) return { [kind]: was.any ?? was.all ?? [get(path) ?? "engagement", "deny"] };
  const home = String(store.sketch.scenario.sides[Number(path[1])]?.edge);
  const firsts = Object.entries({ figures: 6, edge: OPPOSITE[home] }); // of the keys that have no usual value
  const needed = firsts.filter(([key]) => store.sketch.objectiveKeys[kind]?.includes(key));
  return needed.length ? { kind, ...Object.fromEntries(needed) } : kind;
}

/**
 * @param {Path} path
 * @param {string} key
 */
function keyRow(path, key) {
  const goal = goalAt(path);
  const here = goal && !(key in aimAt(path)) ? [...goal, key] : [...path, key];
  /** @param {unknown} value */
  const changed = (value) => {
    if (!goal) put(path, aimAt(path));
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
  const optional = path.length === 3 && Boolean(get(path.slice(0, 2)).goals);
  const kind = optional && !get(path) ? "none" : aim.any ? "any" : aim.all ? "all" : (aim.kind ?? "");
  /** @type {Words} */
  const words = [...store.sketch.words.objective, ["any", _("Any one of several")], ["all", _("All of several")]];
  if (optional) words.unshift(["none", _("None: only its goals")]);
  const chooser = field({ label: _("Objective"), key: "objective", value: kind, words }, (now) =>
    become(path, String(now)),
  );
  chooser.dataset.usual = String(path);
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
