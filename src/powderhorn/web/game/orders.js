// The panel of orders for the selected unit.
/** @import {FrameUnit} from "answers" */
/** @import {Menu, Offer} from "./store.js" */
import { ruleLink } from "../shared/api.js";
import { buttons, hint, toggleButton } from "../shared/controls.js";
import { button, byId, h, isMouse } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { colourOf, nameOf } from "../shared/map/figures.js";
import { pace, settings } from "../shared/settings.js";
import { isIgnoringTaps } from "../shared/taps.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import {
  allReload,
  callItADay,
  carryOut,
  choose,
  deployForMe,
  endCard,
  keepWatch,
  skip,
  standFast,
  undo,
} from "./commands.js";
import { showVerdict } from "./dialogs.js";
import { choiceDue, choicePanel } from "./goals/choosing.js";
import { waitingText } from "./other-players.js";
import { close, closeSoon, drawTalents, isOffering, showChore, showTarget } from "./popover/popover.js";
import { unless } from "./refusals.js";
import { pick, togglePicked } from "./selection.js";
import { draftedFigures, isPaused, store, structureOf, targets, unitOf, unloadedUnits, update } from "./store.js";
import { rulingPanel } from "./umpire.js";
import { isQuiet } from "./watch.js";

const MOMENT = 2000; // milliseconds in which a side's last order can be undone, before the next card is turned
let countdown = 0;

/** @type {(title: string, each: HTMLElement[]) => HTMLElement[]} */
const group = (title, each) => (each.length ? [buttons(h("h3", {}, title), each)] : []);

/** @param {FrameUnit} unit */
function heading(unit) {
  const spec = store.scene.units[unit.hides || unit.id];
  const left = (store.frame.card?.actions ?? 0) > 1 && ` · ${_("actions left: {count}", { count: unit.actions })}`;
  return fromTemplate("unit-heading", {
    h2: [nameOf(store.scene, unit), left && h("small", {}, left)],
    ".stats": spec.stats.map(([name, value]) => h("span", {}, `${name} `, h("b", {}, value))),
    small: [spec.profile, spec.kit].filter(Boolean).join(": "),
    ".talents": spec.talents.length > 0 && drawTalents(spec),
  });
}

/** A finger can't point, so for a move its first tap shows what a mouse is shown on the way. @param {Offer} choice */
function choreButton(choice) {
  let byFinger = false;
  const press = () =>
    byFinger && choice.steps?.length && !isOffering(choice) ? showChore(choice, true) : choose(choice);
  return button(choice.label, press, {
    "data-kind": choice.kind,
    "data-post": choice.post,
    "data-repeats": Boolean(choice.steps?.length) && matchMedia("(pointer: coarse)").matches,
    class: choice.refusal && "refused",
    onpointerdown: (event) => (byFinger = !isMouse(event)),
    onpointerenter: (event) => isMouse(event) && showChore(choice),
    onpointerleave: (event) => isMouse(event) && close(),
    onfocus: ({ target }) => target.matches(":focus-visible") && showChore(choice),
    onblur: () => byFinger || close(),
  });
}

/** It opens the target's choices. @param {string} target */
function targetButton(target) {
  const open = () => {
    showTarget(target);
    const first = document.querySelector("#popover .advised") ?? document.querySelector("#popover .choice button");
    /** @type {HTMLElement | null} */ (first)?.focus();
  };
  return button((store.scene.units[target] ?? structureOf(target)).name, open, {
    "data-target": target,
    onpointerenter: (event) => isMouse(event) && showTarget(target),
    onpointerleave: (event) => isMouse(event) && closeSoon(),
  });
}

/** @param {Menu} menu */
function modeButtons(menu) {
  const current = store.mode;
  const modes = current && !menu.modes.includes(current) ? [...menu.modes, current] : menu.modes;
  if (modes.length < 2) return [];
  return modes.map((mode) =>
    toggleButton(mode.label, mode === current, () => update({ mode }), { "data-mode": mode.mode }),
  );
}

/**
 * Giving figures different jobs in one action.
 * @param {FrameUnit} unit
 * @param {number[]} picked
 */
function splitting(unit, picked) {
  const chips = unit.figures.map(({ number }) => {
    const attributes = { disabled: draftedFigures().includes(number), "data-pick": number };
    return toggleButton(number, picked.includes(number), () => togglePicked(number), attributes);
  });
  return [
    hint(_("Choose some figures and give them a job, then the next. Those with no job wait.")),
    ...group(_("Figures"), chips),
    ...store.draftLabels.map((label) => h("div", {}, `✓ ${label}`)),
  ];
}

/** @param {FrameUnit} unit */
function closingButtons(unit) {
  if (store.picked)
    return fromTemplate("split-orders", {
      ".primary": unless(!store.draft && _("First give some of the figures a job."), carryOut),
      ".cancel": () => pick(null),
    });
  return fromTemplate("closing-orders", {
    "#stand-fast": standFast,
    "#keep-watch": isQuiet() && keepWatch,
    "#split": unit.figures.length > 1 && (() => pick([])),
    "#all-reload": unloadedUnits().length > 1 && allReload,
    "#end-card": store.frame.awaited.units.length > 1 && endCard,
  });
}

/** @param {FrameUnit} unit */
function warnings(unit) {
  const { scene, frame } = store;
  const fuse = Math.min(...unit.figures.map((figure) => figure.fuse || Infinity));
  const most = frame.card?.actions ?? 0;
  const begun = frame.units.find((other) => other !== unit && other.actions > 0 && other.actions < most);
  return [
    fuse === 1 && _("Its grenades are about to burst! Throw them, or throw them away."),
    fuse === 2 && _("Its grenades are primed, and must be thrown soon."),
    store.menu?.alarm && _("The building is burning, and will fall on whoever stays."),
    begun && _("{unit}: an action is left, and is lost if this unit acts first.", { unit: nameOf(scene, begun) }),
  ].flatMap((text) => (text ? [h("p", { class: "trouble" }, text)] : []));
}

/** @param {FrameUnit} unit */
function actions(unit) {
  const { menu, picked } = store;
  const closing = closingButtons(unit);
  if (!unit.figures.length)
    return [hint(_("Choose a point on the table, to march in from the marked way in.")), closing];
  const advice = targets().length
    ? _("Drag the unit to move it, or pick a ringed target to see the odds.")
    : _("Drag the unit to move it. It has no target: pick an enemy to see why.");
  return [
    warnings(unit),
    picked && splitting(unit, picked),
    group(_("Targets"), targets().map(targetButton)),
    menu && group(_("Other jobs"), menu.chores.map(choreButton)),
    menu && group(_("A drag means"), modeButtons(menu)),
    closing,
    !picked && hint(advice),
    menu?.modes.some(({ mode }) => mode === "drive") && hint(_("To haul an object, drag the object itself.")),
    store.tool === "sight" &&
      hint(_("Dark ground is out of its sight; on dim ground a loaded regular would go unspotted.")),
    store.tool === "ruler" && hint(_("Drag on the table to measure. Put the ruler away to move again.")),
    store.sight && h("p", { class: "hint sightings" }, store.sight.text.join(". "), ruleLink("4.2")),
  ].flat();
}

function turnNextCard() {
  const pointed = matchMedia("(hover: hover)").matches && document.querySelector(".undo:hover"); // a tap leaves a hover
  const hesitating = pointed || document.querySelector("dialog[open], .undo:focus-visible") || store.tool === "ruler";
  if (hesitating) countdown = setTimeout(turnNextCard, 400);
  else endCard();
}

/** The side is done, but its last order can still be taken back. */
function pausing() {
  const timed = settings.nextCard !== "asked";
  const panel = fromTemplate("paused-orders", {
    "#go-on": endCard,
    ".undo": undo,
    ".countdown": timed,
    ".limit": !timed && store.company.linked,
  });
  const shrinking = { transform: ["scaleX(1)", "scaleX(0)"] };
  panel.querySelector(".countdown")?.animate(shrinking, { duration: MOMENT, fill: "forwards" });
  if (timed) countdown = setTimeout(turnNextCard, MOMENT);
  return panel;
}

export function markBusy() {
  const waiting = store.busy || (!!unitOf(store.selected) && store.frame.awaited.kind === "action" && !store.menu);
  byId("orders").setAttribute("aria-busy", String(waiting || isIgnoringTaps()));
}

/** @param {FrameUnit | undefined} unit */
function contents(unit) {
  const { frame, busy, thinking } = store;
  if (busy)
    return fromTemplate("busy-orders", {
      "#thinking": thinking,
      ".hint": !thinking,
      "#skip": pace() > 0 && !store.skipping && skip,
    });
  if (isPaused()) return pausing();
  if (frame.verdict) return [h("p", {}, frame.verdict.text), button(_("Show the result"), showVerdict)];
  const choice = choiceDue();
  if (choice) return choicePanel(choice);
  if (!unit) return [h("p", { id: "waiting", role: "status" }, waitingText()), store.company.umpire && rulingPanel()];
  const ending = frame.awaited.mayEnd && fromTemplate("ending-orders", { "#end-game": callItADay });
  if (frame.awaited.kind !== "deploy") return [ending, heading(unit), ...actions(unit)];
  return [heading(unit), fromTemplate("deploying-orders", { "#deploy-for-me": deployForMe })];
}

export function drawOrders() {
  const unit = unitOf(store.selected);
  clearTimeout(countdown);
  markBusy();
  renderPage({
    "#orders": { class: unit && colourOf(store.scene, store.scene.units[unit.id].side), content: contents(unit) },
  });
}
