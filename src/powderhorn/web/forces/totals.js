// What a force comes to: its title, its points against the limit, and its cards in the deck.
/** @import {Roster} from "answers" */
import { byId, find, h, wrapped } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { fromTemplate, renderPage } from "../shared/templates.js";

/** @param {Roster} roster */
export function showTotals({ name, nation, points, strength, limit, size, cards: deck, warnings }) {
  document.title = `${name || _("Unnamed force")} · Powderhorn`;
  const firstWarned = () => find(".warned").scrollIntoView({ block: "center" });
  const ofUnits = warnings.filter((each) => each.unit !== null).length;
  const over = warnings.length > ofUnits;
  const totals = fromTemplate("totals", {
    b: limit ? _("{points} of {limit} pts", { points, limit }) : _("{points} pts", { points }),
    progress: limit !== null && { value: points, max: limit },
    ".excess": limit !== null && over && _("{points} over the limit", { points: points - limit }),
    ".strength": {
      content: _("strength {strength}", { strength }),
      title: _("What the force is worth in bots' battles, in points. Equal strengths make an even engagement."),
    },
    ".size": size,
    ".plain": ofUnits > 0 && { content: _("Warnings: {count}", { count: ofUnits }), onclick: firstWarned },
    ".to-list": () => byId("offer").scrollIntoView(),
  });
  const cards = deck.map(({ name, actions, units }) => {
    const pips = h("span", { class: "pips" }, wrapped("span", actions));
    return h("li", {}, pips, h("b", {}, name), h("small", {}, units || _("nobody")));
  });
  renderPage({
    "#title": [name, nation].filter(Boolean).join(" · "),
    "#total": { class: over && "over", content: totals },
    "#cards": cards,
  });
}
