// One unit of the force. Its controls are made once, so that an answer from the server never takes a click or the focus.
/** @import {OfficerChoices, RosterUnit, RosterUpgrade, RosterWarning} from "answers" */
/** @import {UnitData} from "../shared/forces/types.js" */
import { ruleLink } from "../shared/api.js";
import { checkbox } from "../shared/controls.js";
import { fill, find, h } from "../shared/dom.js";
import { inLanguage } from "../shared/drafts/texts.js";
import { officerRows } from "../shared/forces/officer.js";
import { _ } from "../shared/i18n.js";
import { range, toggled } from "../shared/lists.js";
import { patch } from "../shared/redrawing.js";
import { fromTemplate, render } from "../shared/templates.js";
import { named } from "./names.js";

/**
 * With the rule's number, where the text cites it, as a link.
 * @param {RosterWarning} warning
 */
function warningLine({ text, rule }) {
  const at = rule ? text.lastIndexOf(rule) : -1;
  if (!rule || at < 0) return h("li", {}, text);
  return h("li", {}, text.slice(0, at), ruleLink(rule, rule, ""), text.slice(at + rule.length));
}

/**
 * @param {UnitData} unit
 * @param {{changed: () => void, copy: () => void, remove: () => void}} actions
 * @param {OfficerChoices} choices
 */
export function unitCard(unit, { changed, copy, remove }, choices) {
  const element = find("li", fromTemplate("unit-card", { ".copy": copy, ".remove": remove }));
  /** @type {HTMLInputElement} */
  const size = find(".stepper input", element);
  const counts = find(".mixed div", element);
  /** Where each upgrade's cost is shown. @type {Map<string, HTMLElement>} */
  const costs = new Map();

  /** @param {Partial<UnitData>} changes */
  function change(changes) {
    Object.assign(unit, changes);
    changed();
  }
  function resize(by = 0) {
    if (by) size.stepUp(by);
    if (size.value && size.validity.valid) change({ figures: size.valueAsNumber });
  }

  /** It stays where it first appeared, so that it never moves from under the pointer. @param {RosterUpgrade} upgrade */
  function addSwitch({ key, name, gives, offered }) {
    const [taken, cost] = [Boolean(unit.upgrades?.includes(key)), h("small")];
    const box = checkbox(taken, () => {
      const upgrades = toggled(unit.upgrades ?? [], key);
      change({ upgrades: upgrades.length ? upgrades : undefined });
    });
    find(offered || taken ? ".upgrades" : "details .upgrades", element).append(
      h("label", { title: gives }, box, name, cost),
    );
    costs.set(key, cost);
    return cost;
  }

  /** How many figures take an upgrade that the rest don't (6.10). @param {RosterUpgrade} upgrade */
  function addCount({ key, name, gives }) {
    /** @type {(some: {weapons?: string[], upgrades?: string[]}) => boolean} */
    const isThis = (some) => !some.weapons && String(some.upgrades) === key;
    const value = unit.mixed?.filter(isThis).reduce((sum, some) => sum + (some.figures ?? 1), 0) ?? 0;
    const count = h("input", {
      type: "number",
      min: 0,
      step: 1,
      value,
      "aria-label": _("Figures with: {upgrade}", { upgrade: name }),
    });
    count.oninput = () => {
      if (!count.validity.valid) return;
      const others = (unit.mixed ?? []).filter((some) => !isThis(some));
      const mixed = count.valueAsNumber ? [...others, { figures: count.valueAsNumber, upgrades: [key] }] : others;
      change({ mixed: mixed.length ? mixed : undefined });
    };
    counts.append(h("label", { title: gives }, count, name));
  }

  /** @type {(row: RosterUnit, warnings: RosterWarning[]) => void} */
  function show(row, warnings) {
    const figures = Number(unit.figures ?? 1);
    const each = figures > 1 && _("{points} pts a figure", { points: row.each });
    element.classList.toggle("warned", warnings.length > 0);
    render(element, {
      h2: figures > 1 ? `${row.name} × ${figures}` : row.name,
      ".name": { placeholder: row.name },
      ".stepper": !row.officer || figures !== 1 || Boolean(document.activeElement?.closest(".stepper")?.contains(size)),
      ".cost": _("{points} pts", { points: row.points }),
      dl: row.stats.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
      ".facts small": [row.profile, _("card: {card}", { card: row.card }), each].filter(Boolean).join(" · "),
      ".kit": row.kit,
      ".mixed": figures > 1 || Boolean(unit.mixed),
      ".facts i": row.traits,
      ".boxes": range(figures).map((i) => h("span", {}, i + 1)),
      ".warnings": warnings.map(warningLine),
    });
    const extras =
      row.officer &&
      officerRows(
        choices,
        () => unit,
        (key, value) => change({ [key]: value }),
      );
    patch(find(".extras", element), "", extras);
    for (const upgrade of row.upgrades) if (upgrade.forSome && !costs.has(upgrade.key)) addCount(upgrade);
    for (const upgrade of row.upgrades) fill(costs.get(upgrade.key) ?? addSwitch(upgrade), upgrade.cost);
  }

  const restoreSize = () => (size.value = String(unit.figures ?? ""));
  render(element, {
    ".name": { value: inLanguage(unit.name), oninput: ({ target }) => change({ name: named(target.value) }) },
    ".stepper input": { value: unit.figures, oninput: () => resize(), onblur: restoreSize },
    ".fewer": () => resize(-1),
    ".more": () => resize(1),
  });
  return { element, show };
}
