// Making a tournament.
import { make } from "../../shared/api.js";
import { byId } from "../../shared/dom.js";
import { act } from "../actions.js";
import { chosenBattles, editBattles } from "./battles.js";

const form = /** @type {HTMLFormElement} */ (byId("start"));

async function start() {
  const typed = Object.fromEntries(new FormData(form));
  const choices = { battles: chosenBattles(), own_forces: Boolean(typed.own_forces), limit: typed.limit || null };
  return { address: `/seasons/${(await make("/tournaments", { ...typed, ...choices })).id}` };
}

function showLimit() {
  byId("limit").hidden = !new FormData(form).get("own_forces");
}

editBattles();
showLimit();
form.addEventListener("change", showLimit);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(start);
});
