// The keyboard. Letters go by their place on it, so that they work in any layout.
/** @import {BattleMap} from "../../shared/map/map.js" */
/** @import {Tool} from "../types.js" */
import { fill, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { times } from "../../shared/map/plane.js";
import { duplicate, remove } from "../draft/edits.js";
import { ARROWS } from "../draft/geometry.js";
import { everything } from "../draft/items.js";
import { shift, turn } from "../draft/moving.js";
import { commit, news, redo, redraw, select, store, undo } from "../draft/store.js";
import { isTyping } from "../panel/redraw.js";
import { more } from "../panel/rows.js";
import { PENS } from "./adding.js";
import { pencil, take } from "./current.js";
import { TOOLS } from "./palette.js";
import { finish } from "./tracing.js";

/** @type {Tool} */
let lastTerrain = { name: "terrain", kind: "woods" };
news.addEventListener("redraw", () => {
  if (store.tool.name === "terrain") lastTerrain = store.tool;
});

/** @param {number} way */
function selectNext(way) {
  const all = everything();
  select(all.at((all.findIndex((path) => String(path) === String(store.selected)) + way) % all.length) ?? null);
}

/** While a piece is clicked out, only its last point goes. @type {(otherwise: () => unknown) => unknown} */
const backUp = (otherwise) => (pencil.points.pop() ? redraw() : otherwise());

/**
 * @param {KeyboardEvent} event
 * @param {BattleMap} map
 * @returns {(() => unknown) | undefined | null | false}
 */
function meaning({ code, key, shiftKey, ctrlKey, metaKey, target }, map) {
  const path = store.selected;
  if (ctrlKey || metaKey)
    return { KeyZ: shiftKey ? redo : () => backUp(undo), KeyY: redo, KeyD: path && (() => duplicate(path)) }[code];
  if (target instanceof HTMLSelectElement) return null;
  const tool = TOOLS.find(([letter]) => code === `Key${letter}`);
  if (tool) return () => take(tool[2]);
  /** @type {(change: () => unknown) => () => unknown} */
  const step = (change) => () => {
    change();
    return commit();
  };
  if (key in ARROWS && !path) return () => map.camera.pan(times(ARROWS[key], -60));
  if (key in ARROWS) return path && step(() => shift(path, times(ARROWS[key], shiftKey ? 0.1 : store.grid || 0.25)));
  if (["Delete", "Backspace"].includes(key)) return () => backUp(() => path && remove(path));
  if (key === "Enter" && pencil.points.length) return finish;
  if (key === "Enter")
    return target === map && store.tool.name in PENS && (() => PENS[store.tool.name].click(map.camera.centre, 0));
  return {
    KeyT: () => take(lastTerrain),
    KeyR: path && step(() => turn(path, shiftKey ? -15 : 15)),
    BracketLeft: () => selectNext(-1),
    BracketRight: () => selectNext(1),
    Equal: () => map.camera.zoomBy(1.4),
    Minus: () => map.camera.zoomBy(1 / 1.4),
    Escape() {
      fill(map.layers.ruler);
      return store.tool.name === "select" ? select(null) : take({ name: "select" });
    },
  }[code];
}

/** @param {BattleMap} map */
export function wireKeys(map) {
  addEventListener("keydown", (event) => {
    const inField = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
    const theirs = inField && (isTyping() || !(event.ctrlKey || event.metaKey));
    const busy = document.querySelector("dialog[open], battle-map > svg:active");
    const act = !theirs && !busy && !event.altKey && meaning(event, map);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

export function keyHelp() {
  const keys = [
    ...TOOLS.map(([key, label]) => [key, label]),
    ["T", _("The last terrain again")],
    ["Enter", _("Finish the piece")],
    ["Esc", _("Put down the tool")],
    ["← ↑ → ↓", _("Nudge it; finely with Shift")],
    ["R", _("Turn it; the other way with Shift")],
    ["[ ]", _("Select the one before, or the next")],
    ["Ctrl+D", _("Duplicate")],
    ["Delete", _("Delete")],
    ["Ctrl+Z", _("Undo")],
    ["Ctrl+Y", _("Redo")],
  ];
  return more(
    _("Keys"),
    h(
      "dl",
      { class: "keys" },
      keys.map(([key, label]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, label)]),
    ),
  );
}
