// Choosing one of some places before deployment.
/** @import {FrameChoice} from "answers" */
/** @import {Point} from "../../shared/map/plane.js" */
import { toggleButton } from "../../shared/controls.js";
import { _ } from "../../shared/i18n.js";
import { isWithin } from "../../shared/map/places.js";
import { fromTemplate } from "../../shared/templates.js";
import { give } from "../commands.js";
import { refuse, unless } from "../refusals.js";
import { isAwaited, store, update } from "../store.js";

/** The one that is this player's to make now. */
export const choiceDue = () => (!store.busy && isAwaited() ? store.frame.awaited.choice : undefined);

/** @param {string} id */
const placeOf = (id) => store.frame.places.find((place) => place.id === id);

/** The option that has been picked, but not yet confirmed. */
export const pickedOption = () => (choiceDue() && store.option ? placeOf(store.option) : undefined);

/** @param {Point} at */
export function pickOptionAt(at) {
  const outlines = (choiceDue()?.options ?? []).map(([id]) => placeOf(id));
  const place = outlines.find((each) => each && isWithin(each.outline, at));
  if (place) update({ option: place.id });
  else refuse(_("That is none of the places to choose from. Pick one of those that are outlined."));
}

/** It can't be undone, so it takes a second press. @param {FrameChoice} choice */
export function choicePanel({ id, text, secret, options }) {
  const { option } = store;
  return fromTemplate("choosing-orders", {
    p: text,
    ".secret": secret,
    ".options": options.map(([key, name]) =>
      toggleButton(name, key === option, () => update({ option: key }), { "data-option": key }),
    ),
    "#choose": unless(!option && _("Pick one of the places first."), () => give({ choose: id, option }, false)),
  });
}
