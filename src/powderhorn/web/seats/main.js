// The host's page of links: one for each seat, with who has taken it.
/** @import {Scene, ShownCompany, ShownSeat} from "answers" */
import { visit } from "../shared/address.js";
import { ask, needed, report } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { colourOf, troopsOf } from "../shared/map/figures.js";
import { sendOldLinks } from "../shared/old-storage.js";
import { latestOnly } from "../shared/questions.js";
import { keepingFocus } from "../shared/redrawing.js";
import { linkBox } from "../shared/seats/link.js";
import { presenceOf } from "../shared/seats/presence.js";
import { stayConnected } from "../shared/socket.js";
import { renderPage } from "../shared/templates.js";

const { game = "", address = "" } = document.body.dataset;
const path = `/games/${game}`;
const base = address || location.origin;
/** @type {{scene: Scene}} */
const { scene } = await needed(() => ask(path));

/** @param {ShownSeat} seat */
async function relink(seat) {
  if (seat.holders && !confirm(_("Whoever has this seat loses it, until they open the new link. Go on?"))) return;
  await ask(`${path}/seats/${seat.number}/link`, {}).then(draw, report);
}

async function addUmpire() {
  const question = _("An umpire sees every hidden marker, and can move figures. The log tells all the players. Go on?");
  if (confirm(question)) await ask(`${path}/umpire`, {}).then(draw, report);
}

/** @param {ShownSeat} seat */
async function sitDown(seat) {
  if (seat.holders && !confirm(_("Somebody holds this seat. The log will say that you took it too. Go on?"))) return;
  await ask(`${path}/seats/${seat.number}`, {}).then(() => visit(path), report);
}

/**
 * @param {ShownSeat} seat
 * @param {ShownCompany} company
 * @param {string | undefined} token
 */
function row(seat, company, token) {
  const units = troopsOf(scene, seat.side ?? "").filter(([id]) => company.commanders[id] === seat.number);
  /** @type {Record<string, string>} */
  const about = {
    player: units.map(([, spec]) => spec.name).join(", "),
    spectator: _("Any number may watch. They see nothing that is hidden."),
    umpire: _("Sees everything, and can move or remove figures. Each ruling is logged."),
  };
  const maySit = company.seats.every((own) => !own.yours || own.role === "spectator" || own.side === seat.side);
  const controls = [
    ...(token ? linkBox(`${base}/join#${token}`, seat.name) : [h("small", {}, _("This seat's link was not kept."))]),
    maySit && !seat.yours && seat.role !== "spectator" && button(_("Sit here"), () => sitDown(seat), { class: "sit" }),
    button(_("New link"), () => relink(seat), { class: "plain" }),
  ];
  return h(
    "li",
    { class: colourOf(scene, seat.side), id: `seat-${seat.number}` },
    h("h2", {}, seat.name, " ", h("small", {}, presenceOf(seat))),
    about[seat.role] && h("p", {}, about[seat.role]),
    company.host && !seat.bot && h("div", { class: "link" }, controls),
  );
}

/** @returns {Promise<{company: ShownCompany, tokens: Record<number, string>}>} */
async function seating() {
  const company = await ask(`${path}/seats`);
  return { company, tokens: company.host ? await ask(`${path}/links`) : {} };
}

/** @param {Awaited<ReturnType<typeof seating>>} seating */
function show({ company, tokens }) {
  const rows = company.seats.map((seat) => row(seat, company, tokens[seat.number]));
  const mayAdd = company.host && !company.seats.some((seat) => seat.role === "umpire");
  keepingFocus(() => renderPage({ "#seats": rows, "#add-umpire": mayAdd }));
}

const askLatest = latestOnly();
const draw = () => askLatest(seating, show, report);

renderPage({ "#local": !address, "#add-umpire": addUmpire });
await sendOldLinks(game);
await draw();
stayConnected(path, { news: ({ seats }) => seats && draw(), lost: () => {} });
