// The choice of a nation for a new force.
import { report } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { createDraft } from "../shared/drafts/drafts.js";
import { fileOpener } from "../shared/forces/open-file.js";

const build = (/** @type {string} */ id) => location.assign(`/forces/${id}`);

for (const choice of document.querySelectorAll("button")) {
  const { nation } = choice.dataset;
  choice.addEventListener("click", () => createDraft("force", { format: 1, nation, units: [] }).then(build, report));
}
byId("opening").append(...fileOpener(build, report));
byId("nations").inert = false;
