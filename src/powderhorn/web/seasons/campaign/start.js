// Starting a campaign: a bundled one, or a game master's file.
import { ask, complain, make, report } from "../../shared/api.js";
import { byId, fill, find, onFile, wrapped } from "../../shared/dom.js";
import { act } from "../actions.js";

const form = /** @type {HTMLFormElement} */ (byId("start"));
/** As it was when it was checked. @type {File | null} */
let ownFile = null;

async function start() {
  const chosen = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const { id } = ownFile
    ? await make(`/campaigns/files?${new URLSearchParams({ ...chosen, name: ownFile.name })}`, ownFile)
    : await make("/campaigns", { ...chosen, campaign: form.dataset.campaign });
  return { address: `/seasons/${id}` };
}

/** @param {File} chosen */
async function offerFile(chosen) {
  const file = new File([await chosen.arrayBuffer()], chosen.name);
  const offer = await ask(`/campaigns/checks?${new URLSearchParams({ name: file.name })}`, file);
  ownFile = file;
  report(null);
  for (const key of ["name", "summary", "briefing", "length"]) fill(byId(key), offer[key]);
  for (const [index, card] of [...form.querySelectorAll(".side")].entries()) {
    find("input", card).setAttribute("value", offer.sides[index].id);
    fill(find("h2", card), offer.sides[index].name);
    fill(find("p", card), offer.sides[index].units);
  }
  fill(find("#warnings ul"), wrapped("li", offer.warnings));
  byId("warnings").hidden = !offer.warnings.length;
  byId("sheet").hidden = true;
  byId("bundled").hidden = false;
  scrollTo(0, 0);
}

onFile(find("#campaign-file"), (file) => {
  document.body.setAttribute("aria-busy", "true");
  offerFile(file)
    .catch(complain)
    .finally(() => document.body.removeAttribute("aria-busy"));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  act(start);
});
