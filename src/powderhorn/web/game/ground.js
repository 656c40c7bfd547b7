// The strip under the table, which says what is being pointed at: ground, a building, a gun or an object.
/** @import {FrameGun, FrameItem, SceneBuilding} from "answers" */
/** @import {Offer} from "./store.js" */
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

/** The reason, if the selected unit has tried all of these and can do none. @param {Offer[]} choices */
function whyNot(choices = []) {
  const [{ label, refusal } = {}] = choices.some((choice) => choice.order) ? [] : choices;
  return refusal && h("div", {}, h("b", {}, `${label}. `), `${refusal.text} (${refusal.rule})`);
}

/** @param {SceneBuilding} building */
function aboutBuilding(building) {
  if (!isStanding(building, store.frame)) return building.aboutRuins;
  return [building.about, whyNot(store.menu?.targets[building.id])];
}

/** @param {FrameItem} item */
const aboutItem = ({ id, about }) => [about, whyNot(store.menu?.objects[id])];

/** @param {Element} element */
export function describeGround(element) {
  const { scene, frame } = store;
  const piece = scene.pieces[Number(dataOf(element, "piece") ?? -1)];
  const building = scene.buildings.find((each) => each.id === dataOf(element, "building"));
  const gun = frame.guns.find((each) => each.id === dataOf(element, "gun"));
  const item = frame.items[Number(dataOf(element, "item") ?? -1)];
  const thing = piece ?? building ?? gun ?? item;
  const about = piece?.about ?? (building ? aboutBuilding(building) : gun ? aboutGun(gun) : item && aboutItem(item));
  renderPage({ "#ground": thing && [h("b", {}, thing.name), ": ", about].flat() });
}
