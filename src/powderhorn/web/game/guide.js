// The guided game: one thing to try at a time, pointed out on the table, and each rule as it first comes up.
/** @import {Offer} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { distance, middle } from "../shared/map/plane.js";
import { circle, polyline } from "../shared/map/shapes.js";
import { remember } from "../shared/storage.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { lesson } from "./lessons.js";
import { advice, select } from "./selection.js";
import { guideKey, isAwaited, isPaused, store, unitOf, update } from "./store.js";

const LEAST_DRAG = 1; // inches; a much shorter drag counts as called off
const touch = matchMedia("(hover: none)").matches;
/** @type {{revision: number, choice?: Offer}} */
let advised = { revision: -1 };
let shownAt = -1; // the revision whose ring has been brought into view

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
function suggestion({ order, brief, steps = [] }) {
  const actor = unitOf(String(order?.unit ?? order?.deploy ?? order?.reveal));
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
  if (order.reveal) return [_("{unit}: press “{button}”.", { unit, button: _("Reveal the unit") })];
  const target = job.move ? undefined : Object.values(job).map(targetAt).find(Boolean);
  if (target && (job.torch || job.charge || job.gun))
    return [_("{unit}: pick the target in the ring, and press “{button}”.", { unit, button: brief ?? "" }), target];
  if (target && touch) return [_("Tap the target in the ring to see your odds, and again to attack."), target];
  if (target) return [_("Point at the target in the ring to see your odds, and click to attack."), target];
  const hauled = store.frame.guns.find(({ id }) => id === job.haul);
  if (hauled)
    return [_("{unit}: move or turn the gun. Choose which under “A drag means”, and drag.", { unit }), hauled.at];
  if (goal && distance(centreOf(actor), goal) >= LEAST_DRAG)
    return [
      _("{unit}: drag any of its figures toward the ring, or wherever you think best.", { unit }),
      centreOf(actor),
      goal,
    ];
  const pressed = store.menu?.chores.find(({ label, order }) => order && label === brief);
  if (job.reload === true) return [_("{unit}: press “Reload”, to be ready to fire again.", { unit })];
  if (pressed) return [_("{unit}: press “{button}”.", { unit, button: pressed.label })];
  const windows = store.menu?.chores.find(({ post, order }) => order && post === "windows");
  if (job.move && windows) return [_("{unit}: press “{button}”.", { unit, button: windows.label })];
  if (job.move) return [_("{unit}: a short step would help, or else press “Stand fast”.", { unit })];
  return [_("{unit}: well placed. Press “Stand fast”.", { unit })];
}

/** While there is no advice to follow. */
function idleWords() {
  if (store.busy || !isAwaited()) return _("Watch the table. Your move will come.");
  if (isPaused()) return _("Press “Go on” to turn the next card, or take your last order back.");
  return store.frame.awaited.kind === "choose" ? _("Pick one of the outlined places, and confirm it.") : _("Your move");
}

/** @param {boolean} guided */
export function setGuided(guided) {
  remember(guideKey, guided ? { on: true } : {});
  if (location.search) history.replaceState(null, "", location.pathname);
  update({ guided });
}

export function drawGuide() {
  const { guided, busy, revision, frame } = store;
  const deciding = guided && !busy && isAwaited() && ["deploy", "action"].includes(frame.awaited.kind);
  if (deciding && advised.revision !== revision) {
    advised = { revision };
    advice().then((choice) => {
      if (advised.revision === revision) advised = { revision: choice ? revision : -1, choice };
      const unit = choice?.order?.unit ?? choice?.order?.deploy ?? choice?.order?.reveal;
      if (typeof unit === "string" && unit !== store.selected) select(unit);
      else if (choice) drawGuide();
    });
  }
  const [words, ...way] = deciding && advised.choice ? suggestion(advised.choice) : [idleWords()];
  const ring = way.at(-1);
  if (ring && way.length === 1 && shownAt !== revision && store.menu) {
    shownAt = revision;
    theMap().camera.bringIntoView(ring);
  }
  fill(theMap().layers.guide, way.length > 1 && polyline("beacon", way), ring && circle("beacon", ring, 2));
  const reason = (deciding && advised.choice?.reason) || null;
  const panel = () =>
    fromTemplate("guide-panel", {
      b: words,
      ".reason": reason,
      ".lesson": deciding && (store.menu || !unitOf(store.selected)?.figures.length) && lesson(),
      button: () => setGuided(false),
    });
  renderPage({ "#guide": guided && !frame.verdict && panel() });
}
