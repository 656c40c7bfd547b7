// A finished run's page: its findings and its advice, and the way to the replay viewer.
import { visit } from "../shared/address.js";
import { make, report } from "../shared/api.js";
import { onButtons } from "../shared/dom.js";
import { wireAdvice } from "./advice.js";
import { drawFindings } from "./drawing.js";

wireAdvice();
drawFindings();
const games = `/lab/runs/${document.body.dataset.run}/games`;
onButtons("watch", (game) => make(`${games}/${game}`, {}).then(({ id }) => visit(`/games/${id}/replay`), report));
