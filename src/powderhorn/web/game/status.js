// The turn, the card in play, and each side's units.
/** @import {FrameUnit, SceneSide} from "answers" */
import { toggleButton } from "../shared/controls.js";
import { byId, classes, h, isMouse, s, wrapped } from "../shared/dom.js";
import { scoreText } from "../shared/goals/goals.js";
import { _, turnText } from "../shared/i18n.js";
import { sum } from "../shared/lists.js";
import { drawLine } from "../shared/log.js";
import { drawBase, nameOf } from "../shared/map/figures.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { closeSoon, showTarget } from "./popover/popover.js";
import { select } from "./selection.js";
import { isAwaited, readyUnits, shownFrame, sideOf, store } from "./store.js";
import { chooseFigures } from "./umpire.js";
import { recall } from "./watch.js";

function cardText() {
  const { frame, seats, company } = store;
  if (!seats.includes(frame.awaited.side ?? "")) return company.linked ? "" : _("The computer's card.");
  return isAwaited() || !company.linked ? _("Your card. Give its units their orders.") : _("Your side's card.");
}

export function drawCard() {
  const { scene, frame, company } = store;
  const { awaited, card, deck } = frame;
  const side = sideOf(awaited.side);
  const own = company.seats.filter((seat) => company.linked && seat.yours).map((seat) => seat.name);
  const cards = deck.map(({ side, count, name }) =>
    h("li", { class: sideOf(side)?.colour }, `${count} × ${name}`, side && ` (${sideOf(side)?.name})`),
  );
  const panel = fromTemplate("card-panel", {
    ".playing-card": Boolean(card),
    b: card?.name,
    span: card && _("actions: {count}", { count: card.actions }),
    h2: side?.name,
    p: card ? cardText() : _("Deployment"),
    "#own-seat": own.length > 0 && _("Your seat: {seat}", { seat: own.join(", ") }),
    "#score": card && scoreText(scene, shownFrame()),
    details: card && { open: byId("card").querySelector("details")?.open },
    summary: _("Cards left this turn: {count}", { count: sum(deck.map((each) => each.count)) }),
    ul: cards,
  });
  renderPage({
    "#turn": [turnText(frame.turn, scene.turns), frame.weather].filter(Boolean).join(" · "),
    "#card": { class: side?.colour, content: side ? panel : h("h2", {}, _("The battle is over")) },
  });
}

/** What came of the player's last order, and what happened while he waited. */
export function drawNews() {
  const { scene, since, busy } = store;
  renderPage({
    "#news": !busy && since.lines.length + since.outcome.length > 0,
    "#outcome": since.outcome.length > 0,
    "#outcome ul": since.outcome.map((line) => drawLine(scene, line)),
    "#since": since.lines.length > 0,
    "#since ul": since.lines.map((line) => drawLine(scene, line)),
  });
}

/** Where a unit is, while it is not on the table. @type {Record<string, string>} */
const WAITING = {
  unplaced: _("to be placed"),
  reserve: _("in reserve"),
  arriving: _("ready to enter"),
  hidden: _("hidden"),
};

/** @param {FrameUnit} unit */
function conditionOf(unit) {
  const unloaded = unit.figures.filter((figure) => figure.reload).length;
  const spent = unit.figures.flatMap((figure) => figure.spent ?? []);
  const loads = store.frame.items.filter((item) => item.unit === unit.id).map(({ name }) => name);
  const { seats, commanders } = store.company;
  const commander = seats[commanders[unit.id]];
  return [
    seats.filter((seat) => seat.side === commander?.side).length > 1 && commander?.name,
    unit.hides !== null && store.scene.units[unit.id].name, // as the log calls it
    ...store.scene.units[unit.hides || unit.id].talents.map(([name]) => name),
    WAITING[unit.status],
    loads.length > 0 && _("carrying: {items}", { items: loads.join(", ") }),
    unit.fleeing && unit.figures.length > 0 && _("fleeing"),
    unit.line !== null && _("in line"),
    unit.id in store.watching && _("on watch: press to recall"),
    unloaded > 0 && _("unloaded: {count}", { count: unloaded }),
    ...[...new Set(spent)].map((weapon) =>
      _("{weapon} used: {count}", { weapon, count: spent.filter((each) => each === weapon).length }),
    ),
    unit.figures.some((figure) => figure.fuse) && _("fuses burning"),
    unit.left > 0 && _("left the table: {count}", { count: unit.left }),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {FrameUnit} unit
 * @param {SceneSide} side
 */
function rosterRow(unit, side) {
  const spec = store.scene.units[unit.id];
  const ready = readyUnits().includes(unit.id);
  const viewBox = [-1, -1, 2, 2].map((radii) => radii * spec.radius).join(" ");
  const icon = s("svg", { class: `figure ${side.colour}`, viewBox, "aria-hidden": true }, drawBase(spec));
  const chosen = () => {
    recall(unit.id);
    if (ready) {
      select(unit.id);
      scrollTo(0, 0); // on a small screen the orders are far above this list
    } else if (store.company.umpire && !store.frame.verdict) chooseFigures(unit.id);
    else showTarget(unit.id);
  };
  const condition = conditionOf(unit);
  const label = [
    icon,
    h("span", {}, nameOf(store.scene, unit)),
    h("span", {}, spec.badge !== "marker" && `${spec.size - unit.lost}/${spec.size}`),
    condition && h("small", {}, condition),
  ];
  return toggleButton(label, unit.id === store.selected, chosen, {
    class: classes(ready && "ready", unit.lost === spec.size && "gone"),
    "data-roster": unit.id,
    title: spec.talents.map((talent) => talent.join(": ")).join("\n") || null,
    onpointerenter: (event) => !isMouse(event) || store.busy || unit.id === store.selected || showTarget(unit.id),
    onpointerleave: (event) => isMouse(event) && closeSoon(),
  });
}

/** @type {string | null} */
let lastSelected = null;

export function drawForcesPanel() {
  const { scene, frame, company } = store;
  const listed = frame.units.filter((unit) => {
    const owned = frame.units.some((marker) => marker.hides === unit.id);
    const spent = scene.units[unit.id].badge === "marker" && unit.status === "fielded" && !unit.figures.length;
    return !spent && !(owned && unit.status === "hidden");
  });
  const sides = scene.sides.map((side, i) => {
    const { morale } = frame.objectives[i];
    const rows = listed.filter((unit) => scene.units[unit.id].side === side.id).map((unit) => rosterRow(unit, side));
    return fromTemplate("force-panel", {
      section: { class: `force ${side.colour}` },
      h2: side.name,
      small: !company.linked && company.seats.find((seat) => seat.side === side.id)?.bot,
      ".morale": morale,
      ".roster": wrapped("li", rows),
    });
  });
  renderPage({ "#sides": store.seats.join() === scene.sides[1].id ? sides.reverse() : sides }); // one's own first
  const [panel, row] = [byId("forces"), document.querySelector("[data-roster][aria-pressed=true]")];
  if (row && store.selected !== lastSelected && panel.scrollHeight > panel.clientHeight)
    row.scrollIntoView({ block: "nearest" });
  lastSelected = store.selected;
}
