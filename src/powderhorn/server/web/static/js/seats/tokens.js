// The host's browser keeps the links that it made, since the server keeps only their hashes.
import { recalled, remember } from "../settings.js";

/** @type {(game: string) => string} */
const keyOf = (game) => `powderhorn.links.${game}`;

/** @type {(game: string) => Record<number, string>} */
export const tokensOf = (game) => recalled(keyOf(game));

/**
 * @param {string} game
 * @param {{seat: number, token: string}[]} links
 */
export function keepTokens(game, links) {
  const added = Object.fromEntries(links.map(({ seat, token }) => [seat, token]));
  remember(keyOf(game), { ...tokensOf(game), ...added });
}

/** @param {string} game */
export function forgetTokens(game) {
  remember(keyOf(game), {});
}
