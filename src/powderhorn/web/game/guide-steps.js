// Puts the computer's advice as one thing to do on this screen.
/** @import {FrameUnit} from "answers" */
/** @import {Job, Menu, Offer} from "./store.js" */
/** @import {Point} from "../shared/map/plane.js" */
import { _ } from "../shared/i18n.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { distance, middle } from "../shared/map/plane.js";
import { store, structureOf, unitOf } from "./store.js";

/** The words; and the way to a point that is ringed on the table, or that point alone.
 * @typedef {[string, ...Point[]]} Step */
/** An advised action, by its main job. `brief` is that job's label, and `goal` is where it takes the unit.
 * @typedef {{actor: FrameUnit, unit: string, job: Job, brief: string, goal?: Point}} Advised */

const LEAST_DRAG = 1; // inches; a much shorter drag counts as called off
const touch = matchMedia("(hover: none)").matches;

/** @type {(unit: string, button: string) => Step} */
const press = (unit, button) => [_("{unit}: press “{button}”.", { unit, button })];

/** The advised one; or else the first that can be given. @type {(offers: Offer[], brief: string) => Offer | undefined} */
const nearestOffer = (offers, brief) =>
  offers.find(({ order, label }) => order && label === brief) ?? offers.find(({ order }) => order);

/** @type {(advised: Advised, menu: Menu) => Step | undefined} */
function attacking({ unit, job, brief }, menu) {
  const [id] = String(job.shoot ?? job.charge ?? job.torch).split(".");
  const offer = nearestOffer(menu.targets[id] ?? [], brief);
  if (!offer) return undefined;
  const thing = structureOf(id);
  const at = thing?.box.at ?? /** @type {FrameUnit} */ (unitOf(id)).figures[0].at;
  if (job.shoot && !job.gun && !thing)
    return touch
      ? [_("Tap the target in the ring to see your odds, and again to attack."), at]
      : [_("Point at the target in the ring to see your odds, and click to attack."), at];
  // By its name, since figures may stand between the pointer and a building.
  const names = { unit, target: (thing ?? store.scene.units[id]).name, button: offer.label };
  return [_("{unit}: under “Targets” pick “{target}”, and press “{button}”.", names), at];
}

/** @type {(advised: Advised, menu: Menu) => Step | undefined} */
function takingUp({ actor, unit, job, brief }, menu) {
  const offer = nearestOffer(menu.objects[String(job.take)] ?? [], brief);
  const lying = store.frame.items.filter((item) => item.id === job.take && !item.unit).map(({ at }) => at);
  const [at] = lying.sort((a, b) => distance(a, centreOf(actor)) - distance(b, centreOf(actor)));
  return offer && [_("{unit}: pick the object in the ring, and press “{button}”.", { unit, button: offer.label }), at];
}

/** @type {(advised: Advised, menu: Menu) => Step | undefined} */
function dragging({ actor, unit, job, brief, goal }, menu) {
  const hauled = store.frame.guns.find(({ id }) => id === job.haul);
  if (hauled)
    return [_("{unit}: move or turn the gun. Choose which under “A drag means”, and drag.", { unit }), hauled.at];
  if (!goal || distance(centreOf(actor), goal) < LEAST_DRAG) return undefined;
  const mode = menu.modes.find(({ label }) => label === brief);
  if (mode?.subject && mode !== store.mode) return press(unit, mode.label);
  const words = _("{unit}: drag any of its figures toward the ring, or wherever you think best.", { unit });
  return [words, centreOf(actor), goal];
}

/** @type {(advised: Advised, menu: Menu) => Step} */
function acting(advised, menu) {
  const { unit, job, brief } = advised;
  if (job.reload === true) return [_("{unit}: press “Reload”, to be ready to fire again.", { unit })];
  const chores = menu.chores.filter(({ order }) => order);
  const labelled = chores.find(({ label }) => label === brief);
  if (labelled && !job.move) return press(unit, labelled.label);
  const step = attacking(advised, menu) ?? takingUp(advised, menu) ?? dragging(advised, menu);
  if (step) return step;
  const post = labelled ?? (job.move ? chores.find(({ post }) => post === "windows") : undefined);
  if (post) return press(unit, post.label);
  return [_("{unit}: a short step would help, or else press “Stand fast”.", { unit })];
}

/** There is none until the unit's buttons are known. @type {(choice: Offer) => Step | undefined} */
export function stepFor({ order, brief = "", steps = [] }) {
  const actor = unitOf(String(order?.unit ?? order?.deploy ?? order?.reveal));
  const goal = steps.length ? middle(steps.map(({ path }) => path[path.length - 1])) : undefined;
  if (!order || !actor) return undefined;
  const unit = nameOf(store.scene, actor);
  const jobs = order.do ?? [];
  const job = jobs.find((each) => !each.reload) ?? jobs[0];
  if (!actor.figures.length && goal)
    return touch
      ? [_("Tap the table to place this unit, say at the ring."), goal]
      : [_("Click on the table to place this unit, say at the ring."), goal];
  if (actor.figures.length && actor.id !== store.selected)
    return [_("{unit}: this one could act first. Pick it, in the ring.", { unit }), actor.figures[0].at];
  if (order.reveal) return press(unit, _("Reveal the unit"));
  if (!job) return [_("{unit}: well placed. Press “Stand fast”.", { unit })];
  return store.menu ? acting({ actor, unit, job, brief, goal }, store.menu) : undefined;
}
