// The tool that selects: by a click, by Shift and a click, or by a box; and that drags what is selected.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Drag} from "../../shared/map/pointer.js" */
/** @import {Path} from "../types.js" */
import { least } from "../../shared/lists.js";
import { boundsOf, cornersOf, distance, minus, plus } from "../../shared/map/plane.js";
import { rectRound, snap } from "../draft/geometry.js";
import { itemAt, looseItems, outlineOf, sortOf } from "../draft/items.js";
import { shift } from "../draft/moving.js";
import { isAmong, redraw, select, selectAll, selection, startsWith } from "../draft/store.js";
import { changing, grid, pending } from "./current.js";
import { handles } from "./handles.js";
import { joiningShift } from "./joints.js";

/** @type {(p: Point, slack: number) => import("./handles.js").Handle | undefined} */
export function handleAt(p, slack) {
  const near = handles().filter(({ at, look }) => distance(at, p) <= slack * (look === "one" ? 0.7 : 1.2));
  return least(near, ({ at }) => distance(at, p));
}

/** An opening stands for its wall. @type {(path: Path) => Path} */
const wholeOf = (path) => (sortOf(path) === "openings" ? path.slice(0, 2) : path);

/** Those of the selection that more can be added to. */
function held() {
  const loose = looseItems();
  return selection()
    .map(wholeOf)
    .filter((path) => isAmong(loose, path));
}

/** Adds it to the selection, or takes it out. @param {Path | null} path */
export function toggleSelected(path) {
  if (!path || !isAmong(looseItems(), wholeOf(path))) return;
  const others = held().filter((each) => !isAmong([wholeOf(path)], each));
  selectAll(others.length < held().length ? others : [...others, wholeOf(path)]);
}

/** Selects all that is wholly inside. @type {(from: Point, adds: boolean) => Drag} */
export function dragBox(from, adds) {
  const [before, kept] = [selection(), adds ? held() : []];
  const others = looseItems().filter((path) => !isAmong(kept, path));
  const bounds = others.map((path) => boundsOf(outlineOf(path).points));
  /** @param {Point} to */
  function move(to) {
    const box = boundsOf([from, to]);
    const isInside = (/** @type {number[]} */ each) =>
      [0, 1].every((k) => each[k] >= box[k] && each[k + 2] <= box[k + 2]);
    pending.box = cornersOf(rectRound([from, to]));
    selectAll([...kept, ...others.filter((_path, i) => isInside(bounds[i]))]);
  }
  return {
    move,
    drop(to) {
      move(to);
      pending.box = [];
      redraw();
    },
    cancel() {
      pending.box = [];
      selectAll(before);
    },
  };
}

/** A finger moves only what is selected, so that it can pan anywhere. A side's zone too must be selected first,
 * as a box often starts on its border.
 * @type {(from: Point, slack: number, finger: boolean) => Drag | null} */
export function dragThings(from, slack, finger) {
  const handle = handleAt(from, slack);
  if (handle) return changing((to) => handle.drag(plus(handle.at, minus(to, from))));
  const path = itemAt(from, slack);
  const isHeld = selection().some((each) => startsWith(path, each));
  if (!path || (!isHeld && (finger || sortOf(path) === "sides"))) return finger ? null : dragBox(from, false);
  if (!finger && !(isHeld && selection().length > 1)) select(path);
  const paths = selection();
  const step = sortOf(paths[0]) === "openings" ? Math.min(grid(), 0.5) : grid();
  return changing((to) => shift(paths, joiningShift(paths, minus(to, from)) ?? snap(minus(to, from), step)));
}
