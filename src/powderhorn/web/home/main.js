// The home page: pictures of tables, lessons, opening files, and deleting old games and drafts.
import { addressOf, visit } from "../shared/address.js";
import { ask, complain, make, report } from "../shared/api.js";
import { byId, find, onButtons, onFile } from "../shared/dom.js";
import { copyDraft, currentDraft, deleteDraft, editDraft, isWaiting, uploadDraft } from "../shared/drafts/drafts.js";
import { holdsDraft, openLink, share } from "../shared/drafts/sharing.js";
import { _ } from "../shared/i18n.js";
import { drawPictures } from "../shared/map/pictures.js";
import { sendOldLinks, sendOldPhoto } from "../shared/old-storage.js";

const reload = () => location.reload();
/** @type {(button: Element) => boolean} */
const isConfirmed = (button) => confirm(button.getAttribute("data-question") ?? _("Delete this game for good?"));
/** The ids that the buttons with this attribute are for. @type {(name: string) => string[]} */
const listed = (name) => [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name) ?? "");

/** The first battle needs no briefing. @param {string} lesson */
async function learn(lesson) {
  const { id } = await make(`/lessons/${lesson}`, {});
  visit(`/games/${id}?guide${lesson === "first" ? "" : "=lesson"}`);
}

/** It is taken out of the address, so that a reload or Back does not offer it again. */
function openOwnAddress() {
  if (!holdsDraft()) return;
  const link = location.hash;
  history.replaceState(null, "", addressOf("/"));
  openLink(link).catch(complain);
}

function openPastedLink() {
  const link = prompt(_("Paste a link that holds a battle or a force:"));
  if (link) openLink(link).catch(complain);
}

async function sendOldStorage() {
  for (const game of listed("data-delete")) await sendOldLinks(game);
  for (const draft of listed("data-discard")) await sendOldPhoto(draft).catch(() => {});
}

if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", addressOf("/")); // it is the owner's secret
sendOldStorage();
onButtons("lesson", (lesson) => learn(lesson).catch(complain));
onButtons(
  "delete",
  (id, button) => isConfirmed(button) && ask(`/games/${id}`, undefined, "DELETE").then(reload, report),
);
onButtons(
  "season",
  (id, button) => isConfirmed(button) && ask(`/seasons/${id}`, undefined, "DELETE").then(reload, complain),
);
onButtons("discard", (id, button) => isConfirmed(button) && deleteDraft(id).then(reload, report));
onButtons("copy", (id) => currentDraft(id).then(copyDraft).then(reload, report));
onButtons("share", (id) =>
  currentDraft(id)
    .then(() => share(id))
    .catch(complain),
);
byId("open-link").addEventListener("click", openPastedLink);
addEventListener("hashchange", openOwnAddress);
openOwnAddress();
onFile(find("#record"), (file) => ask("/records", file).then(({ id }) => visit(`/games/${id}/replay`), complain));
onFile(find("#season-file"), (file) =>
  ask(`/seasons/files?name=${encodeURIComponent(file.name)}`, file).then(({ id }) => visit(`/seasons/${id}`), complain),
);
onFile(find("#own-file"), (file) => uploadDraft(file).then(editDraft, complain));

// Changes that an editor's page had no time to save go first, so that nothing here leads to an older version.
for (const id of listed("data-copy")) {
  if (isWaiting(id)) currentDraft(id).catch(complain);
  for (const link of document.querySelectorAll(`a[href*="/drafts/${id}/"]`)) {
    link.addEventListener("click", (event) => {
      if (!isWaiting(id)) return;
      event.preventDefault();
      currentDraft(id).then(() => location.assign(link.getAttribute("href") ?? ""), complain);
    });
  }
}

byId("home").inert = false; // its buttons do nothing until now

await drawPictures();
