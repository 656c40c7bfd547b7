// The surveyor's sheet: its margins, graticule, compass rose and scale.
/** @import {Scene} from "answers" */
/** @import {Point} from "./plane.js" */
import { s } from "../dom.js";
import { _ } from "../i18n.js";
import { cornersOf, distance, encloses } from "./plane.js";
import { circle, groupAt, shape } from "./shapes.js";

const MARGIN = 0.9;
const GRATICULE = 12;

/** @param {Scene} scene */
export function drawPaper({ width, depth }) {
  let grid = "";
  for (let x = GRATICULE; x < width; x += GRATICULE) grid += `M${x} 0V${depth}`;
  for (let y = GRATICULE; y < depth; y += GRATICULE) grid += `M0 ${y}H${width}`;
  return [
    s("rect", { class: "sheet", x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: depth + 2 * MARGIN }),
    shape("graticule", grid),
  ];
}

/**
 * The corners of the table, the one with least drawn on it first.
 * @param {Scene} scene
 */
function corners({ width, depth, pieces, buildings }) {
  const [nw, ne, se, sw] = cornersOf([4, 4, width - 8, depth - 7]);
  const marks = [...pieces.flatMap((piece) => piece.points), ...buildings.map(({ box }) => box.at)];
  const clutter = (/** @type {Point} */ p) =>
    pieces.filter((piece) => piece.area && encloses(piece.points, p)).length * 10 +
    marks.filter((mark) => distance(p, mark) < 5).length;
  return [nw, ne, sw, se].sort((a, b) => clutter(a) - clutter(b));
}

/** The border is chequered by the inch. @param {Scene} scene */
export function drawFurniture(scene) {
  const { width, depth } = scene;
  const [rose, [left, top]] = corners(scene);
  const border = { x: -0.15, y: -0.15, width: width + 0.3, height: depth + 0.3 };
  const point = (/** @type {number} */ turn, /** @type {number} */ size) =>
    s(
      "g",
      { transform: `rotate(${turn}) scale(${size})` },
      shape("lit", "M0 0L-.17 -.17L0 -1z"),
      shape("unlit", "M0 0L.17 -.17L0 -1z"),
    );
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map((turn) => point(turn, turn % 90 ? 1.1 : 1.8));
  const bars = [0, 1, 2].map((i) => s("rect", { class: i % 2 ? "lit" : "unlit", x: 2 * i, width: 2, height: 0.22 }));
  const inches = [0, 6].map((x) => s("text", { x, y: -0.25 }, `${x}″`));
  return [
    s("rect", { class: "sky", "data-weather": scene.sky, width, height: depth }),
    s("rect", { class: "border", ...border }),
    shape("chequer", `M0 -.15H${width}M0 ${depth + 0.15}H${width}M-.15 0V${depth}M${width + 0.15} 0V${depth}`),
    groupAt("rose", { at: rose }, circle("", [0, 0], 1.15), points, s("text", { y: -2 }, _("N"))),
    groupAt("rose", { at: [left - 3, top < depth / 2 ? 1.6 : depth - 1.1] }, bars, inches),
  ];
}
