// The dialog in which the table's four corners are pointed out on its photograph.
/** @import {Point} from "../../shared/types.js" */
import { button, byId, fill, h, s } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { pathOf, placed, plus, times } from "../../shared/map/plane.js";
import { ARROWS } from "../draft/geometry.js";
import { isConvex, projection } from "./warp.js";

const NAMES = [_("NW"), _("NE"), _("SE"), _("SW")];
const MARGIN = 0.1; // of the photo, as a table's corner may lie just outside it

/**
 * @param {Blob} file
 * @param {ImageBitmap} photo
 * @param {Point[]} first the corners, as shares of its width and height
 * @returns {Promise<Point[] | null>}
 */
export function fitCorners(file, { width, height }, first) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("fitting"));
  const [url, corners] = [URL.createObjectURL(file), [...first]];
  const viewBox = [-MARGIN * width, -MARGIN * height, (1 + 2 * MARGIN) * width, (1 + 2 * MARGIN) * height].join(" ");
  const net = s("path", { class: "net" });
  /** @type {(p: Point) => Point} */
  const onPhoto = ([x, y]) => [x * width, y * height];
  const pins = NAMES.map((name) =>
    s(
      "g",
      { class: "pin-corner", tabindex: 0, role: "button", "aria-label": name },
      s("circle", { r: 20 }),
      s("path", { d: "M-8 0H8M0 -8V8" }),
      s("text", { y: -25 }, name),
    ),
  );
  const svg = s("svg", { viewBox }, s("image", { href: url, width, height }), net, pins);

  function draw() {
    const [project, pixel] = [projection(corners), 1 / (svg.getScreenCTM()?.a || 1)];
    const lines = [0, 0.25, 0.5, 0.75, 1].flatMap((t) => [
      [project(t, 0), project(t, 1)],
      [project(0, t), project(1, t)],
    ]);
    net.setAttribute("d", lines.map((line) => pathOf(line.map(onPhoto))).join(""));
    for (const [i, pin] of pins.entries())
      pin.setAttribute("transform", `${placed(onPhoto(corners[i]))} scale(${pixel})`);
  }

  /** @type {(i: number, to: Point) => void} */
  function move(i, to) {
    const [x, y] = to.map((share) => Math.max(-MARGIN, Math.min(1 + MARGIN, share)));
    if (isConvex(corners.with(i, [x, y]))) corners[i] = [x, y];
    draw();
  }

  pins.forEach((pin, i) => {
    pin.addEventListener("pointerdown", (event) => pin.setPointerCapture(event.pointerId));
    pin.addEventListener("pointermove", (event) => {
      if (!pin.hasPointerCapture(event.pointerId)) return;
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
      move(i, [x / width, y / height]);
    });
    pin.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      move(i, plus(corners[i], times(ARROWS[event.key], event.shiftKey ? 0.001 : 0.01)));
    });
  });

  const rotate = () => {
    corners.push(...corners.splice(0, 1));
    draw();
  };
  fill(
    dialog,
    h("h2", { id: "fitting-title" }, _("Fit the photo")),
    h("p", {}, _("Drag each ring to a corner of the table.")),
    svg,
    h(
      "div",
      { class: "buttons" },
      button(_("Lay it under the map"), () => dialog.close("fit"), { class: "primary" }),
      button(_("North is another edge"), rotate),
      button(_("Cancel"), () => dialog.close()),
    ),
  );
  dialog.returnValue = "";
  dialog.showModal();
  draw();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      URL.revokeObjectURL(url);
      resolve(dialog.returnValue ? corners : null);
    };
  });
}
