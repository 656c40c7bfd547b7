// The companion's page: the card and what is due, the forces, the buildings and the log.
/** @import {Line, TallyCounter, TallyStep, TallyThing, TallyUnit} from "answers" */
import { ruleLink } from "../shared/api.js";
import { button, byId, classes, fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { drawLine } from "../shared/log.js";
import { chips, keepingPlace, stepper, toggle } from "./controls.js";
import { changes, now, once, resume, show, take, then, undo, walkThrough } from "./store.js";
import { drawPad, drawWalk } from "./walk.js";

/** @type {(step: TallyStep) => () => void} */
const opening = (step) => () => once(() => walkThrough(step));
/** @type {(place: Partial<typeof now>) => () => void} */
const showing = (place) => () => show(place);
/** @type {(lines: Line[]) => HTMLElement | false} */
const told = (lines) =>
  lines.length > 0 &&
  h(
    "ul",
    { class: "told panel" },
    lines.map((line) => drawLine(null, line)),
  );
const units = () => now.view.sides.flatMap((side) => side.units);

/** @param {TallyCounter} counter */
function drawCounter({ subject, key, label, value, most, switch: isSwitch }) {
  /** @type {(change: number) => void} */
  const correct = (change) => then(() => take({ kind: "correct", target: subject, cause: key, change }));
  if (isSwitch) return toggle(`${subject}:${key}`, label, value > 0, () => correct(value ? -1 : 1));
  return stepper(`${subject}:${key}`, label, value, [0, most], correct);
}

/** @param {TallyUnit} unit */
function drawJobs(unit) {
  const jobs = unit.jobs.map(({ kind, label }) =>
    button(label, opening({ kind, unit: unit.id }), { "data-key": `${unit.id}:do-${kind}` }),
  );
  return jobs.length > 0 && h("div", { class: "grid" }, jobs);
}

/** @param {TallyUnit} unit */
function drawTile(unit) {
  const head = h("span", { class: "line" }, h("b", {}, unit.name), h("b", {}, unit.strength));
  const look = { class: classes("tile unit", unit.gone ? "gone" : unit.colour), "data-key": unit.id };
  return button([head, h("small", {}, unit.marks.join(" · "))], showing({ unit: unit.id }), look);
}

/** @param {TallyUnit} unit */
function drawUnit(unit) {
  const { shelters } = now.view;
  const places = [{ value: "", label: _("Out of doors") }, ...shelters];
  /** @type {(target: string) => void} */
  const shelter = (target) => then(() => take({ kind: "shelter", unit: unit.id, target }));
  const where =
    shelters.length > 0 && unit.inside !== null && chips("inside", _("Where"), places, unit.inside, shelter);
  return [drawThing(unit, unit.colour), drawJobs(unit), where];
}

/** @param {TallyThing} thing */
function drawThing({ name, about, counters }, colour = "") {
  const facts = h("small", {}, about.filter(Boolean).join(" · "));
  return h("section", { class: `panel stack ${colour}` }, h("h2", {}, name), facts, counters.map(drawCounter));
}

function drawDue() {
  return now.view.due.map(({ kind, text }, due) =>
    h(
      "div",
      { class: "line" },
      button(h("b", {}, text), opening({ kind, due }), { class: "tile due", "data-key": `due${due}` }),
      button(_("Skip"), () => once(() => take({ kind: "skip", due })), { "data-key": `skip${due}` }),
    ),
  );
}

function drawPlay() {
  const { turn, left, card, reminders, log } = now.view;
  const acting = units().filter((unit) => unit.acts);
  const news = (log[0] ?? []).filter((line) => !["card", "turn", "verdict"].includes(line.tone));
  return [
    h("p", { class: "line" }, h("b", { id: "turn" }, turn), h("small", {}, left)),
    card && h("div", { class: `drawn ${card.colour}` }, card.side, h("h2", {}, card.name), card.actions),
    told(news),
    ...drawDue(),
    ...reminders.map((note) => h("p", { class: "reminder" }, note.text, ruleLink(note.rule))),
    ...acting.map((unit) => h("div", { class: "stack acting" }, drawTile(unit), drawJobs(unit))),
  ];
}

function drawForces() {
  return now.view.sides.flatMap((side) => [
    h("h2", {}, side.title),
    h("small", {}, side.objective),
    side.morale && h("p", { class: "reminder" }, side.morale, ruleLink("2.3")),
    ...side.units.map(drawTile),
  ]);
}

function drawTabs() {
  const { buildings, guns, log, due, next, canUndo } = now.view;
  const things = [...buildings, ...guns];
  const tabs = [
    { key: "play", label: _("Card") + (due.length ? ` (${due.length})` : ""), draw: drawPlay },
    { key: "forces", label: _("Forces"), draw: drawForces },
    { key: "things", label: _("Table"), draw: () => things.map((thing) => drawThing(thing)) },
    { key: "log", label: _("Log"), draw: () => log.map(told) },
  ].filter(({ key }) => key !== "things" || things.length);
  const unit = units().find(({ id }) => id === now.unit);
  const moves = [
    button(_("Undo"), () => once(undo), { "data-key": "undo", disabled: !canUndo }),
    next &&
      button(next, () => once(() => take({ kind: "next" })), {
        class: "primary",
        "data-key": "next",
        disabled: due.length > 0,
      }),
  ];
  const choices = tabs.map(({ key, label }) =>
    toggle(`tab-${key}`, label, !unit && key === now.tab, showing({ tab: key, unit: null }), ""),
  );
  return {
    screen: unit ? drawUnit(unit) : (tabs.find(({ key }) => key === now.tab)?.draw() ?? []),
    dock: [h("div", { class: "moves" }, moves), h("div", { class: "moves" }, choices)],
  };
}

let shown = "";

function draw() {
  const { walk, typing } = now;
  const { screen, dock } = walk && typing ? drawPad(walk, typing) : walk ? drawWalk(walk) : drawTabs();
  keepingPlace(() => {
    fill(byId("screen"), screen);
    fill(byId("dock"), dock);
  });
  const place = [now.tab, now.unit, walk?.title, Boolean(typing)].join();
  if (shown && place !== shown) {
    scrollTo(0, 0);
    byId("screen").focus({ preventScroll: true });
  }
  shown = place;
}

changes.addEventListener("change", draw);
draw();
resume();
