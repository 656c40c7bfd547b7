// A shift, a turn or a mirroring, and what it does to the data of one thing.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {BuildingData, PlaceData, Rect, Written} from "../types.js" */
import { clamp, middle, minus, plus, turned } from "../../shared/map/plane.js";
import { centreOf, compass, onTable, round, tidy } from "./geometry.js";
import { axisOf, edgeNear, lengthOf, pointIn, stretchOf } from "./places.js";
import { gunOf } from "./scene.js";

/** Where a point goes, and what becomes of a direction in degrees.
 * @typedef {{to: (p: Point) => Point, heading: (degrees: number) => number, mirrors?: boolean}} Motion */

/** @type {(by: Point) => Motion} */
export const shifting = (by) => ({ to: (p) => plus(p, by), heading: (degrees) => degrees });

/** @type {(about: Point, by: number) => Motion} */
export const turning = (about, by) => ({ to: (p) => turned(p, about, by), heading: (degrees) => degrees + by });

/** A zone's sides stay along the table's, so it turns only by quarters. @type {(rect: Rect, motion: Motion) => Rect} */
export function movedRect(rect, { to, heading }) {
  const [width, depth] = Math.round(heading(0) / 90) % 2 ? [rect[3], rect[2]] : rect.slice(2);
  return [...tidy(minus(to(centreOf(rect)), [width / 2, depth / 2])), width, depth];
}

/** Its openings and stairs are written as they lie before its turn. @type {(building: BuildingData, motion: Motion) => void} */
function moveBuilding(building, { to, heading, mirrors }) {
  const [before, centre] = [{ ...building }, to(centreOf(building.rect))];
  const [, , width, depth] = before.rect;
  const exact = heading(before.turn ?? 0);
  const turn = mirrors ? exact - 180 * Math.round(exact / 180) : exact; // a rectangle is the same upside down
  building.rect = [...tidy(minus(centre, [width / 2, depth / 2])), width, depth];
  if (turn !== (before.turn ?? 0)) building.turn = compass(turn) || undefined;
  const moved = (/** @type {Point} */ p) =>
    tidy(plus(centreOf(building.rect), minus(turned(to(onTable(before, p)), centre, -turn), centre)));
  for (const opening of building.openings ?? []) opening.at = moved(opening.at);
  if (building.stairs) building.stairs = moved(building.stairs);
}

/** It keeps its length, and stops at the corner. Only a mirror takes it to another edge.
 * @type {(place: PlaceData, motion: Motion) => void} */
function moveStretch(place, { to: moved, mirrors }) {
  const { edge = "", from = 0, to = lengthOf(edge) } = place;
  const [centre, axis] = [middle(stretchOf(place)), axisOf(edge)];
  const step = clamp(moved(centre)[axis] - centre[axis], -from, Math.max(lengthOf(edge) - to, 0));
  if (round(step)) Object.assign(place, { from: round(from + step), to: round(to + step) });
  if (mirrors) place.edge = edgeNear(moved(centre));
}

/**
 * Moves the thing alone.
 * @param {string} sort as `sortOf` gives it
 * @param {Written} thing
 * @param {Motion} motion
 */
export function moveThing(sort, thing, motion) {
  if (sort === "buildings") return moveBuilding(/** @type {BuildingData} */ (thing), motion);
  if (sort === "places" && thing.edge) return moveStretch(thing, motion);
  const moved = (/** @type {Point} */ p) => tidy(motion.to(p));
  for (const key of ["at", "around", "line", "area", "row"]) {
    if (pointIn(thing[key])) thing[key] = moved(thing[key]);
    else if (pointIn(thing[key]?.[0])) thing[key] = thing[key].map(moved);
  }
  for (const key of ["rect", "deploy"])
    if (Array.isArray(thing[key])) thing[key] = movedRect(/** @type {Rect} */ (thing[key]), motion);
  for (const opening of thing.openings ?? []) opening.at = moved(opening.at);
  const gun = sort === "guns" && gunOf({ id: thing.id, kind: thing.kind, facing: thing.facing });
  const facing = gun ? gun.facing : (thing.facing ?? 0);
  if ((gun ? gun.artillery : sort === "boats") && motion.heading(facing) !== facing)
    thing.facing = compass(motion.heading(facing));
}
