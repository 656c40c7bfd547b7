// On the home page: hides the owner's key, and sends the server what release 1.0.0 kept only in this browser.

import { sendOldPhoto } from "../shared/drafts/photos.js";
import { sendOldLinks } from "../shared/seats/tokens.js";

if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", "/");

/** @type {(selector: string, name: string) => string[]} */
const listed = (selector, name) => [...document.querySelectorAll(selector)].map((e) => e.getAttribute(name) ?? "");

for (const game of listed("[data-delete]", "data-delete")) await sendOldLinks(game);
for (const draft of listed("[data-discard]", "data-discard")) await sendOldPhoto(draft).catch(() => {});
