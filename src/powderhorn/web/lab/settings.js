// The controls that choose a setting of the scenario: with a new value for it, or with the values to try.
/** @import {OfferedSetting, OfferedSettings} from "answers" */
import { options } from "../shared/controls.js";
import { button, fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { put } from "./saved-form.js";

/**
 * A list of the settings, and beside it whatever `draw` makes for the chosen one.
 * @param {OfferedSettings} offer
 * @param {string} name
 * @param {(setting: OfferedSetting) => (HTMLElement | false)[]} draw
 * @param {string[]} taken keys not to start on
 * @param {string | null} start the key to start on
 */
function picker({ scene, settings }, name, draw, taken, start) {
  const first = settings.find(({ key }) => key === start) ?? settings.find(({ key }) => !taken.includes(key));
  const groups = [0, 1, null].map((side) => {
    const own = settings.filter((setting) => setting.side === side);
    const label = side === null ? _("The whole battle") : scene.sides[side].name;
    return h(
      "optgroup",
      { label },
      options(
        own.map(({ key, name }) => [key, name]),
        first?.key,
      ),
    );
  });
  const rest = h("span", { class: "row" });
  const redraw = (/** @type {unknown} */ chosen) =>
    fill(rest, draw(settings.find(({ key }) => key === chosen) ?? settings[0]));
  const select = h(
    "select",
    { name, "aria-label": _("Setting"), onchange: ({ target }) => redraw(target.value) },
    groups,
  );
  redraw(select.value);
  return h("div", { class: "row" }, select, rest);
}

/** @param {OfferedSetting} setting */
function present({ present, choices }) {
  const value = choices?.find(([word]) => word === present)?.[1] ?? present;
  return value !== "" && h("small", {}, _("now: {value}", { value }));
}

/**
 * @param {OfferedSettings} offer
 * @param {string[]} taken the settings that other rows change
 * @param {string | null} start the setting that was chosen before
 * @param {string | null} chosen and its new value
 */
export function changeRow(offer, taken, start = null, chosen = null) {
  /** @param {OfferedSetting} setting */
  const draw = (setting) => {
    const { values, choices } = setting;
    const value = values[values.indexOf(setting.present) + 1] ?? values.at(-2) ?? setting.present;
    const named = { name: "value", "aria-label": _("New value") };
    const control = choices
      ? h("select", named, options(choices, value))
      : h("input", { ...named, type: "number", value, required: true });
    return [control, present(setting)];
  };
  const row = picker(offer, "change", draw, taken, start);
  if (row.querySelector("select")?.value === start) put(row.querySelector("[name=value]"), chosen);
  row.append(button(_("Delete"), () => row.remove(), { class: "plain" }));
  return row;
}

/**
 * @param {OfferedSettings} offer
 * @param {string | null} start the setting that was chosen before
 * @param {string[]} chosen and its values
 */
export function sweepRow(offer, start = null, chosen = []) {
  /** @param {OfferedSetting} setting */
  const draw = (setting) => {
    const values = setting.key === start && chosen.length ? chosen : setting.values;
    const boxes = setting.choices?.map(([value, name]) => {
      const box = h("input", { type: "checkbox", name: "values", value, checked: values.includes(value) });
      return h("label", {}, box, ` ${name}`);
    });
    const typed = h("input", { name: "values", value: values.join(", "), size: 16, maxlength: 200 });
    return [...(boxes ?? [h("label", {}, `${_("Values to try")} `, typed)]), present(setting)];
  };
  return picker(offer, "setting", draw, [], start);
}
