// What a force comes to: its title, its points against the limit, whether it is legal, and its cards in the deck.
/** @import {Roster} from "answers" */
import { byId, find, h, wrapped } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { fromTemplate, renderPage } from "../shared/templates.js";

/** @param {Roster} roster */
export function showTotals({ name, nation, points, strength, limit, size, units, cards: deck, warnings, whyIllegal }) {
  document.title = `${name || _("Unnamed force")} · Powderhorn`;
  const firstWarned = () => find(".warned").scrollIntoView({ block: "center" });
  const ofUnits = warnings.filter((each) => each.unit !== null).length;
  const over = warnings.length > ofUnits;
  const legal = whyIllegal.length === 0;
  const totals = fromTemplate("totals", {
    b: limit ? _("{points} of {limit} pts", { points, limit }) : _("{points} pts", { points }),
    progress: limit !== null && { value: points, max: limit },
    ".excess": limit !== null && over && _("{points} over the limit", { points: points - limit }),
    ".strength": {
      content: _("strength {strength}", { strength }),
      title: _("What the force is worth in bots' battles, in points. Equal strengths make an even engagement."),
    },
    ".size": size,
    ".warnings-count": ofUnits > 0 && { content: _("Warnings: {count}", { count: ofUnits }), onclick: firstWarned },
    ".verdict": units.length > 0 && {
      content: legal ? _("Legal") : _("Not legal"),
      onclick: () => byId("legality").scrollIntoView({ block: "center" }),
    },
    ".to-list": () => byId("offer").scrollIntoView(),
  });
  const cards = deck.map(({ name, actions, units }) => {
    const pips = h("span", { class: "pips" }, wrapped("span", actions));
    return h("li", {}, pips, h("b", {}, name), h("small", {}, units || _("nobody")));
  });
  renderPage({
    "#title": [name, nation].filter(Boolean).join(" · "),
    "#total": { class: over && "over", content: totals },
    "#legality": units.length > 0,
    "#legality h2": legal ? _("Legal by the lists.") : _("Not legal by the lists:"),
    "#legality ul": wrapped("li", whyIllegal),
    "#cards": cards,
  });
}
