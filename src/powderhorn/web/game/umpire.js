// The umpire's rulings: choosing figures, and moving or removing them.
/** @import {Point} from "../shared/map/plane.js" */
/** @import {Gestures} from "../shared/map/pointer.js" */
import { ask } from "../shared/api.js";
import { hint, toggleButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { toggled } from "../shared/lists.js";
import { shownLevel } from "../shared/map/buildings.js";
import { nameOf } from "../shared/map/figures.js";
import { dataOf, floorAskedBy } from "../shared/map/pointer.js";
import { ignoreSecondTap, mapTapCounts } from "../shared/taps.js";
import { fromTemplate } from "../shared/templates.js";
import { takeIn } from "./commands.js";
import { gestures } from "./gestures.js";
import { buildingAt, gamePath, store, unitOf, update } from "./store.js";

// It outlives the panel's redrawing, so that other people's orders don't wipe what is being typed.
const remark = h("input", { id: "remark", maxlength: 200 });

/**
 * @param {string} unit
 * @param {number[]} [figures] by default, all
 */
export function chooseFigures(unit, figures = unitOf(unit)?.figures.map((figure) => figure.number) ?? []) {
  update({ ruling: figures.length ? { unit, figures, placing: false } : null });
}

/**
 * @param {string} unit
 * @param {number} number
 */
function toggle(unit, number) {
  const chosen = store.ruling?.unit === unit ? store.ruling.figures : [];
  chooseFigures(unit, toggled(chosen, number));
}

/** @param {Point | null} to null removes them */
function rule(to) {
  if (!store.ruling) return;
  const { unit, figures } = store.ruling;
  const building = to && buildingAt(to);
  const level = building ? shownLevel(building, store.frame, store.levels) : 0;
  return takeIn(async () => {
    const ruling = { revision: store.revision, unit, figures, to, level, remark: remark.value };
    const answer = await ask(`${gamePath}/rulings`, ruling);
    [store.ruling, remark.value] = [null, ""];
    return answer;
  });
}

export function rulingPanel() {
  const { ruling, scene } = store;
  const unit = unitOf(ruling?.unit ?? null);
  if (!ruling || !unit?.figures.length)
    return hint(_("To make a ruling, pick figures on the table, or a unit in the list."));
  const { figures, placing } = ruling;
  const removal = scene.units[unit.id].badge === "marker" ? _("Reveal it") : _("Remove them");
  return fromTemplate("umpire-orders", {
    h2: nameOf(scene, unit),
    ".buttons": unit.figures.map(({ number }) =>
      toggleButton(number, figures.includes(number), () => toggle(unit.id, number)),
    ),
    label: [_("Reason, for the log"), remark],
    ".hint": placing,
    "#move-them": { "aria-pressed": placing, onclick: () => update({ ruling: { ...ruling, placing: !placing } }) },
    "#remove-them": { content: removal, onclick: () => rule(null) },
    ".cancel": () => update({ ruling: null }),
  });
}

/** @type {Gestures} */
export const umpireGestures = {
  ...gestures,
  click(element, at, mouse) {
    const [unit, figure] = [dataOf(element, "unit"), Number(dataOf(element, "figure"))];
    const free = !store.busy && store.tool !== "ruler" && !store.frame.verdict;
    const placing = store.ruling?.placing && !floorAskedBy(element);
    if (!free || !(placing || (unit && figure))) return gestures.click(element, at, mouse);
    if (!mapTapCounts()) return;
    ignoreSecondTap();
    if (placing) rule(at);
    else if (unit) toggle(unit, figure);
  },
};
