// Who is in a seat, in a few words.
/** @import {ShownSeat} from "answers" */
import { _ } from "../i18n.js";

/** @param {ShownSeat} seat */
export function presenceOf(seat) {
  if (seat.bot) return seat.bot;
  const there = seat.yours ? _("you") : !seat.holders ? _("not taken") : seat.present ? _("here") : _("away");
  // So that a link which has got into other hands does not go unnoticed.
  return seat.holders > 1 ? `${there}, ${_("browsers: {count}", { count: seat.holders })}` : there;
}
