// The companion's page: the card and what is due, the goals, the forces, the table and the log.
/** @import {TallyDue, TallyUnit} from "answers" */
import { addressOf } from "../shared/address.js";
import { ruleLink } from "../shared/api.js";
import { button, byId, classes, fill, find, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { chips, keepingPlace, toggle } from "./controls.js";
import { drawAims, drawGoals, drawHandover, drawSecrets } from "./goals.js";
import { drawThing, opening, showing, told } from "./parts.js";
import { changes, now, once, redo, resume, take, then, undo, walkThrough } from "./store.js";
import { drawPad, drawWalk } from "./walk.js";

const resultPage = `/companion/${document.body.dataset.tally}/result`;
const units = () => now.view.sides.flatMap((side) => side.units);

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

/** @type {(what: TallyDue, due: number) => HTMLElement} */
function drawDue({ kind, text, canSkip, reader }, due) {
  const open = () => walkThrough({ kind, due, private: true });
  const tapped = reader ? showing({ handover: { reader, open } }) : opening({ kind, due });
  return h(
    "div",
    { class: "line" },
    button(h("b", {}, text), tapped, { class: "tile due", "data-key": `due${due}` }),
    canSkip && button(_("Skip"), () => once(() => take({ kind: "skip", due })), { "data-key": `skip${due}` }),
  );
}

function drawPlay() {
  const { turn, left, weather, card, due, over, next, finish, reminders, aims, log } = now.view;
  const acting = units().filter((unit) => unit.acts);
  const news = (log[0] ?? []).filter((line) => !["card", "turn", "verdict"].includes(line.tone));
  return [
    h("p", { class: "line" }, h("b", { id: "turn" }, turn), h("small", {}, left)),
    h("small", { id: "weather" }, weather),
    card && h("div", { class: `drawn ${card.colour}` }, card.side, h("h2", {}, card.name), card.actions),
    told(news),
    over && h("a", { class: "button", id: "result", href: addressOf(resultPage) }, _("Result sheet")),
    ...due.map(drawDue),
    ...reminders.map((note) => h("p", { class: "reminder" }, note.text, ruleLink(note.rule))),
    finish && button(finish, opening({ kind: "finish" }), { "data-key": "finish" }),
    ...(next ? [] : aims.map(drawAims)),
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
  const { objects, buildings, guns, places, log, due, next, canUndo } = now.view;
  const things = [...objects, ...buildings, ...guns, ...places];
  const tabs = [
    { key: "play", label: [_("Card"), due.length > 0 && h("span", { class: "badge" }, due.length)], draw: drawPlay },
    { key: "goals", label: _("Goals"), draw: drawGoals },
    { key: "forces", label: _("Forces"), draw: drawForces },
    { key: "things", label: _("Table"), draw: () => things.map((thing) => drawThing(thing)) },
    { key: "log", label: _("Log"), draw: () => log.map(told) },
  ].filter(({ key }) => key !== "things" || things.length);
  const unit = units().find(({ id }) => id === now.unit);
  const moves = [
    button(_("Undo"), () => once(undo), { class: "undo", "data-key": "undo", disabled: !canUndo }),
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
    dock: [h("div", { class: "moves" }, moves), h("div", { class: "moves tabs" }, choices)],
  };
}

/** What Undo or Redo has just done. Its text stays in the page, so that a screen reader tells when it changes.
 * @param {boolean} covered by a sheet on which it has no place */
function drawUndone(covered) {
  const { undone, redone } = covered ? { undone: null, redone: null } : now;
  const said = redone ? _("Put back: {step}", { step: redone }) : undone && _("Taken back: {step}", { step: undone });
  const status = find("#undone p");
  if (status.textContent !== (said ?? "")) fill(status, said);
  const again = { class: "redo", "data-key": "redo", title: undone };
  fill(find("#undone > span"), undone && button(_("Redo"), () => once(redo), again));
}

/** The link asks about what is on the screen: the step that is being entered, or the unit that is open. */
function aimOddsLink() {
  const about = now.walk?.odds ?? (now.unit ? { unit: now.unit } : {});
  const query = new URLSearchParams({ companion: document.body.dataset.tally ?? "", ...about });
  byId("odds").setAttribute("href", addressOf(`/odds?${query}`));
}

/** On a small phone, many dice would push the outcome and what is due behind the dock. */
function bringOutcomeIntoView() {
  const last = [...document.querySelectorAll("#screen > .told, #screen .due")].at(-1);
  const hidden = last ? last.getBoundingClientRect().bottom - find(".dock").getBoundingClientRect().top : 0;
  if (hidden > 0) scrollBy(0, hidden + 8);
}

let shown = "";
let revision = -1;

function drawScreen() {
  const { walk, typing, handover, secrets } = now;
  if (walk) return typing ? drawPad(walk, typing) : drawWalk(walk);
  return secrets ? drawSecrets(secrets) : handover ? drawHandover(handover) : drawTabs();
}

function draw() {
  const { walk, typing, handover, secrets } = now;
  const { screen, dock } = drawScreen();
  keepingPlace(() => {
    fill(byId("screen"), screen);
    fill(byId("dock"), dock);
    drawUndone(Boolean(walk || handover || secrets));
  });
  aimOddsLink();
  const place = [now.tab, now.unit, walk?.title, Boolean(typing), Boolean(handover), Boolean(secrets)].join();
  if (shown && place !== shown) {
    scrollTo(0, 0);
    byId("screen").focus({ preventScroll: true });
  }
  const isNew = place !== shown || revision !== now.view.revision;
  if (isNew && now.tab === "play" && !(now.unit || walk || handover || secrets)) bringOutcomeIntoView();
  [shown, revision] = [place, now.view.revision];
}

changes.addEventListener("change", draw);
draw();
resume();
