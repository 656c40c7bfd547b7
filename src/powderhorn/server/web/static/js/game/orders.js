// The panel of orders for the selected unit.
/** @import {Choice, Menu, Unit} from "../types.js" */
import { button, byId, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { colourOf, nameOf } from "../map/figures.js";
import { choose, deployForMe, give, hasTarget, keepWatch, pick, standFast } from "./commands.js";
import { showVerdict } from "./dialogs.js";
import { togglePicked } from "./gestures.js";
import { choicesAt, closeSoon, pencil, showTarget } from "./popover.js";
import { store, unitOf, update } from "./store.js";

/** @type {(text: string) => HTMLElement} */
const hint = (text) => h("p", { class: "hint" }, text);

/** @type {(title: string, buttons: HTMLElement[]) => HTMLElement[]} */
const group = (title, buttons) => (buttons.length ? [h("h3", {}, title), h("div", { class: "buttons" }, buttons)] : []);

/** @param {Unit} unit */
function heading(unit) {
  const spec = store.scene.units[unit.hides || unit.id];
  return [
    h(
      "h2",
      {},
      nameOf(store.scene, unit),
      unit.actions > 1 && h("small", {}, ` · ${_("actions left: {count}", { count: unit.actions })}`),
    ),
    h(
      "div",
      { class: "stats" },
      spec.stats.map(([name, value]) => h("span", {}, `${name} `, h("b", {}, value))),
    ),
    h("small", {}, [spec.profile, spec.kit].filter(Boolean).join(": ")),
  ];
}

/** @param {Choice} choice */
function choreButton(choice) {
  return button(choice.label, () => choose(choice), {
    "data-kind": choice.kind,
    title: choice.rows?.map((row) => row.text).join("\n"),
    onpointerenter: () => pencil(choice),
    onpointerleave: () => pencil(null),
  });
}

/**
 * One for each target that something can be done to. It opens that target's choices.
 * @param {Menu} menu
 */
function targetButtons(menu) {
  const { scene, frame } = store;
  return Object.keys(menu.targets)
    .filter((target) => choicesAt(target)[0].order)
    .map((target) => {
      const name = (scene.units[target] ?? [...scene.buildings, ...frame.boats].find((each) => each.id === target))
        .name;
      const show = () => showTarget(target);
      const act = () => {
        show();
        byId("popover").querySelector("button")?.focus();
      };
      return button(name, act, { "data-target": target, onpointerenter: show, onpointerleave: closeSoon });
    });
}

/** @param {Menu} menu */
function modeButtons(menu) {
  const current = store.mode;
  const modes = current && !menu.modes.includes(current) ? [...menu.modes, current] : menu.modes;
  if (modes.length < 2) return [];
  return modes.map((mode) =>
    button(mode.label, () => update({ mode }), { "aria-pressed": String(mode === current), "data-mode": mode.mode }),
  );
}

/**
 * Giving figures different jobs in one action.
 * @param {Unit} unit
 * @param {number[]} picked
 */
function splitting(unit, picked) {
  const busy = store.draft.flatMap((job) => job.figures ?? []);
  const chips = unit.figures.map(({ number }) =>
    button(number, () => togglePicked(number), {
      "aria-pressed": String(picked.includes(number)),
      disabled: busy.includes(number),
      "data-pick": number,
    }),
  );
  return [
    hint(_("Choose some figures and give them a job, then the next. Those with no job wait.")),
    ...group(_("Figures"), chips),
    ...store.draftLabels.map((label) => h("div", {}, `✓ ${label}`)),
  ];
}

/**
 * @param {Unit} unit
 * @param {Menu | null} menu
 */
function closingButtons(unit, menu) {
  if (store.picked) {
    const carryOut = () => give({ unit: unit.id, do: store.draft });
    return [
      button(_("Carry it out"), carryOut, { class: "primary", disabled: !store.draft.length }),
      button(_("Cancel"), () => pick(null)),
    ];
  }
  const quiet = menu !== null && unit.figures.length > 0 && !hasTarget(menu) && !menu.alarm;
  return [
    button(_("Stand fast"), standFast, { id: "stand-fast", title: _("This unit does no more on this card.") }),
    quiet &&
      button(_("Keep watch"), keepWatch, {
        id: "keep-watch",
        title: _("It reloads or waits without asking, until it has a target or something happens to it."),
      }),
    unit.figures.length > 1 &&
      button(_("Split the jobs"), () => pick([]), {
        id: "split",
        title: _("Give different figures different jobs in this action."),
      }),
    store.frame.awaited.units.length > 1 &&
      button(_("End the card"), () => give({ end_card: true }), {
        id: "end-card",
        title: _("All its units stand fast."),
      }),
  ];
}

/** @param {Unit} unit */
function actions(unit) {
  const { menu, picked } = store;
  const closing = h("div", { class: "buttons closing" }, closingButtons(unit, menu));
  if (!unit.figures.length) return [hint(_("Click on the table to march in from the marked edge.")), closing];
  const targets = menu ? targetButtons(menu) : [];
  const advice = targets.length
    ? _("Drag the unit to move it, or point at a target to see the odds and click to attack.")
    : _("Drag the unit to move it. It has no target now: point at an enemy to see why.");
  return [
    ...(picked ? splitting(unit, picked) : [hint(advice)]),
    ...(menu
      ? [
          ...group(_("Targets"), targets),
          ...group(_("Other jobs"), menu.chores.map(choreButton)),
          ...group(_("A drag means"), modeButtons(menu)),
        ]
      : []),
    closing,
  ];
}

export function drawOrders() {
  const { frame, busy, scene } = store;
  const panel = byId("orders");
  const unit = unitOf(store.selected);
  const waiting = busy || (!!unit && frame.awaited.kind === "action" && !store.menu);
  panel.className = unit ? colourOf(scene, scene.units[unit.id].side) : "";
  panel.setAttribute("aria-busy", String(waiting));
  if (busy) {
    fill(panel, hint(_("Playing it out. Click on the table to skip ahead.")));
  } else if (frame.verdict) {
    fill(panel, h("p", {}, frame.verdict.text), button(_("Show the result"), showVerdict));
  } else if (unit && frame.awaited.kind === "deploy") {
    const auto = button(_("Place the rest for me"), deployForMe, { id: "deploy-for-me" });
    fill(
      panel,
      heading(unit),
      hint(_("Click in the shaded zone to place this unit.")),
      h("div", { class: "buttons closing" }, auto),
    );
  } else if (unit) {
    fill(panel, heading(unit), actions(unit));
  }
}
