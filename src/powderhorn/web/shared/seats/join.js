// Opens a link to a seat or a season, or one from another device, and goes on to where it leads.
import { addressOf } from "../address.js";
import { ask, report } from "../api.js";
import { renderPage } from "../templates.js";

/** For each page: what takes its token, and where the id that it answers with is found. */
const WAYS = new Map([
  ["/join", ["/seats", "/games/"]],
  ["/invitation", ["/seasons/links", "/seasons/"]],
]);
const [taker, place] = WAYS.get(location.pathname) ?? ["/devices", "/"];
// A chat may have swallowed the full stop or the bracket after a link.
const token = location.hash.match(/[\w-]+/)?.[0] ?? "";
addEventListener("hashchange", () => location.reload());

/** @type {(also: boolean) => Promise<{id?: string, question?: string}>} */
const enter = (also) => ask(taker, { token, also });

try {
  const { id, question } = await enter(false);
  if (question && confirm(question)) await enter(true);
  location.replace(addressOf(place + (id ?? "")));
} catch (trouble) {
  report(trouble);
  renderPage({ "#home": true });
}
