// The choice of a nation for a new force.
import { addressOf } from "../shared/address.js";
import { report } from "../shared/api.js";
import { byId, find, onButtons, onFile } from "../shared/dom.js";
import { ADDRESSES, editDraft, uploadForce } from "../shared/drafts/drafts.js";
import { changedDraft, draftOnce } from "../shared/drafts/once.js";
import { renderPage } from "../shared/templates.js";

/** On coming Back, the same nation leads to the same force. */
async function tellOfBegun() {
  const begun = await changedDraft();
  renderPage({ "#begun": begun !== null, "#go-on": { href: begun && addressOf(ADDRESSES.force(begun.id)) } });
}

onButtons("nation", (nation) => draftOnce("force", { format: 1, nation, units: [] }).then(editDraft, report));
onFile(find("#force-file"), (file) => uploadForce(file).then(editDraft, report));
byId("nations").inert = byId("opening").inert = false;
addEventListener("pageshow", (event) => event.persisted && tellOfBegun().catch(report));
await tellOfBegun().catch(report);
