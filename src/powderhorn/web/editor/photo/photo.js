// A photograph of the real table, laid under the map to be traced.
/** @import {Point} from "../../shared/types.js" */
/** @import {Photo} from "../../shared/drafts/photos.js" */
import { report, Trouble } from "../../shared/api.js";
import { button, h, s } from "../../shared/dom.js";
import { keepPhoto, photoOf, sendOldPhoto } from "../../shared/drafts/photos.js";
import { _ } from "../../shared/i18n.js";
import { cornersOf } from "../draft/geometry.js";
import { draftId } from "../draft/saving.js";
import { news, redraw, store } from "../draft/store.js";
import { buttons, row } from "../panel/rows.js";
import { fitCorners } from "./corners.js";
import { flattened } from "./warp.js";

export const underlay = s("image", { id: "photo", preserveAspectRatio: "none" });
/** @typedef {Photo & {flat: Blob}} Fitted */
/** @type {Fitted | null} */
let photo = null;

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

news.addEventListener("redraw", () => {
  const { width, depth } = store.sketch.scene;
  const attributes = { width, height: depth, opacity: photo?.opacity ?? 0 };
  for (const [name, value] of Object.entries(attributes)) underlay.setAttribute(name, String(value));
  document.body.classList.toggle("tracing", Boolean(photo?.opacity));
});

export function photoTab() {
  const chooser = h("input", { type: "file", id: "photo-file", accept: "image/*", hidden: true });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) fit(file, cornersOf([0.1, 0.1, 0.8, 0.8])).catch(report);
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.05,
    value: photo?.opacity,
    "aria-label": _("Opacity"),
  });
  slider.addEventListener("input", () => show(photo && { ...photo, opacity: Number(slider.value) }));
  slider.addEventListener("change", () => keep(photo, true).catch(report));
  return [
    h(
      "p",
      {},
      _("Photograph the whole table from as high as you can, point out its corners, and trace what is on it."),
    ),
    h(
      "p",
      { class: "hint" },
      _("The photo is kept with this battle, and is in its backups. It is not shown in a game, printed or downloaded."),
    ),
    buttons(
      chooser,
      button(photo ? _("Choose another photo") : _("Choose a photo"), () => chooser.click(), {
        class: photo ? null : "primary",
      }),
      photo && button(_("Fit it again"), () => photo && fit(photo.file, photo.corners).catch(report)),
      photo && button(_("Remove the photo"), () => keep(null).catch(report)),
    ),
    photo && row(_("Opacity"), "opacity", slider),
  ];
}
