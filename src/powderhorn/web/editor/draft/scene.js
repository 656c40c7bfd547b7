// The draft as the renderer's scene and frame. Positions come from the data, so a drag waits for nothing;
// all that takes a rule (sections, hulls, seats, default zones) is as the server last gave it.
/** @import {Frame, FrameGun, FrameUnit, Scene, SceneBox, SceneBuilding, SceneOpening, ScenePiece} from "answers" */
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Tree} from "../../shared/agreements/fields.js" */
/** @import {BuildingData, GunData, PieceData, Rect, Text, UnitData} from "../types.js" */
import { capitalised, inLanguage, nameFromId } from "../../shared/drafts/texts.js";
import { range } from "../../shared/lists.js";
import { along, clamp, minus, plus, turned } from "../../shared/map/plane.js";
import { centreOf, jambsOf, onTable, widened } from "./geometry.js";
import { drawableItems, drawablePlaces, rectOf } from "./places.js";
import { store } from "./store.js";

/** @type {Record<string, string>} */
export const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" };

/** @type {(list: string, word: string) => string} */
export function wordFor(list, word) {
  const words = store.sketch.words[list] ?? store.sketch.terms.choices[list];
  return capitalised(words.find(([key]) => key === word)?.[1] ?? word);
}

/** @type {(thing: {id?: string, name?: Text}) => string} */
export const nameOf = ({ id = "", name }) => inLanguage(name) || nameFromId(id);

/** An entry of the rulebook's data, as the house rules have it. @type {(table: string, key: string) => Tree} */
export const entry = (table, key) => /** @type {Tree} */ (store.sketch.tables[table][key] ?? {});

/** @type {(side: number) => Rect} */
export function zoneOf(side) {
  const zone =
    store.data.sides[side].deploy ?? /** @type {Rect | string} */ (store.sketch.scenario.sides[side]?.deploy);
  return (typeof zone === "string" ? rectOf(zone) : zone) ?? [0, 0, 1, 1];
}

/** @type {(unit: UnitData) => number} */
export const sizeOf = (unit) => unit.figures ?? unit.at?.length ?? 1;

/** @type {(unit: {id: string}) => number} */
export const radiusOf = ({ id }) => store.sketch.scene.units[id]?.radius ?? 0.5;

/**
 * @param {PieceData} piece
 * @returns {ScenePiece}
 */
export function pieceOf(piece) {
  const { kind, line = [], area, width } = piece;
  const points = store.pieces.get(JSON.stringify(piece))?.points ?? area ?? (width ? widened(line, width) : line);
  const [name, cover] = [inLanguage(piece.name), piece.cover ?? String(entry("terrain", kind).cover)];
  return { kind, name, named: name !== "", about: "", cover, area: Boolean(area || width), points, openings: [] };
}

/** @type {(building: BuildingData) => SceneBox} */
export const boxOf = ({ rect, turn = 0 }) => ({ at: centreOf(rect), width: rect[2], depth: rect[3], turn });

/** @param {BuildingData} building */
function sectionsOf(building) {
  const [box, known] = [boxOf(building), store.buildings.get(building.id)];
  const columns = known ? Math.round(known.box.width / known.sections[0].box.width) : 1;
  const rows = known ? known.sections.length / columns : 1;
  const [width, depth] = [box.width / columns, box.depth / rows];
  const [x, y] = building.rect;
  return range(columns * rows).map((index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const at = onTable(building, [x + (column + 0.5) * width, y + (row + 0.5) * depth]);
    return { index, box: { at, width, depth, turn: box.turn } };
  });
}

/** Where a point of a boat, as the server last saw it, is now. @type {(id: string, p: Point) => Point} */
function carried(id, p) {
  const was = store.sketch.frame.boats.find((boat) => boat.id === id)?.box;
  const now = store.data.boats?.find((boat) => boat.id === id);
  return was && now ? turned(plus(p, minus(now.at, was.at)), now.at, (now.facing ?? 0) - was.turn) : p;
}

/** @type {(unit: UnitData) => Point[]} */
export function figuresOf(unit) {
  const { at, row, aboard } = unit;
  const size = clamp(sizeOf(unit), 0, 500);
  if (row?.length === 2) return range(size).map((i) => along([row[0], row[1]], i / Math.max(size - 1, 1)));
  if (!aboard) return at ?? [];
  const seated = store.sketch.frame.units.find(({ id }) => id === unit.id)?.figures ?? [];
  return seated.map((figure) => carried(aboard, figure.at));
}

/** @type {(gun: GunData) => FrameGun} */
export function gunOf(gun) {
  const known = store.sketch.frame.guns.find(({ id }) => id === gun.id);
  const { base = 1, artillery } = entry("guns", gun.kind);
  return {
    ...{ id: gun.id, name: nameOf(gun), kind: "", reload: 0, spiked: false, limbered: gun.limbered ?? false },
    at: gun.at ?? carried(gun.boat ?? "", known?.at ?? [0, 0]),
    radius: Number(base) / 2,
    facing: gun.facing ?? known?.facing ?? 0,
    artillery: Boolean(artillery),
  };
}

/** @type {(boat: {id: string, at: Point, facing?: number}) => SceneBox} */
export function hullBox({ id, at, facing = 0 }) {
  const { width = 2, depth = 4 } = store.sketch.frame.boats.find((boat) => boat.id === id)?.box ?? {};
  return { at, width, depth, turn: facing };
}

/** @returns {{scene: Scene, frame: Frame}} */
export function drawable() {
  const { data, sketch } = store;
  /** @type {number[]} */
  const shut = [];
  let count = 0;
  /** @type {(holder: BuildingData | PieceData) => SceneOpening[]} */
  const openingsOf = (holder) =>
    (holder.openings ?? []).map((opening) => {
      if (opening.open === false) shut.push(count);
      return { index: count++, kind: opening.kind, jambs: jambsOf(holder, opening), level: opening.level ?? 0 };
    });
  const pieces = (data.terrain ?? []).map((piece) => ({ ...pieceOf(piece), openings: openingsOf(piece) }));
  /** @type {SceneBuilding[]} */
  const buildings = (data.buildings ?? []).map((building) => ({
    ...{ id: building.id, name: nameOf(building), about: "", aboutRuins: "", size: 1, lightsAt: 1, fallsAt: 1 },
    box: boxOf(building),
    material: building.material ?? "wood",
    levels: Math.min(building.levels ?? 1, 10),
    stairs: building.stairs ? onTable(building, building.stairs) : null,
    sections: sectionsOf(building),
    openings: openingsOf(building),
  }));
  /** @type {FrameUnit[]} */
  const units = data.sides
    .flatMap((side) => side.units ?? [])
    .filter((unit) => unit.id in sketch.scene.units)
    .map((unit) => ({
      ...{ id: unit.id, status: "", actions: 0, lost: 0, left: 0, fleeing: false, line: null, hides: null },
      figures: figuresOf(unit).map((at, i) => ({ number: i + 1, at, level: unit.level ?? 0, reload: 0, fuse: 0 })),
    }));
  const bought = sketch.frame.guns.filter(({ id }) => !store.checked.guns?.some((gun) => gun.id === id));
  const guns = [...(data.guns ?? []).map(gunOf), ...bought];
  const story = { places: drawablePlaces(), items: drawableItems() };
  const boats = (data.boats ?? []).map((boat) => ({ id: boat.id, name: nameOf(boat), box: hullBox(boat), damage: 0 }));
  return {
    scene: { ...sketch.scene, pieces: pieces.filter((piece) => piece.points.length), buildings },
    frame: { ...sketch.frame, ...story, units, guns, boats, shut, fire: buildings.map(() => 0), damage: [] },
  };
}
