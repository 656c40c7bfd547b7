// Small pictures of tables. Each `battle-map` names the route of its own in `data-picture`.
import { ask, untilHeard } from "../api.js";
import { BattleMap } from "./map.js";

/** One that can't be had is left blank: opening the thing itself says what is wrong with it. @param {BattleMap} map */
async function drawPicture(map) {
  const picture = await untilHeard(() => ask(map.dataset.picture ?? "")).catch(() => null);
  if (!picture) return;
  map.setScene(picture.scene, true);
  map.draw(picture.frame);
  map.camera.centre = picture.frame.guns[0]?.at ?? picture.scene.buildings[0]?.box.at ?? map.camera.centre;
  map.camera.show();
  map.parentElement?.querySelector(".facts")?.append(picture.facts);
}

export async function drawPictures() {
  for (const map of document.querySelectorAll("battle-map")) if (map instanceof BattleMap) await drawPicture(map);
}
