// In a game by links: hears that others have acted, and shows it as soon as the player's hands are free.
/** @import {Tidings} from "../socket.js" */
import { ask } from "../api.js";
import { byId, fill, sleep } from "../dom.js";
import { _ } from "../i18n.js";
import { stayConnected } from "../socket.js";
import { takeIn } from "./commands.js";
import { drawCompany } from "./company.js";
import { gamePath, store, subscribe } from "./store.js";

const RETRY_AFTER = 2000; // milliseconds
let heard = -1; // the latest revision that the server has told of
let seatsChanged = false;
let asking = false;
/** The changes that came with the latest news. @type {Tidings} */
let sent = {};

async function catchUp() {
  if (asking || store.busy || (heard <= store.revision && !seatsChanged)) return;
  const since = store.revision;
  const told = heard;
  const atHand = !seatsChanged && sent.since === since && sent.changes;
  [asking, seatsChanged, sent] = [true, false, {}];
  const answer = atHand || (await ask(`${gamePath}/changes?since=${since}`).catch(() => null));
  if (!answer) {
    seatsChanged = true;
    await sleep(RETRY_AFTER);
  } else if (store.busy || store.revision !== since) {
    seatsChanged = true; // the player's own order has overtaken it
  } else if (answer.revision === since) {
    store.company = answer.company;
    drawCompany();
  } else {
    await takeIn(async () => answer);
  }
  if (answer && heard === told) heard = answer.revision; // lower, if the server has been put back to a backup
  asking = false;
  catchUp();
}

/** @param {string | null} text */
function showConnection(text) {
  byId("connection").hidden = !text;
  fill(byId("connection"), text);
}

export function goLive() {
  subscribe(() => setTimeout(catchUp));
  stayConnected(gamePath, {
    news(tidings) {
      showConnection(null);
      heard = tidings.revision ?? heard;
      seatsChanged ||= Boolean(tidings.seats);
      sent = tidings;
      catchUp();
    },
    lost(forGood) {
      if (forGood) [heard, seatsChanged] = [-1, false];
      showConnection(
        forGood
          ? _("This browser's seat has been given a new link, or the game was deleted.")
          : _("The connection is lost. Trying again; every order so far is saved."),
      );
    },
  });
}
