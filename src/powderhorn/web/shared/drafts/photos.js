// Each draft's photograph, which the server keeps with it.
/** @import {Point} from "../map/plane.js" */
import { ask } from "../api.js";

/** @typedef {{file: Blob, corners: Point[], opacity: number}} Photo */

const LONGEST = 2700; // pixels; tracing uses no more

/** A canvas's pen. @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankSheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Drawn again, so that it is small and no longer says where it was taken. @param {ImageBitmap} bitmap */
export function shrunk(bitmap) {
  const shrink = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * shrink));
  const pen = blankSheet(width, height);
  pen.fillStyle = "white"; // a JPEG has nothing transparent
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return pen;
}

/** @param {Blob} file */
const pictureText = async (file) =>
  shrunk(await createImageBitmap(file))
    .canvas.toDataURL("image/jpeg", 0.85)
    .split(",")[1];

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
