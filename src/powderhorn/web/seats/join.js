// Takes the seat that the link is for, and goes on to the table.
import { ask, report } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { tokenInAddress } from "../shared/seats/link.js";

const token = tokenInAddress();

/** @type {(also: boolean) => Promise<{id: string, question?: string}>} */
const take = (also) => ask("/seats", { token, also });

try {
  const { id, question } = await take(false);
  if (question && confirm(question)) await take(true);
  location.replace(`/games/${id}`);
} catch (trouble) {
  report(trouble);
  byId("home").hidden = false;
}
