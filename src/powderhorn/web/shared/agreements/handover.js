// Carries what was agreed on the set-up screen to the laboratory's page.
import { recalled, remember } from "../settings.js";

const KEY = "powderhorn.agreed";

/**
 * @param {"scenario" | "draft"} source whether it is bundled, or from the editor
 * @param {string} battle its id
 * @param {object | null} agreed the scenario as data, if anything was changed
 */
export function takeToTheLab(source, battle, agreed) {
  // The tab's own copy comes first, since another tab may agree on something else.
  if (agreed) sessionStorage.setItem(`${KEY}.${battle}`, JSON.stringify(agreed));
  if (agreed) remember(KEY, { [battle]: agreed });
  location.assign(`/lab?${source}=${encodeURIComponent(battle)}${agreed ? "&agreed" : ""}`);
}

/**
 * @param {string} battle
 * @returns {object | null}
 */
export function agreedFor(battle) {
  return JSON.parse(sessionStorage.getItem(`${KEY}.${battle}`) ?? "null") ?? recalled(KEY)[battle] ?? null;
}
