// A finished run's page: its findings, and the way to the replay viewer.
import { make, report } from "../shared/api.js";
import { drawFindings } from "./drawing.js";

drawFindings();
for (const button of document.querySelectorAll("[data-watch]")) {
  button.addEventListener("click", () => {
    const path = `/lab/runs/${document.body.dataset.run}/games/${button.getAttribute("data-watch")}`;
    make(path, {}).then(({ id }) => location.assign(`/games/${id}/replay`), report);
  });
}
