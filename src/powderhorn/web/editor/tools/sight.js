// The sight tool: what the referee says of a looker at one point and a target at another.
/** @import {Note, Point, Sight} from "../../shared/types.js" */
/** @import {BattleMap} from "../../shared/map/map.js" */
/** @import {Pen} from "./current.js" */

import { plainInput } from "../../shared/agreements/fields.js";
import { ask, ruleLink } from "../../shared/api.js";
import { fill, h, s } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { drawSight } from "../../shared/map/marks.js";
import { distance, pathOf } from "../../shared/map/plane.js";
import { snap } from "../draft/geometry.js";
import { levelAt } from "../draft/items.js";
import { oneAtATime, redraw, store } from "../draft/store.js";

/** The looker's and the target's. @type {Point[]} */
let ends = [];
const profiles = ["regulars", "regulars"];
let dragging = false;
/** @type {{verdict: string, notes: Note[], field: Sight["field"]} | null} */
let answer = null;

export const aim = oneAtATime(async () => {
  if (ends.length < 2) return;
  const [looker, target] = ends.map((at, i) => ({ at, level: levelAt(at), profile: profiles[i] }));
  answer = await ask("/editor/sights", { scenario: store.data, looker, target, shade: !dragging });
  redraw();
});

/**
 * @param {number} end
 * @param {Point} to
 * @param {boolean} moving
 */
function stand(end, to, moving) {
  ends[end] = snap(to, 0);
  dragging = moving;
  redraw();
  aim();
}

/** @type {Pen} */
export const sightPen = {
  hint: () => _("Drag from a looker to a target, or click one and then the other."),
  click(at) {
    if (ends.length === 2) [ends, answer] = [[], null];
    stand(ends.length, at, false);
  },
  grab(at, slack) {
    const held = ends.length === 2 ? ends.findIndex((p) => distance(p, at) < slack + 0.5) : -1;
    if (held < 0) [ends, answer] = [[snap(at, 0)], null];
    const end = held < 0 ? 1 : held;
    return { move: (to) => stand(end, to, true), drop: (to) => stand(end, to, false), cancel: redraw };
  },
};

/** @param {BattleMap} map */
export function drawSighting(map) {
  if (store.tool.name !== "sight") [ends, answer] = [[], null];
  const field = answer?.field ?? null;
  fill(map.layers.sight, map.frame && drawSight(map.frame, { spots: [], spottedBy: [], text: [], field }));
  fill(
    map.layers.reach,
    ends.length > 1 && s("path", { class: `sightline ${answer?.verdict ?? ""}-line`, d: pathOf(ends) }),
    ends.map(([cx, cy], i) => s("circle", { class: i ? "stand" : "stand looker", cx, cy, r: 0.5 })),
  );
}

export function sightNotes() {
  const choices = [_("Looker"), _("Target")].map((label, i) => {
    const chosen = (/** @type {unknown} */ profile) => {
      profiles[i] = String(profile);
      aim();
    };
    return h("label", {}, label, " ", plainInput(profiles[i], store.sketch.terms.choices.profile, chosen, label));
  });
  const notes = (answer?.notes ?? []).map(({ text, rule }) => ruleLink(rule, text, "note"));
  return h("div", { class: "sighting" }, h("div", { id: "sighted" }, notes), choices);
}
