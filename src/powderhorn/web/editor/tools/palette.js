// The tools to choose from, and the line that says how the chosen one is used.
/** @import {Tool} from "../types.js" */
import { button, byId, h, s } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { drawPiece } from "../../shared/map/terrain.js";
import { cornersOf } from "../draft/geometry.js";
import { OPENINGS } from "../draft/items.js";
import { entry, pieceOf, wordFor } from "../draft/scene.js";
import { store } from "../draft/store.js";
import { patch } from "../panel/redraw.js";
import { buttons } from "../panel/rows.js";
import { pencil, take } from "./current.js";
import { pen } from "./gestures.js";
import { sightNotes } from "./sight.js";
import { canFinish, finish, isStrip } from "./tracing.js";

/** The key, the label, the tool and its icon. @type {[string, string, Tool, string][]} */
export const TOOLS = [
  ["V", _("Select"), { name: "select" }, "M4 2v11l3-3 2 4 2-1-2-4h4z"],
  ["S", _("Sight"), { name: "sight" }, "M1 8q7-8 14 0Q8 16 1 8zm5 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0"],
  ["M", _("Ruler"), { name: "ruler" }, "M1 5h14v6H1zm3.5 0v3M8 5v3m3.5-3v3"],
  ["B", _("Building"), { name: "building" }, "M1 8l7-6 7 6M3 7v7h10V7"],
  ["D", OPENINGS.door, { name: "opening", kind: "door" }, "M4 14V2h8v12zm5-6h1"],
  ["W", OPENINGS.window, { name: "opening", kind: "window" }, "M3 3h10v10H3zm5 0v10M3 8h10"],
  ["U", _("Stairs"), { name: "stairs" }, "M1 14h4v-4h4V6h4V2h2"],
];
const ICONS = {
  guns: "M2 11l11-6 1 2-6 4M4 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  boats: "M1 7q7 3 14 0-2 5-5 5H6Q3 12 1 7z",
};

/** @type {(d: string) => SVGElement} */
const icon = (d) => s("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, s("path", { d }));

/** A scrap of the terrain itself. @param {string} kind */
function swatch(kind) {
  const area = cornersOf([0.1, 0.1, 2.6, 2.6]);
  const shape = entry("terrain", kind).shape === "line" ? { line: [area[3], area[1]] } : { area };
  return s("svg", { class: "figure", viewBox: "0 0 2.8 2.8", "aria-hidden": "true" }, [
    ...drawPiece(pieceOf({ kind, ...shape }), -1).children,
  ]);
}

/** @type {(label: string, tool: Tool, picture: SVGElement, key?: string) => HTMLElement} */
function toolButton(label, tool, picture, key) {
  const title = key ? `${label} (${key})` : label;
  return button([picture, h("span", {}, label)], () => take(tool), {
    "data-tool": `${tool.name} ${tool.kind ?? ""}`.trim(),
    title,
  });
}

let offered = "";

export function drawPalette() {
  const { words, tables } = store.sketch;
  const [palette, now] = [byId("palette"), JSON.stringify([words, tables.terrain])];
  if (now !== offered) {
    offered = now;
    const fixed = TOOLS.map(([key, label, tool, d]) => toolButton(label, tool, icon(d), key));
    const terrain = (/** @type {string[]} */ ...shapes) =>
      words.terrain
        .filter(([kind]) => shapes.includes(String(entry("terrain", kind).shape)))
        .map(([kind]) => toolButton(wordFor("terrain", kind), { name: "terrain", kind }, swatch(kind)));
    /** @type {(list: "guns" | "boats", name: string) => HTMLElement[]} */
    const others = (list, name) =>
      words[list].map(([kind]) => toolButton(wordFor(list, kind), { name, kind }, icon(ICONS[list])));
    /** @type {(title: string, tools: HTMLElement[]) => HTMLElement[]} */
    const group = (title, tools) => [h("h2", {}, title), ...tools];
    palette.replaceChildren(
      ...fixed.slice(0, 3),
      ...group(_("Buildings"), fixed.slice(3)),
      ...group(_("Areas, roads and water"), terrain("area", "strip")),
      ...group(_("Fences and walls"), terrain("line")),
      ...group(_("Guns and boats"), [...others("guns", "gun"), ...others("boats", "boat")]),
    );
  }
  const held = `${store.tool.name} ${store.tool.kind ?? ""}`.trim();
  for (const each of palette.querySelectorAll("button")) each.ariaPressed = String(each.dataset.tool === held);
}

function usualHint() {
  if (store.tool.name === "ruler") return _("Drag to measure.");
  return store.selected?.length === 2 && store.selected[0] === "terrain"
    ? _("Drag a point to move it, or a + to add one. A double click removes a point.")
    : "";
}

export function drawHint() {
  const { tool } = store;
  const hint = pencil.remark || (pen()?.hint() ?? usualHint());
  const shape = () => take({ ...store.tool, asArea: !store.tool.asArea });
  const bar = byId("ground");
  bar.hidden = !hint;
  byId("sighting").hidden = tool.name !== "sight";
  patch(byId("sighting"), "", tool.name === "sight" && sightNotes());
  patch(
    bar,
    tool.name,
    h("span", {}, hint),
    tool.name !== "select" &&
      buttons(
        tool.name === "terrain" &&
          isStrip() &&
          button(_("As an area"), shape, { "aria-pressed": String(Boolean(tool.asArea)) }),
        pencil.points.length > 0 && button(_("Finish"), finish, { class: "primary", disabled: !canFinish() }),
        button(pencil.points.length ? _("Cancel") : _("Done"), () => take({ name: "select" })),
      ),
  );
}
