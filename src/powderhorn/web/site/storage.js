// The page about what the browser keeps: whether it will last, and opening a file that holds everything.
import { visit } from "../shared/address.js";
import { ask, report, send } from "../shared/api.js";
import { byId, find, onButtons, onFile } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { renderPage } from "../shared/templates.js";

/** @param {File} file */
async function restore(file) {
  const question = _(
    "Put what “{name}” holds in place of all that is here? What is here now is kept, as a file on this page.",
    { name: file.name },
  );
  if (!confirm(question)) return;
  await send(`/backup?${new URLSearchParams({ name: file.name })}`, file, "POST");
  visit("/");
}

/** @param {boolean} lasting */
const showLasting = (lasting) => renderPage({ "#lasting": lasting, "#passing": !lasting });

onFile(find("#backup"), (file) => restore(file).catch(report));
onButtons("delete", (name) => {
  if (confirm(_("Delete “{name}” for good?", { name })))
    ask(`/backup/${name}`, undefined, "DELETE").then(() => location.reload(), report);
});
byId("storage").inert = false;
showLasting(false);
showLasting((await navigator.storage?.persist?.()) ?? false);
