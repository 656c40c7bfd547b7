// Release 1.0.0 kept the host's links only in the browser that made them.
import { ask } from "../api.js";
import { recalled, remember } from "../settings.js";

/** They stay here until the server has them. @param {string} game */
export async function sendOldLinks(game) {
  const key = `powderhorn.links.${game}`;
  const tokens = Object.values(recalled(key));
  if (!tokens.length) return;
  await ask(`/games/${game}/links`, { tokens }).then(
    () => remember(key, {}),
    () => {},
  );
}
