// The other people at the game: who is there, whose move it is, and proposals to resign or rewind.
/** @import {Line, ShownSeat} from "answers" */
import { ask, report } from "../shared/api.js";
import { classes, fill, h, sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { presenceOf } from "../shared/seats/presence.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { submit } from "./commands.js";
import { gamePath, isAwaited, sideOf, store, update } from "./store.js";

const TITLE = document.title;
let fetchingLog = false;
let asked = false; // a proposal is on show
let lastAskedAt = -1; // the revision; word that it is off is up only until the next
/** As it was then. A rewinding brings a new one. @type {Line | undefined} */
let lastRuling;

/** For the panel of orders, while it is somebody else's move. */
export function waitingText() {
  const awaited = store.company.seats.filter((seat) => seat.awaited);
  const empty = awaited.every((seat) => !seat.bot && !seat.holders);
  const players = awaited.map((seat) => seat.name).join(", ");
  return empty
    ? _("Waiting for: {players}. Nobody has taken that seat yet.", { players })
    : _("Waiting for: {players}", { players });
}

/** @param {ShownSeat} seat */
function seatRow(seat) {
  const here = seat.present > 0 || Boolean(seat.bot);
  const look = classes(sideOf(seat.side)?.colour, seat.awaited && "awaited", here && "here");
  return h("li", { class: look, "data-seat": seat.number }, h("b", {}, seat.name), h("small", {}, presenceOf(seat)));
}

function drawProposal() {
  const { proposal } = store.company;
  const dismiss = () => renderPage({ "#proposal": null });
  if (!proposal && !asked && store.revision !== lastAskedAt) dismiss();
  if (!proposal && (!asked || store.busy)) return;
  const ruling = store.log.findLast((line) => line.tone === "ruling");
  const carried = Boolean(store.frame.verdict) || ruling !== lastRuling;
  [asked, lastRuling, lastAskedAt] = [Boolean(proposal), ruling, store.revision];
  if (!proposal)
    return renderPage({ "#proposal": carried ? null : fromTemplate("proposal-off-panel", { button: dismiss }) });
  const { id, text, remark, yours, waiting, mayDecline } = proposal;
  const answer = (/** @type {boolean} */ agree) => () => submit("answers", { proposal: id, agree });
  const panel = fromTemplate("proposal-panel", {
    p: [h("b", {}, text), remark && ` “${remark}”`],
    ".hint": !yours && _("Waiting for: {players}", { players: waiting }),
    "#agree": yours && answer(true),
    "#decline": mayDecline && { onclick: answer(false), content: yours ? _("Decline") : _("Call it off") },
  });
  renderPage({ "#proposal": panel });
}

/** The seats' log has no revisions, so its new lines come only with the whole log. */
async function fetchSeatLog() {
  const shown = () => store.log.filter((line) => line.tone === "seat").length;
  if (fetchingLog || store.busy || shown() >= store.company.logged) return;
  fetchingLog = true;
  const answer = await ask(`${gamePath}/changes?since=-1`).catch(() => sleep(2000));
  fetchingLog = false;
  if (answer?.revision === store.revision && !store.busy) update({ log: answer.log });
  else if (answer) setTimeout(fetchSeatLog, 500);
}

/** For the server's owner, at a game that another browser plays at one screen. */
function sitDown() {
  const seat = store.company.seats.find((each) => !each.bot);
  ask(`${gamePath}/seats/${seat?.number}`, {}).then(() => location.reload(), report);
}

export function drawCompany() {
  const { company } = store;
  drawProposal();
  fetchSeatLog();
  if (!company.linked)
    return renderPage({ "#company": store.seats.length ? null : fromTemplate("stranger-panel", { "#sit": sitDown }) });
  const listed = company.seats.filter((seat) => seat.role === "player" || seat.holders);
  renderPage({ "#company": fromTemplate("company-panel", { ul: listed.map(seatRow), a: company.host }) });
  const waiting = document.getElementById("waiting");
  if (waiting) fill(waiting, waitingText());
  document.title = isAwaited() || company.proposal?.yours ? `● ${_("Your move")} · ${TITLE}` : TITLE;
}
