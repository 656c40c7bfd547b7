// Opens a link to a seat, or one from another device, and goes on to where it leads.
import { addressOf } from "../address.js";
import { ask, report } from "../api.js";
import { renderPage } from "../templates.js";

const toSeat = location.pathname === "/join";
// A chat may have swallowed the full stop or the bracket after a link.
const token = location.hash.match(/[\w-]+/)?.[0] ?? "";
addEventListener("hashchange", () => location.reload());

/** @type {(also: boolean) => Promise<{id?: string, question?: string}>} */
const enter = (also) => ask(toSeat ? "/seats" : "/devices", { token, also });

try {
  const { id, question } = await enter(false);
  if (question && confirm(question)) await enter(true);
  location.replace(addressOf(toSeat ? `/games/${id}` : "/"));
} catch (trouble) {
  report(trouble);
  renderPage({ "#home": true });
}
