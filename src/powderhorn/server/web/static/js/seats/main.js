// The host's page of links: one for each seat, with who has taken it.
/** @import {Company, Scene, Seat} from "../types.js" */
import { ask, report } from "../api.js";
import { button, byId, fill, h, keepingFocus } from "../dom.js";
import { _ } from "../i18n.js";
import { colourOf } from "../map/figures.js";
import { stayConnected } from "../socket.js";
import { presenceOf } from "./presence.js";
import { keepTokens, tokensOf } from "./tokens.js";

const { game = "", address = "" } = document.body.dataset;
const path = `/games/${game}`;
const tokens = tokensOf(game);
const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const base = (onLoopback && address) || location.origin;
/** @type {{scene: Scene}} */
const { scene } = await ask(path);

/** @param {HTMLInputElement} box */
async function copy(box) {
  box.select();
  // The clipboard's own API is there only over HTTPS.
  const copied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) fill(byId("copied"), _("The link is copied."));
}

/** @param {Seat} seat */
async function relink(seat) {
  if (seat.holders && !confirm(_("Whoever has this seat loses it, until they open the new link. Go on?"))) return;
  const link = await ask(`${path}/seats/${seat.number}/link`, {}).catch(report);
  if (!link) return;
  tokens[seat.number] = link.token;
  keepTokens(game, [link]);
  await draw();
}

/** @param {string} token */
function sitDown(token) {
  return ask("/seats", { token, also: true }).then(() => location.assign(path), report);
}

/**
 * @param {Seat} seat
 * @param {Company} company
 */
function row(seat, company) {
  const token = tokens[seat.number];
  const units = Object.entries(scene.units)
    .filter(([id, spec]) => company.commanders[id] === seat.number && spec.badge !== "marker")
    .map(([, spec]) => spec.name);
  /** @type {Record<string, string>} */
  const about = {
    player: units.join(", "),
    spectator: _("Any number may watch. They see nothing that is hidden."),
    umpire: _("Sees everything, and can move or remove figures. Each ruling is logged."),
  };
  const box = h("input", { readonly: true, value: `${base}/join#${token}`, "aria-label": seat.name });
  const maySit = company.seats.every((own) => !own.yours || own.role === "spectator" || own.side === seat.side);
  const controls = [
    token ? box : h("small", {}, _("This browser has not kept the link.")),
    token && button(_("Copy"), () => copy(box)),
    token &&
      maySit &&
      !seat.yours &&
      seat.role !== "spectator" &&
      button(_("Sit here"), () => sitDown(token), { class: "sit" }),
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

async function draw() {
  /** @type {Company | undefined} */
  const company = await ask(`${path}/seats`).catch(report);
  if (!company) return;
  const rows = company.seats.map((seat) => row(seat, company));
  keepingFocus(() => fill(byId("seats"), rows));
}

byId("local").hidden = !onLoopback || !!address;
await draw();
stayConnected(path, { news: ({ seats }) => seats && draw(), lost: () => {} });
