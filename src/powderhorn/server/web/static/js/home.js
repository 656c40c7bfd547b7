// The home page: a small map of each battle, and deleting old games.
import { ask, report } from "./api.js";
import { byId } from "./dom.js";
import { _ } from "./i18n.js";
import { BattleMap } from "./map/map.js";
import { forgetTokens } from "./seats/tokens.js";

for (const element of document.querySelectorAll("button[data-delete]")) {
  element.addEventListener("click", async () => {
    if (!confirm(element.getAttribute("data-question") ?? _("Delete this game for good?"))) return;
    const game = element.getAttribute("data-delete") ?? "";
    const deleted = ask(`/games/${game}`, undefined, "DELETE").then(() => forgetTokens(game));
    await deleted.then(() => location.reload(), report);
  });
}

byId("learn").addEventListener("click", async () => {
  const scenario = byId("learn").dataset.scenario;
  const { scene } = await ask(`/scenarios/${scenario}`);
  const players = { [scene.sides[0].id]: "human", [scene.sides[1].id]: "scripted" };
  await ask("/games", { scenario, players }).then(({ id }) => location.assign(`/games/${id}?guide`), report);
});

const picker = /** @type {HTMLInputElement} */ (byId("record"));
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) await ask("/records", file).then(({ id }) => location.assign(`/games/${id}/replay`), report);
  picker.value = "";
});

for (const map of document.querySelectorAll("battle-map")) {
  if (!(map instanceof BattleMap)) continue;
  const { scene, frame } = await ask(`/scenarios/${map.dataset.scenario}`);
  map.setScene(scene, true);
  map.draw(frame);
}
