// What every season's page does: its buttons, its links to pass on, and keeping up with what others do.
import { isSite, visit } from "../shared/address.js";
import { ask, complain, isPassing } from "../shared/api.js";
import { showDialog } from "../shared/controls.js";
import { byId, fill, find, onButtons, sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { drawOffer } from "../shared/seats/link.js";
import { recalled, remember, THIS_TAB } from "../shared/storage.js";

const POLL = 4000; // milliseconds
const { season = "", revision = "" } = document.body.dataset;
const OPEN = `powderhorn.open ${location.pathname}`;
let isActing = false;

export const SEASON = season;
export const REVISION = Number(revision);

/**
 * Changes something, and shows the page as it then is, or goes where the answer says.
 * @param {() => Promise<{address?: string} | null>} change null leaves the page as it is
 */
export async function act(change) {
  if (isActing) return;
  isActing = true;
  document.body.setAttribute("aria-busy", "true");
  try {
    const answer = await change();
    if (answer) return answer.address ? visit(answer.address) : location.reload();
  } catch (trouble) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    complain(trouble);
  }
  isActing = false;
  document.body.removeAttribute("aria-busy");
}

/** @param {Element} button */
function isConfirmed(button) {
  const question = button.getAttribute("data-question");
  return !question || confirm(question);
}

/** @type {(member: string, title: string, renew?: boolean) => Promise<void>} */
async function showLink(member, title, renew = false) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("invitation"));
  const offer = await ask(`/seasons/${season}/link`, { member, renew });
  fill(find("h2", dialog), title);
  fill(find(".offer", dialog), drawOffer(offer));
  if ((await showDialog(dialog)) === "renew" && confirm(_("The old link will stop working. Go on?")))
    await showLink(member, title, true);
}

/** A reload would lose what is being typed or chosen. */
function isInUse() {
  const fields = [...document.querySelectorAll("input:not([readonly]), textarea")];
  const isTyped = fields.some((each) => "value" in each && "defaultValue" in each && each.value !== each.defaultValue);
  return isActing || isTyped || Boolean(document.querySelector("dialog[open], [data-changed], select:focus"));
}

async function keepUp() {
  for (;;) {
    await sleep(POLL);
    if (document.hidden || isInUse()) continue;
    try {
      if ((await ask(`/seasons/${season}`)).revision !== REVISION && !isInUse()) return location.reload();
    } catch (trouble) {
      if (!isPassing(trouble)) return complain(trouble);
    }
  }
}

/** The folds that are open stay so through a reload. */
function keepFolds() {
  const wereOpen = recalled(OPEN, THIS_TAB);
  for (const fold of document.querySelectorAll("details")) {
    if (fold.id in wereOpen) fold.open = wereOpen[fold.id];
    if (fold.id)
      fold.addEventListener("toggle", () =>
        remember(OPEN, { ...recalled(OPEN, THIS_TAB), [fold.id]: fold.open }, THIS_TAB),
      );
  }
}

onButtons("post", (path, button) => {
  if (isConfirmed(button)) act(() => ask(path, JSON.parse(button.getAttribute("data-body") ?? "{}")));
});
onButtons("remove", (path, button) => {
  const address = button.getAttribute("data-then") ?? undefined;
  if (isConfirmed(button)) act(() => ask(path, undefined, "DELETE").then(() => ({ address })));
});
onButtons("invite", (member, button) =>
  isSite ? visit("/server") : showLink(member, button.getAttribute("data-title") ?? "").catch(complain),
);
onButtons("print", () => print());
addEventListener("pageshow", (event) => event.persisted && location.reload());
keepFolds();
if (revision) keepUp();
for (const main of document.querySelectorAll("main")) main.inert = false;
