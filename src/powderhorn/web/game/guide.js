// The guided game: one thing to try at a time, pointed out on the table, and each rule as it first comes up.
/** @import {Offer} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { ruleLink } from "../shared/api.js";
import { fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { distance, middle } from "../shared/map/plane.js";
import { circle, polyline } from "../shared/map/shapes.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { advice, select } from "./selection.js";
import { isAwaited, store, unitOf, update } from "./store.js";

const LEAST_DRAG = 1; // inches; a much shorter drag counts as called off
const touch = matchMedia("(hover: none)").matches;
/** Each lesson's words, by its rule. @type {Record<string, string>} */
const LESSONS = {
  2.2: _("Cards decide who acts. Each wakes one side's troops of one kind; the computer plays its own."),
  5.1: _("The dashed line is how far the unit can go. Woods and fences cost inches, but give cover."),
  6.4: _("A shot leaves smoke: the figure must reload, and is easier to spot until it does."),
  11.1: _("A unit that loses figures takes a reaction test, and may recoil or run. An officer nearby helps."),
  8.1: _("A charge is fought out at once, if its target dares to stand."),
  12.4: _("This is the last turn. Look at your objective: it is judged when the deck runs out."),
};
/** A lesson comes up once the log has cited its rule, or else this one. @type {Record<string, string>} */
const CUES = { 6.4: "6.1", 11.1: "11.4" };
/** How many orders had been given when each lesson was first shown. @type {Map<string, number>} */
const taught = new Map();
const LESSON_LASTS = 3; // orders
/** @type {{revision: number, choice?: Offer}} */
let advised = { revision: -1 };

/** @param {string} rule */
function hasComeUp(rule) {
  if (rule === "2.2") return store.frame.turn > 0;
  if (rule === "12.4") return store.frame.turn === store.scene.turns;
  return store.log.some((line) => line.rule === (CUES[rule] ?? rule));
}

function lesson() {
  const isFresh = (/** @type {string} */ rule) => store.given < (taught.get(rule) ?? Infinity) + LESSON_LASTS;
  const rule = Object.keys(LESSONS).find((each) => hasComeUp(each) && isFresh(each));
  if (rule && !taught.has(rule)) taught.set(rule, store.given);
  return rule ? [LESSONS[rule], ruleLink(rule)] : null;
}

/** Where the unit, figure or building is that a value of a job names, whatever the job. @param {unknown} value */
function targetAt(value) {
  const id = typeof value === "string" ? value.split(".")[0] : null;
  return unitOf(id)?.figures[0]?.at ?? store.scene.buildings.find((building) => building.id === id)?.box.at;
}

/**
 * The words; and the way to a point that is ringed on the table, or that point alone.
 * @param {Offer} choice
 * @returns {[string, ...Point[]]}
 */
function suggestion({ order, steps = [] }) {
  const actor = unitOf(String(order?.unit ?? order?.deploy));
  const goal = steps.length > 0 && middle(steps.map(({ path }) => path[path.length - 1]));
  if (!order || !actor) return [""];
  if (!actor.figures.length) {
    const place = touch
      ? _("Tap the table to place this unit, say at the ring.")
      : _("Click on the table to place this unit, say at the ring.");
    return goal ? [place, goal] : [""];
  }
  const [unit, job] = [nameOf(store.scene, actor), order.do?.[0] ?? {}];
  if (actor.id !== store.selected)
    return [_("{unit}: this one could act first. Pick it, in the ring.", { unit }), actor.figures[0].at];
  const target = job.move ? undefined : Object.values(job).map(targetAt).find(Boolean);
  if (target && touch) return [_("Tap the target in the ring to see your odds, and again to attack."), target];
  if (target) return [_("Point at the target in the ring to see your odds, and click to attack."), target];
  if (goal && distance(centreOf(actor), goal) >= LEAST_DRAG)
    return [
      _("{unit}: drag any of its figures toward the ring, or wherever you think best.", { unit }),
      centreOf(actor),
      goal,
    ];
  if (job.reload) return [_("{unit}: press “Reload”, to be ready to fire again.", { unit })];
  return [_("{unit}: well placed. Press “Stand fast”.", { unit })];
}

/** @param {boolean} guided */
export function setGuided(guided) {
  history.replaceState(null, "", guided ? "?guide" : location.pathname);
  update({ guided });
}

export function drawGuide() {
  const { guided, busy, revision, frame } = store;
  const deciding = guided && !busy && isAwaited() && ["deploy", "action"].includes(frame.awaited.kind);
  if (deciding && advised.revision !== revision) {
    advised = { revision };
    advice().then((choice) => {
      if (advised.revision === revision) advised = { revision: choice ? revision : -1, choice };
      const unit = choice?.order?.unit ?? choice?.order?.deploy;
      if (typeof unit === "string" && unit !== store.selected) select(unit);
      else if (choice) drawGuide();
    });
  }
  const [words, ...way] =
    deciding && advised.choice ? suggestion(advised.choice) : [_("Watch the table. Your move will come.")];
  const ring = way.at(-1);
  fill(theMap().layers.guide, way.length > 1 && polyline("beacon", way), ring && circle("beacon", ring, 2));
  const reason = (deciding && advised.choice?.reason) || null;
  const panel = () =>
    fromTemplate("guide-panel", { b: words, ".reason": reason, ".lesson": lesson(), button: () => setGuided(false) });
  renderPage({ "#guide": guided && !frame.verdict && panel() });
}
