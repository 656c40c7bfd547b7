// The owner's page of what other browsers keep.
import { visit } from "../shared/address.js";
import { ask, complain, Trouble } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { drawOffer } from "../shared/seats/link.js";
import { render } from "../shared/templates.js";

/** @param {string} path */
async function claim(path) {
  if (!confirm(_("The browser that has these loses them, and each game's log says that you took its seat. Go on?")))
    return;
  if (!(await ask(`${path}/claim`, {})).left) return visit("/");
  throw new Trouble(_("They are yours now, but for the games in which you already sit on the other side."), 409);
}

for (const section of document.querySelectorAll(".guest")) {
  const path = `/guests/${section.getAttribute("data-guest")}`;
  render(section, {
    ".give-back": () =>
      ask(`${path}/link`, {}).then((offer) => render(section, { ".offer": drawOffer(offer) }), complain),
    ".claim": () => claim(path).catch(complain),
  });
}
byId("folder").inert = false;
