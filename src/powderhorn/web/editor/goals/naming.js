// What goals are called, and the ids that they go by.
/** @import {Path, Written} from "../types.js" */
import { inLanguage, nameFromId } from "../../shared/drafts/texts.js";
import { _ } from "../../shared/i18n.js";
import { goalId } from "../draft/references.js";
import { nameOf } from "../draft/scene.js";
import { get, startsWith, store } from "../draft/store.js";

/** @type {(goal: Written) => string} */
export function goalName(goal) {
  const ready = store.sketch.words.objective.find(([kind]) => kind === goalId(goal))?.[1];
  return inLanguage(goal.name) || ready || (goalId(goal) === "objective" ? _("Objective") : nameFromId(goalId(goal)));
}

/** An id that no side's goal has, and a name to match. @type {(stem: string, name: string) => {id: string, name: string}} */
export function unusedGoal(stem, name) {
  const taken = store.data.sides.flatMap((side) => (side.goals ?? []).map(goalId));
  let number = 1;
  while (taken.includes(number > 1 ? `${stem}-${number}` : stem)) number++;
  return number > 1 ? { id: `${stem}-${number}`, name: `${name} ${number}` } : { id: stem, name };
}

/**
 * The goals that the condition at this path may ask about, and the one that it does.
 * @type {(path: Path) => [{id: string, name: string, heading: string}[], string]}
 */
export function goalOffers(path) {
  const offers = store.data.sides.flatMap((side, i) => {
    const others = (side.goals ?? []).filter((_goal, j) => !startsWith(path, ["sides", i, "goals", j]));
    return [...(side.objective ? [{ objective: side.objective }] : []), ...others].map((goal) => ({
      ...{ id: `${side.id}.${goalId(goal)}`, name: goalName(goal), heading: nameOf(side) },
      own: startsWith(path, ["sides", i]),
    }));
  });
  const named = typeof get(path) === "string" ? get(path) : "";
  const meant = offers.filter(({ id }) => id.endsWith(`.${named}`));
  return [offers, (meant.find(({ own }) => own) ?? (meant.length === 1 ? meant[0] : null))?.id ?? named];
}
