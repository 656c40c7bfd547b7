// What keys and buttons do to the selection. Each is one step to undo, or says why it does nothing.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Copy} from "../draft/copies.js" */
import { _ } from "../../shared/i18n.js";
import { cornersOf, encloses, minus } from "../../shared/map/plane.js";
import { recalled, remember } from "../../shared/storage.js";
import { addCopies, copiesOf, pointsOf, withRoom } from "../draft/copies.js";
import { append, remove } from "../draft/edits.js";
import { centreOf, rectRound } from "../draft/geometry.js";
import { looseItems, sortOf } from "../draft/items.js";
import { canTurn, shift, turn } from "../draft/moving.js";
import { edit, get, select, selectAll, selection, store } from "../draft/store.js";
import { endTool, say, snapped } from "./current.js";

const KEY = "powderhorn.copied"; // kept in the browser, to be pasted into another battle too
/** For a browser that keeps nothing. @type {Copy[]} */
let copiedHere = [];

/** @type {() => Copy[]} */
const copied = () => recalled(KEY).copies ?? copiedHere;

const selectedSort = () => store.selected && sortOf(store.selected);

/** Says so if there is nothing to act on. */
function hasThings() {
  if (!selection().length) say(_("Select something first."));
  else if (selectedSort() === "sides") say(_("A side has just one zone. You can only move and resize it."));
  else return true;
  return false;
}

/** Tells whether it has. */
export function copy() {
  if (!hasThings()) return false;
  if (selectedSort() === "openings") {
    say(_("An opening is copied only with its wall. “Duplicate” makes another beside it."));
    return false;
  }
  copiedHere = copiesOf(selection());
  if (!remember(KEY, { copies: copiedHere })) remember(KEY, {});
  say(_("Copied. You can paste it here, or into another battle."));
  return true;
}

export function cut() {
  if (copy()) remove(...selection());
}

/** @type {(copies: Copy[], by: Point) => unknown} */
function addAndSelect(copies, by) {
  endTool();
  return edit(() => selectAll(addCopies(withRoom(copies, by))));
}

/** @param {Point | null} [at] where their middle goes, unless that is where they were copied from */
export function paste(at) {
  const copies = structuredClone(copied()).filter(({ list }) => get(list.slice(0, -1)));
  if (!copies.length) return say(_("Nothing has been copied yet."));
  const points = copies.flatMap(pointsOf);
  const box = points.length ? rectRound(points) : null;
  const away = at && box && !encloses(cornersOf([box[0] - 1, box[1] - 1, box[2] + 2, box[3] + 2]), at);
  addAndSelect(copies, away ? snapped(minus(at, centreOf(box))) : [0, 0]);
}

export function duplicate() {
  const [path] = selection();
  if (!hasThings()) return;
  if (selectedSort() !== "openings") return addAndSelect(copiesOf(selection()), [0, 0]);
  edit(() => {
    select(append(path.slice(0, -1), structuredClone(get(path))));
    shift(selection(), [1.5, 1.5]);
  });
}

export const deleteSelection = () => hasThings() && remove(...selection());

/** @param {number} degrees */
export function turnSelection(degrees) {
  if (canTurn(selection())) edit(() => turn(selection(), degrees));
  else say(selection().length ? _("This can't be turned.") : _("Select something first."));
}

export function selectEverything() {
  endTool();
  selectAll(looseItems());
}
