// Draws the draft on the map, with its zones, its problems, the selection and its handles.
/** @import {Point} from "../shared/map/plane.js" */
/** @import {Path} from "./types.js" */
import { ask, report } from "../shared/api.js";
import { fill, s } from "../shared/dom.js";
import { _, brief } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { drawZones as drawServersZones } from "../shared/map/places.js";
import { cornersOf, distance } from "../shared/map/plane.js";
import { circle, groupAt, mapText, polyline, shape } from "../shared/map/shapes.js";
import { drawPiece } from "../shared/map/terrain.js";
import { oneAtATime } from "../shared/questions.js";
import { pointsOf } from "./draft/copies.js";
import { jambsOf, rectRound, wallsOf } from "./draft/geometry.js";
import { itemAbout, markOf, outlineOf, ownZone, partsOf, pathsIn, shownLevel, sortOf } from "./draft/items.js";
import { mirrorPlan } from "./draft/mirroring.js";
import { stretchOf, wholeEdge } from "./draft/places.js";
import { drawable, nameOf, pieceOf } from "./draft/scene.js";
import { get, redraw, store } from "./draft/store.js";
import { mirroring } from "./panel/mirror.js";
import { underlay } from "./photo/photo.js";
import { openingAt } from "./tools/adding.js";
import { pending, snapped } from "./tools/current.js";
import { handles } from "./tools/handles.js";
import { jointNear } from "./tools/joints.js";
import { drawSighting } from "./tools/sight.js";
import { canFinish, pieceFrom } from "./tools/tracing.js";

/** @type {Record<string, string>} */
const SIGNS = {
  turn: "M3 -2A3.6 3.6 0 1 0 3.4 1M3.5 -5v3.300H.3",
  move: "M-4 0h8M0 -4v8",
  between: "M-2.5 0h5M0 -2.500v5",
};
const map = theMap();
let ground = "";
let measured = "";

const measureBuilding = oneAtATime(async () => {
  const { options, house_rules } = /** @type {Record<string, unknown>} */ (store.data);
  const question = { scenario: { options, house_rules }, building: JSON.parse(measured) };
  const { building } = await ask("/editor/buildings", question);
  if (building) store.buildings.set(building.id, building);
  redraw();
}, report);

/**
 * @param {Path} path
 * @param {string} look
 */
function drawOutline(path, look, { points, closed, radius } = outlineOf(path)) {
  if (radius) return points.map((at) => circle(look, at, radius + 0.15));
  return points.length ? [polyline(look, points, closed)] : [];
}

/** @type {(handle: {at: Point, look: string}) => SVGElement} */
const drawHandle = ({ at, look }) =>
  groupAt(`handle ${look}`, { at }, s("g", {}, s("circle"), look in SIGNS && shape("", SIGNS[look])));

/** Its length or its size; and for a building, what the rules make of that. @param {Path} path */
function measures(path) {
  const [thing, sort] = [get(path), sortOf(path)];
  if (thing.line) return `${brief(wallsOf(thing.line).reduce((sum, wall) => sum + distance(...wall), 0))}″`;
  if (thing.within) return _("within {inches}″", { inches: brief(thing.within) });
  if (sort === "places" && thing.edge) return `${brief(distance(...stretchOf(thing)))}″`;
  const rect = thing.rect ?? ownZone(path) ?? (thing.area && rectRound(thing.area));
  const size = rect ? `${brief(rect[2])}″ × ${brief(rect[3])}″` : "";
  if (sort !== "buildings") return size;
  const bare = JSON.stringify({ ...thing, rect: [0, 0, rect[2], rect[3]], turn: 0, openings: [], stairs: undefined });
  if (bare !== measured) {
    measured = bare;
    measureBuilding();
  }
  const known = store.buildings.get(thing.id);
  if (!known) return size;
  const facts = { measures: size, size: known.size ?? "", sections: known.sections.length };
  return _("{measures} · size {size} · sections: {sections}", facts);
}

function drawSelection() {
  const path = store.selected;
  if (store.several.length)
    return [...store.several.flatMap((each) => drawOutline(each, "picked")), ...handles().map(drawHandle)];
  const points = path ? outlineOf(path).points : [];
  if (!path || !points.length) return [];
  const [x, y, width, depth] = rectRound(points);
  const below = Math.min(y + depth + 20 * map.camera.inchesAPixel, store.sketch.scene.depth + 0.9);
  const label = mapText("name", [x + width / 2, below], measures(path), { id: "measures" });
  return [...drawOutline(path, "picked"), label, ...handles().map(drawHandle)];
}

function drawZones() {
  const { scene, frame } = store.sketch;
  const inPlaces = store.data.sides.flatMap((side) =>
    (side.units ?? []).filter((unit) => typeof (unit.deploy ?? side.deploy) === "string").map(({ id }) => id),
  );
  const zones = frame.zones.filter(({ units }) => units.some((id) => inPlaces.includes(id)));
  return [...drawServersZones(scene, { ...frame, zones }), ...drawOwnZones()];
}

/** The rectangles, which can be dragged. */
function drawOwnZones() {
  /** @type {string[]} */
  const captioned = [];
  return [...pathsIn(["sides"]), ...partsOf("sides")].flatMap((path) => {
    const [zone, colour] = [ownZone(path), store.sketch.scene.sides[Number(path[1])]?.colour];
    if (!zone) return [];
    /** @type {Point} */
    const top = [zone[0] + zone[2] / 2, zone[1]];
    captioned.push(String(top));
    const line = captioned.filter((each) => each === String(top)).length; // zones may be shared
    const label = mapText(`name ${colour}`, top, nameOf(get(path)), { dy: `${1.2 * line}em` });
    return [...drawOutline(path, `zone ${colour}`), label];
  });
}

/** Each is numbered as it is in the list. */
function drawRemarks() {
  const pinned = new Set();
  return store.sketch.remarks
    .filter(({ weight }) => weight !== "step")
    .flatMap(({ where, weight }, i) => {
      const path = itemAbout(where);
      const at = path && !pinned.has(String(path)) && markOf(path).points[0];
      if (!path || !at) return [];
      pinned.add(String(path));
      const pin = s("g", {}, s("circle", { cx: -13, cy: -13, r: 9 }), s("text", { x: -13, y: -9 }, i + 1));
      const ring = drawOutline(path, `fault ${weight}`, markOf(path));
      return [...ring, groupAt(`pin ${weight}`, { at }, pin)];
    });
}

/** The half that is repeated, with what would be added to the other and what would be deleted. */
function drawMirroring() {
  if (store.tool.name !== "mirror") return [];
  const { added, deleted } = mirrorPlan(mirroring);
  const { width, depth } = store.sketch.scene;
  const half = cornersOf(rectRound([...wholeEdge(mirroring.half), [width / 2, depth / 2]]));
  const images = added.map((copy) => {
    const points = pointsOf(copy);
    return points.length === 1
      ? circle("image", points[0], 1)
      : points.length > 0 && polyline("image", points, !copy.thing.line);
  });
  return [polyline("half", half, true), images, deleted.flatMap((path) => drawOutline(path, "fault problem"))];
}

/** What the next click would make, and where ends would be joined. */
export function drawPending() {
  const { hover, points } = pending;
  const found = hover && store.tool.name === "opening" && openingAt(hover);
  const joint = hover && ["terrain", "area", "building"].includes(store.tool.name) && jointNear(hover);
  const line = hover && points.length ? [...points, joint || snapped(hover)] : points;
  const traced = () =>
    store.tool.name === "area" ? polyline("picked", line, true) : drawPiece(pieceOf(pieceFrom(line)), -1);
  fill(
    map.layers.guide,
    found && polyline(`opening ${found.opening.kind}`, jambsOf(get(found.path), found.opening)),
    (canFinish() || line.length > 1) && s("g", { class: "pencilled" }, traced()),
    points.map((at) => drawHandle({ at, look: "point" })),
    (joint ? [joint] : pending.joints).map((at) => drawHandle({ at, look: "joint" })),
    pending.box.length > 0 && polyline("selecting", pending.box, true),
  );
}

export function drawMap() {
  const { scene, frame } = drawable();
  const resized = String(map.camera.table) !== String([scene.width, scene.depth]);
  const now = JSON.stringify([scene.pieces, scene.width, scene.depth, scene.sky]);
  if (now !== ground) {
    map.setGround(scene);
    map.layers.ground.querySelector(".sheet")?.after(underlay);
    ground = now;
  }
  if (resized) map.camera.fit();
  map.scene = scene;
  const open = pathsIn(["buildings"]).filter(
    (path) => get(path).id in store.levels || String(store.selected?.slice(0, 2)) === String(path),
  );
  map.draw(frame, { levels: Object.fromEntries(open.map((path) => [get(path).id, shownLevel(path)])) });
  map.dataset.tool = store.tool.name;
  fill(map.layers.underlay, drawZones());
  fill(map.layers.overlay, drawRemarks(), drawSelection(), ...drawMirroring());
  drawPending();
  drawSighting();
}
