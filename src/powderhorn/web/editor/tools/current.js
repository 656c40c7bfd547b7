// The tool in hand, and what every tool's drag has in common.
/** @import {Point} from "../../shared/types.js" */
/** @import {Drag} from "../../shared/map/pointer.js" */
import { commit, redraw, revert, store } from "../draft/store.js";

/** `slack` is by how many inches a pointer may miss.
 * @typedef {{hint: () => string, click: (at: Point, slack: number) => unknown,
 *   grab?: (at: Point, slack: number, shift: boolean) => Drag | null}} Pen */

/** The points of the piece that is being clicked out, and where the pointer is. */
export const pencil = { points: /** @type {Point[]} */ ([]), hover: /** @type {Point | null} */ (null), remark: "" };

export const kind = () => store.tool.kind ?? "";

/** @param {import("../types.js").Tool} tool */
export function take(tool) {
  store.tool = tool;
  Object.assign(pencil, { points: [], remark: "" });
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
      done();
      commit();
    },
    cancel: revert,
  };
}

export const putDown = () => take({ name: "select" });
