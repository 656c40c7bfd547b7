// Typing a result, or correcting one.
import { ask } from "../shared/api.js";
import { find } from "../shared/dom.js";
import { act, SEASON } from "./actions.js";

/** @param {Element} row */
function valueIn(row) {
  const field = /** @type {HTMLInputElement} */ (find("input, select", row));
  return field.type === "checkbox"
    ? Number(field.checked)
    : field.type === "number"
      ? Number(field.value)
      : field.value;
}

/** @type {<Value>(within: Element, name: string, read: (part: Element) => Value) => Record<string, Value>} */
const gathered = (within, name, read) =>
  Object.fromEntries([...within.querySelectorAll(`[${name}]`)].map((part) => [part.getAttribute(name), read(part)]));

/** @param {Element} side */
const sideIn = (side) => ({
  goals: gathered(side, "data-goal", valueIn),
  lost: gathered(side, "data-lost", valueIn),
  fates: gathered(side, "data-fate", valueIn),
  plot: find("[name=plot]", side).matches(":checked"),
  extra: Number(/** @type {HTMLInputElement} */ (find("[name=extra]", side)).value),
});

/** @param {HTMLFormElement} form */
function save(form) {
  const typed = new FormData(form);
  const sides = gathered(form, "data-side", sideIn);
  const ending = { winner: typed.get("winner") || null, resigned: typed.has("resigned") };
  const result = { ...ending, turns: Number(typed.get("turns")) || null, sides };
  const { replaces } = form.dataset;
  const body = { result, correction: Boolean(replaces), replaces, remark: typed.get("remark") };
  return ask(`/seasons/${SEASON}/results/${form.dataset.fixture}`, body);
}

/** With only objectives, the winner has nearly always met his. A box that has been pressed is left alone.
 * @type {(form: HTMLFormElement, changed: EventTarget | null) => void} */
function tickWinnersObjective(form, changed) {
  if (!(changed instanceof HTMLInputElement)) return;
  changed.closest("[data-objective]")?.removeAttribute("data-objective");
  if (changed.name !== "winner") return;
  for (const box of form.querySelectorAll("[data-objective] input"))
    if (box instanceof HTMLInputElement)
      box.checked = box.closest("[data-side]")?.getAttribute("data-side") === changed.value;
}

const form = document.querySelector("form");
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  act(() => save(form));
});
form?.addEventListener("change", ({ target }) => tickWinnersObjective(form, target));
// A press on a number replaces it, which is quicker than rubbing out its nought.
form?.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
