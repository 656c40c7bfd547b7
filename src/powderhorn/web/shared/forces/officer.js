// An officer's side plot and talents (13.1, 13.2), for the editor and the force builder.
/** @import {OfficerChoice, OfficerChoices} from "answers" */
/** @import {Words} from "../controls.js" */
import { row } from "../agreements/fields.js";
import { checkbox, dropdown, hint } from "../controls.js";
import { h } from "../dom.js";
import { capitalised } from "../drafts/texts.js";
import { _ } from "../i18n.js";
import { toggled } from "../lists.js";

/** @typedef {{side_plot?: string | {plot: string, about?: string}, talents?: string[]}} Officer */

/** @type {(officer: Officer) => string} */
export const plotOf = ({ side_plot }) => (side_plot instanceof Object ? side_plot.plot : side_plot) ?? "";

/** @type {(choices: OfficerChoice[], chosen: string) => Words} */
function wordsOf(choices, chosen) {
  /** @type {Words} */
  const words = [["", _("he has none")]];
  for (const { key, name } of choices) words.push([key, name]);
  return words.some(([key]) => key === chosen) ? words : [...words, [chosen, chosen]];
}

/** @type {(choices: OfficerChoice[], chosen: string) => HTMLElement} */
const textOf = (choices, chosen) => hint(choices.find(({ key }) => key === chosen)?.text);

/**
 * @param {OfficerChoices} choices
 * @param {() => Officer} officer as he is by then
 * @param {(key: keyof Officer, value: string | string[] | undefined) => unknown} changed
 * @param {HTMLElement | false} [about] a row for what his plot is about
 */
export function officerRows({ plots, talents: [rolled, ...talents] }, officer, changed, about) {
  const own = () => [officer().talents ?? []].flat();
  const save = (/** @type {string[]} */ now) => changed("talents", now.length ? now : undefined);
  const chosen = own().filter((key) => key !== rolled.key);
  const talentRows = (chosen.length ? chosen : [""]).flatMap((key) => {
    const choose = (/** @type {string} */ now) =>
      save([...own().filter((each) => each !== key), ...(now ? [now] : [])]);
    const label = _("Chosen talent");
    return [row(label, `talent ${key}`, dropdown(label, wordsOf(talents, key), key, choose)), textOf(talents, key)];
  });
  const plot = plotOf(officer());
  const plotList = dropdown(_("Side plot"), wordsOf(plots, plot), plot, (now) =>
    changed("side_plot", now || undefined),
  );
  const roll = checkbox(own().includes(rolled.key), () => save(toggled(own(), rolled.key)), rolled.name);
  return h(
    "section",
    { class: "officer-extras" },
    row(_("Side plot"), "side_plot", plotList),
    textOf(plots, plot),
    about,
    talentRows,
    row(capitalised(rolled.name), "rolled", roll),
  );
}
