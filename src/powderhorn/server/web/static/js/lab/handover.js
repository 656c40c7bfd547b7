// Carries what was agreed on the set-up screen to the laboratory's page. It is stored nowhere but in this tab.

const KEY = "powderhorn.agreed";

/**
 * @param {string} battle a bundled scenario's id
 * @param {object | null} agreed the scenario as data, if anything was changed
 */
export function takeToTheLab(battle, agreed) {
  if (agreed) sessionStorage.setItem(`${KEY}.${battle}`, JSON.stringify(agreed));
  location.assign(`/lab?scenario=${encodeURIComponent(battle)}${agreed ? "&agreed" : ""}`);
}

/**
 * @param {string} battle
 * @returns {object | null}
 */
export function agreedFor(battle) {
  return JSON.parse(sessionStorage.getItem(`${KEY}.${battle}`) ?? "null");
}
