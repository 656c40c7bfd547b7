// A unit's upgrades, and those of its figures who are armed otherwise than the rest (6.10).
/** @import {Child} from "../../shared/dom.js" */
/** @import {Path} from "../types.js" */
import { buttons } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { sizeOf } from "../draft/scene.js";
import { get, set, store } from "../draft/store.js";
import { setPriced } from "./profile.js";
import { choice, details, keyName, number, whole } from "./rows.js";

/** @type {(unit: Path, index: number) => HTMLElement} */
function contingent(unit, index) {
  const [all, path] = [
    [...unit, "mixed"],
    [...unit, "mixed", index],
  ];
  const remove = () => set(all, get(all).length > 1 ? get(all).toSpliced(index, 1) : undefined);
  /** @type {(weapons: unknown) => unknown} */
  const armed = (weapons) => setPriced(unit, [...path, "weapons"], weapons);
  return h(
    "section",
    { class: "contingent" },
    number(keyName("figures"), [...path, "figures"], whole(1, sizeOf(get(unit)), 1)),
    "weapons" in get(path) &&
      choice(keyName("weapons"), [...path, "weapons"], [], store.sketch.terms.choices.weapons, armed),
    choice(_("Upgrades"), [...path, "upgrades"], [], store.sketch.words.weaponUpgrades),
    buttons(button(_("Arm these like the rest"), remove)),
  );
}

/** @type {(path: Path) => Child[]} */
export function armsRows(path) {
  const mixed = [...path, "mixed"];
  const add = () => set(mixed, [...(get(mixed) ?? []), { figures: 1, upgrades: ["rifles"] }]);
  return [
    details(_("Upgrades"), choice(_("For every figure"), [...path, "upgrades"], [], store.sketch.words.upgrades)),
    details(
      _("Mixed weapons"),
      h("div", {}, ...Array.from(get(mixed) ?? [], (_each, index) => contingent(path, index))),
      buttons(button(_("Arm some figures differently"), add)),
    ),
  ];
}
