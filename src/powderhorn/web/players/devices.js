// The page that brings a player's things to another device.
import { ask, report } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { drawOffer } from "../shared/seats/link.js";

byId("show").addEventListener("click", () =>
  ask("/devices/links", {}).then((offer) => fill(byId("offer"), drawOffer(offer)), report),
);
document
  .getElementById("give-up")
  ?.addEventListener("click", () =>
    ask("/devices/owner", undefined, "DELETE").then(() => location.assign("/"), report),
  );
byId("devices").inert = false;
