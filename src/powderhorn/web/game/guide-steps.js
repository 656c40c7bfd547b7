// Puts the computer's advice as one thing to do on this screen.
/** @import {FrameUnit} from "answers" */
/** @import {Job, Menu, Offer} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { _ } from "../shared/i18n.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { distance, middle } from "../shared/map/plane.js";
import { store, structureOf, unitOf } from "./store.js";

/** `way` leads to a point that is ringed on the table, or is that point alone. `buttons` are those that it names.
 * @typedef {{words: string, way?: Point[], buttons?: string[]}} Step */
/** An advised action, by its main job. `brief` is that job's label, and `goal` is where it takes the unit.
 * @typedef {{actor: FrameUnit, unit: string, job: Job, brief: string, goal?: Point}} Advised */

const LEAST_DRAG = 1; // inches; a much shorter drag counts as called off
const touch = matchMedia("(hover: none)").matches;

/** @type {(unit: string, button: string) => Step} */
const press = (unit, button) => ({ words: _("{unit}: press “{button}”.", { unit, button }), buttons: [button] });

/** @type {(advised: Advised, menu: Menu) => Step | undefined} */
function attacking({ unit, job, brief }, menu) {
  const [id] = String(job.shoot ?? job.charge ?? job.torch).split(".");
  const offers = menu.targets[id]?.filter(({ order }) => order) ?? [];
  if (!offers.length) return undefined;
  const thing = structureOf(id);
  const way = [thing?.box.at ?? /** @type {FrameUnit} */ (unitOf(id)).figures[0].at];
  if (job.shoot && !job.gun && !thing)
    return touch
      ? { words: _("Tap the target in the ring to see your odds, and again to attack."), way }
      : { words: _("Point at the target in the ring to see your odds, and click to attack."), way };
  // By its button, since figures may stand between the pointer and a building.
  const target = (thing ?? store.scene.units[id]).name;
  const button = (offers.find(({ label }) => label === brief) ?? offers[0]).label;
  const words = _("{unit}: press “{target}”, and then “{button}”.", { unit, target, button });
  return { words, way, buttons: [target, button] };
}

/** @type {(advised: Advised, menu: Menu) => Step | undefined} */
function dragging({ actor, unit, job, brief, goal }, menu) {
  const hauled = store.frame.guns.find(({ id }) => id === job.haul);
  if (hauled) {
    const buttons = menu.modes.filter(({ subject }) => subject === hauled.id).map(({ label }) => label);
    const words = _("{unit}: move or turn the gun. Press the button for that, and drag.", { unit });
    return { words, way: [hauled.at], buttons };
  }
  if (!goal || distance(centreOf(actor), goal) < LEAST_DRAG) return undefined;
  // A drag moves a boat, a gun or a wagon, or else the figures themselves.
  const mode = menu.modes.find(({ mode, label }) => (job.move ? mode === "go" : label === brief));
  if (mode && mode.subject !== store.mode?.subject) return press(unit, mode.label);
  const words = _("{unit}: drag any of its figures toward the ring, or wherever you think best.", { unit });
  return { words, way: [centreOf(actor), goal] };
}

/** @type {(advised: Advised, menu: Menu) => Step} */
function acting(advised, menu) {
  const { unit, job, brief } = advised;
  if (job.reload === true)
    return { words: _("{unit}: press “Reload”, to be ready to fire again.", { unit }), buttons: [brief] };
  const chores = menu.chores.filter(({ order }) => order);
  const takesTheSame = (/** @type {Offer} */ { order }) => job.take && order?.do?.[0].take === job.take;
  const chore = chores.find(({ label }) => label === brief) ?? chores.find(takesTheSame);
  if (chore && !job.move) return press(unit, chore.label);
  const step = attacking(advised, menu) ?? dragging(advised, menu);
  if (step) return step;
  const post = chore ?? (job.move ? chores.find(({ post }) => post === "windows") : undefined);
  if (post) return press(unit, post.label);
  return { words: _("{unit}: a short step would help, or else press “Stand fast”.", { unit }) };
}

/** There is none until the unit's buttons are known. @type {(choice: Offer) => Step | undefined} */
export function stepFor({ order, brief = "", steps = [] }) {
  const actor = unitOf(String(order?.unit ?? order?.deploy ?? order?.reveal));
  const goal = steps.length ? middle(steps.map(({ path }) => path[path.length - 1])) : undefined;
  if (!order || !actor) return undefined;
  const unit = nameOf(store.scene, actor);
  const job = order.do?.find((each) => !each.reload) ?? order.do?.[0];
  if (!actor.figures.length && goal)
    return touch
      ? { words: _("Tap the table to place this unit, say at the ring, and confirm it."), way: [goal] }
      : { words: _("Click on the table to place this unit, say at the ring."), way: [goal] };
  if (actor.figures.length && actor.id !== store.selected)
    return {
      words: _("{unit}: this one could act first. Pick it, in the ring.", { unit }),
      way: [actor.figures[0].at],
    };
  if (!store.menu) return undefined;
  if (order.reveal) return press(unit, _("Reveal the unit"));
  if (!job) return { words: _("{unit}: well placed. Press “Stand fast”.", { unit }), buttons: [brief] };
  return acting({ actor, unit, job, brief, goal }, store.menu);
}
