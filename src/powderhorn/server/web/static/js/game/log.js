// The log, with its dice.
/** @import {Line, Note} from "../types.js" */
import { ruleLink } from "../api.js";
import { byId, classes, h } from "../dom.js";
import { sideOf, store } from "./store.js";

/** @type {(notes: Note[]) => HTMLElement[]} */
const links = (notes) => notes.map((note) => ruleLink(note.rule, note.text, "note"));

/** @param {Line} line */
function drawLine(line) {
  const throws = line.throws.map(({ label, tries, notes }) => {
    const dice = tries.flatMap(([faces, good]) =>
      faces.map((face, i) => h("span", { class: classes("die", good && "good", i > 0 && "more") }, face)),
    );
    return h("div", { class: "throw" }, `${label} `, dice, " ", links(notes));
  });
  const cited = line.tone !== "quiet" && line.tone !== "turn" && line.tone !== "card";
  return h(
    "li",
    { class: classes(line.tone, sideOf(line.side)?.colour) },
    line.text,
    " ",
    links(line.notes),
    cited && ruleLink(line.rule),
    throws,
  );
}

/** Adds only the new lines, and follows them unless the player has scrolled back. */
export function drawLog() {
  const list = byId("log");
  const fresh = store.log.slice(list.children.length);
  list.append(...fresh.map(drawLine));
  if (following) list.scrollTop = list.scrollHeight;
}

let following = true;
for (const gesture of ["wheel", "pointerup", "touchend", "keyup"]) {
  const list = byId("log");
  const look = () => {
    following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  };
  list.addEventListener(gesture, () => setTimeout(look, 200), { passive: true });
}
