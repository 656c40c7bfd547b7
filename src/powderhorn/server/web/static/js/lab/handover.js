// Carries what was agreed on the set-up screen to the laboratory's page. It is stored nowhere but in this tab.

const KEY = "powderhorn.agreed";

/**
 * @param {"scenario" | "draft"} source whether it is bundled, or from the editor
 * @param {string} battle its id
 * @param {object | null} agreed the scenario as data, if anything was changed
 */
export function takeToTheLab(source, battle, agreed) {
  if (agreed) sessionStorage.setItem(`${KEY}.${battle}`, JSON.stringify(agreed));
  location.assign(`/lab?${source}=${encodeURIComponent(battle)}${agreed ? "&agreed" : ""}`);
}

/**
 * @param {string} battle
 * @returns {object | null}
 */
export function agreedFor(battle) {
  return JSON.parse(sessionStorage.getItem(`${KEY}.${battle}`) ?? "null");
}
