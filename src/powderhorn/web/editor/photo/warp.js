// Takes the perspective out of a photograph of a table.
/** @import {Point} from "../../shared/types.js" */

const LONGEST = 1800; // pixels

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
  return corners.every(([ax, ay], i) => {
    const [[bx, by], [cx, cy]] = [corners[(i + 1) % 4], corners[(i + 2) % 4]];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 1e-4;
  });
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function sheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * The table as it would look from above.
 * @param {ImageBitmap} photo
 * @param {Point[]} corners as shares of its width and height
 * @returns {Promise<Blob | null>}
 */
export function flattened(photo, corners) {
  const shrink = Math.min(1, (1.5 * LONGEST) / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width, photo.height].map((length) => Math.ceil(length * shrink));
  const source = sheet(width, height);
  source.drawImage(photo, 0, 0, width, height);
  const side = Math.min(LONGEST, Math.max(width, height));
  const [flat, image, project] = [sheet(side, side), new ImageData(side, side), projection(corners)];
  const [from, to] = [source.getImageData(0, 0, width, height), image].map(({ data }) => new Uint32Array(data.buffer));
  for (let i = 0; i < to.length; i++) {
    const p = project(((i % side) + 0.5) / side, (Math.floor(i / side) + 0.5) / side);
    const x = Math.floor(p[0] * width);
    const y = Math.floor(p[1] * height);
    to[i] = x >= 0 && x < width && y >= 0 && y < height ? from[y * width + x] : 0xffbbe3ec; // the paper's colour
  }
  flat.putImageData(image, 0, 0);
  return new Promise((resolve) => flat.canvas.toBlob(resolve, "image/jpeg", 0.88));
}
