// The wait for a run. The page is loaded again when it is over, and then holds its report.
/** @import {RunProgress} from "answers" */
import { ask, isPassing, isSilence, report, Trouble } from "../shared/api.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { renderPage } from "../shared/templates.js";

const EVERY = 400; // milliseconds
const path = `/lab/runs/${document.body.dataset.run}`;
const stop = document.querySelector("#stop");
/** The first games are no guide to the pace, as the workers were still starting. @type {RunProgress | null} */
let first = null;

/** @param {RunProgress} now */
function timeLeft({ state, played, planned, seconds }) {
  if (state === "stopping" || played === planned) return _("Writing the report…");
  if (!first || played <= first.played || seconds - first.seconds < 1) return "";
  const left = Math.ceil(((planned - played) * (seconds - first.seconds)) / (played - first.played));
  return _("Time left: about {time}", { time: `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` });
}

/** @param {RunProgress} now */
function show(now) {
  if (now.played) first ??= now;
  const played = _("Games played: {played} of {planned}", { played: now.played, planned: now.planned });
  renderPage({ "#bar": { value: now.played }, "#played": played, "#left": timeLeft(now) });
  stop?.toggleAttribute("disabled", now.state !== "running");
}

async function follow() {
  try {
    /** @type {RunProgress} */
    const now = await ask(path);
    if (!["running", "stopping"].includes(now.state)) return location.reload();
    report(null);
    show(now);
    setTimeout(follow, EVERY);
  } catch (trouble) {
    first = null; // the pace is measured afresh
    report(
      isSilence(trouble)
        ? new Trouble(
            _("Powderhorn does not answer. If it was stopped, this run will go on when it is started again."),
            0,
          )
        : trouble,
    );
    if (isPassing(trouble)) setTimeout(follow, 5 * EVERY);
  }
}

stop?.addEventListener("click", () => ask(`${path}/stop`, {}).then(show, report));
if (stop) follow();
await ask(`${path}/scenario`).then((opening) => theMap().showOpening(opening), report);
