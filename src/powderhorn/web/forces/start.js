// The choice of a nation for a new force.
import { report } from "../shared/api.js";
import { byId, find, onButtons, onFile } from "../shared/dom.js";
import { editDraft, uploadForce } from "../shared/drafts/drafts.js";
import { draftOnce } from "../shared/drafts/once.js";

onButtons("nation", (nation) => draftOnce("force", { format: 1, nation, units: [] }).then(editDraft, report));
onFile(find("#force-file"), (file) => uploadForce(file).then(editDraft, report));
byId("nations").inert = byId("opening").inert = false;
