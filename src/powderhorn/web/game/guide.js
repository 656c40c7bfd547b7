// The guided game: one thing to try at a time, pointed out on the table, and each rule as it first comes up.
/** @import {Offer} from "./store.js" */
import { byId, fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { circle, polyline } from "../shared/map/shapes.js";
import { remember } from "../shared/storage.js";
import { fromTemplate, renderPage } from "../shared/templates.js";
import { adviseButtons } from "./advised-buttons.js";
import { stepFor } from "./guide-steps.js";
import { lesson } from "./lessons.js";
import { advice, select } from "./selection.js";
import { guideKey, isAwaited, isPaused, store, unitOf, update } from "./store.js";

/** @type {{revision: number, choice?: Offer}} */
let advised = { revision: -1 };
let shownAt = -1; // the revision whose ring has been brought into view

/** While there is no advice to follow. */
function idleWords() {
  if (store.busy || !isAwaited()) return _("Watch the table. Your move will come.");
  if (isPaused()) return _("Press “Go on” to turn the next card, or take your last order back.");
  return store.frame.awaited.kind === "choose" ? _("Pick one of the outlined places, and confirm it.") : _("Your move");
}

/** @param {boolean} guided */
export function setGuided(guided) {
  remember(guideKey, guided ? { on: true } : {});
  if (location.search) history.replaceState(null, "", location.pathname);
  update({ guided });
}

export function drawGuide() {
  const { guided, busy, revision, frame } = store;
  const deciding = guided && !busy && isAwaited() && ["deploy", "action"].includes(frame.awaited.kind);
  if (deciding && advised.revision !== revision) {
    advised = { revision };
    advice().then((choice) => {
      if (advised.revision === revision) advised = { revision: choice ? revision : -1, choice };
      const unit = choice?.order?.unit ?? choice?.order?.deploy ?? choice?.order?.reveal;
      if (typeof unit === "string" && unit !== store.selected) select(unit);
      else if (choice) drawGuide();
    });
  }
  const choice = deciding ? advised.choice : undefined;
  const { words, way = [], buttons = [] } = (choice && stepFor(choice)) ?? { words: idleWords() };
  const ring = way.at(-1);
  if (ring && way.length === 1 && shownAt !== revision && store.menu) {
    shownAt = revision;
    theMap().camera.bringIntoView(ring);
  }
  fill(theMap().layers.guide, way.length > 1 && polyline("beacon", way), ring && circle("beacon", ring, 2));
  // Not before the advice has picked the unit, or a lesson would count as given after a flash.
  const teaching = choice && (store.menu || !unitOf(store.selected)?.figures.length);
  const panel = () =>
    fromTemplate("guide-panel", {
      b: words,
      ".reason": choice?.reason || null,
      ".lesson": Boolean(teaching) && lesson(),
      button: () => setGuided(false),
    });
  renderPage({ "#guide": guided && !frame.verdict && panel() });
  adviseButtons(buttons, byId("orders"));
}
