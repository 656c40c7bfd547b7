// The panel of goals, and the secrets that one of two friends at a screen may look at.
import { drawGoals } from "../../shared/goals/goals.js";
import { _ } from "../../shared/i18n.js";
import { drawLine } from "../../shared/log.js";
import { renderPage } from "../../shared/templates.js";
import { isPeeking, shownFrame, sideOf, store, update } from "../store.js";

// Both sides get the button, or it would tell which of them has a secret goal.
let offered = false;

export function drawGoalsPanel() {
  const { scene, frame } = store;
  const [peeking, side] = [isPeeking(), sideOf(frame.seat)?.name ?? ""];
  const rolls = peeking ? (frame.shared?.rolls ?? []) : [];
  if (!store.busy) offered = Boolean(frame.shared); // the frames of an animation don't say
  renderPage({
    "#aims": drawGoals(scene, shownFrame()),
    "#peek": {
      hidden: !offered,
      "aria-pressed": peeking,
      content: peeking ? _("Hide the secrets") : _("Show the secrets of: {side}", { side }),
    },
    "#secret-rolls": rolls.length > 0 && rolls.map((line) => drawLine(scene, line)),
  });
}

export const togglePeeking = () => update({ peeking: isPeeking() ? null : store.frame.seat });
