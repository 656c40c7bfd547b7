// One unit of the force. Its controls are made once, so that an answer from the server never takes a click or the focus.
/** @import {UnitData, UnitRow, Upgrade, Warning} from "../shared/forces/types.js" */
import { ruleLink } from "../shared/api.js";
import { button, fill, h } from "../shared/dom.js";
import { inLanguage } from "../shared/drafts/texts.js";
import { _ } from "../shared/i18n.js";
import { named } from "./names.js";

/** @typedef {{changed: () => void, copy: (unit: UnitData) => void, remove: (unit: UnitData) => void}} Hands */

/**
 * With the rule's number, where the text cites it, as a link.
 * @param {Warning} warning
 */
function warningLine({ text, rule }) {
  const at = rule ? text.lastIndexOf(rule) : -1;
  if (!rule || at < 0) return h("li", {}, text);
  return h("li", {}, text.slice(0, at), ruleLink(rule, rule, ""), text.slice(at + rule.length));
}

export class UnitCard {
  #points = h("b", { class: "cost" });
  #facts = h("div", { class: "facts" });
  #warnings = h("ul", { class: "warnings" });
  #offered = h("div", { class: "upgrades" });
  #others = h("div", { class: "upgrades" });
  #title = h("h2", { class: "on-paper" });
  /** @type {Map<string, {label: HTMLElement, cost: HTMLElement}>} */
  #upgrades = new Map();

  /**
   * @param {UnitData} unit
   * @param {Hands} hands
   */
  constructor(unit, hands) {
    this.unit = unit;
    this.hands = hands;
    this.name = h("input", {
      class: "name",
      value: inLanguage(unit.name),
      maxlength: 80,
      "aria-label": _("The unit's name"),
    });
    this.name.addEventListener("input", () => {
      unit.name = named(this.name.value);
      hands.changed();
    });
    this.size = this.#stepper();
    this.element = h(
      "li",
      { class: "unit" },
      h("div", { class: "top" }, this.#title, this.name, this.size, this.#points),
      this.#facts,
      this.#offered,
      this.#warnings,
      h(
        "div",
        { class: "foot" },
        h("details", {}, h("summary", {}, _("Other upgrades")), this.#others),
        button(_("Add another"), () => hands.copy(unit), { class: "plain" }),
        button(_("Remove"), () => hands.remove(unit), { class: "plain" }),
      ),
    );
  }

  #stepper() {
    const { unit, hands } = this;
    const limits = { type: "number", inputmode: "numeric", min: 1, step: 1 };
    const input = h("input", { ...limits, value: unit.figures, "aria-label": _("Figures") });
    const take = () => {
      if (!input.value || !input.validity.valid) return;
      unit.figures = input.valueAsNumber;
      hands.changed();
    };
    input.addEventListener("input", take);
    input.addEventListener("blur", () => {
      input.value = String(unit.figures ?? "");
    });
    const step = (/** @type {number} */ by) => () => {
      input.stepUp(by);
      take();
    };
    const [fewer, more] = [{ "aria-label": _("One figure fewer") }, { "aria-label": _("One figure more") }];
    return h(
      "span",
      { class: "stepper", "data-repeats": true },
      button("−", step(-1), fewer),
      input,
      button("+", step(1), more),
    );
  }

  /** @param {Upgrade} upgrade */
  #switchFor({ key, name, gives }) {
    const { unit, hands } = this;
    const box = h("input", { type: "checkbox", checked: unit.upgrades?.includes(key) });
    box.addEventListener("change", () => {
      const rest = (unit.upgrades ?? []).filter((each) => each !== key);
      unit.upgrades = box.checked ? [...rest, key] : rest.length ? rest : undefined;
      hands.changed();
    });
    const cost = h("small");
    return { label: h("label", { title: gives }, box, name, cost), cost };
  }

  /**
   * @param {UnitRow} row
   * @param {Warning[]} warnings
   */
  show(row, warnings) {
    const figures = Number(this.unit.figures ?? 1);
    this.name.placeholder = row.name;
    this.size.hidden = row.officer && figures === 1 && !this.size.contains(document.activeElement);
    this.element.classList.toggle("warned", warnings.length > 0);
    fill(this.#title, figures > 1 ? `${row.name} × ${figures}` : row.name);
    fill(this.#points, _("{points} pts", { points: row.points }));
    const each = figures > 1 && _("{points} pts a figure", { points: row.each });
    fill(
      this.#facts,
      h(
        "dl",
        {},
        row.stats.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
      ),
      h(
        "div",
        {},
        h(
          "p",
          {},
          h("small", {}, [row.profile, _("card: {card}", { card: row.card }), each].filter(Boolean).join(" · ")),
        ),
        h("p", {}, row.kit),
        h("p", {}, h("i", {}, row.traits)),
        h(
          "p",
          { class: "on-paper boxes" },
          Array.from({ length: figures }, (_nothing, i) => h("span", {}, i + 1)),
        ),
      ),
    );
    fill(this.#warnings, warnings.map(warningLine));
    for (const upgrade of row.upgrades) {
      const first = !this.#upgrades.has(upgrade.key);
      const control = this.#upgrades.get(upgrade.key) ?? this.#switchFor(upgrade);
      this.#upgrades.set(upgrade.key, control);
      fill(control.cost, upgrade.cost);
      const inView = upgrade.offered || this.unit.upgrades?.includes(upgrade.key);
      if (first) (inView ? this.#offered : this.#others).append(control.label);
    }
  }
}
