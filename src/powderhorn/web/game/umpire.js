// The umpire's hands: choosing figures, and moving or removing them.
/** @import {Point} from "../shared/types.js" */
/** @import {Hands} from "../shared/map/pointer.js" */
import { ask } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { shownLevel } from "../shared/map/buildings.js";
import { nameOf } from "../shared/map/figures.js";
import { dataOf } from "../shared/map/pointer.js";
import { ignoreSecondTap, mapTapCounts } from "../shared/taps.js";
import { takeIn } from "./commands.js";
import { hands } from "./gestures.js";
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
  chooseFigures(unit, chosen.includes(number) ? chosen.filter((each) => each !== number) : [...chosen, number]);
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
  if (!ruling || !unit?.figures.length) {
    return [h("p", { class: "hint" }, _("To make a ruling, pick figures on the table, or a unit in the list."))];
  }
  const chips = unit.figures.map(({ number }) =>
    button(number, () => toggle(unit.id, number), { "aria-pressed": String(ruling.figures.includes(number)) }),
  );
  const place = () => update({ ruling: { ...ruling, placing: !ruling.placing } });
  return [
    h("h2", {}, nameOf(scene, unit)),
    h("div", { class: "buttons" }, chips),
    h("label", { class: "setting" }, _("Reason, for the log"), remark),
    ruling.placing && h("p", { class: "hint" }, _("Choose a point on the table to put them at.")),
    h(
      "div",
      { class: "buttons closing" },
      button(_("Move them"), place, { id: "move-them", "aria-pressed": String(ruling.placing) }),
      button(scene.units[unit.id].badge === "marker" ? _("Reveal it") : _("Remove them"), () => rule(null), {
        id: "remove-them",
      }),
      button(_("Cancel"), () => update({ ruling: null })),
    ),
  ];
}

/** @type {Hands} */
export const umpiresHands = {
  ...hands,
  click(element, at, mouse) {
    const [unit, figure] = [dataOf(element, "unit"), Number(dataOf(element, "figure"))];
    const free = !store.busy && store.tool !== "ruler" && !store.frame.verdict;
    const placing = store.ruling?.placing && dataOf(element, "level") === null;
    if (!free || !(placing || (unit && figure))) return hands.click(element, at, mouse);
    if (!mapTapCounts()) return;
    ignoreSecondTap();
    if (placing) rule(at);
    else if (unit) toggle(unit, figure);
  },
};
