// The pictures of the battles that a force can be taken to. One that can't be had is left blank.
import { ask } from "../shared/api.js";
import { BattleMap } from "../shared/map/map.js";

for (const map of [...document.querySelectorAll("battle-map")].filter((each) => each instanceof BattleMap)) {
  const picture = await ask(map.dataset.picture ?? "").catch(() => null);
  if (!picture) continue;
  map.setScene(picture.scene, true);
  map.draw(picture.frame);
}
