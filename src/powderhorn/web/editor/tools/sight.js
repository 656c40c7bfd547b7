// The sight tool: what the referee says of a looker at one point and a target at another.
/** @import {Note, Sightings} from "answers" */
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {ToolUse} from "./current.js" */
import { ask, report } from "../../shared/api.js";
import { dropdown } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { noteLinks } from "../../shared/log.js";
import { theMap } from "../../shared/map/map.js";
import { drawShade } from "../../shared/map/marks.js";
import { distance } from "../../shared/map/plane.js";
import { circle, polyline } from "../../shared/map/shapes.js";
import { oneAtATime } from "../../shared/questions.js";
import { snap } from "../draft/geometry.js";
import { levelAt } from "../draft/items.js";
import { redraw, store } from "../draft/store.js";

/** The looker's and the target's. @type {Point[]} */
let ends = [];
const profiles = ["regulars", "regulars"];
let dragging = false;
/** @type {{verdict: string, notes: Note[], field: Sightings["field"]} | null} */
let answer = null;

export const askSight = oneAtATime(async () => {
  if (ends.length < 2) return;
  const [looker, target] = ends.map((at, i) => ({ at, level: levelAt(at), profile: profiles[i] }));
  answer = await ask("/editor/sights", { scenario: store.data, looker, target, shade: !dragging });
  redraw();
}, report);

/**
 * @param {number} end
 * @param {Point} to
 * @param {boolean} moving
 */
function stand(end, to, moving) {
  ends[end] = snap(to, 0);
  dragging = moving;
  redraw();
  askSight();
}

/** @type {ToolUse} */
export const sightTool = {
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

export function drawSighting() {
  if (store.tool.name !== "sight") [ends, answer] = [[], null];
  const { sight, reach } = theMap().layers;
  const stands = ends.map((at, i) => circle(i ? "stand" : "stand looker", at, 0.5));
  fill(sight, drawShade(answer?.field ?? null));
  fill(reach, ends.length > 1 && polyline(`sightline ${answer?.verdict ?? ""}-line`, ends), stands);
}

export function sightNotes() {
  const choices = [_("Looker"), _("Target")].map((label, i) => {
    const chosen = (/** @type {string} */ profile) => {
      profiles[i] = profile;
      askSight();
    };
    return h("label", {}, label, " ", dropdown(label, store.sketch.terms.choices.profile, profiles[i], chosen));
  });
  const notes = noteLinks(answer?.notes ?? []);
  return h("div", { class: "sighting" }, h("div", { id: "sighted" }, notes), choices);
}
