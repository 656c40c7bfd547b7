// One unit in a side's list: its figures and, when it is selected, how it starts and all else about it.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Child} from "../../shared/dom.js" */
/** @import {Words} from "../../shared/agreements/fields.js" */
/** @import {Path, UnitData} from "../types.js" */
import { columnsOf } from "../../shared/agreements/agreements.js";
import { field, row } from "../../shared/agreements/fields.js";
import { buttons, hint, toggleButton } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { officerRows, plotOf } from "../../shared/forces/officer.js";
import { _ } from "../../shared/i18n.js";
import { add, ranks, remove, startAs, unusedName } from "../draft/edits.js";
import { centreOf, rectRound, snap } from "../draft/geometry.js";
import { named, ownZone, pathsIn } from "../draft/items.js";
import { rectOf } from "../draft/places.js";
import { entry, nameOf, radiusOf, sizeOf, wordFor, zoneOf } from "../draft/scene.js";
import { edit, get, put, select, set, store } from "../draft/store.js";
import { onePlace, pickList } from "../goals/pickers.js";
import { chooseTool } from "../tools/current.js";
import { armsRows } from "./arms.js";
import { actions } from "./inspector.js";
import { ownProfileRows, priceOf, profileRow, torchesRow } from "./profile.js";
import {
  choice,
  details,
  editing,
  floorRow,
  identity,
  inches,
  keyName,
  number,
  numberInput,
  removeButton,
  size,
  text,
  whole,
} from "./rows.js";

const USUAL_SIZE = 6;
const USUAL_CREW = 4; // 10.2
const NO_PLACE = "."; // no id holds a full stop

/**
 * @param {number} side
 * @param {string} profile
 */
export function addUnit(side, profile) {
  const alone = /** @type {string[]} */ (entry("profiles", profile).traits).includes("officer");
  const figures = alone ? 1 : entry("profiles", profile).type === "artillery" ? USUAL_CREW : USUAL_SIZE;
  add(["sides", side, "units"], { ...unusedName(profile, wordFor("profile", profile)), profile, figures });
}

/** Where a side or a unit deploys: in a place, or in a rectangle with these numbers. @type {(path: Path) => HTMLElement[]} */
export function zoneRows(path) {
  const [here, zone, label] = [[...path, "deploy"], ownZone(path), _("Deploys in")];
  /** @type {(from: number) => (values: number[]) => unknown} */
  const changed = (from) => (values) => set(here, ownZone(path)?.toSpliced(from, 2, ...values));
  const choose = (/** @type {string} */ id) => set(here, id === NO_PLACE ? (rectOf(get(here)) ?? [0, 0, 12, 6]) : id);
  const list = pickList(
    label,
    [{ id: NO_PLACE, name: _("a rectangle") }, ...onePlace()],
    zone ? NO_PLACE : get(here),
    choose,
  );
  const numbers = zone && [
    inches(_("North-west corner"), zone.slice(0, 2), changed(0)),
    size(_("Width and depth"), zone.slice(2), changed(2)),
  ];
  return [row(label, "deploy", list), ...(numbers ?? [])];
}

/** @type {(path: Path, figures: number) => void} */
function resize(path, figures) {
  /** @type {UnitData} */
  const unit = get(path);
  if (unit.at)
    unit.at = figures > unit.at.length ? ranks(unit, figures, centreOf(rectRound(unit.at))) : unit.at.slice(0, figures);
  set([...path, "figures"], figures);
}

/** @type {(unit: UnitData) => string} */
function startOf(unit) {
  if (unit.reserve === "called" || (unit.reserve instanceof Object && unit.reserve.called)) return "called";
  return /** @type {const} */ (["at", "row", "aboard", "reserve", "deploy"]).find((key) => unit[key]) ?? "player";
}

/** @type {(path: Path, way: string) => void} */
function start(path, way) {
  const [unit, zone] = [get(path), zoneOf(Number(path[1]))];
  const [x, y] = snap(centreOf(zone), 0.5);
  const half = sizeOf(unit) * radiusOf(unit) * 1.5;
  /** @type {Record<string, () => Partial<UnitData>>} */
  const starts = {
    player: () => ({}),
    deploy: () => ({ deploy: [x - 6, y - 3, 12, 6] }),
    at: () => ({ at: ranks(unit, sizeOf(unit), [x, y]) }),
    row: () => ({ row: [snap([x - half, y], 0.5), snap([x + half, y], 0.5)] }),
    reserve: () => ({ reserve: true }),
    called: () => ({ reserve: "called" }),
    aboard: () => ({ aboard: store.data.boats?.[0]?.id }),
  };
  edit(() => startAs(path, starts[way]()));
}

/** @type {(path: Path, way: string) => Child[]} */
function startRows(path, way) {
  const reserve = [...path, "reserve"];
  /** @type {(key: string) => (value: unknown) => unknown} */
  const arrival = (key) => (value) => {
    if (get(reserve) === "called") put(reserve, { called: true });
    if (value && ["edge", "through"].includes(key)) put([...reserve, key === "edge" ? "through" : "edge"], undefined);
    put([...reserve, key], value || undefined);
    return set(reserve, { "{}": true, '{"called":true}': "called" }[JSON.stringify(get(reserve))] ?? get(reserve));
  };
  /** @type {Words} */
  const places = onePlace().map(({ id, name }) => [id, name]);
  const entrance = [
    choice(_("Edge to enter by"), [...reserve, "edge"], "", store.sketch.words.edge, arrival("edge")),
    choice(_("Or a place to enter through"), [...reserve, "through"], "", places, arrival("through")),
  ];
  if (way === "called") return [hint(_("Add the trigger that brings it on under “Goals”.")), entrance];
  if (way === "deploy") return zoneRows(path);
  if (way === "aboard") return [choice(_("Boat"), [...path, "aboard"], "?", named(pathsIn(["boats"])))];
  if (way === "reserve")
    return [
      number(_("From turn"), [...reserve, "from_turn"], whole(1, 100, 1), arrival("from_turn")),
      number(_("Arrives on this roll or more"), [...reserve, "need"], whole(1, 6, ""), arrival("need")),
      entrance,
    ];
  if (way === "player") return [];
  const points = get([...path, way]).map((/** @type {Point} */ at, /** @type {number} */ i) =>
    inches(_("Point {number}", { number: i + 1 }), at, (to) => set([...path, way, i], to)),
  );
  return [floorRow(path), details(_("Its points"), points)];
}

/** His side plot and talents. A unit that is no officer shows them only if it has them, to be rid of them. @param {Path} path */
function officer(path) {
  const [unit, here] = [get(path), [...path, "side_plot"]];
  const traits = /** @type {string[]} */ (columnsOf(editing, path).traits ?? []);
  if (!(traits.includes("officer") || unit.side_plot || unit.talents)) return null;
  const subjects = store.sketch.vocabulary.plotsAbout[unit.id] ?? [];
  /** @param {unknown} about */
  const aim = (about) => set(here, about ? { plot: plotOf(get(path)), about } : plotOf(get(path)));
  const about =
    (subjects.length > 0 || Boolean(unit.side_plot?.about)) &&
    choice(_("It is about"), [...here, "about"], "", subjects, aim);
  return officerRows(
    store.sketch.officers,
    () => get(path),
    (key, value) => set([...path, key], value),
    about,
  );
}

/** @type {(path: Path) => Child[]} */
function unitRows(path) {
  const [unit, way] = [get(path), startOf(get(path))];
  /** @type {Words} */
  const ways = [
    ["player", _("placed by its player")],
    ["deploy", _("in a zone or a place of its own")],
    ["at", _("figure by figure on the map")],
    ["row", _("in a row on the map")],
    ["reserve", _("in reserve")],
    ["called", _("when a trigger calls it")],
  ];
  if (store.data.boats?.length || way === "aboard") ways.push(["aboard", _("in a boat")]);
  const spec = store.sketch.scene.units[unit.id];
  return [
    hint(spec && [...spec.stats.map((stat) => stat.join(" ")), spec.kit].filter(Boolean).join(" · ")),
    text(_("Name"), [...path, "name"]),
    profileRow(path),
    torchesRow(path),
    Boolean(store.sketch.tables.options.hidden_movement || unit.hidden) &&
      field({ label: _("Hides, if it may"), key: "hidden", value: unit.hidden !== false }, (on) =>
        set([...path, "hidden"], on ? undefined : false),
      ),
    field({ label: _("Starts"), key: "start", value: way, words: ways }, (now) => start(path, String(now))),
    h("section", {}, ...startRows(path, way)),
    buttons(
      button(_("Place it on the map"), () => chooseTool({ name: "unit", path })),
      button(_("Draw its own zone"), () => chooseTool({ name: "zone", path })),
    ),
    officer(path),
    ...armsRows(path),
    ...ownProfileRows(path),
    identity(path),
    actions(),
  ];
}

/** @param {Path} path */
export function unitItem(path) {
  const [unit, open] = [get(path), String(store.selected) === String(path)];
  const line = h(
    "div",
    { class: "line-up" },
    toggleButton(nameOf(unit), open, () => select(open ? path.slice(0, 2) : path)),
    numberInput(`${keyName("figures")}: ${nameOf(unit)}`, sizeOf(unit), whole(1, 2000), (figures) =>
      resize(path, figures ?? 1),
    ),
    h("small", { class: "price" }, _("{points} pts", { points: priceOf(unit)?.points ?? "–" })),
    removeButton(_("Remove {unit}", { unit: nameOf(unit) }), () => remove(path)),
  );
  return h("li", { class: "unit" }, line, open && h("section", { class: "opened" }, ...unitRows(path)));
}
