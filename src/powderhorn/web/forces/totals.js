// What a force comes to: its title, its points against the limit, and its cards in the deck.
/** @import {Roster} from "../shared/forces/types.js" */
import { button, byId, fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** @param {Roster} roster */
export function showTotals({ name, nation, points, limit, size, cards: deck, warnings }) {
  document.title = `${name || _("Unnamed force")} · Powderhorn`;
  fill(byId("title"), [name, nation].filter(Boolean).join(" · "));
  const firstWarned = () => document.querySelector(".warned")?.scrollIntoView({ block: "center" });
  const ofUnits = warnings.filter((each) => each.unit !== null).length;
  const over = warnings.length > ofUnits;
  byId("total").classList.toggle("over", over);
  fill(
    byId("total"),
    h("b", {}, limit ? _("{points} of {limit} pts", { points, limit }) : _("{points} pts", { points })),
    limit !== null && h("progress", { value: points, max: limit, "aria-label": _("Points limit") }),
    limit !== null && over && h("span", { class: "excess" }, _("{points} over the limit", { points: points - limit })),
    h("span", {}, size),
    ofUnits > 0 && button(_("Warnings: {count}", { count: ofUnits }), firstWarned, { class: "plain" }),
    button(_("Add a unit"), () => byId("offer").scrollIntoView(), { class: "to-list" }),
  );
  const row = (/** @type {Roster["cards"][0]} */ { name, actions, units }) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "pips" },
        actions.map((n) => h("span", {}, n)),
      ),
      h("b", {}, name),
      h("small", {}, units || _("nobody")),
    );
  fill(byId("cards"), deck.map(row));
}
