// Each draft's photograph, in this browser's own storage.
/** @import {Point} from "../types.js" */

/** @typedef {{file: Blob, corners: Point[], flat: Blob, opacity: number}} Photo */

/**
 * @param {IDBTransactionMode} mode
 * @param {(photos: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<Photo | undefined>}
 */
function inStore(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("powderhorn");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const deal = opening.result.transaction("photos", mode);
      const request = act(deal.objectStore("photos"));
      deal.oncomplete = () => resolve(request.result);
      deal.onabort = reject;
      opening.result.close();
    };
  });
}

/** @type {(draft: string) => Promise<Photo | undefined>} */
export const photoOf = (draft) => inStore("readonly", (photos) => photos.get(draft));

/** With null, it is forgotten. @type {(draft: string, photo: Photo | null) => Promise<unknown>} */
export const keepPhoto = (draft, photo) =>
  inStore("readwrite", (photos) => (photo ? photos.put(photo, draft) : photos.delete(draft)));
