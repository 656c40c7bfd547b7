// The table editor: puts its parts together.
/** @import {Child} from "../shared/dom.js" */
import { report } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { theMap } from "../shared/map/map.js";
import { wireZoom } from "../shared/map/tools.js";
import { wireHistory } from "./draft/history.js";
import { firstData, wireKeeping } from "./draft/saving.js";
import { check, news, redo, redraw, replace, store, undo } from "./draft/store.js";
import { battleTab } from "./panel/battle.js";
import { tableTab } from "./panel/inspector.js";
import { patch } from "./panel/redraw.js";
import { drawRemarks } from "./panel/remarks.js";
import { writing } from "./panel/rows.js";
import { forcesTab } from "./panel/sides.js";
import { photoTab, restorePhoto } from "./photo/photo.js";
import { wireGestures } from "./tools/gestures.js";
import { keyHelp, wireKeys } from "./tools/keys.js";
import { drawHint, drawPalette } from "./tools/palette.js";
import { aim } from "./tools/sight.js";
import { drawMap } from "./view.js";

const map = theMap();
const tabs = [...byId("tabs").querySelectorAll("button")];
/** @type {Record<string, () => Child[]>} */
const TABS = {
  table: () => [...tableTab(), !store.selected && keyHelp()],
  forces: forcesTab,
  battle: battleTab,
  photo: photoTab,
};
let shown = "";

function drawPanel() {
  const subject = store.tab === "table" ? `table ${store.selected}` : store.tab;
  patch(byId("panel"), subject, ...TABS[store.tab]());
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === store.tab);
  if (shown !== `${store.tab} ${store.selected}` && store.tab === "forces" && store.selected?.[0] === "sides") {
    const card =
      document.querySelector(".unit:has(.opened)") ??
      document.querySelector(`[data-side="${store.selected[1]}"] header`);
    card?.scrollIntoView({ block: "nearest" });
  }
  shown = `${store.tab} ${store.selected}`;
}

function draw() {
  drawMap(map);
  drawPalette();
  drawHint();
  drawPanel();
  drawRemarks(map);
  byId("undo").toggleAttribute("disabled", !store.past.length);
  byId("redo").toggleAttribute("disabled", !store.future.length);
  byId("play").classList.toggle("ready", store.sketch.playable);
  document.querySelector("main")?.setAttribute("aria-busy", String(store.sketched !== store.settled));
}

function wire() {
  wireZoom(map);
  wireGestures(map);
  wireKeys(map);
  wireKeeping();
  wireHistory();
  news.addEventListener("redraw", draw);
  news.addEventListener("change", () => {
    document.querySelector("main")?.setAttribute("aria-busy", "true");
    aim();
  });
  // A fold of the rulebook's numbers fills itself as it opens.
  news.addEventListener("jump", () => {
    for (const fold of byId("panel").querySelectorAll("details[data-key][open]"))
      fold.dispatchEvent(new Event("toggle"));
  });
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  byId("trouble").addEventListener("click", () => report(null));
  const grid = /** @type {HTMLSelectElement} */ (byId("grid"));
  const setGrid = () => (store.grid = Number(grid.value));
  grid.addEventListener("change", setGrid);
  setGrid();
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      if (store.tab === tab.dataset.tab) store.selected = null;
      store.tab = tab.dataset.tab ?? "";
      redraw();
    });
  }
  // Handles keep their distance in pixels, so they move as the map is zoomed.
  let scale = 0;
  new MutationObserver(() => {
    if (scale !== map.camera.inchesAPixel) redraw();
    scale = map.camera.inchesAPixel;
  }).observe(map.svg, { attributeFilter: ["viewBox"] });
}

replace(await firstData());
store.data.sides ??= [];
store.settled = JSON.stringify(store.data);
writing.inEveryLanguage = store.data.name instanceof Object;
news.addEventListener(
  "redraw",
  () => {
    wire();
    redraw();
  },
  { once: true },
);
await check();
if (store.sketched && document.body.dataset.draft) restorePhoto(document.body.dataset.draft);
