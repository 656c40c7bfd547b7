// The home page: a small map of each battle, opening files, and deleting old games and drafts.
import { ask, complain, make, report, untilHeard } from "../shared/api.js";
import { byId, onFile } from "../shared/dom.js";
import { copyDraft, currentDraft, deleteDraft, isWaiting, PAGES, uploadDraft } from "../shared/drafts/drafts.js";
import { _ } from "../shared/i18n.js";
import { BattleMap } from "../shared/map/map.js";

for (const element of document.querySelectorAll("button[data-delete]")) {
  element.addEventListener("click", async () => {
    if (!confirm(element.getAttribute("data-question") ?? _("Delete this game for good?"))) return;
    const game = element.getAttribute("data-delete") ?? "";
    const deleted = ask(`/games/${game}`, undefined, "DELETE");
    await deleted.then(() => location.reload(), report);
  });
}

async function learn() {
  const scenario = byId("learn").dataset.scenario;
  const { scene } = await ask(`/scenarios/${scenario}`);
  const players = { [scene.sides[0].id]: "human", [scene.sides[1].id]: "scripted" };
  const { id } = await make("/games", { scenario, players });
  location.assign(`/games/${id}?guide`);
}

byId("learn").addEventListener("click", () => learn().catch(complain));

for (const element of document.querySelectorAll("button[data-discard]")) {
  element.addEventListener("click", async () => {
    if (!confirm(element.getAttribute("data-question") ?? "")) return;
    await deleteDraft(element.getAttribute("data-discard") ?? "").then(() => location.reload(), report);
  });
}

for (const element of document.querySelectorAll("button[data-copy]")) {
  element.addEventListener("click", () =>
    currentDraft(element.getAttribute("data-copy") ?? "")
      .then(copyDraft)
      .then(() => location.reload(), report),
  );
}

// Changes that an editor's page had no time to save go first, so that nothing here leads to an older version.
for (const element of document.querySelectorAll("button[data-copy]")) {
  const id = element.getAttribute("data-copy") ?? "";
  if (isWaiting(id)) currentDraft(id).catch(complain);
  for (const link of document.querySelectorAll(`a[href*="/drafts/${id}/"]`)) {
    link.addEventListener("click", (event) => {
      if (!isWaiting(id)) return;
      event.preventDefault();
      currentDraft(id).then(() => location.assign(link.getAttribute("href") ?? ""), complain);
    });
  }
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
  const { scene, frame } = await untilHeard(() => ask(`/scenarios/${map.dataset.scenario}`));
  map.setScene(scene, true);
  map.draw(frame);
}
