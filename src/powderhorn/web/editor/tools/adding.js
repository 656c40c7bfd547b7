// The tools that add things: each says how it is used, and what a click and a drag do.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {ToolUse} from "./current.js" */
/** @import {OpeningData, Path, PieceData, Rect} from "../types.js" */
import { _ } from "../../shared/i18n.js";
import { least } from "../../shared/lists.js";
import { along, clamp, cornersOf, distance, encloses, middle, minus } from "../../shared/map/plane.js";
import { add, append, appendPlace, ranks, startAs, unusedName } from "../draft/edits.js";
import * as shapes from "../draft/geometry.js";
import { itemAt, levelAt, outlineOf, pathsIn, shownLevel } from "../draft/items.js";
import { axisOf, edgeNear, lengthOf } from "../draft/places.js";
import { entry, gunOf, sizeOf, wordFor } from "../draft/scene.js";
import { get, put, select, store } from "../draft/store.js";
import { changing, endTool, finishAdding, grid, kind, say, snapped } from "./current.js";
import { stairsAt } from "./handles.js";
import { joined } from "./joints.js";
import { sightTool } from "./sight.js";
import { terrain } from "./tracing.js";

const WALL_REACH = 1.5; // inches from a wall at which a click still puts an opening in it
const DOORSTEP = 1; // inches of room that a figure needs outside a door

/**
 * A tool that makes one thing, from a click or from the two ends of a drag.
 * @param {string} hint
 * @param {(from: Point, to: Point | null) => Path} make
 * @returns {ToolUse}
 */
function maker(hint, make) {
  const grab = (/** @type {Point} */ at) => changing((to) => select(make(at, to)), endTool);
  return { hint: () => hint, click: (at) => finishAdding(make(at, null)), grab };
}

/** In the south wall, or else in the first that has room outside it. @param {Rect} rect */
function firstDoor(rect) {
  const { width, depth } = store.sketch.scene;
  const [north, east, south, west] = shapes.wallsOf(cornersOf(rect), true).map(middle);
  const centre = shapes.centreOf(rect);
  /** @param {Point} at */
  function opensOut(at) {
    const outside = along([centre, at], 1 + DOORSTEP / distance(centre, at));
    const isBuiltOn = pathsIn(["buildings"]).some((path) => encloses(outlineOf(path).points, outside));
    return encloses(cornersOf([0, 0, width, depth]), outside) && !isBuiltOn;
  }
  return { kind: "door", at: shapes.tidy([south, north, east, west].find(opensOut) ?? south) };
}

const building = maker(_("Drag from corner to corner, or click for a cabin."), (from, to) => {
  /** @type {Rect} */
  const rect = to ? shapes.rectRound([joined(from), joined(to)], 1) : [...snapped(minus(from, [2, 2])), 4, 4];
  return append(["buildings"], { ...unusedName("building", _("Building")), rect, openings: [firstDoor(rect)] });
});

/** @type {(from: Point, to: Point | null) => {facing?: number}} */
const facing = (from, to) => (to ? { facing: shapes.compass(Math.round(shapes.bearing(from, to) / 5) * 5) } : {});

const boat = maker(_("Click on the water, or drag the way that it points."), (from, to) => {
  const made = { ...unusedName(kind(), wordFor("boats", kind())), kind: kind() };
  return append(["boats"], { ...made, at: snapped(from), ...facing(from, to) });
});

const gun = maker(
  _("Click where it stands, or drag the way that it points. A swivel can go on a boat."),
  (from, to) => {
    const [made, under] = [{ ...unusedName(`${kind()}-gun`, wordFor("guns", kind())), kind: kind() }, itemAt(from, 0)];
    const { artillery } = gunOf(made);
    if (under?.[0] === "boats" && !artillery) return append(["guns"], { ...made, boat: get(under).id });
    const level = levelAt(from) || undefined;
    return append(["guns"], { ...made, at: snapped(from), level, ...(artillery && facing(from, to)) });
  },
);

const zone = maker(_("Drag from corner to corner of the zone."), (from, to) => {
  const path = store.tool.path ?? [];
  const deploy = shapes.rectRound([from, to ?? minus(from, [-12, -8])].map(snapped), 1);
  if (path.length > 2 && !get(path).reserve) startAs(path, {});
  put([...path, "deploy"], deploy);
  return path;
});

const unit = maker(_("Click where the unit stands, or drag out a row."), (from, to) => {
  const path = store.tool.path ?? [];
  const size = sizeOf(get(path));
  const start = to && size > 1 ? { row: [from, to].map(snapped) } : { at: ranks(get(path), size, snapped(to ?? from)) };
  startAs(path, { ...start, level: levelAt(from) || undefined });
  return path;
});

const circle = maker(_("Drag from the middle of the place to its rim, or click its middle."), (from, to) => {
  const within = to ? Math.max(snapped([distance(from, to), 0])[0], 1) : 6;
  return appendPlace("place", _("Place"), { around: snapped(from), within });
});

const stretch = maker(_("Drag along an edge of the table, or click on it."), (start, end) => {
  const edge = edgeNear(middle([start, end ?? start]));
  const [first, last] = [start, end ?? start].map((p) => snapped(p)[axisOf(edge)]);
  const spare = Math.abs(first - last) < 1 ? 4 : 0;
  const from = clamp(Math.min(first, last) - spare, 0, lengthOf(edge) - 1);
  const to = clamp(Math.max(first, last) + spare, from + 1, lengthOf(edge));
  return appendPlace("place", _("Place"), { edge, from, to });
});

const object = maker(_("Click where it lies."), (from, to) =>
  append(["objects"], { ...unusedName("object", _("Object")), at: snapped(to ?? from), carried: { 1: 1 } }),
);

/** Whether a piece can have gates. @param {PieceData & {going?: string, blocks_sight?: boolean}} piece */
export function takesGates(piece) {
  const { going, blocks_sight } = { ...entry("terrain", piece.kind), ...piece };
  return Boolean(piece.line && !piece.width && (blocks_sight || going === "impassable"));
}

/** The opening that a click here would make, and what would hold it. @param {Point} at */
export function openingAt(at) {
  const gap = (/** @type {Path} */ path) => shapes.gapTo(shapes.ownWalls(get(path)), shapes.onTable(get(path), at, -1));
  const holders = [...pathsIn(["buildings"]), ...pathsIn(["terrain"]).filter((path) => takesGates(get(path)))];
  const path = least(holders, gap);
  if (!path || gap(path) >= WALL_REACH) return null;
  const holder = get(path);
  const inPalisade = kind() === "door" ? { kind: "gate", width: 2 } : { kind: "loophole" };
  /** @type {{kind: string, level?: number, width?: number}} */
  const made = holder.rect ? { kind: kind(), level: shownLevel(path) || undefined } : inPalisade;
  return { path, opening: { ...made, at: shapes.onWall(holder, shapes.onTable(holder, at, -1), made.width, grid()) } };
}

/** @type {(one: OpeningData, other: OpeningData) => boolean} */
const overlaps = (one, other) =>
  (one.level ?? 0) === (other.level ?? 0) &&
  distance(one.at, other.at) < ((one.width ?? 1) + (other.width ?? 1)) / 2 - 0.01;

/** @type {ToolUse} */
const opening = {
  hint: () => _("Click on a wall, as often as you like. In a palisade this makes a gate or a loophole."),
  click(at) {
    const found = openingAt(at);
    say(found ? "" : _("There is no building's wall or palisade there."));
    if (!found) return;
    // It takes the place of any that is there, such as the door that a building comes with.
    const list = [...found.path, "openings"];
    put(
      list,
      get(list)?.filter((/** @type {OpeningData} */ other) => !overlaps(other, found.opening)),
    );
    add(list, found.opening);
  },
};

/** @type {ToolUse} */
const stairs = {
  hint: () => _("Click inside a building."),
  click(at) {
    const path = itemAt(at, 0)?.slice(0, 2);
    if (path?.[0] !== "buildings") return say(_("There is no building there."));
    Object.assign(get(path), { stairs: stairsAt(get(path), at), levels: Math.max(get(path).levels ?? 1, 2) });
    store.levels[get(path).id] ??= 0;
    finishAdding(path);
  },
};

/** @type {Record<string, ToolUse>} */
export const ADDING = {
  terrain,
  building,
  opening,
  stairs,
  gun,
  boat,
  zone,
  unit,
  circle,
  area: terrain,
  stretch,
  object,
};

/** None for selecting and for the ruler. @type {() => ToolUse | undefined} */
export const toolUse = () => (store.tool.name === "sight" ? sightTool : ADDING[store.tool.name]);
