// The guided game: one thing to try at a time, pointed out on the table, and each rule as it first comes up.
/** @import {Choice, Point} from "../shared/types.js" */
import { ruleLink } from "../shared/api.js";
import { button, byId, fill, h, s } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { centreOf, nameOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { distance, middle, pathOf } from "../shared/map/plane.js";
import { advice, select } from "./selection.js";
import { isAwaited, store, unitOf, update } from "./store.js";

const LEAST_DRAG = 1; // inches; a much shorter drag counts as called off
const touch = matchMedia("(hover: none)").matches;
/** For each lesson: its rule, its words, and whether it has come up. @type {[string, string, () => boolean][]} */
const LESSONS = [
  [
    "2.2",
    _("Cards decide who acts. Each wakes one side's troops of one kind; the computer plays its own."),
    () => store.frame.turn > 0,
  ],
  [
    "5.1",
    _("The dashed line is how far the unit can go. Woods and fences cost inches, but give cover."),
    () => store.log.some((line) => line.rule === "5.1"),
  ],
  [
    "6.4",
    _("A shot leaves smoke: the figure must reload, and is easier to spot until it does."),
    () => store.log.some((line) => line.rule === "6.1"),
  ],
  [
    "11.1",
    _("A unit that loses figures takes a reaction test, and may recoil or run. An officer nearby helps."),
    () => store.log.some((line) => line.rule === "11.4"),
  ],
  [
    "8.1",
    _("A charge is fought out at once, if its target dares to stand."),
    () => store.log.some((line) => line.rule === "8.1"),
  ],
  [
    "12.4",
    _("This is the last turn. Look at your objective: it is judged when the deck runs out."),
    () => store.frame.turn === store.scene.turns,
  ],
];
/** How many orders had been given when each lesson was first shown. @type {Map<string, number>} */
const taught = new Map();
const LESSON_LASTS = 3; // orders
/** @type {{revision: number, choice?: Choice}} */
let advised = { revision: -1 };

function lesson() {
  const due = LESSONS.find(
    ([rule, , arisen]) => arisen() && store.given < (taught.get(rule) ?? Infinity) + LESSON_LASTS,
  );
  if (!due) return null;
  if (!taught.has(due[0])) taught.set(due[0], store.given);
  return h("p", { class: "lesson" }, due[1], ruleLink(due[0]));
}

/** @type {(at: Point) => SVGElement} */
const beacon = ([cx, cy]) => s("circle", { class: "beacon", cx, cy, r: 2 });

/**
 * The words, and the marks on the table.
 * @param {Choice} choice
 * @returns {[string, SVGElement[]]}
 */
function suggestion({ order, steps = [] }) {
  const actor = unitOf(String(order?.unit ?? order?.deploy));
  if (!order || !actor) return ["", []];
  const unit = nameOf(store.scene, actor);
  const job = order.do?.[0] ?? {};
  const target = String(job.shoot ?? job.charge ?? job.torch ?? "").split(".")[0];
  const foe = unitOf(target);
  const at = foe ? foe.figures[0].at : store.scene.buildings.find((building) => building.id === target)?.box.at;
  const ends = steps.map((step) => step.path[step.path.length - 1]);
  if (!actor.figures.length) {
    if (!ends.length) return ["", []];
    return [
      touch
        ? _("Tap the table to place this unit, say at the ring.")
        : _("Click on the table to place this unit, say at the ring."),
      [beacon(middle(ends))],
    ];
  }
  if (actor.id !== store.selected)
    return [_("{unit}: this one could act first. Pick it, in the ring.", { unit }), [beacon(actor.figures[0].at)]];
  if (at) {
    return [
      touch
        ? _("Tap the target in the ring to see your odds, and again to attack.")
        : _("Point at the target in the ring to see your odds, and click to attack."),
      [beacon(at)],
    ];
  }
  if (ends.length && distance(centreOf(actor), middle(ends)) >= LEAST_DRAG) {
    const arrow = s("path", { class: "beacon", d: pathOf([centreOf(actor), middle(ends)]) });
    return [
      _("{unit}: drag any of its figures toward the ring, or wherever you think best.", { unit }),
      [arrow, beacon(middle(ends))],
    ];
  }
  return [
    job.reload
      ? _("{unit}: press “Reload”, to be ready to fire again.", { unit })
      : _("{unit}: well placed. Press “Stand fast”.", { unit }),
    [],
  ];
}

/** @param {boolean} guided */
export function setGuided(guided) {
  history.replaceState(null, "", guided ? "?guide" : location.pathname);
  update({ guided });
}

export function drawGuide() {
  const { guided, busy, revision, frame } = store;
  const panel = byId("guide");
  const deciding = guided && !busy && isAwaited() && ["deploy", "action"].includes(frame.awaited.kind);
  panel.hidden = !guided || !!frame.verdict;
  if (deciding && advised.revision !== revision) {
    advised = { revision };
    advice().then((choice) => {
      if (advised.revision === revision) advised = { revision: choice ? revision : -1, choice };
      const unit = choice?.order?.unit ?? choice?.order?.deploy;
      if (typeof unit === "string" && unit !== store.selected) select(unit);
      else if (choice) drawGuide();
    });
  }
  const [words, marks] =
    deciding && advised.choice ? suggestion(advised.choice) : [_("Watch the table. Your move will come."), []];
  fill(theMap().layers.guide, marks);
  if (panel.hidden) return;
  const hide = button(_("Hide the guide"), () => setGuided(false), { class: "plain" });
  fill(panel, h("p", {}, h("b", {}, words)), lesson(), hide);
}
