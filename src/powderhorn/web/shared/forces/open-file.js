// A button that opens a force's file.
import { Trouble } from "../api.js";
import { button, h } from "../dom.js";
import { deleteDraft, uploadDraft } from "../drafts/drafts.js";
import { _ } from "../i18n.js";

/** @param {File} file */
async function uploadForce(file) {
  const { id, kind } = await uploadDraft(file);
  if (kind === "force") return id;
  await deleteDraft(id);
  throw new Trouble(_("This file is a battle, not a force. Open it from the home page."), 400);
}

/**
 * @param {(id: string) => unknown} opened given the id of the force, which is now one of this browser's
 * @param {(trouble: unknown) => void} failed
 */
export function fileOpener(opened, failed) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await uploadForce(file).then(opened).catch(failed);
    input.value = ""; // so that the same file can be chosen again, once it is mended
  });
  return [button(_("Open a force's file"), () => input.click()), input];
}
