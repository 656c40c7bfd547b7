// The list of next steps, problems and warnings. Each leads to what it is about.
/** @import {Child} from "../../shared/dom.js" */
/** @import {Path} from "../types.js" */
import { report, Trouble } from "../../shared/api.js";
import { button, byId, h } from "../../shared/dom.js";
import { nameFromId } from "../../shared/drafts/texts.js";
import { _ } from "../../shared/i18n.js";
import { least } from "../../shared/lists.js";
import { theMap } from "../../shared/map/map.js";
import { patch } from "../../shared/redrawing.js";
import { itemAbout, markOf, titleOf } from "../draft/items.js";
import { events, get, select, startsWith, store } from "../draft/store.js";
import { goalName } from "../goals/naming.js";

const STORY = ["triggers", "groups", "results"];

/** @type {(where: Path) => boolean} */
const isOfStory = (where) => where[2] === "goals" || STORY.includes(String(where[0]));

/** The lines of the panel that a remark can be shown under, each with its path.
 * @type {(within: Element[]) => {line: Element, path: Path}[]} */
const linesIn = (within) =>
  within
    .flatMap((part) => [...part.querySelectorAll('[data-key^="["]')])
    .map((line) => ({ line, path: JSON.parse(line.getAttribute("data-key") ?? "") }));

/** The innermost that holds the value. @type {(where: Path, lines: ReturnType<typeof linesIn>) => Element | undefined} */
function lineAbout(where, lines) {
  const holders = lines.filter(({ path }) => startsWith(where, path));
  return least(holders, ({ path }) => -path.length)?.line;
}

/** Puts each remark under the sentence that it is about. @param {Child[]} rows of the panel, before they are shown */
export function addRemarks(rows) {
  const lines = linesIn(rows.flat(2).filter((row) => row instanceof Element));
  for (const { text, where, weight } of store.sketch.remarks) {
    // The server counts a lone effect as the first of a list.
    const path = where[2] === "then" && !Array.isArray(get(where.slice(0, 3))) ? where.toSpliced(3, 1) : where;
    const line = lineAbout(path, lines);
    if (!line?.textContent.includes(text)) line?.append(h("span", { class: `remark ${weight}` }, text));
  }
}

/** Scrolls to the line about this value, once it is drawn. @param {Path} where */
export function reveal(where) {
  const show = () =>
    lineAbout(where, linesIn([byId("panel")]))?.scrollIntoView({ block: where.length > 4 ? "center" : "start" });
  events.addEventListener("redraw", show, { once: true });
}

/** @param {Path} where */
function goTo(where) {
  const path = itemAbout(where);
  select(path);
  if (!path) store.tab = isOfStory(where) ? "goals" : ({ sides: "forces", table: "table" }[where[0]] ?? "battle");
  if (isOfStory(where)) reveal(where);
  const at = path && markOf(path).points[0];
  if (at) theMap().camera.bringIntoView(at);
}

/** Selects what stops the battle being played, and says what is wrong with it. */
export function showFirstProblem() {
  const [{ text, where }] = store.sketch.remarks;
  goTo(where);
  report(new Trouble(_("The battle is not ready yet. {first}", { first: text }), 0));
  byId("remarks").focus();
  byId("remarks").scrollTop = 0;
}

/** Of the thing, goal, trigger or group that a remark is about. @param {Path} where */
function subjectOf(where) {
  const [path, goal] = [itemAbout(where), where[2] === "goals" && where.length > 3 && get(where.slice(0, 4))];
  if (path) return titleOf(path);
  if (goal) return goalName(goal);
  if (where[0] === "groups") return nameFromId(String(where[1] ?? ""));
  return where[0] === "triggers" && where.length > 1 ? _("Trigger {number}", { number: Number(where[1]) + 1 }) : "";
}

export function drawRemarks() {
  const { remarks, playable } = store.sketch;
  const faults = remarks.filter(({ weight }) => weight !== "step");
  const steps = remarks.filter(({ weight }) => weight === "step");
  const items = [...faults, ...steps].map(({ text, where, weight }, i) => {
    const subject = weight === "step" ? "" : subjectOf(where);
    const words = [
      h("i", {}, i < faults.length ? i + 1 : "→"),
      h("span", {}, !text.includes(subject) && h("b", {}, `${subject}: `), text),
    ];
    const link = button(words, () => goTo(where), { class: weight });
    return h("li", { "data-key": `${weight} ${where}` }, link);
  });
  const wrong = faults.some(({ weight }) => weight === "problem");
  const title = playable ? _("Ready to play") : wrong ? _("To put right before playing") : _("Next steps");
  byId("remarks").dataset.state = playable ? "ready" : wrong ? "wrong" : "unfinished";
  patch(byId("remarks"), "", h("h2", {}, title), h("ul", {}, items));
}
