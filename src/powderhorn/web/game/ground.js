// The strip under the table, which says what is being pointed at: ground, a building or a gun.
/** @import {FrameGun, SceneBuilding} from "answers" */
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { isStanding } from "../shared/map/buildings.js";
import { dataOf } from "../shared/map/pointer.js";
import { renderPage } from "../shared/templates.js";
import { store } from "./store.js";

/** @param {FrameGun} gun */
function aboutGun({ name, kind, spiked, limbered, reload }) {
  const charge = reload ? _("reload markers: {count}", { count: reload }) : _("loaded");
  const facts = [name.toLowerCase() !== kind && kind, limbered && _("limbered"), spiked ? _("spiked") : charge];
  return facts.filter(Boolean).join(", ");
}

/** With the reason, if the selected unit has torches or a gun and can't use them on it. @param {SceneBuilding} building */
function aboutBuilding(building) {
  if (!isStanding(building, store.frame)) return building.aboutRuins;
  const choices = store.menu?.targets[building.id] ?? [];
  const [{ label, refusal } = {}] = choices.some((choice) => choice.order) ? [] : choices;
  return [building.about, refusal && h("div", {}, h("b", {}, `${label}. `), `${refusal.text} (${refusal.rule})`)];
}

/** @param {Element} element */
export function describeGround(element) {
  const { scene, frame } = store;
  const piece = scene.pieces[Number(dataOf(element, "piece") ?? -1)];
  const building = scene.buildings.find((each) => each.id === dataOf(element, "building"));
  const gun = frame.guns.find((each) => each.id === dataOf(element, "gun"));
  const thing = piece ?? building ?? gun;
  const about = piece?.about ?? (building ? aboutBuilding(building) : gun && aboutGun(gun));
  renderPage({ "#ground": thing && [h("b", {}, thing.name), ": ", about].flat() });
}
