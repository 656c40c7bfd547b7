// The panel of goals, and the secrets that one of two friends at a screen may look at.
/** @import {Frame} from "answers" */
import { drawGoals } from "../../shared/goals/goals.js";
import { _ } from "../../shared/i18n.js";
import { isSame } from "../../shared/lists.js";
import { drawLine } from "../../shared/log.js";
import { renderPage } from "../../shared/templates.js";
import { isPeeking, shownFrame, sideOf, store, update } from "../store.js";

/** @param {Frame} frame */
function hasSecrets({ shared, objectives, places }) {
  return Boolean(shared) && !isSame([objectives, places], [shared?.objectives, shared?.places]);
}

export function drawGoalsPanel() {
  const { scene, frame } = store;
  const [peeking, side] = [isPeeking(), sideOf(frame.seat)?.name ?? ""];
  const rolls = peeking ? (frame.shared?.rolls ?? []) : [];
  renderPage({
    "#aims": drawGoals(scene, shownFrame()),
    "#peek": {
      hidden: !hasSecrets(frame),
      "aria-pressed": peeking,
      content: peeking ? _("Hide the secrets") : _("Show the secrets of: {side}", { side }),
    },
    "#secret-rolls": rolls.length > 0 && rolls.map((line) => drawLine(scene, line)),
  });
}

export const togglePeeking = () => update({ peeking: isPeeking() ? null : store.frame.seat });
