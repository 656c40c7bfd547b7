// Moving and turning whatever can be picked. A building takes along what is in it, and a gun its crew.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {GunData, Path, UnitData} from "../types.js" */
/** @import {Motion} from "./motions.js" */
import { cornersOf, distance, encloses, middle, minus, plus } from "../../shared/map/plane.js";
import * as shapes from "./geometry.js";
import { middleOf, outlineOf, ownZone, partsOf, pathsIn, sortOf } from "./items.js";
import { movedRect, moveThing, shifting, turning } from "./motions.js";
import { pointIn } from "./places.js";
import { figuresOf, gunOf, zoneOf } from "./scene.js";
import { get, isAmong, put } from "./store.js";

const BY_THE_GUN = 3; // inches round a gun in which its crew stands

/** Tells whether a point is in these buildings. One that is only passing over another takes nothing from it.
 * @type {(paths: Path[]) => (p: Point) => boolean} */
export function indoorsOf(paths) {
  const floors = pathsIn(["buildings"]).map((path) => ({ own: isAmong(paths, path), ...outlineOf(path) }));
  return (p) => {
    const under = floors.filter(({ points }) => encloses(points, p));
    return under.length > 0 && under.every(({ own }) => own);
  };
}

/** The guns and objects that stand where the test holds. @type {(inside: (p: Point) => boolean) => Path[]} */
export const thingsWhere = (inside) =>
  [...pathsIn(["guns"]), ...pathsIn(["objects"])].filter((path) => pointIn(get(path).at) && inside(get(path).at));

/** A zone that runs along the walls counts as inside. @type {(path: Path, inside: (p: Point) => boolean) => boolean} */
export function hasZoneWhere(path, inside) {
  const zone = ownZone(path);
  return zone !== null && cornersOf([zone[0] + 0.1, zone[1] + 0.1, zone[2] - 0.2, zone[3] - 0.2]).every(inside);
}

/** @type {(gun: GunData) => Path | undefined} */
const crewOf = (gun) => partsOf("sides").find((path) => gun.crew && get(path).id === gun.crew);

/** Whether its crew would deploy in the side's zone, with the gun outside that. @param {GunData} gun */
function isOutOfReach(gun) {
  const crew = crewOf(gun);
  if (!crew || !gun.at || ["at", "row", "reserve", "aboard", "deploy"].some((key) => get(crew)[key])) return false;
  return !encloses(cornersOf(zoneOf(Number(crew[1]))), gun.at);
}

/** Gives its crew a zone round it, if they could not otherwise start beside it. @param {GunData} gun */
export function bringCrew(gun) {
  const crew = crewOf(gun);
  if (!crew || !gun.at || !isOutOfReach(gun)) return;
  const corner = shapes.tidy(minus(gun.at, [BY_THE_GUN, BY_THE_GUN]));
  put([...crew, "deploy"], [...corner, 2 * BY_THE_GUN, 2 * BY_THE_GUN]);
}

/**
 * A unit that is not itself selected. Of one that is partly indoors, only those figures move.
 * @param {Path} path
 * @param {Motion} motion
 * @param {(p: Point) => boolean} inside the buildings that move
 * @param {GunData[]} guns that are about to move
 */
function carryUnit(path, motion, inside, guns) {
  /** @type {UnitData} */
  const unit = get(path);
  const [gun, zone] = [guns.find(({ crew }) => crew === unit.id)?.at, ownZone(path)];
  const atGun = gun && !zone && figuresOf(unit).every((p) => distance(p, gun) <= BY_THE_GUN);
  if (atGun || unit.row?.every(inside) || hasZoneWhere(path, inside)) moveThing("units", unit, motion);
  else if (gun && zone) unit.deploy = movedRect(zone, shifting(minus(motion.to(gun), gun)));
  else if (unit.at) unit.at = unit.at.map((p) => (inside(p) ? shapes.tidy(motion.to(p)) : p));
}

/** Each thing moves once, even if it is both selected and carried. @type {(paths: Path[], motion: Motion) => void} */
function move(paths, motion) {
  const inside = indoorsOf(paths);
  const all = [...paths, ...thingsWhere(inside).filter((path) => !isAmong(paths, path))];
  const guns = all.filter((path) => path[0] === "guns").map(get);
  const served = guns.filter((gun) => !isOutOfReach(gun));
  for (const unit of partsOf("sides")) if (!isAmong(paths, unit)) carryUnit(unit, motion, inside, guns);
  for (const path of all) {
    if (sortOf(path) === "sides" && ownZone(path)) put([...path, "deploy"], ownZone(path));
    moveThing(sortOf(path), get(path), motion);
  }
  served.forEach(bringCrew);
}

/** @type {(paths: Path[], by: Point) => void} */
export function shift(paths, by) {
  if (paths.length !== 1 || sortOf(paths[0]) !== "openings") return move(paths, shifting(by));
  const [opening, holder] = [get(paths[0]), get(paths[0].slice(0, 2))];
  const to = shapes.onTable(holder, plus(shapes.onTable(holder, opening.at), by), -1);
  opening.at = shapes.onWall(holder, to, opening.width);
}

/** @param {Path[]} paths */
export function canTurn(paths) {
  if (paths.length !== 1) return paths.length > 1;
  const [thing, sort] = [get(paths[0]), sortOf(paths[0])];
  if (sort === "units") return !thing.aboard && figuresOf(thing).length > 1;
  return sort === "guns" ? gunOf(thing).artillery : ["terrain", "buildings", "boats"].includes(sort);
}

/** Its own direction, if it has one. @type {(path: Path) => number} */
export const headingOf = (path) =>
  sortOf(path) === "guns" ? gunOf(get(path)).facing : (get(path).turn ?? get(path).facing ?? 0);

/** It stays where it is as they turn, so that turning back restores them. @type {(paths: Path[]) => Point} */
export const pivotOf = (paths) => middle(paths.map(middleOf));

/** @type {(paths: Path[], degrees: number) => void} */
export function turn(paths, degrees) {
  if (canTurn(paths)) move(paths, turning(pivotOf(paths), degrees));
}
