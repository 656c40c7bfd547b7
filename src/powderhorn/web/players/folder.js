// The owner's page of what other browsers keep.
import { ask, complain, Trouble } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { drawOffer } from "../shared/seats/link.js";

/** @param {string} path */
async function claim(path) {
  if (!confirm(_("The browser that has these loses them, and each game's log says that you took its seat. Go on?")))
    return;
  if (!(await ask(`${path}/claim`, {})).left) return location.assign("/");
  throw new Trouble(_("They are yours now, but for the games in which you already sit on the other side."), 409);
}

for (const section of document.querySelectorAll(".guest")) {
  const path = `/guests/${section.getAttribute("data-guest")}`;
  const place = section.querySelector(".offer") ?? section;
  const giveBack = () => ask(`${path}/link`, {}).then((offer) => fill(place, drawOffer(offer)), complain);
  section.querySelector(".give-back")?.addEventListener("click", giveBack);
  section.querySelector(".claim")?.addEventListener("click", () => claim(path).catch(complain));
}
byId("folder").inert = false;
