// The frame that shows Powderhorn's pages. The address bar and the title follow it, so a reload comes back to it.
import { noteLanguage, part } from "./notices.js";
import { letPrint } from "./printing.js";

const FOLLOW = 200; // milliseconds; a page changes its own address with no event
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

/** A plain host has only this page, so the other's path is in the query. @type {(root: string, own: URL) => string} */
function wantedAddress(root, own) {
  const path = own.searchParams.get("at") ?? "/";
  const address = new URL(`.${path}${own.hash}`, location.origin + root);
  return address.href.startsWith(location.origin + root) ? address.href : root;
}

/** @param {string} root */
function follow(root) {
  const page = frame.contentDocument;
  if (!page?.documentElement?.dataset.root) return;
  const { pathname, search, hash } = page.location;
  const path = pathname.slice(root.length - 1) + search;
  const address = root + (path === "/" ? "" : `?at=${encodeURIComponent(path).replaceAll("%2F", "/")}`) + hash;
  if (location.pathname + location.search + location.hash !== address) history.replaceState(null, "", address);
  if (document.title !== page.title) document.title = page.title;
  if (document.documentElement.lang !== page.documentElement.lang) noteLanguage(page.documentElement.lang);
}

/** @param {string} root */
export function showPages(root) {
  const open = (own = location.href) => frame.contentWindow?.location.replace(wantedAddress(root, new URL(own)));
  frame.addEventListener("load", () => {
    if (frame.contentDocument?.URL === "about:blank") return;
    frame.contentWindow?.focus();
    follow(root);
  });
  addEventListener("hashchange", ({ newURL }) => open(newURL)); // a link was pasted into this tab
  letPrint(frame);
  frame.hidden = false;
  part("waiting").hidden = true;
  open();
  setInterval(() => follow(root), FOLLOW);
}
