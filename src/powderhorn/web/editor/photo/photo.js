// A photograph of the real table, laid under the map to be traced.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Photo} from "../../shared/drafts/photos.js" */
import { report, Trouble } from "../../shared/api.js";
import { find, onFile, s, setAttributes } from "../../shared/dom.js";
import { blankSheet, keepPhoto, photoOf, shrunk } from "../../shared/drafts/photos.js";
import { _ } from "../../shared/i18n.js";
import { cornersOf } from "../../shared/map/plane.js";
import { sendOldPhoto } from "../../shared/old-storage.js";
import { fromTemplate } from "../../shared/templates.js";
import { draftId } from "../draft/saving.js";
import { events, redraw, store } from "../draft/store.js";
import { fitCorners } from "./corners.js";
import { flatten } from "./warp.js";

const LONGEST = 1800; // pixels

export const underlay = s("image", { id: "photo", preserveAspectRatio: "none" });
/** @typedef {Photo & {flat: Blob}} Fitted */
/** @type {Fitted | null} */
let photo = null;

/** @type {(bitmap: ImageBitmap, corners: Point[]) => Promise<Blob | null>} */
function flattened(bitmap, corners) {
  const source = shrunk(bitmap);
  const { width, height } = source.canvas;
  const side = Math.min(LONGEST, Math.max(width, height));
  const flat = blankSheet(side, side);
  flat.putImageData(flatten(source.getImageData(0, 0, width, height), corners, new ImageData(side, side)), 0, 0);
  return new Promise((resolve) => flat.canvas.toBlob(resolve, "image/jpeg", 0.88));
}

/** @param {Fitted | null} next */
function show(next) {
  if (next?.flat !== photo?.flat) {
    URL.revokeObjectURL(underlay.getAttribute("href") ?? "");
    if (next) underlay.setAttribute("href", URL.createObjectURL(next.flat));
    else underlay.removeAttribute("href");
  }
  photo = next;
  redraw();
}

/**
 * @param {Fitted | null} next
 * @param {boolean} [samePicture]
 */
async function keep(next, samePicture) {
  await keepPhoto(await draftId(), next, samePicture);
  show(next);
}

/** @param {string} id */
export async function restorePhoto(id) {
  await sendOldPhoto(id).catch(report);
  const kept = await photoOf(id).catch(report);
  const flat = kept && (await flattened(await createImageBitmap(kept.file), kept.corners));
  if (kept && flat) show({ ...kept, flat });
}

/**
 * @param {Blob} file
 * @param {Point[]} first
 */
async function fit(file, first) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Trouble(_("This browser can't read that file as a picture. Try a JPEG or a PNG."), 0);
  });
  report(null);
  const corners = await fitCorners(file, bitmap, first);
  const flat = corners && (await flattened(bitmap, corners));
  if (corners && flat) await keep({ file, corners, flat, opacity: photo?.opacity || 0.7 }, file === photo?.file);
}

events.addEventListener("redraw", () => {
  const { width, depth } = store.sketch.scene;
  setAttributes(underlay, { width, height: depth, opacity: photo?.opacity ?? 0 });
  document.body.classList.toggle("tracing", Boolean(photo?.opacity));
});

export function photoTab() {
  const tab = fromTemplate("photo-tab", {
    "#choose-photo": { content: photo ? _("Choose another photo") : _("Choose a photo"), class: !photo && "primary" },
    ".refit": photo && (() => photo && fit(photo.file, photo.corners).catch(report)),
    ".remove": photo && (() => keep(null).catch(report)),
    ".field": Boolean(photo),
    "[type=range]": {
      value: photo?.opacity,
      oninput: ({ target }) => show(photo && { ...photo, opacity: Number(target.value) }),
      onchange: () => keep(photo, true).catch(report),
    },
  });
  onFile(find("#photo-file", tab), (file) => fit(file, cornersOf([0.1, 0.1, 0.8, 0.8])).catch(report));
  return [tab];
}
