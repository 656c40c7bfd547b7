// The panel of orders for the selected unit.
/** @import {Choice, Menu, Unit} from "../shared/types.js" */
import { ruleLink } from "../shared/api.js";
import { button, byId, fill, h, isMouse } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { colourOf, nameOf } from "../shared/map/figures.js";
import { pace, settings } from "../shared/settings.js";
import { isIgnoringTaps } from "../shared/taps.js";
import { allReload, carryOut, choose, deployForMe, endCard, skip, standFast, undo, unloadedUnits } from "./commands.js";
import { showVerdict } from "./dialogs.js";
import { waitingText } from "./other-players.js";
import { MOMENT } from "./pause.js";
import { closeSoon, pencil, showTarget } from "./popover.js";
import { pick, togglePicked } from "./selection.js";
import { draftedJobs, store, targets, unitOf, update } from "./store.js";
import { rulingPanel } from "./umpire.js";
import { isQuiet, keepWatch } from "./watch.js";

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
      (store.frame.card?.actions ?? 0) > 1 &&
        h("small", {}, ` · ${_("actions left: {count}", { count: unit.actions })}`),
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
    onpointerenter: (event) => isMouse(event) && pencil(choice),
    onpointerleave: () => pencil(null),
  });
}

/** One for each target that something can be done to. It opens that target's choices. */
function targetButtons() {
  const { scene, frame } = store;
  return targets().map((target) => {
    const name = (scene.units[target] ?? [...scene.buildings, ...frame.boats].find((each) => each.id === target)).name;
    const show = () => showTarget(target);
    const act = () => {
      show();
      /** @type {HTMLElement | null} */ (byId("popover").querySelector(".choice button"))?.focus();
    };
    return button(name, act, {
      "data-target": target,
      onpointerenter: (event) => isMouse(event) && show(),
      onpointerleave: (event) => isMouse(event) && closeSoon(),
    });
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
  const busy = draftedJobs().flatMap((job) => job.figures ?? []);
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

/** @param {Unit} unit */
function closingButtons(unit) {
  if (store.picked) {
    return [
      button(_("Carry it out"), carryOut, { class: "primary", disabled: !store.draft }),
      button(_("Cancel"), () => pick(null)),
    ];
  }
  return [
    button(_("Stand fast"), standFast, {
      id: "stand-fast",
      title: _("It reloads, or waits, for the rest of this card."),
    }),
    isQuiet() &&
      button(_("Keep watch"), keepWatch, {
        id: "keep-watch",
        title: _("It reloads or waits without asking, until it has a target or something happens to it."),
      }),
    unit.figures.length > 1 &&
      button(_("Split the jobs"), () => pick([]), {
        id: "split",
        title: _("Give different figures different jobs in this action."),
      }),
    unloadedUnits().length > 1 && button(_("All reload"), allReload, { id: "all-reload" }),
    store.frame.awaited.units.length > 1 &&
      button(_("End the card"), endCard, {
        id: "end-card",
        title: _("All your units wait."),
      }),
  ];
}

/** @param {Unit} unit */
function warnings(unit) {
  const { scene, frame } = store;
  const fuse = Math.min(...unit.figures.map((figure) => figure.fuse || Infinity));
  const begun = frame.units.find(
    (other) => other !== unit && other.actions > 0 && other.actions < (frame.card?.actions ?? 0),
  );
  return [
    fuse === 1 && _("Its grenades are about to burst! Throw them, or throw them away."),
    fuse === 2 && _("Its grenades are primed, and must be thrown soon."),
    store.menu?.alarm && _("The building is burning, and will fall on whoever stays."),
    begun && _("{unit}: an action is left, and is lost if this unit acts first.", { unit: nameOf(scene, begun) }),
  ].flatMap((text) => (text ? [h("p", { class: "trouble" }, text)] : []));
}

/** @param {Unit} unit */
function actions(unit) {
  const { menu, picked } = store;
  const closing = h("div", { class: "buttons closing" }, closingButtons(unit));
  if (!unit.figures.length) return [hint(_("Choose a point on the table, to march in from the marked edge.")), closing];
  const advice = targets().length
    ? _("Drag the unit to move it, or pick a ringed target to see the odds.")
    : _("Drag the unit to move it. It has no target: pick an enemy to see why.");
  return [
    ...warnings(unit),
    ...(picked ? splitting(unit, picked) : [hint(advice)]),
    ...(menu
      ? [
          ...group(_("Targets"), targetButtons()),
          ...group(_("Other jobs"), menu.chores.map(choreButton)),
          ...group(_("A drag means"), modeButtons(menu)),
        ]
      : []),
    closing,
    store.tool === "sight" &&
      hint(_("Dark ground is out of its sight; on dim ground a loaded regular would go unspotted.")),
    store.tool === "ruler" && hint(_("Drag on the table to measure. Put the ruler away to move again.")),
    store.sight && h("p", { class: "hint sightings" }, store.sight.text.join(". "), ruleLink("4.2")),
  ];
}

/** The side is done, but its last order can still be taken back. */
function pausing() {
  const fuse = settings.nextCard !== "asked" && h("div", { class: "countdown" });
  if (fuse) fuse.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration: MOMENT, fill: "forwards" });
  const goOn = button(_("Go on"), endCard, { id: "go-on", class: "primary" });
  return [
    hint(_("That was your last order for now.")),
    h("div", { class: "buttons" }, goOn, button(_("Undo"), undo, { class: "undo" })),
    fuse,
  ];
}

export function markBusy() {
  const waiting = store.busy || (!!unitOf(store.selected) && store.frame.awaited.kind === "action" && !store.menu);
  byId("orders").setAttribute("aria-busy", String(waiting || isIgnoringTaps()));
}

export function drawOrders() {
  const { frame, busy, scene } = store;
  const panel = byId("orders");
  const unit = unitOf(store.selected);
  panel.className = unit ? colourOf(scene, scene.units[unit.id].side) : "";
  markBusy();
  if (busy) {
    const thinking = store.thinking && h("p", { id: "thinking", role: "status" }, _("The computer is thinking…"));
    const skipper = pace() > 0 && !store.skipping && button(_("Skip ahead"), skip, { id: "skip" });
    fill(panel, thinking || hint(_("Playing it out…")), skipper);
  } else if (frame.awaited.kind === "end_card") {
    fill(panel, pausing());
  } else if (frame.verdict) {
    fill(panel, h("p", {}, frame.verdict.text), button(_("Show the result"), showVerdict));
  } else if (unit && frame.awaited.kind === "deploy") {
    const auto = button(_("Place the rest for me"), deployForMe, { id: "deploy-for-me" });
    fill(
      panel,
      heading(unit),
      hint(_("Choose a point in the shaded zone to place this unit.")),
      h("div", { class: "buttons closing" }, auto),
    );
  } else if (unit) {
    fill(panel, heading(unit), actions(unit));
  } else {
    fill(panel, h("p", { id: "waiting", role: "status" }, waitingText()), store.company.umpire && rulingPanel());
  }
}
