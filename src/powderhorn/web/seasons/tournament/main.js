// A tournament's page: entering, handing in a force, and the battles to come.
import { ask } from "../../shared/api.js";
import { showDialog } from "../../shared/controls.js";
import { byId, fill, find, onButtons, onFile } from "../../shared/dom.js";
import { currentDraft } from "../../shared/drafts/drafts.js";
import { _ } from "../../shared/i18n.js";
import { act, REVISION, SEASON } from "../actions.js";
import { chosenBattles, editBattles } from "./battles.js";

const PATH = `/tournaments/${SEASON}`;
let entrant = ""; // whose force is being chosen

/** @type {(id: string, send: (typed: string) => Promise<object>) => void} */
function onSubmit(id, send) {
  const form = document.getElementById(id);
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    act(() => send(form.querySelector("textarea")?.value ?? form.querySelector("input")?.value ?? ""));
  });
}

/** @param {string} text */
const linesOf = (text) => text.split("\n").filter((line) => line.trim());

onSubmit("enter", (name) => ask(`${PATH}/entrants`, { names: [name], own: true }));
onSubmit("add", (names) => ask(`${PATH}/entrants`, { names: linesOf(names) }));
onSubmit("coming", () => ask(`${PATH}/battles`, { revision: REVISION, battles: chosenBattles() }));
if (document.getElementById("coming")) editBattles();

onButtons("rename", (id, button) => {
  const name = prompt(_("The entrant's name:"), button.getAttribute("data-name") ?? "");
  if (name) act(() => ask(`${PATH}/entrants/${id}`, { do: "rename", name }));
});
onButtons("hand-in", (id, button) => {
  entrant = id;
  fill(byId("handing-in-title"), button.getAttribute("data-title"));
  showDialog(/** @type {HTMLDialogElement} */ (byId("handing-in")));
});
onButtons("force", (id) =>
  act(async () => ask(`${PATH}/entrants/${entrant}/force`, { force: (await currentDraft(id)).data })),
);
onFile(find("#force-file"), (file) =>
  act(() => ask(`${PATH}/entrants/${entrant}/file?name=${encodeURIComponent(file.name)}`, file)),
);
