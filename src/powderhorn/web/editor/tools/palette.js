// The tools to choose from, and the line that says how the chosen one is used.
import { buttons, toggleButton } from "../../shared/controls.js";
import { button, byId, h, s } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { cornersOf } from "../../shared/map/plane.js";
import { drawPiece } from "../../shared/map/terrain.js";
import { patch } from "../../shared/redrawing.js";
import { fromTemplate, renderPage } from "../../shared/templates.js";
import { entry, pieceOf, wordFor } from "../draft/scene.js";
import { store } from "../draft/store.js";
import { toolUse } from "./adding.js";
import { chooseTool, endTool, kind, pending } from "./current.js";
import { sightNotes } from "./sight.js";
import { canFinish, finish, isStrip } from "./tracing.js";

/** Takes up the tool of one of the palette's buttons. @param {Element} button */
export function chooseToolOf(button) {
  const [name, ...words] = (button.getAttribute("data-tool") ?? "").split(" ");
  chooseTool({ name, kind: words.join(" ") });
}

/** A scrap of the terrain itself. @param {string} kind */
function swatch(kind) {
  const area = cornersOf([0.1, 0.1, 2.6, 2.6]);
  const shape = entry("terrain", kind).shape === "line" ? { line: [area[3], area[1]] } : { area };
  const { children } = drawPiece(pieceOf({ kind, ...shape }), -1);
  return s("svg", { class: "figure", viewBox: "0 0 2.8 2.8", "aria-hidden": true }, [...children]);
}

/** A button for each kind in one of the rulebook's lists. @type {(list: string, tool: string, shapes?: string[]) => HTMLElement[]} */
function kindButtons(list, tool, shapes) {
  const kinds = store.sketch.words[list].filter(([kind]) => shapes?.includes(String(entry(list, kind).shape)) ?? true);
  return kinds.map(([kind]) => {
    const [title, picture] = [wordFor(list, kind), shapes ? swatch(kind) : fromTemplate(`${list}-icon`)];
    return h("button", { type: "button", "data-tool": `${tool} ${kind}`, title }, picture, h("span", {}, title));
  });
}

const palette = byId("palette");
byId("ground").ariaLive = "polite"; // it says why a key did nothing
let offered = "";

palette.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element && target.closest("button");
  if (pressed) chooseToolOf(pressed);
});

export function drawPalette() {
  const now = JSON.stringify([store.sketch.words, store.sketch.tables.terrain]);
  if (now !== offered)
    renderPage({
      "#palette": { inert: false },
      "#areas": kindButtons("terrain", "terrain", ["area", "strip"]),
      "#lines": kindButtons("terrain", "terrain", ["line"]),
      "#guns-and-boats": [kindButtons("guns", "gun"), kindButtons("boats", "boat")],
    });
  offered = now;
  const held = `${store.tool.name} ${kind()}`.trim();
  for (const each of palette.querySelectorAll("button")) each.ariaPressed = String(each.dataset.tool === held);
}

function usualHint() {
  if (store.tool.name === "ruler") return _("Drag to measure.");
  if (store.tool.name === "pan") return _("Drag to pan. With any tool, you can hold Space and drag.");
  if (store.tool.name === "several") return _("Tap each thing, or drag a box round them.");
  if (store.tool.name === "mirror") return _("The dashed outlines show what will be added.");
  return store.selected?.length === 2 && store.selected[0] === "terrain"
    ? _("Drag a point to move it, or a + to add one. A double click removes a point.")
    : "";
}

export function drawHint() {
  const { tool } = store;
  const hint = pending.remark || (toolUse()?.hint() ?? usualHint());
  const [asArea, begun] = [Boolean(tool.asArea), pending.points.length > 0];
  const ways = buttons(
    tool.name === "terrain" &&
      isStrip() &&
      toggleButton(_("As an area"), asArea, () => chooseTool({ ...store.tool, asArea: !store.tool.asArea })),
    begun && button(_("Finish"), finish, { class: "primary", disabled: !canFinish() }),
    button(begun || tool.name === "mirror" ? _("Cancel") : _("Done"), endTool),
  );
  renderPage({ "#ground": Boolean(hint), "#sighting": tool.name === "sight" });
  patch(byId("sighting"), "", tool.name === "sight" && sightNotes());
  patch(byId("ground"), tool.name, h("span", {}, hint), tool.name !== "select" && ways);
}
