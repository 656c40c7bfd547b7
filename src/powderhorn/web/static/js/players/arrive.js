// On the home page: hides the owner's key, and sends the server what release 1.0.0 kept only in this browser.
import { sendOldLinks } from "../seats/tokens.js";
import { sendOldPhoto } from "../workshop/album.js";

if (new URLSearchParams(location.search).has("key")) history.replaceState(null, "", "/");

/** @type {(selector: string, name: string) => string[]} */
const listed = (selector, name) => [...document.querySelectorAll(selector)].map((e) => e.getAttribute(name) ?? "");

for (const game of listed("[data-delete]", "data-delete")) await sendOldLinks(game);
for (const draft of listed("[data-discard]", "data-discard")) await sendOldPhoto(draft).catch(() => {});
