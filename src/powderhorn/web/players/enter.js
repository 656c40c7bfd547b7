// Opens a link from another device, and goes on to the home page.
import { ask, report } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { tokenInAddress } from "../shared/seats/link.js";

const token = tokenInAddress();
try {
  const { question } = await ask("/devices", { token });
  if (question && confirm(question)) await ask("/devices", { token, also: true });
  location.replace("/");
} catch (trouble) {
  report(trouble);
  byId("home").hidden = false;
}
