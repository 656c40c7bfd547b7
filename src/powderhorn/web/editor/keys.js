// The keyboard.
/** @import {Tool} from "./types.js" */
import { fill } from "../shared/dom.js";
import { characterOf } from "../shared/keys.js";
import { theMap } from "../shared/map/map.js";
import { ARROWS, times } from "../shared/map/plane.js";
import { ZOOM } from "../shared/map/tools.js";
import { isTyping } from "../shared/redrawing.js";
import { allItems } from "./draft/items.js";
import { shift } from "./draft/moving.js";
import { edit, events, redo, redraw, select, selection, store, undo } from "./draft/store.js";
import { ADDING } from "./tools/adding.js";
import { copy, cut, deleteSelection, duplicate, paste, selectEverything, turnSelection } from "./tools/commands.js";
import { chooseTool, endTool, grid, pending, say } from "./tools/current.js";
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

/** With Ctrl or ⌘. A field, and text that is selected on the page, keep the browser's own copying and pasting.
 * @type {(event: KeyboardEvent, inField: boolean) => (() => unknown) | undefined} */
function command(event, inField) {
  const history = { z: event.shiftKey ? redo : () => backUp(undo), y: redo, d: duplicate };
  const copying = event.target !== map && getSelection()?.toString() ? {} : { c: copy, x: cut };
  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = inField ? history : { ...history, ...copying, v: () => paste(pending.hover), a: selectEverything };
  return commands[characterOf(event)];
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined | null | false}
 */
function meaning(event) {
  const [{ key, shiftKey, target }, character] = [event, characterOf(event)];
  if (target instanceof HTMLSelectElement) return null;
  const tool = document.querySelector(`#palette [data-letter="${CSS.escape(character)}"]`);
  if (tool) return () => chooseToolOf(tool);
  if (key in ARROWS && !selection().length) return () => map.camera.pan(times(ARROWS[key], -60));
  if (key in ARROWS) return () => edit(() => shift(selection(), times(ARROWS[key], shiftKey ? 0.1 : grid() || 0.25)));
  if (["Delete", "Backspace"].includes(key)) return () => backUp(deleteSelection);
  if (key === "Enter" && pending.points.length) return finish;
  if (key === "Enter")
    return target === map && store.tool.name in ADDING && (() => ADDING[store.tool.name].click(map.camera.centre, 0));
  return {
    t: () => chooseTool(lastTerrain),
    r: () => turnSelection(shiftKey ? -15 : 15),
    "[": () => selectNext(-1),
    "]": () => selectNext(1),
    "=": () => map.camera.zoomBy(ZOOM),
    "+": () => map.camera.zoomBy(ZOOM),
    "-": () => map.camera.zoomBy(1 / ZOOM),
    escape() {
      fill(map.layers.ruler);
      return store.tool.name === "select" ? select(null) : endTool();
    },
  }[character];
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const inField = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
  const commanding = event.ctrlKey || event.metaKey;
  const theirs = inField && (isTyping() || !commanding);
  const busy = document.querySelector("dialog[open], battle-map > svg:active");
  const act = !theirs && !busy && !event.altKey && (commanding ? command(event, inField) : meaning(event));
  if (!act) return;
  event.preventDefault();
  say("");
  act();
}
