// The surveyor's sheet: its margins, graticule, compass rose and scale.
/** @import {Point, Scene} from "../types.js" */
import { s } from "../dom.js";
import { _ } from "../i18n.js";
import { distance, encloses, placed } from "./plane.js";

const MARGIN = 0.9;
const GRATICULE = 12;

/** @param {Scene} scene */
export function drawPaper({ width, depth }) {
  let grid = "";
  for (let x = GRATICULE; x < width; x += GRATICULE) grid += `M${x} 0V${depth}`;
  for (let y = GRATICULE; y < depth; y += GRATICULE) grid += `M0 ${y}H${width}`;
  return [
    s("rect", { class: "sheet", x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: depth + 2 * MARGIN }),
    s("path", { class: "graticule", d: grid }),
  ];
}

/**
 * The corners of the table, the one with least drawn on it first.
 * @param {Scene} scene
 */
function corners({ width, depth, pieces, buildings }) {
  /** @type {Point[]} */
  const points = [
    [4, 4],
    [width - 4, 4],
    [4, depth - 3],
    [width - 4, depth - 3],
  ];
  const clutter = (/** @type {Point} */ p) =>
    pieces.filter((piece) => piece.area && encloses(piece.points, p)).length * 10 +
    [...pieces.flatMap((piece) => piece.points), ...buildings.map(({ box }) => box.at)].filter(
      (q) => distance(p, q) < 5,
    ).length;
  return points.sort((a, b) => clutter(a) - clutter(b));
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
      s("path", { class: "lit", d: "M0 0L-.17 -.17L0 -1z" }),
      s("path", { class: "unlit", d: "M0 0L.17 -.17L0 -1z" }),
    );
  return [
    s("rect", { class: "sky", "data-weather": scene.sky, width, height: depth }),
    s("rect", { class: "border", ...border }),
    s("path", {
      class: "chequer",
      d: `M0 -.15H${width}M0 ${depth + 0.15}H${width}M-.15 0V${depth}M${width + 0.15} 0V${depth}`,
    }),
    s(
      "g",
      { class: "rose", transform: placed(rose) },
      s("circle", { r: 1.15 }),
      [45, 135, 225, 315].map((turn) => point(turn, 1.1)),
      [0, 90, 180, 270].map((turn) => point(turn, 1.8)),
      s("text", { y: -2 }, _("N")),
    ),
    s(
      "g",
      { class: "rose", transform: placed([left - 3, top < depth / 2 ? 1.6 : depth - 1.1]) },
      [0, 1, 2].map((i) => s("rect", { class: i % 2 ? "lit" : "unlit", x: 2 * i, width: 2, height: 0.22 })),
      [0, 6].map((x) => s("text", { x, y: -0.25 }, `${x}″`)),
    ),
  ];
}
