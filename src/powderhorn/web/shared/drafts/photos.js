// Each draft's photograph, which the server keeps with it.
/** @import {Point} from "../types.js" */
import { ask } from "../api.js";

/** @typedef {{file: Blob, corners: Point[], opacity: number}} Photo */

const LONGEST = 2700; // pixels; tracing uses no more

/**
 * Drawn again, so that it is small and no longer says where it was taken.
 * @param {Blob} file
 */
async function pictureText(file) {
  const bitmap = await createImageBitmap(file);
  const shrink = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * shrink));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white"; // a JPEG has nothing transparent
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
}

/**
 * @param {string} draft
 * @returns {Promise<Photo | null>}
 */
export async function photoOf(draft) {
  const { photo } = await ask(`/drafts/${draft}/photo`);
  if (!photo) return null;
  const bytes = Uint8Array.from(atob(photo.picture), (letter) => letter.charCodeAt(0));
  return { file: new Blob([bytes], { type: "image/jpeg" }), corners: photo.corners, opacity: photo.opacity };
}

/**
 * @param {string} draft
 * @param {Photo | null} photo null removes it
 * @param {boolean} samePicture
 */
export async function keepPhoto(draft, photo, samePicture = false) {
  const path = `/drafts/${draft}/photo`;
  if (!photo) return ask(path, undefined, "DELETE");
  const picture = samePicture ? null : await pictureText(photo.file);
  return ask(path, { corners: photo.corners, opacity: photo.opacity, picture }, "PUT");
}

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

/** Release 1.0.0 kept photos only in the browser. One stays there until the server has it. @param {string} draft */
export async function sendOldPhoto(draft) {
  const old = await inOldStore((photos) => photos.get(draft)).catch(() => null);
  if (!old || (await photoOf(draft))) return;
  await keepPhoto(draft, old);
  await inOldStore((photos) => photos.delete(draft));
}
