// The list of next steps, problems and warnings. Each leads to what it is about.
/** @import {Path} from "../types.js" */
import { button, byId, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { theMap } from "../../shared/map/map.js";
import { patch } from "../../shared/redrawing.js";
import { itemAbout, markOf, titleOf } from "../draft/items.js";
import { select, store } from "../draft/store.js";

/** @param {Path} where */
function goTo(where) {
  const path = itemAbout(where);
  select(path);
  if (!path) store.tab = { sides: "forces", table: "table" }[where[0]] ?? "battle";
  const at = path && markOf(path).points[0];
  if (at) theMap().camera.bringIntoView(at);
}

export function drawRemarks() {
  const { remarks, playable } = store.sketch;
  const faults = remarks.filter(({ weight }) => weight !== "step");
  const steps = remarks.filter(({ weight }) => weight === "step");
  const items = [...faults, ...steps].map(({ text, where, weight }, i) => {
    const path = weight === "step" ? null : itemAbout(where);
    const words = [
      h("i", {}, i < faults.length ? i + 1 : "→"),
      h("span", {}, path && !text.includes(titleOf(path)) && h("b", {}, `${titleOf(path)}: `), text),
    ];
    const link = button(words, () => goTo(where), { class: weight });
    return h("li", { "data-key": `${weight} ${where}` }, link);
  });
  const wrong = faults.some(({ weight }) => weight === "problem");
  const title = playable ? _("Ready to play") : wrong ? _("To put right before playing") : _("Next steps");
  byId("remarks").dataset.state = playable ? "ready" : wrong ? "wrong" : "unfinished";
  patch(byId("remarks"), "", h("h2", {}, title), h("ul", {}, items));
}
