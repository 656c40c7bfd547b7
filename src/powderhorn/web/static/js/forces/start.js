// The choice of a nation for a new force.
import { report } from "../api.js";
import { byId } from "../dom.js";
import { createDraft } from "../workshop/drafts.js";
import { fileOpener } from "./opening.js";

const build = (/** @type {string} */ id) => location.assign(`/forces/${id}`);

for (const choice of document.querySelectorAll("button")) {
  const { nation } = choice.dataset;
  choice.addEventListener("click", () => createDraft("force", { format: 1, nation, units: [] }).then(build, report));
}
byId("opening").append(...fileOpener(build, report));
byId("nations").inert = false;
