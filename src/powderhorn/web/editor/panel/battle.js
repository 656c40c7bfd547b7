// The Battle tab: its texts, turns, weather, options and house rules.
import { optionFields, tableFolds } from "../../shared/agreements/agreements.js";
import { field, fold, row } from "../../shared/agreements/fields.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { events, get, put, redraw, set, store } from "../draft/store.js";
import { choice, details, editing, keyName, number, text, whole, writing } from "./rows.js";

/** Each house rule, with a way to take it back. */
function houseRules() {
  return Object.entries(store.data.house_rules ?? {}).flatMap(([table, changes]) =>
    Object.keys(changes ?? {}).map((key) => {
      async function drop() {
        put(["house_rules", table, key], undefined);
        if (!Object.keys(get(["house_rules", table])).length) put(["house_rules", table], undefined);
        await set(["house_rules"], Object.keys(get(["house_rules"])).length ? get(["house_rules"]) : undefined);
        events.dispatchEvent(new Event("jump"));
      }
      return row(`${keyName(table)}: ${keyName(key)}`, key, button(_("Take back"), drop));
    }),
  );
}

export function battleTab() {
  const [{ terms, tables }, { inEveryLanguage }] = [store.sketch, writing];
  /** @param {unknown} on */
  const everyLanguage = (on) => {
    writing.inEveryLanguage = Boolean(on);
    redraw();
  };
  return [
    text(_("Name"), ["name"]),
    text(_("A line for lists"), ["summary"], true),
    text(_("Briefing"), ["briefing"], true),
    field({ label: _("Write texts in every language"), key: "languages", value: inEveryLanguage }, everyLanguage),
    number(keyName("turns"), ["turns"], whole(1, 100, Number(tables.deck.turns))),
    choice(keyName("weather"), ["weather"], "clear", terms.choices.weather),
    details(keyName("options"), optionFields(editing)),
    h("h2", {}, _("House rules")),
    fold(_("The rulebook's tables, and entries of your own"), "tables", () => tableFolds(editing)),
    h("section", { id: "house-rules" }, houseRules()),
  ];
}
