// The game's page: joins the store to its views, and the pointer and keys to the commands.
import { byId, fill } from "../shared/dom.js";
import { Log } from "../shared/log.js";
import { colourOf } from "../shared/map/figures.js";
import { theMap } from "../shared/map/map.js";
import { drawChoice, drawReach, drawTracks } from "../shared/map/marks.js";
import { drawOutline, drawZone } from "../shared/map/places.js";
import { listen } from "../shared/map/pointer.js";
import { wireZoom } from "../shared/map/tools.js";
import { taps } from "../shared/taps.js";
import { renderPage } from "../shared/templates.js";
import { recover, settle, undo } from "./commands.js";
import { showBriefing } from "./dialogs.js";
import { gestures } from "./gestures.js";
import { pickedOption } from "./goals/choosing.js";
import { dismissHappenings, drawHappenings } from "./goals/happenings.js";
import { drawGoalsPanel, togglePeeking } from "./goals/panel.js";
import { drawGuide, setGuided } from "./guide.js";
import { KEYS, onKey } from "./keys.js";
import { goLive } from "./live.js";
import { showOptions } from "./options.js";
import { drawOrders, markBusy } from "./orders.js";
import { drawCompany } from "./other-players.js";
import { close } from "./popover/popover.js";
import { dismissOldRefusal, dismissRefusal } from "./refusals.js";
import { recoverBy, toggleTool } from "./selection.js";
import { drawCard, drawForcesPanel, drawNews } from "./status.js";
import { objectsAtHand, reachOf, readyUnits, shownFrame, store, targets, unitOf, views } from "./store.js";
import { umpireGestures } from "./umpire.js";

const map = theMap();
const log = new Log(byId("log"), store.scene);

/** Where the selected unit may go, and what has been drafted for it. */
function drawRoom() {
  const { scene, frame, mode, draft } = store;
  const unit = unitOf(store.selected);
  const option = pickedOption();
  if (option) return [drawOutline(scene, `pointed ${colourOf(scene, option.side)}`, option.outline)];
  if (!unit) return [];
  if (!unit.figures.length) return drawZone(scene, frame, unit.id);
  return [drawReach(reachOf(mode)), ...(draft ? drawChoice(scene, unit, draft) : [])];
}

function drawTable() {
  const { scene, levels, busy, since, tool, ruling } = store;
  const [selected, picked] = ruling ? [ruling.unit, ruling.figures] : [store.selected, store.picked];
  close();
  const ringed = [...targets(), ...objectsAtHand()];
  map.draw(shownFrame(), { levels, picked, targets: ringed, ready: readyUnits(), selected: busy ? null : selected });
  fill(map.layers.underlay, !busy && [drawTracks(scene, since.tracks), drawRoom()]);
  fill(map.layers.reach, !busy && drawReach(reachOf(store.mode))); // again, as a short reach lies under the figures
  if (busy) renderPage({ "#ground": null });
  if (tool !== "ruler") fill(map.layers.ruler);
  map.dataset.tool = tool;
  renderPage({
    "#sight": { "aria-pressed": tool === "sight" },
    "#ruler": { "aria-pressed": tool === "ruler" },
    "#undo": { hidden: !store.seats.length, "aria-disabled": busy || !store.canUndo, title: store.whyNoUndo },
  });
}

map.setScene(store.scene);
listen(map, store.company.umpire ? umpireGestures : gestures);
wireZoom(map);
addEventListener("keydown", onKey);
for (const view of [
  drawTable,
  drawCard,
  drawNews,
  drawHappenings,
  drawGoalsPanel,
  drawForcesPanel,
  drawOrders,
  drawGuide,
  drawCompany,
  dismissOldRefusal,
])
  views.add(view);
views.add(() => log.show(store.log));
renderPage({ "#undo": undo, "#show-briefing": showBriefing, "#show-options": () => showOptions(KEYS) });
renderPage({ "#peek": togglePeeking, "#trouble": dismissRefusal, "#happenings button": dismissHappenings });
for (const tool of ["sight", "ruler"]) byId(tool).addEventListener("click", () => toggleTool(tool));
recoverBy(recover);
taps.addEventListener("change", markBusy);
goLive();
const isLesson = new URLSearchParams(location.search).get("guide") === "lesson";
if (store.guided) setGuided(true); // so that it is on when the game is opened again
await settle({});
if (isLesson) showBriefing();
