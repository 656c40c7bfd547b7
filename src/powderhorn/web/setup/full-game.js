// The switch "the full game", and the options that it turns on.
/** @import {Editing} from "../shared/agreements/agreements.js" */
import { ruleLink } from "../shared/api.js";
import { byId, fill, h } from "../shared/dom.js";
import { putAt, valueAt } from "../shared/paths.js";

const WHOLE = "full_game";

/** @param {Editing} editing */
export function offerFullGame(editing) {
  const options = editing.setup.terms.options.filter(({ full }) => full);
  /** @type {(key: string) => boolean} */
  const isOn = (key) => Boolean(valueAt(editing.scenario, ["options", key]) ?? editing.setup.tables.options[key]);
  const boxes = options.map(({ key }) => h("input", { type: "checkbox", "data-option": key }));
  function show() {
    for (const [i, { key }] of options.entries()) {
      boxes[i].checked = isOn(key) || isOn(WHOLE);
      boxes[i].disabled = key !== WHOLE && isOn(WHOLE);
    }
  }
  const rows = options.map(({ key, text, rule }, i) => {
    boxes[i].addEventListener("input", () => {
      putAt(editing.scenario, ["options", key], boxes[i].checked);
      show();
      editing.changed();
    });
    return h("div", { class: key === WHOLE ? "whole" : "part" }, h("label", {}, boxes[i], " ", text), ruleLink(rule));
  });
  show();
  fill(byId("full-game"), ...["whole", "part"].map((look) => rows.filter((row) => row.className === look)));
}
