// The tool in hand, and what every tool's drag has in common.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Drag} from "../../shared/map/pointer.js" */
import { find } from "../../shared/dom.js";
import { snap } from "../draft/geometry.js";
import { commit, edit, redraw, revert, select, store } from "../draft/store.js";

/** `slack` is by how many inches a pointer may miss.
 * @typedef {{hint: () => string, click: (at: Point, slack: number) => unknown,
 *   grab?: (at: Point, slack: number, shift: boolean) => Drag | null}} ToolUse */

/** The points of the piece that is being clicked out, and where the pointer is. */
export const pending = { points: /** @type {Point[]} */ ([]), hover: /** @type {Point | null} */ (null), remark: "" };

/** @type {HTMLSelectElement} */
const gridChoice = find("#grid");
/** In inches; 0 for none. */
export const grid = () => Number(gridChoice.value);

/** @type {(p: Point) => Point} */
export const snapped = (p) => snap(p, grid());

export const kind = () => store.tool.kind ?? "";

/** @param {import("../types.js").Tool} tool */
export function chooseTool(tool) {
  store.tool = tool;
  Object.assign(pending, { points: [], remark: "" });
  redraw();
}

/**
 * A drag whose every move starts again from the data as it was. Dropping it is one step to undo.
 * @param {(to: Point) => unknown} change
 * @returns {Drag}
 */
export function changing(change, done = () => {}) {
  /** @param {Point} to */
  const move = (to) => {
    revert();
    change(to);
  };
  return {
    move,
    drop(to) {
      move(to);
      edit(done);
    },
    cancel: revert,
  };
}

export const endTool = () => chooseTool({ name: "select" });

/** Leaves what a click has made selected, and finishes the change. @param {import("../types.js").Path} path */
export function finishAdding(path) {
  select(path);
  endTool();
  commit();
}
