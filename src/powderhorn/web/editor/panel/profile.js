// A unit's profile, its own changes to that, and its points. The server works the points out.
/** @import {Child} from "../../shared/dom.js" */
/** @import {Path, Written} from "../types.js" */
import { columnsOf } from "../../shared/agreements/agreements.js";
import { field, fieldTree, fold } from "../../shared/agreements/fields.js";
import { buttons, hint } from "../../shared/controls.js";
import { button } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { unusedName } from "../draft/edits.js";
import { wordFor } from "../draft/scene.js";
import { commit, edit, get, put, select, set, store } from "../draft/store.js";
import { choice, editing, keyName, number, whole } from "./rows.js";

/** @type {(unit: Written) => import("answers").UnitPrice | undefined} */
export const priceOf = (unit) => store.sketch.unitPrices[unit.id];

/** @param {Written} unit */
function dropPoints(unit) {
  for (const lot of [unit, ...(unit.mixed ?? [])]) delete lot.points;
}

/** A unit from a force or a quick battle has its points written out. Unless they were set by hand, they follow the change.
 * @type {(unit: Path, path: Path, value: unknown) => Promise<void>} */
export function setPriced(unit, path, value) {
  if (priceOf(get(unit))?.byHand === false) dropPoints(get(unit));
  return set(path, value);
}

/** @param {Path} path */
function makePlain(path) {
  for (const key of Object.keys(columnsOf(editing, path))) put([...path, key], undefined);
  dropPoints(get(path));
}

/** Its own columns and points were changes to the old profile, and a name that was only the old profile's follows.
 * @type {(path: Path, profile: string) => void} */
function changeProfile(path, profile) {
  const unit = get(path);
  makePlain(path);
  if (typeof unit.name === "string" && unit.name.replace(/ \d+$/, "") === wordFor("profile", unit.profile))
    unit.name = unusedName(profile, wordFor("profile", profile)).name;
  unit.profile = profile;
}

/** @type {(path: Path) => HTMLElement} */
export const profileRow = (path) =>
  choice(keyName("profile"), [...path, "profile"], "?", store.sketch.terms.choices.profile, (profile) =>
    edit(() => changeProfile(path, String(profile))),
  );

/** Points that were set by hand pay for all `gear`, so such a unit buys them as an upgrade. @param {Path} path */
export function torchesRow(path) {
  /** @type {() => string[]} */
  const upgrades = () => get(path).upgrades ?? [];
  const value = Boolean(get(path).gear?.length) || upgrades().includes("torches");
  return field({ label: _("Carries torches"), key: "gear", value }, (on) => {
    const buys = on && priceOf(get(path))?.byHand;
    const now = [...upgrades().filter((key) => key !== "torches"), ...(buys ? ["torches"] : [])];
    put([...path, "upgrades"], now.length ? now : undefined);
    setPriced(path, [...path, "gear"], on && !buys ? ["torches"] : undefined);
  });
}

/** @type {(path: Path) => Child[]} */
export function ownProfileRows(path) {
  const unit = get(path);
  function columns() {
    const { points: _points, ...others } = columnsOf(editing, path);
    return others;
  }
  const fields = () => fieldTree(store.sketch.terms, columns, (keys, now) => setPriced(path, [...path, ...keys], now));
  const plain = () => {
    makePlain(path);
    commit().then(() => select(null));
  };
  return [
    fold(_("Its own profile"), `columns-${unit.profile}`, fields),
    number(_("Points for a figure"), [...path, "points"], whole(0, 1000, priceOf(unit)?.each ?? "")),
    hint(
      priceOf(unit)?.byHand &&
        _("These points are set by hand, and only upgrades add to them. Empty the field to have them worked out."),
    ),
    buttons(Object.keys(columns()).some((key) => key in unit) && button(_("Go back to the plain profile"), plain)),
  ];
}
