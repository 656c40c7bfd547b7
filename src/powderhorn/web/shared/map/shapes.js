// The SVG that the table is drawn with. A `look` is a class of map.css.
/** @import {Attributes, Child} from "../dom.js" */
/** @import {Point} from "./plane.js" */
import { s } from "../dom.js";
import { pathOf, placed } from "./plane.js";

export const CROSS = "M-.45 -.45l.9 .9m0 -.9l-.9 .9";

/** @type {(look: string, d: string, transform?: string) => SVGElement} */
export const shape = (look, d, transform) => s("path", { class: look || null, d, transform });

/** @type {(look: string, points: Point[], closed?: boolean) => SVGElement} */
export const polyline = (look, points, closed) => shape(look, pathOf(points) + (closed ? "z" : ""));

/** @type {(look: string, at: Point, r: number) => SVGElement} */
export const circle = (look, [cx, cy], r) => s("circle", { class: look || null, cx, cy, r });

/** A square to scout. @type {(colour: string, bounds: number[]) => SVGElement} */
export const zoneShape = (colour, [x, y, east, south]) =>
  s("rect", { class: `zone ${colour}`, x, y, width: east - x, height: south - y });

/** It keeps its size on the screen. @type {(look: string, at: Point, text: Child, attributes?: Attributes) => SVGElement} */
export const mapText = (look, [x, y], text, attributes) =>
  s("text", { class: `map-text ${look}`, x, y, ...attributes }, text);

/** Shapes round their own middle, put in a place. @type {(look: string, place: {at: Point, turn?: number}, ...shapes: Child[]) => SVGElement} */
export const groupAt = (look, { at, turn }, ...shapes) =>
  s("g", { class: look || null, transform: placed(at, turn) }, ...shapes);
