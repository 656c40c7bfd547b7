// A battle or a force in a link, after the `#`.
/** @import {LinkedDraft} from "answers" */
import { addressOf, visit } from "../address.js";
import { ask } from "../api.js";
import { showDialog } from "../controls.js";
import { fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { linkBox } from "../seats/link.js";
import { ADDRESSES, createDraft } from "./drafts.js";

export const holdsDraft = () => /^#(battle|force)\b/.test(location.hash);

/** @param {string} id of a draft that is saved */
export async function share(id) {
  const { fragment } = await ask(`/drafts/${id}/link`);
  fill(find("#sharing .link"), linkBox(location.origin + addressOf("/") + fragment, _("The link")));
  await showDialog(find("#sharing"));
}

/** @param {string} link */
export async function openLink(link) {
  /** @type {LinkedDraft} */
  const { kind, name, data } = await ask("/drafts/links", { link });
  const question =
    kind === "battle"
      ? _("This link holds a battle: “{name}”. Add it to your own?", { name })
      : _("This link holds a force: “{name}”. Add it to your own?", { name });
  if (confirm(question)) visit(ADDRESSES[kind === "battle" ? "play" : "force"]((await createDraft(kind, data)).id));
}
