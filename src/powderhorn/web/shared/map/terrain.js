// The ground: the sheet, areas with their trees and tufts, and fences and walls.
/** @import {Scene, ScenePiece} from "answers" */
/** @import {Point} from "./plane.js" */
import { s } from "../dom.js";
import { range } from "../lists.js";
import { boundsOf, cornersOf, distance, encloses, minus, pathOf, plus, scatterer, times } from "./plane.js";
import { shape } from "./shapes.js";
import { drawFurniture, drawPaper } from "./sheet.js";

/** @type {(x: number, y: number, r: number, lobes: number) => string} */
function crown(x, y, r, lobes) {
  const corner = (/** @type {number} */ i) =>
    `${(x + r * Math.cos((i * 2 * Math.PI) / lobes)).toFixed(2)} ${(y + r * Math.sin((i * 2 * Math.PI) / lobes)).toFixed(2)}`;
  const bulge = ((r * 3.4) / lobes).toFixed(2);
  const arcs = range(lobes).map((i) => `A${bulge} ${bulge} 0 0 1 ${corner(i + 1)}`);
  return `M${corner(0)}${arcs.join("")}`;
}

/** @type {(x: number, y: number) => string} */
const ripple = (x, y) => `M${x - 0.5} ${y}q.25 -.2 .5 0t.5 0`;

/** For each kind: the inches between its symbols, how far they stray, and a symbol's path.
 * @type {Record<string, [number, number, (x: number, y: number, luck: number) => string]>} */
const SYMBOLS = {
  woods: [1.55, 0.6, (x, y, luck) => crown(x, y, 0.42 + luck * 0.22, 7)],
  orchard: [1.5, 0, (x, y) => crown(x, y, 0.3, 6)],
  bushes: [1, 0.6, (x, y, luck) => crown(x, y, 0.16 + luck * 0.12, 5)],
  rocks: [
    1.2,
    0.7,
    (x, y, luck) => `M${x - 0.35} ${y + 0.2}l.12 ${-0.3 - luck * 0.2}l.38 -.08l.25 ${0.36 + luck * 0.2}z`,
  ],
  crops: [0.62, 0, (x, y) => `M${x} ${y + 0.2}v-.4m-.12 .05l.12 .15l.12 -.15`],
  marsh: [1.3, 0.6, (x, y) => `M${x - 0.35} ${y}h.7m-.35 0v-.35m-.15 .35l-.1 -.25m.4 .25l.1 -.25`],
  water: [2.4, 0.8, ripple],
  stream: [2, 0.5, ripple],
};
const FIRST_TO_LAST = ["hill", "marsh", "crops", "", "stream", "water", "road", "bridge"];
const MOST_SYMBOLS = 2500;

/** @param {ScenePiece} piece */
function symbols(piece) {
  if (!(piece.kind in SYMBOLS)) return null;
  const [usual, stray, symbol] = SYMBOLS[piece.kind];
  const [west, north, east, south] = boundsOf(piece.points);
  const pitch = Math.max(usual, Math.sqrt(((east - west) * (south - north)) / MOST_SYMBOLS));
  const luck = scatterer(west + 3 * north + 1);
  const margin = piece.kind === "woods" ? 0.15 : 0.35;
  let d = "";
  for (let y = north + pitch / 2, row = 0; y < south; y += pitch, row++) {
    for (let x = west + pitch * (stray && row % 2 ? 1 : 0.5); x < east; x += pitch) {
      const [px, py] = [x + (luck() - 0.5) * stray * pitch, y + (luck() - 0.5) * stray * pitch];
      const corners = cornersOf([px - margin, py - margin, 2 * margin, 2 * margin]);
      if (corners.every((corner) => encloses(piece.points, corner))) d += symbol(px, py, luck());
    }
  }
  const shadow = ["woods", "orchard"].includes(piece.kind) && shape("symbols shadow", d);
  return s("g", {}, shadow, shape(`symbols ${piece.kind}`, d));
}

/** A worm fence: split rails, laid zigzag so that their ends cross. @param {Point[]} points */
function rails(points) {
  const laid = points.slice(1).flatMap((end, i) => {
    const count = Math.max(1, Math.round(distance(points[i], end) / 0.9));
    const step = times(minus(end, points[i]), 1 / count);
    const post = (/** @type {number} */ n) => plus(points[i], times(step, n));
    return range(count).map((n) => {
      const lean = times([-step[1], step[0]], n % 2 ? 0.22 : -0.22);
      return pathOf([plus(post(n - 0.15), lean), minus(post(n + 1.15), lean)]);
    });
  });
  return laid.join("");
}

/**
 * @param {ScenePiece} piece
 * @param {number} index
 */
export function drawPiece(piece, index) {
  const [{ kind, cover, points }, d] = [piece, pathOf(piece.points)];
  const shapes = piece.area
    ? [shape(`area ${cover} ${kind}`, `${d}z`), kind === "hill" && shape("hachure", d), symbols(piece)]
    : [shape(`line ${kind}`, d), shape(`line over ${kind}`, kind === "fence" ? rails(points) : d)];
  return s("g", { "data-piece": index }, shapes);
}

/** @param {ScenePiece} piece */
function depthOf(piece) {
  if (!piece.area) return FIRST_TO_LAST.length;
  return FIRST_TO_LAST.indexOf(FIRST_TO_LAST.includes(piece.kind) ? piece.kind : "");
}

/** @param {Scene} scene */
export function drawGround(scene) {
  const { width, depth } = scene;
  const pieces = [...scene.pieces.entries()].sort((a, b) => depthOf(a[1]) - depthOf(b[1]));
  const drawn = pieces.map(([index, piece]) => drawPiece(piece, index));
  // Its own viewport cuts off whatever runs past the edge.
  return [...drawPaper(scene), s("svg", { width, height: depth }, drawn), ...drawFurniture(scene)];
}
