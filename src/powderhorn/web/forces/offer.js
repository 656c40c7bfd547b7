// What can be added to the force: its nation's list, and profiles of the player's own.
/** @import {Entry, ForceData, Lists, UnitData} from "../shared/forces/types.js" */

import { field, fold, newEntry } from "../shared/agreements/fields.js";
import { button, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** @param {string} key */
export function profileName(key) {
  const plain = key.replaceAll("_", " ");
  return plain.charAt(0).toUpperCase() + plain.slice(1);
}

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
  const choice = (/** @type {Entry} */ { name, figures, points, kit, unit }) =>
    button(
      [
        h("span", {}, figures > 1 ? `${name} × ${figures}` : name),
        h("b", {}, _("{points} pts", { points })),
        h("small", {}, kit),
      ],
      () => add(unit),
    );
  return groups.filter(([, group]) => group.length).map(([name, group]) => [h("h3", {}, name), ...group.map(choice)]);
}

/**
 * @param {ForceData} force
 * @param {Lists} lists
 * @param {{changed: () => void, add: (unit: UnitData) => void, invent: (key: string, like: string) => void,
 *   forget: (key: string) => void}} hands
 */
export function ownProfiles(force, lists, hands) {
  const own = Object.entries(force.profiles ?? {}).map(([key, columns]) => {
    const fields = () =>
      Object.entries(columns).map(([column, value]) =>
        field(
          {
            label: lists.names[column] ?? column,
            key: column,
            value: /** @type {string} */ (value),
            words: lists.choices[column],
          },
          (now) => {
            columns[column] = now;
            hands.changed();
          },
        ),
      );
    return h(
      "div",
      { class: "profile" },
      fold(profileName(key), key, fields),
      button(_("Add a unit"), () => hands.add({ name: profileName(key), profile: key })),
      button(_("Remove"), () => hands.forget(key), { class: "plain" }),
    );
  });
  /** @type {[string, string][]} */
  const known = Object.entries(lists.profiles).map(([key, { name }]) => [key, name]);
  for (const key of Object.keys(force.profiles ?? {}))
    if (!(key in lists.profiles)) known.push([key, profileName(key)]);
  return [...own, newEntry(known, hands.invent)];
}
