// The keyboard. Letters go by their place on it, so that they work in any layout.
/** @import {Tool} from "./types.js" */
import { fill } from "../shared/dom.js";
import { theMap } from "../shared/map/map.js";
import { ARROWS, times } from "../shared/map/plane.js";
import { ZOOM } from "../shared/map/tools.js";
import { isTyping } from "../shared/redrawing.js";
import { duplicate, remove } from "./draft/edits.js";
import { allItems } from "./draft/items.js";
import { shift, turn } from "./draft/moving.js";
import { edit, events, redo, redraw, select, store, undo } from "./draft/store.js";
import { ADDING } from "./tools/adding.js";
import { chooseTool, endTool, grid, pending } from "./tools/current.js";
import { chooseToolOf } from "./tools/palette.js";
import { finish } from "./tools/tracing.js";

const map = theMap();
/** @type {Tool} */
let lastTerrain = { name: "terrain", kind: "woods" };
events.addEventListener("redraw", () => {
  if (store.tool.name === "terrain") lastTerrain = store.tool;
});

/** @param {number} way */
function selectNext(way) {
  const all = allItems();
  select(all.at((all.findIndex((path) => String(path) === String(store.selected)) + way) % all.length) ?? null);
}

/** While a piece is clicked out, only its last point goes. @type {(otherwise: () => unknown) => unknown} */
const backUp = (otherwise) => (pending.points.pop() ? redraw() : otherwise());

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined | null | false}
 */
function meaning({ code, key, shiftKey, ctrlKey, metaKey, target }) {
  const path = store.selected;
  if (ctrlKey || metaKey)
    return { KeyZ: shiftKey ? redo : () => backUp(undo), KeyY: redo, KeyD: path && (() => duplicate(path)) }[code];
  if (target instanceof HTMLSelectElement) return null;
  const tool = document.querySelector(`#palette [data-code="${code}"]`);
  if (tool) return () => chooseToolOf(tool);
  if (key in ARROWS && !path) return () => map.camera.pan(times(ARROWS[key], -60));
  if (key in ARROWS)
    return path && (() => edit(() => shift(path, times(ARROWS[key], shiftKey ? 0.1 : grid() || 0.25))));
  if (["Delete", "Backspace"].includes(key)) return () => backUp(() => path && remove(path));
  if (key === "Enter" && pending.points.length) return finish;
  if (key === "Enter")
    return target === map && store.tool.name in ADDING && (() => ADDING[store.tool.name].click(map.camera.centre, 0));
  return {
    KeyT: () => chooseTool(lastTerrain),
    KeyR: path && (() => edit(() => turn(path, shiftKey ? -15 : 15))),
    BracketLeft: () => selectNext(-1),
    BracketRight: () => selectNext(1),
    Equal: () => map.camera.zoomBy(ZOOM),
    Minus: () => map.camera.zoomBy(1 / ZOOM),
    Escape() {
      fill(map.layers.ruler);
      return store.tool.name === "select" ? select(null) : endTool();
    },
  }[code];
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const inField = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
  const theirs = inField && (isTyping() || !(event.ctrlKey || event.metaKey));
  const busy = document.querySelector("dialog[open], battle-map > svg:active");
  const act = !theirs && !busy && !event.altKey && meaning(event);
  if (!act) return;
  event.preventDefault();
  act();
}
