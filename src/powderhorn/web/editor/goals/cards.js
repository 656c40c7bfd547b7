// A goal, a trigger and a group, each as a card of sentences.
/** @import {Child} from "../../shared/dom.js" */
/** @import {Aim, Path} from "../types.js" */
import { checkbox } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { remove, takeOut } from "../draft/edits.js";
import { pathsIn } from "../draft/items.js";
import { goalId } from "../draft/references.js";
import { edit, get, put, set, store } from "../draft/store.js";
import { objective } from "../panel/objectives.js";
import { identity, removeButton, text } from "../panel/rows.js";
import { goalName, unusedGoal } from "./naming.js";
import { clause, listAt, namesOf, offersOf, pickList, severalOf, wholeAt, woven } from "./pickers.js";
import { blankCondition, sentenceOf } from "./rewording.js";
import { condition, counting, effect } from "./sentences.js";

/** @type {(path: Path, title: string, tools: Child, ...rows: Child[]) => HTMLElement} */
function card(path, title, tools, ...rows) {
  const header = h("header", { "data-key": JSON.stringify(path) }, h("h3", {}, title), h("span", {}, tools));
  return h("section", { class: "story-card" }, header, ...rows);
}

/** @type {(label: string, path: Path, usual?: boolean) => HTMLElement} */
function tick(label, path, usual = false) {
  const box = checkbox(get(path) ?? usual, (on) => set(path, on === usual ? undefined : on));
  return h("label", { "data-usual": String(usual), "data-key": String(path) }, box, label);
}

/** @type {(aim: Aim) => boolean} */
function isDecisive(aim) {
  if (!(aim instanceof Object)) return store.sketch.vocabulary.decisive.includes(aim);
  return (aim.any ?? aim.all ?? [aim.kind ?? ""]).some(isDecisive);
}

/** It keeps its condition if it can, and its id whatever happens. @type {(path: Path, way: string) => void} */
function scoreBy(path, way) {
  const goal = get(path);
  const { at_least, at_most, ...counted } = goal.if ?? goal.each ?? blankCondition();
  const counts = sentenceOf(counted, store.sketch.vocabulary.conditions)?.counts;
  goal.name ??= goalName(goal);
  goal.id = goalId(goal);
  for (const key of ["if", "each", "objective", ...Object.values(store.sketch.objectiveKeys).flat()]) delete goal[key];
  if (way === "objective") goal.objective = "engagement";
  else if (way === "each") goal.each = counts ? counted : { lost: [] };
  else goal.if = { ...counted, at_least: at_least ?? (at_most === undefined ? 1 : undefined), at_most };
}

/** @param {Path} path */
export function goalCard(path) {
  const goal = get(path);
  const way = ["objective", "each", "if"].find((key) => key in goal) ?? "";
  const ways = offersOf([
    ["if", _("if")],
    ["each", _("for each one")],
    ["objective", _("for a ready-made objective")],
  ]);
  const worth = woven(_("Points: {points} {how}", { points: "{points}", how: "{how}" }), {
    points: wholeAt(_("Points"), [...path, "points"], -1000, 1000, 1),
    how: pickList(_("How it scores"), ways, way, (now) => edit(() => scoreBy(path, now))),
  });
  return card(
    path,
    goalName(goal),
    removeButton(_("Remove this goal"), () => edit(() => takeOut(path))),
    text(_("Name"), [...path, "name"]),
    clause([...path, "points"], worth),
    way === "if" && condition([...path, way]),
    way === "each" && counting([...path, way]),
    way === "objective" && objective([...path, way]),
    h(
      "section",
      { class: "ticks" },
      tick(_("Scores every turn"), [...path, "every_turn"]),
      tick(_("Ends the game"), [...path, "ends_game"], way === "objective" && isDecisive(goal.objective)),
      tick(_("Secret"), [...path, "secret"]),
    ),
  );
}

/** A ready-made one is of a kind that its side does not have yet. @type {(side: number, ready: boolean) => object} */
export function newGoal(side, ready) {
  const { goals = [], objective: own } = store.data.sides[side];
  const taken = [...goals, { objective: own }].map(goalId);
  const kind = store.sketch.words.objective.find(([each]) => !taken.includes(each))?.[0];
  return ready && kind ? { objective: kind, points: 3 } : { ...unusedGoal("goal", _("Goal")), if: blankCondition() };
}

/** @type {(path: Path) => HTMLElement[]} */
function effects(path) {
  const paths = Array.isArray(get(path)) ? pathsIn(path) : get(path) ? [path] : [];
  return paths.map((own) => effect(own, () => edit(() => (own === path ? put(path, undefined) : takeOut(own)))));
}

/** Triggers are tried in their order. @type {(index: number) => unknown} */
const moveUp = (index) =>
  set(
    ["triggers"],
    listAt(["triggers"]).toSpliced(index - 1, 2, get(["triggers", index]), get(["triggers", index - 1])),
  );

/** @param {Path} path */
export function triggerCard(path) {
  const [trigger, index, { moments, turnMoments }] = [get(path), Number(path[1]), store.sketch.vocabulary];
  const [test, then, who] = ["if", "then", "who"].map((key) => [...path, key]);
  const when = pickList(_("When"), offersOf(moments), trigger.when, (now) => {
    if (turnMoments.includes(now)) put(who, undefined);
    set([...path, "when"], now);
  });
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const adder = (label, act) => button(label, act, { class: "plain" });
  const whose = trigger.who
    ? [
        ` ${_("only for")} `,
        ...severalOf(_("Whose"), who, namesOf(["units"])),
        removeButton(_("For anybody"), () => set(who, undefined)),
      ]
    : !turnMoments.includes(trigger.when) && [" ", adder(_("only for…"), () => set(who, []))];
  const earlier = _("Try it earlier");
  return card(
    path,
    _("Trigger {number}", { number: index + 1 }),
    [
      index > 0 && button("↑", () => moveUp(index), { class: "drop", "aria-label": earlier, title: earlier }),
      removeButton(_("Remove this trigger"), () => edit(() => takeOut(path))),
    ],
    clause(who, when, whose),
    clause(
      [...path, "+if"],
      trigger.if ? h("b", {}, _("If:")) : adder(_("Add a condition"), () => set(test, { turn: 3 })),
    ),
    h("section", {}, trigger.if && condition(test, { remove: () => set(test, undefined) })),
    clause(then.concat("+"), h("b", {}, _("Then:"))),
    h("section", {}, effects(then)),
    clause(
      [...path, "+then"],
      adder(_("Add an effect"), () => set(then, [...listAt(then), { arrive: [] }])),
    ),
    text(_("Tell the players"), [...path, "say"]),
    h("section", { class: "ticks" }, tick(_("May happen more than once"), [...path, "repeat"])),
  );
}

/** @param {Path} path */
export function groupCard(path) {
  const others = namesOf(store.sketch.vocabulary.kinds.any).filter(({ id }) => id !== path[1]);
  const naming = identity(path, _("The group's name"));
  naming.append(removeButton(_("Remove this group"), () => remove(path)));
  return h("section", { class: "story-card" }, naming, clause(path, severalOf(_("Members"), path, others)));
}
