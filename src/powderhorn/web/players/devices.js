// The page that brings a player's things to another device.
import { visit } from "../shared/address.js";
import { ask, report } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { drawOffer } from "../shared/seats/link.js";

const show = () => ask("/devices/links", {}).then((offer) => fill(byId("offer"), drawOffer(offer)), report);
const giveUp = () => ask("/devices/owner", undefined, "DELETE").then(() => visit("/"), report);

byId("show").addEventListener("click", show);
document.getElementById("give-up")?.addEventListener("click", giveUp);
byId("devices").inert = false;
