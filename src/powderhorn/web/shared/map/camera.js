// Panning and zooming the table.
/** @import {Point} from "./plane.js" */
import { boundsOf, clamp, minus, plus, times } from "./plane.js";

const MARGIN = 1.3;
const LEGIBLE = 13; // pixels an inch, below which figures are too small to tell apart or to touch
const CLOSEST = 1 / 90; // inches a pixel

export class Camera {
  /** @type {Point} */
  table = [48, 48];
  /** @type {Point} */
  centre = [24, 24];
  zoom = 1;
  fills = false; // a thumbnail fills its frame instead of showing the whole table
  inchesAPixel = 1;

  /**
   * @param {SVGSVGElement} svg
   * @param {() => void} rescaled
   */
  constructor(svg, rescaled) {
    this.svg = svg;
    this.rescaled = rescaled;
    new ResizeObserver(() => this.show()).observe(svg);
  }

  fit() {
    this.zoom = 1;
    this.centre = times(this.table, 0.5);
    this.show();
  }

  show() {
    const { width, height } = this.svg.getBoundingClientRect();
    if (!width || !height) return;
    const margin = this.fills ? 0 : 2 * MARGIN;
    const scales = [(this.table[0] + margin) / width, (this.table[1] + margin) / height];
    const whole = this.fills ? Math.min(...scales) : Math.max(...scales);
    this.zoom = clamp(this.zoom, 0.7, Math.max(whole / CLOSEST, 1));
    const before = this.inchesAPixel;
    this.inchesAPixel = whole / this.zoom;
    const [across, down] = [width * this.inchesAPixel, height * this.inchesAPixel];
    const [x, y] = this.centre.map((value, axis) => {
      // So that the table never leaves the view.
      const inset = Math.min([across, down][axis], this.table[axis]) / (this.fills ? 2 : 3);
      return clamp(value, inset, this.table[axis] - inset);
    });
    this.centre = [x, y];
    this.svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.svg.style.setProperty("--px", String(this.inchesAPixel));
    if (this.inchesAPixel !== before) this.rescaled();
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.centre = minus(this.centre, times(pixels, this.inchesAPixel));
    this.show();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] the point of the screen that stays still
   */
  zoomBy(factor, about) {
    const before = about && this.toTable(about);
    this.zoom *= factor;
    this.show();
    if (!about || !before) return;
    this.centre = plus(this.centre, minus(before, this.toTable(about)));
    this.show();
  }

  /**
   * Pans to a point, if it is out of view.
   * @param {Point} p
   */
  bringIntoView(p) {
    const [x, y] = this.toScreen(p);
    const { left, right, top, bottom } = this.svg.getBoundingClientRect();
    const edge = this.zoom > 1 ? Math.min(right - left, bottom - top) / 6 : 0;
    if (x > left + edge && x < right - edge && y > top + edge && y < bottom - edge) return;
    this.centre = p;
    this.show();
  }

  /**
   * On a small screen, zooms in on a point; on any, brings it into view.
   * @param {Point} p
   */
  lookAt(p) {
    this.show();
    if (this.zoom === 1 && this.inchesAPixel * LEGIBLE > 1.15) {
      this.centre = p;
      this.zoomBy(this.inchesAPixel * LEGIBLE);
    }
    this.bringIntoView(p);
  }

  /**
   * Zooms in on the part of the table that holds these points.
   * @param {Point[]} points
   */
  frame(points) {
    if (!points.length) return;
    const [west, north, east, south] = boundsOf(points);
    this.centre = [(west + east) / 2, (north + south) / 2];
    this.zoom = Math.max(1, Math.min(this.table[0] / (east - west + 14), this.table[1] / (south - north + 14)));
    this.show();
  }

  /** @type {(screen: Point) => Point} */
  toTable([x, y]) {
    const p = new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return [p.x, p.y];
  }

  /** @type {(table: Point) => Point} */
  toScreen([x, y]) {
    const p = new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM() ?? undefined);
    return [p.x, p.y];
  }
}
