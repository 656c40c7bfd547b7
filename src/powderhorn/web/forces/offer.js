// What can be added to the force: its nation's list, and profiles of the player's own.
/** @import {Entry, ForceData, Lists, UnitData} from "../shared/forces/types.js" */
import { fieldTree, fold, newEntry } from "../shared/agreements/fields.js";
import { button, h } from "../shared/dom.js";
import { nameFromId } from "../shared/drafts/texts.js";
import { _ } from "../shared/i18n.js";
import { putAt } from "../shared/paths.js";

/**
 * @param {Entry[]} entries
 * @param {(unit: UnitData) => void} add
 */
export function listOf(entries, add) {
  /** @type {[string, Entry[]][]} */
  const groups = [
    [_("Leaders"), entries.filter((entry) => entry.officer)],
    [_("Usual troops"), entries.filter((entry) => !entry.officer && !entry.rare)],
    [_("Rare troops"), entries.filter((entry) => !entry.officer && entry.rare)],
  ];
  /** @param {Entry} entry */
  function choice({ name, figures, points, kit, unit }) {
    const title = h("span", {}, name, figures > 1 && ` × ${figures}`);
    return button([title, h("b", {}, _("{points} pts", { points })), h("small", {}, kit)], () => add(unit));
  }
  return groups.filter(([, group]) => group.length).map(([name, group]) => [h("h3", {}, name), ...group.map(choice)]);
}

/**
 * @param {ForceData} force
 * @param {Lists} lists
 * @param {{changed: () => void, add: (unit: UnitData) => void, invent: (key: string, like: string) => void,
 *   forget: (key: string) => void}} actions
 */
export function ownProfiles(force, lists, actions) {
  const own = Object.entries(force.profiles ?? {}).map(([key, columns]) => {
    /** @type {(path: string[], value: unknown) => void} */
    const change = (path, value) => {
      putAt(columns, path, value);
      actions.changed();
    };
    return h(
      "div",
      { class: "profile" },
      fold(nameFromId(key), key, () => fieldTree(lists, () => columns, change)),
      button(_("Add a unit"), () => actions.add({ name: nameFromId(key), profile: key })),
      button(_("Remove"), () => actions.forget(key), { class: "plain" }),
    );
  });
  /** @type {[string, string][]} */
  const known = Object.keys({ ...lists.profiles, ...force.profiles }).map((key) => [
    key,
    lists.profiles[key]?.name ?? nameFromId(key),
  ]);
  return [...own, newEntry(known, actions.invent)];
}
