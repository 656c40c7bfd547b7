// The home page: a small map of each battle, opening files, and deleting old games and drafts.
import { ask, complain, report } from "./api.js";
import { byId, onFile } from "./dom.js";
import { _ } from "./i18n.js";
import { BattleMap } from "./map/map.js";
import { copyDraft, deleteDraft, PAGES, uploadDraft } from "./workshop/drafts.js";

for (const element of document.querySelectorAll("button[data-delete]")) {
  element.addEventListener("click", async () => {
    if (!confirm(element.getAttribute("data-question") ?? _("Delete this game for good?"))) return;
    const game = element.getAttribute("data-delete") ?? "";
    const deleted = ask(`/games/${game}`, undefined, "DELETE");
    await deleted.then(() => location.reload(), report);
  });
}

byId("learn").addEventListener("click", async () => {
  const scenario = byId("learn").dataset.scenario;
  const { scene } = await ask(`/scenarios/${scenario}`);
  const players = { [scene.sides[0].id]: "human", [scene.sides[1].id]: "scripted" };
  await ask("/games", { scenario, players }).then(({ id }) => location.assign(`/games/${id}?guide`), report);
});

for (const element of document.querySelectorAll("button[data-discard]")) {
  element.addEventListener("click", async () => {
    if (!confirm(element.getAttribute("data-question") ?? "")) return;
    await deleteDraft(element.getAttribute("data-discard") ?? "").then(() => location.reload(), report);
  });
}

for (const element of document.querySelectorAll("button[data-copy]")) {
  element.addEventListener("click", () =>
    ask(`/drafts/${element.getAttribute("data-copy")}`)
      .then(copyDraft)
      .then(() => location.reload(), report),
  );
}

onFile("import", "record", (file) =>
  ask("/records", file).then(({ id }) => location.assign(`/games/${id}/replay`), complain),
);
onFile("open", "own-file", (file) =>
  uploadDraft(file).then(({ id, kind }) => location.assign(`${PAGES[kind]}/${id}`), complain),
);

byId("home").inert = false; // its buttons do nothing until now

for (const map of document.querySelectorAll("battle-map")) {
  if (!(map instanceof BattleMap)) continue;
  const { scene, frame } = await ask(`/scenarios/${map.dataset.scenario}`);
  map.setScene(scene, true);
  map.draw(frame);
}
