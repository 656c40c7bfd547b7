// The tool for terrain, and for a place of any outline: from a stroke, or from its corners clicked out.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {ToolUse} from "./current.js" */
/** @import {PieceData} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { isSame } from "../../shared/lists.js";
import { cornersOf, distance } from "../../shared/map/plane.js";
import { append, appendPlace } from "../draft/edits.js";
import * as shapes from "../draft/geometry.js";
import { entry } from "../draft/scene.js";
import { redraw, select, store } from "../draft/store.js";
import { changing, endTool, finishAdding, kind, pending, snapped } from "./current.js";
import { joined, jointNear } from "./joints.js";

/** @type {Record<string, number>} */
const WIDTHS = { water: 6, bridge: 3 };

const isPlace = () => store.tool.name === "area";
const isArea = () => isPlace() || entry("terrain", kind()).shape === "area" || Boolean(store.tool.asArea);
export const isStrip = () => entry("terrain", kind()).shape === "strip";

/** @type {(points: Point[]) => PieceData} */
export function pieceFrom(points) {
  if (isArea()) return { kind: kind(), area: points };
  return { kind: kind(), line: points, ...(isStrip() && { width: WIDTHS[kind()] ?? 2 }) };
}

/** @param {Point[]} points */
function make(points) {
  if (!isPlace()) return append(["terrain"], pieceFrom(points));
  const rect = shapes.rectRound(points);
  return appendPlace(
    "place",
    _("Place"),
    isSame(cornersOf(rect).map(shapes.tidy), points) ? { rect } : { area: points },
  );
}

export const canFinish = () => pending.points.length >= (isArea() ? 3 : 2);

export const finish = () => canFinish() && finishAdding(make(pending.points));

/**
 * What a stroke stands for. A straight one over an area is a rectangle's diagonal.
 * @param {Point[]} stroke
 * @param {number} slack
 * @param {boolean} straight
 */
function traced(stroke, slack, straight) {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const wobble = isArea() ? Math.max(slack / 2, distance(first, last) / 8) : slack * 0.75;
  if (straight || shapes.simplified(stroke, wobble).length < 3) {
    const ends = [first, last].map((p) => joined(p));
    return isArea() ? cornersOf(shapes.rectRound(ends, 1)).map(shapes.tidy) : ends;
  }
  const points = shapes.simplified(stroke, slack / 2).map((p) => shapes.snap(p, 0));
  const closed = points.length > 3 && distance(first, last) <= 2 * slack;
  if (isArea()) return shapes.untangled(closed ? points.slice(0, -1) : points);
  const [start, end] = [points[0], points[points.length - 1]].map((p) => (jointNear(p) ? joined(p) : p));
  return points.with(0, start).with(-1, closed ? start : end);
}

/** @type {ToolUse} */
export const terrain = {
  hint: () =>
    isArea()
      ? _("Drag round its outline, drag straight for a rectangle, or click its corners.")
      : _("Drag along it, or click each bend."),
  click(at, slack) {
    const { points } = pending;
    const next = jointNear(at) ?? snapped(at);
    const near = (/** @type {Point | undefined} */ p) => p && Math.min(distance(p, at), distance(p, next)) <= slack;
    if (near(points.at(-1))) return finish();
    const closes = points.length > 2 && near(points[0]);
    if (!closes || !isArea()) points.push(closes ? points[0] : next);
    return closes ? finish() : redraw();
  },
  grab(at, slack, shift) {
    if (pending.points.length) return null;
    const stroke = [at];
    const drawn = changing(() => select(make(traced(stroke, slack, shift))), endTool);
    return { ...drawn, move: (to) => stroke.push(to) && drawn.move(to) };
  },
};
