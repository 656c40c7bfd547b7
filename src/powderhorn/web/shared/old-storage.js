// Release 1.0.0 kept photos and the links to seats only in the browser. They stay there until the server has them.
/** @import {Photo} from "./drafts/photos.js" */
import { ask } from "./api.js";
import { keepPhoto, photoOf } from "./drafts/photos.js";
import { recalled, remember } from "./storage.js";

/**
 * @param {(photos: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<Photo | undefined>}
 */
function inOldStore(act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("powderhorn");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const deal = opening.result.transaction("photos", "readwrite");
      const request = act(deal.objectStore("photos"));
      deal.oncomplete = () => resolve(request.result);
      deal.onabort = reject;
      opening.result.close();
    };
  });
}

/** @param {string} draft */
export async function sendOldPhoto(draft) {
  const old = await inOldStore((photos) => photos.get(draft)).catch(() => null);
  if (!old || (await photoOf(draft))) return;
  await keepPhoto(draft, old);
  await inOldStore((photos) => photos.delete(draft));
}

/** @param {string} game */
export async function sendOldLinks(game) {
  const key = `powderhorn.links.${game}`;
  const tokens = Object.values(recalled(key));
  if (tokens.length && (await ask(`/games/${game}/links`, { tokens }).catch(() => null))) remember(key, {});
}
