// The log, with its dice.
/** @import {Line, Note, Scene} from "answers" */
import { ruleLink } from "./api.js";
import { classes, h } from "./dom.js";
import { isSame } from "./lists.js";
import { colourOf } from "./map/figures.js";

/** @type {(notes: Note[]) => HTMLElement[]} */
export const noteLinks = (notes) => notes.map((note) => ruleLink(note.rule, note.text, "note"));

/**
 * @param {Scene | null} scene null where there is no map
 * @param {Line} line
 */
export function drawLine(scene, line) {
  const throws = line.throws.map(({ label, tries, notes }) => {
    const dice = tries.flatMap(([faces, good]) =>
      faces.map((face, i) => h("span", { class: classes("die", good && "good", i > 0 && "more") }, face)),
    );
    return h("div", { class: "throw" }, `${label} `, dice, " ", noteLinks(notes));
  });
  const cited = !["quiet", "turn", "card"].includes(line.tone) && !!line.rule;
  const look = classes(line.tone, scene && colourOf(scene, line.side));
  return h("li", { class: look }, line.text, " ", noteLinks(line.notes), cited && ruleLink(line.rule), throws);
}

export class Log {
  following = true;
  /** @type {Line[]} */
  shown = [];

  /**
   * @param {HTMLElement} list
   * @param {Scene} scene
   */
  constructor(list, scene) {
    this.list = list;
    this.scene = scene;
    const look = () => {
      this.following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    };
    for (const gesture of ["wheel", "pointerup", "touchend", "keyup"]) {
      list.addEventListener(gesture, () => setTimeout(look, 200), { passive: true });
    }
  }

  /**
   * Changes only its end, and follows that unless the reader has scrolled back.
   * @param {Line[]} lines
   */
  show(lines) {
    const { list } = this;
    const changed = this.shown.findIndex((line, i) => line !== lines[i] && !isSame(line, lines[i]));
    while (changed >= 0 && list.children.length > changed) list.lastElementChild?.remove();
    this.shown = lines;
    list.append(...lines.slice(list.children.length).map((line) => drawLine(this.scene, line)));
    if (this.following) list.scrollTop = list.scrollHeight;
  }
}
