// Who is in a seat, in a few words.
/** @import {ShownSeat} from "answers" */
import { _ } from "../i18n.js";

/** @param {ShownSeat} seat */
export function presenceOf(seat) {
  if (seat.bot) return seat.bot;
  const there = seat.yours ? _("you") : !seat.holders ? _("not taken") : seat.present ? _("here") : _("away");
  // So that a link which has got into other hands does not go unnoticed. One who comes back by another browser is one.
  return seat.present > 1 ? `${there}, ${_("browsers: {count}", { count: seat.present })}` : there;
}
