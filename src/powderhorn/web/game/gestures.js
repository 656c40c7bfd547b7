// What a hover, a click or a drag on the table means in the game.
/** @import {Mode} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
/** @import {Drag, Gestures} from "../shared/map/pointer.js" */
import { fill, sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { drawGhosts } from "../shared/map/marks.js";
import { clampedTo, distance, middle, minus, plus } from "../shared/map/plane.js";
import { dataOf, floorAskedBy } from "../shared/map/pointer.js";
import { measure } from "../shared/map/tools.js";
import { ignoreSecondTap, mapTapCounts } from "../shared/taps.js";
import { choose, endCard, goTo, POLL, refuseAsOvertaken, skip } from "./commands.js";
import { choiceDue, pickOptionAt } from "./goals/choosing.js";
import { describeGround } from "./ground.js";
import { choicesAt, close, closeSoon, isOpen, showPlan, showTarget, targetShown } from "./popover/popover.js";
import { dismissRefusal, refuse } from "./refusals.js";
import { explainIdle, pick, planFor, select, togglePicked } from "./selection.js";
import {
  buildingAt,
  draftedFigures,
  isPaused,
  isPlacing,
  objectsAtHand,
  reachOf,
  readyUnits,
  store,
  targets,
  unitOf,
  update,
} from "./store.js";

const REST = 60; // milliseconds that the pointer stays still before the server is asked for the exact plan
const PUT_BACK = 0.35; // inches: a drag that ends this near its start is called off
let resting = 0;
let wanted = 0;
/** The point of the plan that waits to be confirmed. @type {Point | null} */
let offered = null;

/** A second tap on the same spot confirms it. @type {(at: Point) => boolean} */
const awaitsTap = (at) => !!offered && isOpen() && !targetShown() && distance(offered, at) < 1;

function forgetPlan() {
  clearTimeout(resting);
  wanted++;
}

/**
 * @param {Point} to
 * @param {boolean} confirm
 */
export function previewPlan(to, confirm = false) {
  forgetPlan();
  const mine = wanted;
  resting = setTimeout(async () => {
    const choice = store.busy ? undefined : await planFor(to);
    if (!choice || mine !== wanted || store.busy) return;
    showPlan(choice, to, confirm);
    offered = confirm && choice.order ? to : null;
  }, REST);
}

/** A unit; or a building, boat or object that the selected unit could do something to. @param {Element} element */
function targetOf(element) {
  const thing = dataOf(element, "building") ?? dataOf(element, "boat") ?? dataOf(element, "object");
  const isOffered = thing && !floorAskedBy(element) && [...targets(), ...objectsAtHand()].includes(thing);
  return dataOf(element, "unit") ?? (isOffered ? thing : null);
}

/** @type {Required<Gestures>["hover"]} */
function hover(element, at) {
  describeGround(element);
  if (store.busy || store.tool === "ruler") return;
  if (isPlacing()) return previewPlan(at);
  const target = targetOf(element);
  if (target && target !== store.selected) showTarget(target, dataOf(element, "figure"));
  else if (targetShown()) closeSoon();
}

/** @type {Gestures["click"]} */
function click(element, at, mouse) {
  const [target, figure, floor] = [targetOf(element), dataOf(element, "figure"), floorAskedBy(element)];
  forgetPlan();
  describeGround(element);
  const counts = mapTapCounts();
  if (counts && !store.busy) dismissRefusal();
  if (store.busy) {
    skip();
    ignoreSecondTap();
  } else if (!counts || store.tool === "ruler") return;
  else if (choiceDue()) pickOptionAt(at);
  else if (!target && awaitsTap(at)) goTo(offered ?? at);
  else if (isPaused() && !target) endCard();
  else if (floor) update({ levels: { ...store.levels, ...floor } });
  else if (isPlacing() && !(target && readyUnits().includes(target))) {
    if (mouse) goTo(at);
    else previewPlan(at, true);
  } else if (target && target === store.selected) {
    if (store.picked) togglePicked(Number(figure));
  } else if (target && readyUnits().includes(target)) select(target);
  else if (target) {
    // An order is given only once its needs are on show: by hovering, or by a first tap.
    const [first] = choicesAt(target, figure);
    if (first?.order && targetShown()?.startsWith(`${target}.`)) choose(first);
    else showTarget(target, figure);
  } else if (isOpen()) close();
  else if (store.selected) previewPlan(at, true);
}

/** The gun, boat or object that the present mode moves. */
function subjectAt() {
  if (store.mode?.mode === "drive") return middle(reachOf(store.mode));
  const isMoved = (/** @type {{id: string}} */ { id }) => id === store.mode?.subject;
  return store.frame.guns.find(isMoved)?.at ?? store.frame.boats.find(isMoved)?.box.at;
}

/** All that must still hold for a drag to mean what it did when it began. @param {string} id */
function situationOf(id) {
  const { turn, deck } = store.frame;
  return JSON.stringify([turn, deck, unitOf(id)?.actions, unitOf(id)?.figures, store.picked]);
}

/**
 * Others may act during a drag. The move then waits until their orders have been shown.
 * @param {Point} to
 * @param {{id: string, mode: Mode | null, situation: string}} drag
 */
async function dropAt(to, { id, mode, situation }) {
  while (store.busy ? store.byOthers : store.heard > store.revision) await sleep(POLL);
  if (store.busy) return; // with an order of the player's own, or with a lost connection, which is on show
  if (!readyUnits().includes(id) || situationOf(id) !== situation) return refuseAsOvertaken();
  if (store.selected !== id) select(id);
  if (mode) update({ mode });
  await goTo(to);
}

/** Even while somebody else's order is being shown. @param {string} id */
function mayDrag(id) {
  const { commanders, seats } = store.company;
  const isOwn = store.scene.units[id].side === store.frame.seat && (seats[commanders[id]]?.yours ?? true);
  return store.busy && store.byOthers ? isOwn : readyUnits().includes(id);
}

/** A drag that moves nothing, not even the table, and says why. @type {(explain: () => unknown) => Drag} */
function inVain(explain) {
  explain();
  return { move() {}, drop() {}, cancel() {} };
}

/** @type {Gestures["grab"]} */
function grab(element, from, alone) {
  if (store.tool === "ruler") return measure(theMap(), from);
  const thing = dataOf(element, "gun") ?? dataOf(element, "boat") ?? dataOf(element, "object");
  const mode = store.menu?.modes.find((each) => each.subject !== null && each.subject === thing);
  const id = mode ? store.selected : dataOf(element, "unit");
  const unit = unitOf(id);
  if (!id || !unit) return null;
  if (!mayDrag(id)) return store.busy ? null : inVain(() => explainIdle(id, from));
  dismissRefusal();
  if (id !== store.selected) select(id);
  if (mode && store.mode?.subject !== thing) update({ mode });
  // With Shift, or when he is not among those picked, a figure is dragged by himself.
  const number = Number(dataOf(element, "figure"));
  if (draftedFigures().includes(number))
    return inVain(() => refuse(_("That figure has its job already. Press Cancel to give the jobs out anew."), "2.5"));
  if (number && (alone || store.picked?.includes(number) === false)) pick([number]);
  theMap().classList.add("dragging");
  const starts = unit.figures.filter((figure) => store.picked?.includes(figure.number) ?? true).map(({ at }) => at);
  if (!starts.length) return null;
  const origin = subjectAt() ?? middle(starts);
  const drag = { id, mode: store.mode, situation: situationOf(id) };
  const points = () => ["face", "turn"].includes(drag.mode?.mode ?? "");
  /** The unit's middle follows the pointer; but into a building, and to face, the pointer itself is meant. */
  const goalFor = (/** @type {Point} */ to) =>
    points() || (buildingAt(to) && buildingAt(to) !== buildingAt(origin)) ? to : plus(origin, minus(to, from));
  return {
    move(to) {
      const reach = store.picked ? [] : reachOf(store.mode);
      const shift = minus(clampedTo(reach, origin, goalFor(to)), origin);
      close();
      const paths = points() ? [[origin, to]] : starts.map((p) => [p, plus(p, shift)]);
      fill(theMap().layers.overlay, drawGhosts(store.scene, id, paths));
      previewPlan(goalFor(to));
    },
    drop(to) {
      leave();
      if (distance(from, to) > PUT_BACK) dropAt(goalFor(to), drag);
      else refuse(_("The move is called off, since you dropped the unit where it stood."));
    },
    cancel: leave,
  };
}

export function leave() {
  theMap().classList.remove("dragging");
  forgetPlan();
  close();
}

/** @type {Gestures} */
export const gestures = { hover, click, grab, leave };
