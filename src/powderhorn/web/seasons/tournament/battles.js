// The list in which each round is given its battle.
import { byId, find } from "../../shared/dom.js";
import { fromTemplate } from "../../shared/templates.js";

export function editBattles() {
  const list = byId("battles");
  const noteChange = () => list.setAttribute("data-changed", "");
  list.addEventListener("change", noteChange);
  list.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    target.closest("li")?.remove();
    noteChange();
    byId("add-battle").focus();
  });
  byId("add-battle").addEventListener("click", () => {
    list.append(fromTemplate("another-battle"));
    noteChange();
    find("li:last-child select", list).focus();
  });
}

export const chosenBattles = () => [...byId("battles").querySelectorAll("select")].map(({ value }) => value);
