// The home page: a small map of each battle, and deleting old games.
import { ask, report } from "./api.js";
import { _ } from "./i18n.js";
import { BattleMap } from "./map/map.js";

for (const element of document.querySelectorAll("button[data-delete]")) {
  element.addEventListener("click", async () => {
    if (!confirm(_("Delete this game for good?"))) return;
    const path = `/games/${element.getAttribute("data-delete")}`;
    await ask(path, undefined, "DELETE").then(() => location.reload(), report);
  });
}

for (const map of document.querySelectorAll("battle-map")) {
  if (!(map instanceof BattleMap)) continue;
  const { scene, frame } = await ask(`/scenarios/${map.dataset.scenario}`);
  map.setScene(scene, true);
  map.draw(frame);
}
