// How many a count needs: "at least 3", "at most 1/2", "all".
/** @import {Leaf} from "../../shared/dom.js" */
/** @import {Path, Written} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { edit, get, put, set } from "../draft/store.js";
import { offersOf, pickList, wordInput } from "./pickers.js";

// From 0 to 3999; a fraction; or a percentage.
const WHOLE = "[1-3]?\\d{1,3}";
const SHARE = "[1-9]\\d?/[1-9]\\d?|(100|[1-9]\\d?)%";

/** @type {(written: Written) => string} */
function wayOf({ at_least: least, at_most: most }) {
  if (most === undefined) return least === "all" ? "all" : "least";
  return least !== undefined ? "between" : most === 0 ? "none" : "most";
}

/** @type {(path: Path, way: string) => void} */
function bind(path, way) {
  const kept = [get(path).at_least, get(path).at_most].filter((bound) => bound && bound !== "all");
  const [low = 1, high = low] = kept;
  const bounds = { all: ["all"], none: [undefined, 0], least: [low], most: [undefined, high], between: [low, high] }[
    way
  ];
  put([...path, "at_least"], bounds?.[0]);
  put([...path, "at_most"], bounds?.[1]);
}

/** @type {(path: Path, label: string, shares: boolean) => HTMLElement} */
function amount(path, label, shares) {
  const title = shares ? _("A number, or a share such as 2/3 or 50%") : _("A whole number");
  const attributes = { class: "amount", title, pattern: shares ? `${WHOLE}|${SHARE}` : WHOLE };
  return wordInput(label, String(get(path) ?? 1).replace("all", "100%"), attributes, (text) => {
    const [top, bottom = top] = text.split("/").map(Number);
    set(path, top > bottom ? "all" : /^\d+$/.test(text) ? top : text);
  });
}

/** A tally has no whole to take `shares` of. @type {(path: Path, shares: boolean) => Leaf[]} */
export function boundParts(path, shares) {
  const way = wayOf(get(path));
  const ways = offersOf([
    ["least", _("at least")],
    ["most", _("at most")],
    ["all", _("all")],
    ["none", _("not one")],
    ["between", _("between")],
  ]).filter(({ id }) => shares || id !== "all");
  return [
    pickList(_("How many"), ways, way, (now) => edit(() => bind(path, now))),
    ["least", "between"].includes(way) && [" ", amount([...path, "at_least"], _("At least"), shares)],
    way === "between" && " –",
    ["most", "between"].includes(way) && [" ", amount([...path, "at_most"], _("At most"), shares)],
  ].flat();
}
