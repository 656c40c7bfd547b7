// The table editor: puts its parts together.
/** @import {Child} from "../shared/dom.js" */

import { report } from "../shared/api.js";
import { byId, find, onButtons } from "../shared/dom.js";
import { NEW } from "../shared/drafts/drafts.js";
import { theMap } from "../shared/map/map.js";
import { wireZoom } from "../shared/map/tools.js";
import { patch } from "../shared/redrawing.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { wireHistory } from "./draft/history.js";
import { draft, wireSaving } from "./draft/saving.js";
import { check, events, redo, redraw, replace, select, selection, store, undo } from "./draft/store.js";
import { wireGestures } from "./gestures.js";
import { goalsTab } from "./goals/tab.js";
import { onKey } from "./keys.js";
import { battleTab } from "./panel/battle.js";
import { tableTab } from "./panel/inspector.js";
import { addRemarks, drawRemarks, showFirstProblem } from "./panel/remarks.js";
import { writing } from "./panel/rows.js";
import { forcesTab } from "./panel/sides.js";
import { photoTab, restorePhoto } from "./photo/photo.js";
import { wireJoints } from "./tools/joints.js";
import { drawHint, drawPalette } from "./tools/palette.js";
import { askSight } from "./tools/sight.js";
import { drawMap } from "./view.js";

const map = theMap();
const tabs = [...byId("tabs").querySelectorAll("button")];
/** @type {Record<string, () => Child[]>} */
const TABS = {
  table: () => [...tableTab(), !selection().length && fromTemplate("key-help")],
  forces: forcesTab,
  goals: goalsTab,
  battle: battleTab,
  photo: photoTab,
};
let shown = "";

function drawPanel() {
  const subject = store.tab === "table" ? `table ${store.selected} ${store.tool.name === "mirror"}` : store.tab;
  const rows = TABS[store.tab]();
  addRemarks(rows);
  patch(byId("panel"), subject, ...rows);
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
  drawMap();
  drawPalette();
  drawHint();
  drawPanel();
  drawRemarks();
  renderPage({
    "#undo": { disabled: !store.past.length },
    "#redo": { disabled: !store.future.length },
    "#play": { class: store.sketch.playable && "ready" },
    main: { "aria-busy": store.sketched !== store.settled },
  });
}

function wire() {
  wireZoom(map);
  wireGestures();
  wireJoints();
  addEventListener("keydown", onKey);
  wireSaving();
  wireHistory();
  events.addEventListener("redraw", draw);
  events.addEventListener("unready", showFirstProblem);
  events.addEventListener("change", () => {
    find("main").ariaBusy = "true";
    askSight();
  });
  // A fold of the rulebook's numbers fills itself as it opens.
  events.addEventListener("jump", () => {
    for (const fold of byId("panel").querySelectorAll("details[data-key][open]"))
      fold.dispatchEvent(new Event("toggle"));
  });
  renderPage({ "#undo": undo, "#redo": redo, "#trouble": () => report(null) });
  onButtons("tab", (tab) => {
    if (store.tab === tab) select(null);
    store.tab = tab;
    redraw();
  });
  // Handles keep their distance in pixels, so they move as the map is zoomed.
  let scale = 0;
  new MutationObserver(() => {
    if (scale !== map.camera.inchesAPixel) redraw();
    scale = map.camera.inchesAPixel;
  }).observe(map.svg, { attributeFilter: ["viewBox"] });
}

/** `?problem=1` is how another page sends an unfinished battle here. A reload does not repeat it. */
function openAtProblem() {
  const address = new URL(location.href);
  if (address.searchParams.get("problem") !== "1") return;
  address.searchParams.delete("problem");
  history.replaceState(history.state, "", address);
  if (!store.sketch.playable) showFirstProblem();
}

replace(structuredClone(draft.data));
store.data.sides ??= [];
store.settled = JSON.stringify(store.data);
writing.inEveryLanguage = store.data.name instanceof Object;
await check();
if (store.sketched) wire();
if (store.sketched) openAtProblem();
if (store.sketched && draft.id !== NEW) restorePhoto(draft.id);
