// The game's page: joins the store to its views, and the pointer to the commands.
import { byId, fill } from "../dom.js";
import { theMap } from "../map/map.js";
import { drawEdge, drawReach, drawZone } from "../map/marks.js";
import { settle } from "./commands.js";
import { showBriefing } from "./dialogs.js";
import { hands } from "./gestures.js";
import { drawLog } from "./log.js";
import { drawOrders } from "./orders.js";
import { listen } from "./pointer.js";
import { close } from "./popover.js";
import { drawCard, drawForcesPanel } from "./status.js";
import { reachOf, readyUnits, store, subscribe, unitOf } from "./store.js";

const map = theMap();

/** Where the selected unit may go. */
function drawRoom() {
  const { scene, mode, busy } = store;
  const unit = unitOf(store.selected);
  if (!unit || busy) return null;
  const { side, edge } = scene.units[unit.id];
  if (unit.status === "unplaced") return drawZone(scene, unit.id);
  if (unit.status === "arriving" && edge) return drawEdge(scene, side, edge);
  return drawReach(reachOf(mode));
}

function drawTable() {
  const { frame, levels, picked, menu, busy } = store;
  const targets = Object.entries(menu?.targets ?? {}).flatMap(([id, choices]) =>
    choices.some((c) => c.order) ? [id] : [],
  );
  close();
  map.draw(frame, { levels, picked, targets, ready: readyUnits(), selected: busy ? null : store.selected });
  fill(map.layers.underlay, drawRoom());
}

map.setScene(store.scene);
listen(map, hands);
for (const view of [drawTable, drawCard, drawForcesPanel, drawOrders, drawLog]) subscribe(view);
byId("zoom-in").addEventListener("click", () => map.camera.zoomBy(1.4));
byId("zoom-out").addEventListener("click", () => map.camera.zoomBy(1 / 1.4));
byId("zoom-fit").addEventListener("click", () => map.camera.fit());
byId("show-briefing").addEventListener("click", showBriefing);
await settle({});
