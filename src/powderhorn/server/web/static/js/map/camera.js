// Panning and zooming the table.
/** @import {Point} from "../types.js" */

const MARGIN = 1.2;
const CLOSEST = 1 / 90; // inches a pixel

export class Camera {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    /** @type {Point} */
    this.table = [48, 48];
    /** @type {Point} */
    this.centre = [24, 24];
    this.zoom = 1;
    this.fills = false; // a thumbnail fills its frame instead of showing the whole table
    this.inchesAPixel = 1;
    new ResizeObserver(() => this.show()).observe(svg);
  }

  fit() {
    this.zoom = 1;
    this.centre = [this.table[0] / 2, this.table[1] / 2];
    this.show();
  }

  show() {
    const { width, height } = this.svg.getBoundingClientRect();
    if (!width || !height) return;
    const margin = this.fills ? 0 : 2 * MARGIN;
    const whole = (this.fills ? Math.min : Math.max)(
      (this.table[0] + margin) / width,
      (this.table[1] + margin) / height,
    );
    this.zoom = Math.max(0.7, Math.min(this.zoom, Math.max(whole / CLOSEST, 1)));
    this.inchesAPixel = whole / this.zoom;
    const [x, y] = this.centre.map((value, axis) => Math.max(0, Math.min(this.table[axis], value)));
    this.centre = [x, y];
    const [across, down] = [width * this.inchesAPixel, height * this.inchesAPixel];
    this.svg.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.svg.style.setProperty("--px", String(this.inchesAPixel));
  }

  /** @param {Point} pixels */
  pan([dx, dy]) {
    this.centre = [this.centre[0] - dx * this.inchesAPixel, this.centre[1] - dy * this.inchesAPixel];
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
    const after = this.toTable(about);
    this.centre = [this.centre[0] + before[0] - after[0], this.centre[1] + before[1] - after[1]];
    this.show();
  }

  /**
   * Pans to a point, if it is out of view.
   * @param {Point} p
   */
  bringIntoView(p) {
    const [x, y] = this.toScreen(p);
    const { left, right, top, bottom } = this.svg.getBoundingClientRect();
    if (x > left && x < right && y > top && y < bottom) return;
    this.centre = p;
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
