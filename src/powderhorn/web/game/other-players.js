// The other people at the game: who is there, whose move it is, and proposals to resign or rewind.
/** @import {Line, Seat} from "../shared/types.js" */
import { ask, report } from "../shared/api.js";
import { button, byId, classes, fill, h, sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { presenceOf } from "../shared/seats/presence.js";
import { takeIn } from "./commands.js";
import { confirmed } from "./dialogs.js";
import { gamePath, isAwaited, sideOf, store, update } from "./store.js";

const TITLE = document.title;
let fetchingLog = false;
let asked = false; // a proposal is on show
/** As it was then. A rewinding brings a new one. @type {Line | undefined} */
let lastRuling;

/**
 * @param {string} route
 * @param {object} body
 */
async function send(route, body) {
  while (store.busy) await sleep(100); // somebody's order is being shown
  return takeIn(() => ask(`${gamePath}/${route}`, { revision: store.revision, ...body }));
}

/** For the panel of orders, while it is somebody else's move. */
export function waitingText() {
  const awaited = store.company.seats.filter((seat) => seat.awaited);
  const empty = awaited.every((seat) => !seat.bot && !seat.holders);
  const players = awaited.map((seat) => seat.name).join(", ");
  return empty
    ? _("Waiting for: {players}. Nobody has taken that seat yet.", { players })
    : _("Waiting for: {players}", { players });
}

/** @param {Seat} seat */
function seatRow(seat) {
  const look = classes(
    sideOf(seat.side)?.colour,
    seat.awaited && "awaited",
    (seat.present > 0 || !!seat.bot) && "here",
  );
  return h("li", { class: look, "data-seat": seat.number }, h("b", {}, seat.name), h("small", {}, presenceOf(seat)));
}

function drawProposal() {
  const { proposal } = store.company;
  const panel = byId("proposal");
  const carried = !!store.frame.verdict || store.log.findLast((line) => line.tone === "ruling") !== lastRuling;
  if (!proposal && (!asked || store.busy)) return;
  panel.hidden = !proposal && carried;
  asked = !!proposal;
  lastRuling = store.log.findLast((line) => line.tone === "ruling");
  if (!proposal) {
    const dismiss = button(_("Close"), () => panel.toggleAttribute("hidden", true));
    fill(
      panel,
      h("p", {}, _("The proposal is off: somebody declined it, or the game moved on.")),
      h("div", { class: "buttons" }, dismiss),
    );
    return;
  }
  const answer = (/** @type {boolean} */ agree) => () => send("answers", { proposal: proposal.id, agree });
  fill(
    panel,
    h("p", {}, h("b", {}, proposal.text), proposal.remark && ` “${proposal.remark}”`),
    !proposal.yours && h("p", { class: "hint" }, _("Waiting for: {players}", { players: proposal.waiting })),
    h(
      "div",
      { class: "buttons" },
      proposal.yours && button(_("Agree"), answer(true), { id: "agree", class: "primary" }),
      proposal.mayDecline && button(proposal.yours ? _("Decline") : _("Call it off"), answer(false), { id: "decline" }),
    ),
  );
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
function offerSeat() {
  const seat = store.company.seats.find((each) => !each.bot);
  const take = () => ask(`${gamePath}/seats/${seat?.number}`, {}).then(() => location.reload(), report);
  return [
    h("p", {}, _("This game is another browser's. You can play it too, and its log will say so.")),
    button(_("Sit here"), take, { id: "sit", class: "primary" }),
  ];
}

export function drawCompany() {
  const { company } = store;
  const panel = byId("company");
  panel.hidden = !company.linked && store.seats.length > 0;
  drawProposal();
  fetchSeatLog();
  if (!company.linked) return fill(panel, !panel.hidden && offerSeat());
  const listed = company.seats.filter((seat) => seat.role === "player" || seat.holders);
  fill(
    panel,
    h("h2", {}, _("At the table")),
    h("ul", {}, listed.map(seatRow)),
    company.host && h("a", { href: `${gamePath}/seats` }, _("Links to the seats")),
  );
  const waiting = document.getElementById("waiting");
  if (waiting) fill(waiting, waitingText());
  document.title = isAwaited() || company.proposal?.yours ? `● ${_("Your move")} · ${TITLE}` : TITLE;
}

export async function resign() {
  const fellows = store.company.seats.filter((seat) => seat.side === store.frame.seat && !seat.yours && seat.holders);
  const text = fellows.length
    ? _("Your side loses the battle, if its other players agree.")
    : _("Your side loses the battle, and it can't be taken back.");
  const title = h("h2", {}, _("Resign for: {side}?", { side: sideOf(store.frame.seat)?.name ?? "" }));
  if (await confirmed(_("Resign"), [title, h("p", {}, text)])) await send("proposals", { kind: "resign" });
}

export async function rewind() {
  /** @type {{step: number, label: string}[] | undefined} */
  const moments = await ask(`${gamePath}/moments`).catch(report);
  if (!moments?.length) return;
  const { company } = store;
  const options = moments.map(({ step, label }) => h("option", { value: step }, label));
  const [choice, remark] = [h("select", { id: "moment" }, options), h("input", { maxlength: 200 })];
  const asks = company.linked && !company.umpire;
  const content = [
    h("h2", {}, _("Rewind the game")),
    h("p", {}, _("Later orders are dropped, and the dice and cards fall anew. The log says that it was rewound.")),
    asks && h("p", {}, _("Every other player must agree. An empty seat is waited for.")),
    h("label", { class: "setting" }, _("Go back to"), choice),
    company.linked && h("label", { class: "setting" }, _("Reason"), remark),
  ];
  if (await confirmed(asks ? _("Ask to rewind") : _("Rewind"), content)) {
    await send("proposals", { kind: "rewind", step: Number(choice.value), remark: remark.value });
  }
}
