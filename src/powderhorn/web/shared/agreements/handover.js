// Carries what was agreed on the set-up screen to the laboratory's page.
import { visit } from "../address.js";
import { recalled, remember, THIS_TAB } from "../storage.js";

const KEY = "powderhorn.agreed";

/**
 * @param {"scenario" | "draft"} source whether it is bundled, or from the editor
 * @param {string} battle its id
 * @param {object | null} agreed the scenario as data, if anything was changed
 */
export function takeToTheLab(source, battle, agreed) {
  // The tab's own copy comes first, since another tab may agree on something else.
  if (agreed) remember(`${KEY}.${battle}`, { agreed }, THIS_TAB);
  if (agreed) remember(KEY, { [battle]: agreed });
  visit(`/lab?${source}=${encodeURIComponent(battle)}${agreed ? "&agreed" : ""}`);
}

/**
 * @param {string} battle
 * @returns {object | null}
 */
export function agreedFor(battle) {
  return recalled(`${KEY}.${battle}`, THIS_TAB).agreed ?? recalled(KEY)[battle] ?? null;
}
