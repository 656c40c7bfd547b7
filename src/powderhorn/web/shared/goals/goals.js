// Each side's goals with their progress and points, for the game and the replay.
/** @import {Frame, FrameGoal, FrameObjective, FrameProgress, Scene, SceneSide} from "answers" */
import { classes, h } from "../dom.js";
import { _ } from "../i18n.js";

/** @param {number | null} points */
const numeral = (points) => String(points).replace("-", "−");

/** @param {number} points */
const withSign = (points) => (points > 0 ? `+${points}` : numeral(points));

/** @type {(part: FrameProgress) => HTMLElement} */
const drawProgress = ({ text, done: [value, max] }) =>
  h("label", { class: "progress" }, max > 1 && h("progress", { value, max }), text);

/** How it fared; or until the end, what it would score now. @param {FrameGoal} goal */
function standingOf({ outcome, met, points }) {
  if (outcome) return outcome;
  if (met === null) return "?";
  return points === null ? met && "✓" : withSign(points);
}

/**
 * @param {FrameGoal} goal
 * @param {"task" | "progress" | "outcome"} what is wanted of it
 */
export function drawGoal(goal, what) {
  const { id, name, text, worth, judged, secret, plot, counted, parts, met, outcome } = goal;
  const counts = parts.filter((part) => !outcome || counted || part.done[1] !== 1); // the outcome says the rest
  const said = what === "task" || (!counted && (what === "progress" || secret));
  return h(
    "li",
    { class: classes("goal", secret && "secret", what !== "task" && met && "met"), "data-goal": id },
    h("strong", {}, name),
    what !== "task" && h("span", { class: "standing" }, standingOf(goal)),
    secret && h("em", {}, plot ? _("Secret side plot") : _("Secret goal")),
    said && h("p", {}, text),
    what !== "task" && counts.map(drawProgress),
    what !== "outcome" && (worth || judged) && h("small", {}, `${worth} ${what === "task" ? "" : judged}`.trim()),
  );
}

/** @type {(side: SceneSide, objective: FrameObjective, what: "progress" | "outcome") => HTMLElement} */
function drawAims(side, { goals, score, notes }, what) {
  return h(
    "section",
    { class: `aims ${side.colour}`, "data-aims": side.id },
    h("h3", {}, side.name, score !== null && h("span", { class: "score" }, numeral(score))),
    h(
      "ul",
      {},
      goals.map((goal) => drawGoal(goal, what)),
    ),
    notes.map((note) => h("p", { class: "hint" }, note)),
  );
}

/** @type {(scene: Scene, frame: Frame, what?: "progress" | "outcome") => HTMLElement[]} */
export const drawGoals = (scene, frame, what = "progress") =>
  scene.sides.map((side, i) => drawAims(side, frame.objectives[i], what));

/** Null if the battle is not won on points. @type {(scene: Scene, frame: Frame) => string | null} */
export function scoreText(scene, { objectives, verdict }) {
  if (objectives[0].score === null) return null;
  const score = scene.sides.map(({ name }, i) => `${name}\u00a0${numeral(objectives[i].score)}`).join(" : ");
  return verdict ? score : _("Known points, if it ended now: {score}", { score });
}
