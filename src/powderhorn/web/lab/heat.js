// Counts by the square, smoothed and drawn as bands, like the heights on a survey.
/** @import {Scene} from "answers" */
/** @import {Point} from "../shared/map/plane.js" */
import { s } from "../shared/dom.js";
import { shape } from "../shared/map/shapes.js";

/** `rows` holds figures a game in each square inch, sampled `pitch` inches apart.
 * @typedef {{pitch: number, rows: number[][], peak: number, worst: Point}} Heat */

const BANDS = [0.04, 0.12, 0.24, 0.4, 0.6, 0.8]; // where each begins, as a share of the top of the scale
const SAMPLES = 2; // along a square's side
const BLUR = 0.9; // squares

/**
 * @param {Scene} scene
 * @param {number} cell a square's side, in inches
 * @param {number[][]} counts each a column, a row, and the figures that fell there
 * @param {number} games
 * @returns {Heat}
 */
export function heatOf({ width, depth }, cell, counts, games) {
  const pitch = cell / SAMPLES;
  const rows = Array.from({ length: Math.ceil(depth / pitch) + 1 }, () => Array(Math.ceil(width / pitch) + 1).fill(0));
  const spread = BLUR * SAMPLES;
  const reach = Math.ceil(3 * spread);
  for (const [column, row, count] of counts) {
    const [x, y] = [(column + 0.5) * SAMPLES, (row + 0.5) * SAMPLES];
    const height = count / games / (2 * Math.PI * (BLUR * cell) ** 2);
    for (let j = Math.max(0, y - reach); j <= Math.min(rows.length - 1, y + reach); j++) {
      for (let i = Math.max(0, x - reach); i <= Math.min(rows[j].length - 1, x + reach); i++) {
        rows[j][i] += height * Math.exp(-((i - x) ** 2 + (j - y) ** 2) / (2 * spread ** 2));
      }
    }
  }
  const peaks = rows.map((row) => Math.max(...row));
  const peak = Math.max(...peaks);
  const j = peaks.indexOf(peak);
  return { pitch, rows, peak, worst: [rows[j].indexOf(peak) * pitch, j * pitch] };
}

/**
 * The ground that is at least this hot, by marching squares.
 * @param {Heat} heat
 * @param {number} level
 */
function above({ pitch, rows }, level) {
  let d = "";
  for (let j = 0; j + 1 < rows.length; j++) {
    for (let i = 0; i + 1 < rows[j].length; i++) {
      const corners = [0, 1, 2, 3].map((k) => [i + Number(k === 1 || k === 2), j + Number(k > 1)]);
      const outline = corners.flatMap(([x, y], k) => {
        const [nextX, nextY] = corners[(k + 1) % 4];
        const [here, next] = [rows[y][x], rows[nextY][nextX]];
        const share = (level - here) / (next - here);
        const crossing = here >= level !== next >= level ? [[x + (nextX - x) * share, y + (nextY - y) * share]] : [];
        return here >= level ? [[x, y], ...crossing] : crossing;
      });
      if (outline.length) d += `M${outline.map((p) => p.map((v) => (v * pitch).toFixed(2)).join(" ")).join("L")}z`;
    }
  }
  return d;
}

/**
 * @param {Scene} scene
 * @param {Heat} heat
 * @param {number} top of the scale
 */
export function drawHeat({ width, depth }, heat, top) {
  const bands = BANDS.map((share, i) => top > 0 && shape(`band-${i}`, above(heat, share * top)));
  return s("svg", { class: "heat", width, height: depth }, bands);
}
