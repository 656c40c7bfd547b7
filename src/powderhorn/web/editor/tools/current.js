// The tool in hand, and what every tool's drag has in common.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Drag} from "../../shared/map/pointer.js" */
import { find } from "../../shared/dom.js";
import { snap } from "../draft/geometry.js";
import { commit, edit, redraw, revert, select, store } from "../draft/store.js";

/** `slack` is by how many inches a pointer may miss.
 * @typedef {{hint: () => string, click: (at: Point, slack: number) => unknown,
 *   grab?: (at: Point, slack: number, shift: boolean) => Drag | null}} ToolUse */

export const pending = {
  /** Of the piece that is being clicked out. @type {Point[]} */
  points: [],
  /** Where the pointer is. @type {Point | null} */
  hover: null,
  /** Where a drag has snapped ends together. @type {Point[]} */
  joints: [],
  /** The corners of the box that is being dragged round things. @type {Point[]} */
  box: [],
  remark: "",
};

/** In place of the hint, until the next click or key. @param {string} remark */
export function say(remark) {
  pending.remark = remark;
  redraw();
}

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
  if (tool.name === "mirror") Object.assign(store, { selected: null, several: [], tab: "table" });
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
    pending.joints = [];
    change(to);
  };
  return {
    move,
    drop(to) {
      move(to);
      pending.joints = [];
      edit(done);
    },
    cancel() {
      pending.joints = [];
      revert();
    },
  };
}

export const endTool = () => chooseTool({ name: "select" });

/** Leaves what a click has made selected, and finishes the change. @param {import("../types.js").Path} path */
export function finishAdding(path) {
  select(path);
  endTool();
  commit();
}
