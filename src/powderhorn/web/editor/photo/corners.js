// The dialog in which the table's four corners are pointed out on its photograph.
/** @import {Point} from "../../shared/map/plane.js" */
import { showDialog } from "../../shared/controls.js";
import { byId, fill } from "../../shared/dom.js";
import { ARROWS, clamp, pathOf, placed, plus, times } from "../../shared/map/plane.js";
import { fromTemplate, render } from "../../shared/templates.js";
import { isConvex, projection } from "./warp.js";

const MARGIN = 0.1; // of the photo, as a table's corner may lie just outside it

/**
 * @param {Blob} file
 * @param {ImageBitmap} photo
 * @param {Point[]} first the corners, as shares of its width and height
 * @returns {Promise<Point[] | null>}
 */
export async function fitCorners(file, { width, height }, first) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("fitting"));
  const [url, corners] = [URL.createObjectURL(file), [...first]];
  const viewBox = [-MARGIN * width, -MARGIN * height, (1 + 2 * MARGIN) * width, (1 + 2 * MARGIN) * height].join(" ");
  /** @type {(p: Point) => Point} */
  const onPhoto = ([x, y]) => [x * width, y * height];
  const rotate = () => {
    corners.push(...corners.splice(0, 1));
    draw();
  };
  fill(
    dialog,
    fromTemplate("photo-corners", { svg: { viewBox }, image: { href: url, width, height }, ".rotate": rotate }),
  );
  const pins = [...dialog.querySelectorAll("g")];
  const toScreen = () => dialog.querySelector("svg")?.getScreenCTM();

  function draw() {
    const [project, pixel] = [projection(corners), 1 / (toScreen()?.a || 1)];
    const lines = [0, 0.25, 0.5, 0.75, 1].flatMap((t) => [
      [project(t, 0), project(t, 1)],
      [project(0, t), project(1, t)],
    ]);
    render(dialog, { ".net": { d: lines.map((line) => pathOf(line.map(onPhoto))).join("") } });
    for (const [i, pin] of pins.entries())
      pin.setAttribute("transform", `${placed(onPhoto(corners[i]))} scale(${pixel})`);
  }

  /** @type {(i: number, to: Point) => void} */
  function move(i, to) {
    const [x, y] = to.map((share) => clamp(share, -MARGIN, 1 + MARGIN));
    if (isConvex(corners.with(i, [x, y]))) corners[i] = [x, y];
    draw();
  }

  pins.forEach((pin, i) => {
    pin.addEventListener("pointerdown", (event) => pin.setPointerCapture(event.pointerId));
    pin.addEventListener("pointermove", (event) => {
      if (!pin.hasPointerCapture(event.pointerId)) return;
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen()?.inverse());
      move(i, [x / width, y / height]);
    });
    pin.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      move(i, plus(corners[i], times(ARROWS[event.key], event.shiftKey ? 0.001 : 0.01)));
    });
  });

  const closed = showDialog(dialog);
  draw();
  const fitted = await closed;
  URL.revokeObjectURL(url);
  return fitted ? corners : null;
}
