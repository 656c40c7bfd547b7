// Puts the choices against one target in order, and shortens their rows.
/** @import {Offer} from "../store.js" */
import { isSame } from "../../shared/lists.js";

/**
 * The one that a click stands for comes first: the best shot, or else a charge.
 * @param {Offer[]} all
 * @param {string} pointedAt a figure, for a grenade
 */
export function ranked(all, pointedAt) {
  /** @type {(choice: Offer) => number} */
  const merit = ({ order, kind, kills = 0, figure: aim }) =>
    order ? (aim ? (aim === pointedAt ? 400 : 300) : kind === "charge" ? 100 : 200) + kills : 0;
  const plainCharge = (/** @type {Offer} */ choice) =>
    choice.order || choice.kind !== "charge" || choice === all.findLast((each) => each.kind === "charge");
  const sorted = all.filter(plainCharge).sort((a, b) => merit(b) - merit(a));
  /** @type {(a: Offer, b: Offer) => boolean} */
  const repeats = (a, b) =>
    a.label === b.label || (a.kind === b.kind && !!b.refusal && a.refusal?.text === b.refusal.text);
  return sorted.filter((choice, i) => !sorted.slice(0, i).some((earlier) => repeats(earlier, choice)));
}

/**
 * Leaves out rows that stand above it already: a charge's throw, the same charge after one, or a like section's.
 * @param {Offer} choice
 * @param {Offer[]} above
 */
export function abridged(choice, above) {
  const said = above.flatMap(({ rows = [] }) => rows);
  const rows = choice.rows?.filter((row) => !said.some((other) => isSame(other, row)));
  const alike = !choice.odds && above.some((other) => isSame(other.rows, choice.rows));
  return alike || choice.kind === "charge" ? { ...choice, rows } : choice;
}
