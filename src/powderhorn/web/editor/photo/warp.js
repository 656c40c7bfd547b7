// Takes the perspective out of a photograph of a table.
/** @import {Point} from "../../shared/map/plane.js" */
import { bend } from "../draft/geometry.js";

const PAPER = 0xffbbe3ec; // its colour, as a pixel

/**
 * The projection that takes the unit square's corners to these four, clockwise from its top left.
 * @param {Point[]} corners
 * @returns {(u: number, v: number) => Point}
 */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const scale = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / scale;
  const k = ((x1 - x2) * sy - sx * (y1 - y2)) / scale;
  return (u, v) => {
    const w = g * u + k * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + k * x3) * v + x0) / w,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + k * y3) * v + y0) / w,
    ];
  };
}

/** Whether they go clockwise round something that a table could look like. @param {Point[]} corners */
export function isConvex(corners) {
  return corners.every((corner, i) => bend(corner, corners[(i + 1) % 4], corners[(i + 2) % 4]) > 1e-4);
}

/**
 * Fills a square picture with the table as it would look from above.
 * @param {ImageData} photo
 * @param {Point[]} corners as shares of its width and height
 * @param {ImageData} square
 */
export function flatten(photo, corners, square) {
  const [{ width, height }, side, project] = [photo, square.width, projection(corners)];
  const [from, to] = [photo, square].map(({ data }) => new Uint32Array(data.buffer));
  for (let i = 0; i < to.length; i++) {
    const p = project(((i % side) + 0.5) / side, (Math.floor(i / side) + 0.5) / side);
    const x = Math.floor(p[0] * width);
    const y = Math.floor(p[1] * height);
    to[i] = x >= 0 && x < width && y >= 0 && y < height ? from[y * width + x] : PAPER;
  }
  return square;
}
