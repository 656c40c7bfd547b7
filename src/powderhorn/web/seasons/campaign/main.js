// A campaign's page: the curtain at one screen, the picture of the coming table, and the muster.
import { ask, untilHeard } from "../../shared/api.js";
import { byId, find } from "../../shared/dom.js";
import { BattleMap } from "../../shared/map/map.js";
import { recalled, remember, THIS_TAB } from "../../shared/storage.js";
import { SEASON } from "../actions.js";
import { editMuster } from "./muster.js";

const LOOKING = `powderhorn.looking ${SEASON}`;

/** It stays open only through a reload, so that Back shows nothing. */
async function passCurtain() {
  const curtain = document.getElementById("curtain");
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
  if (curtain && isReload && recalled(LOOKING, THIS_TAB).page === location.pathname) return curtain.remove();
  remember(LOOKING, {}, THIS_TAB);
  if (!curtain) return;
  await new Promise((resolve) => find("button", curtain).addEventListener("click", resolve));
  remember(LOOKING, { page: location.pathname }, THIS_TAB);
  curtain.remove();
}

/** If it can't be had, it is left out: beginning the battle says what is wrong. */
async function drawTable() {
  const map = document.querySelector("battle-map");
  if (!(map instanceof BattleMap)) return;
  const table = await untilHeard(() => ask(map.dataset.picture ?? "")).catch(() => null);
  if (table) map.showOpening(table);
}

await passCurtain();
byId("shown").hidden = false;
if (location.pathname.includes("/sides/")) addEventListener("pagehide", () => (byId("shown").hidden = true)); // the browser may keep the page for Back
// With no `#` in the address, the page opens at its top when the muster is sent.
document.getElementById("prepare")?.addEventListener("click", () => {
  byId("coming").focus({ preventScroll: true });
  byId("coming").scrollIntoView();
});
if (document.getElementById("muster")) editMuster(byId("muster"));
await drawTable();
