// The turn, the card in play, and each side's objective and units.
/** @import {Objective, Side, Unit} from "../shared/types.js" */
import { button, byId, classes, fill, h, isMouse, s } from "../shared/dom.js";
import { _, turnText } from "../shared/i18n.js";
import { drawLine } from "../shared/log.js";
import { drawBase, nameOf } from "../shared/map/figures.js";
import { closeSoon, showTarget } from "./popover.js";
import { select } from "./selection.js";
import { isAwaited, readyUnits, sideOf, store } from "./store.js";
import { chooseFigures } from "./umpire.js";
import { recall } from "./watch.js";

function cardText() {
  const { frame, seats, company } = store;
  if (!seats.includes(frame.awaited.side ?? "")) return company.linked ? "" : _("The computer's card.");
  return isAwaited() || !company.linked ? _("Your card. Give its units their orders.") : _("Your side's card.");
}

export function drawCard() {
  const { scene, frame } = store;
  const { awaited, card, deck } = frame;
  const turn = turnText(frame.turn, scene.turns);
  fill(byId("turn"), [turn, scene.weather].filter(Boolean).join(" · "));
  const panel = byId("card");
  const side = sideOf(awaited.side);
  const opened = panel.querySelector("details")?.open;
  panel.className = side?.colour ?? "";
  if (!side) return fill(panel, h("h2", {}, _("The battle is over")));
  const own = store.company.seats.filter((seat) => store.company.linked && seat.yours).map((seat) => seat.name);
  const left = deck.reduce((sum, each) => sum + each.count, 0);
  const cards = deck.map((each) =>
    h("li", { class: sideOf(each.side)?.colour }, `${each.count} × ${each.name} (${sideOf(each.side)?.name})`),
  );
  fill(
    panel,
    card &&
      h(
        "div",
        { class: "playing-card" },
        h("b", {}, card.name),
        h("span", {}, _("actions: {count}", { count: card.actions })),
      ),
    h(
      "div",
      {},
      h("h2", {}, side.name),
      h("p", {}, card ? cardText() : _("Deployment")),
      own.length > 0 && h("small", { id: "own-seat" }, _("Your seat: {seat}", { seat: own.join(", ") })),
      card &&
        h(
          "details",
          { open: opened },
          h("summary", {}, _("Cards left this turn: {count}", { count: left })),
          h("ul", {}, cards),
        ),
    ),
  );
}

/** What happened while the player waited. */
export function drawNews() {
  const { scene, since, busy } = store;
  const panel = byId("news");
  panel.hidden = busy || !since.lines.length;
  const lines = since.lines.map((line) => drawLine(scene, line));
  fill(panel, h("h2", {}, _("Since your last order")), h("ul", { class: "lines", tabindex: 0 }, lines));
}

/** @param {Unit} unit */
function conditionOf(unit) {
  const unloaded = unit.figures.filter((figure) => figure.reload).length;
  const spent = unit.figures.flatMap((figure) => figure.spent ?? []);
  const waiting = {
    unplaced: _("to be placed"),
    reserve: _("in reserve"),
    arriving: _("ready to enter"),
    hidden: _("hidden"),
  };
  const { seats, commanders } = store.company;
  const commander = seats[commanders[unit.id]];
  return [
    seats.filter((seat) => seat.side === commander?.side).length > 1 && commander?.name,
    unit.hides !== null && store.scene.units[unit.id].name, // as the log calls it
    Object.entries(waiting).find(([status]) => status === unit.status)?.[1],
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
 * @param {Unit} unit
 * @param {Side} side
 */
function rosterRow(unit, side) {
  const spec = store.scene.units[unit.id];
  const ready = readyUnits().includes(unit.id);
  const edge = spec.radius;
  const icon = s(
    "svg",
    { class: `figure ${side.colour}`, viewBox: `${-edge} ${-edge} ${2 * edge} ${2 * edge}`, "aria-hidden": "true" },
    drawBase(spec),
  );
  const chosen = () => {
    recall(unit.id);
    if (ready) select(unit.id);
    else if (store.company.umpire && !store.frame.verdict) chooseFigures(unit.id);
    else showTarget(unit.id);
  };
  const condition = conditionOf(unit);
  const label = [
    icon,
    h("span", {}, nameOf(store.scene, unit)),
    h("span", {}, spec.badge !== "marker" && `${spec.size - unit.lost}/${spec.size}`),
    condition && h("small", {}, condition),
  ];
  return h(
    "li",
    {},
    button(label, chosen, {
      class: classes(ready && "ready", unit.lost === spec.size && "gone"),
      "aria-pressed": String(unit.id === store.selected),
      "data-roster": unit.id,
      onpointerenter: (event) => !isMouse(event) || store.busy || unit.id === store.selected || showTarget(unit.id),
      onpointerleave: (event) => isMouse(event) && closeSoon(),
    }),
  );
}

/** @param {Objective} objective */
function objectiveOf({ text, parts, morale }) {
  return [
    h("p", {}, h("b", {}, text)),
    ...parts.map(({ text, done }) =>
      h("label", { class: "progress" }, done[1] > 1 && h("progress", { value: done[0], max: done[1] }), text),
    ),
    morale && h("p", {}, _("The Morale card is in the deck.")),
  ];
}

export function drawForcesPanel() {
  const { scene, frame, company } = store;
  const listed = frame.units.filter((unit) => {
    const owned = frame.units.some((marker) => marker.hides === unit.id);
    const spent = scene.units[unit.id].badge === "marker" && unit.status === "fielded" && !unit.figures.length;
    return !spent && !(owned && unit.status === "hidden");
  });
  fill(
    byId("sides"),
    scene.sides.map((side, i) =>
      h(
        "section",
        { class: `force ${side.colour}` },
        h("h2", {}, side.name),
        !company.linked && h("small", {}, company.seats.find((seat) => seat.side === side.id)?.bot),
        objectiveOf(frame.objectives[i]),
        h(
          "ul",
          { class: "roster" },
          listed.filter((unit) => scene.units[unit.id].side === side.id).map((unit) => rosterRow(unit, side)),
        ),
      ),
    ),
  );
}
