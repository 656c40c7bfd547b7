// Hears that the game has changed elsewhere, and shows it as soon as the player's hands are free.
/** @import {LiveNews} from "answers" */
import { isSite } from "../shared/address.js";
import { ask, isPassing, report, Trouble } from "../shared/api.js";
import { sleep } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { onWaking } from "../shared/lifecycle.js";
import { stayConnected } from "../shared/socket.js";
import { renderPage } from "../shared/templates.js";
import { takeIn } from "./commands.js";
import { drawCompany } from "./other-players.js";
import { gamePath, store, views } from "./store.js";

const RETRY_AFTER = 2000; // milliseconds
let seatsChanged = false;
/** After any break the server may have been put back to a backup, and an equal revision then proves nothing. */
let inDoubt = false;
let asking = false;
/** The changes that came with the latest news. @type {LiveNews} */
let sent = {};

/** @param {Pick<typeof store, "revision" | "frame" | "log">} game */
const looksOf = ({ revision, frame, log }) => JSON.stringify([revision, frame, log]);

async function catchUp() {
  if (asking || store.busy || (store.heard <= store.revision && !seatsChanged && !inDoubt)) return;
  const [since, told, whole] = [store.revision, store.heard, inDoubt];
  const atHand = !seatsChanged && !whole && sent.since === since && sent.changes;
  [asking, seatsChanged, inDoubt, sent] = [true, false, false, {}];
  const answer = atHand || (await ask(`${gamePath}/changes?since=${whole ? -1 : since}`).catch((trouble) => trouble));
  if (answer instanceof Trouble && !isPassing(answer)) {
    store.heard = -1;
    report(answer);
  } else if (answer instanceof Trouble || store.busy || store.revision !== since) {
    // It has failed, or the player's own order has overtaken it.
    [seatsChanged, inDoubt] = [true, inDoubt || whole];
    if (answer instanceof Trouble) await sleep(RETRY_AFTER);
  } else {
    if (store.heard === told) store.heard = answer.revision; // lower, after a backup has been put back
    if (whole ? looksOf(answer) !== looksOf(store) : answer.revision !== since) await takeIn(async () => answer);
    else {
      store.company = answer.company;
      drawCompany();
    }
  }
  asking = false;
  catchUp();
}

export function goLive() {
  views.add(() => setTimeout(catchUp));
  onWaking(() => {
    inDoubt = true;
    catchUp();
  });
  if (!store.company.linked || isSite) return; // a backup may have brought such a game there
  let broken = false;
  stayConnected(gamePath, {
    news(notice) {
      renderPage({ "#connection": null });
      [inDoubt, broken] = [inDoubt || broken, false];
      store.heard = notice.revision ?? store.heard;
      seatsChanged ||= Boolean(notice.seats);
      sent = notice;
      catchUp();
    },
    lost(forGood) {
      broken = true;
      if (forGood) [store.heard, seatsChanged, inDoubt] = [-1, false, false];
      const text = forGood
        ? _("This browser's seat has been given a new link, or the game was deleted.")
        : _("The connection is lost. Trying again; every order so far is saved.");
      renderPage({ "#connection": text });
    },
  });
}
