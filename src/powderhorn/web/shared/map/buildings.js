// Buildings whose roofs lift to show one floor at a time, with fire, damage and ruins.
/** @import {Frame, Scene, SceneBox, SceneBuilding, SceneOpening} from "answers" */
/** @import {Point} from "./plane.js" */
import { classes, s } from "../dom.js";
import { _ } from "../i18n.js";
import { range } from "../lists.js";
import { inBox, placed, scatterer } from "./plane.js";
import { groupAt, mapText, polyline, shape } from "./shapes.js";

const FLAME = "M0 0C-.55 -.1 -.5 -.65 -.18 -.95C-.15 -.65 0 -.7 .08 -1.35C.5 -.85 .65 -.15 0 0";
const STAIRS = "M-.45 -.45h.9v.9h-.9zm0 .22h.9m-.9 .23h.9m-.9 .22h.9";
const MOST_FLAMES = 24;

/**
 * The floor to show: the one asked for, or else the highest with anyone on it.
 * @param {SceneBuilding} building
 * @param {Frame} frame
 * @param {Record<string, number>} asked
 */
export function shownLevel(building, frame, asked) {
  const inside = frame.units.flatMap((unit) => unit.figures).filter((figure) => inBox(building.box, figure.at));
  return asked[building.id] ?? Math.max(0, ...inside.map((figure) => figure.level));
}

/**
 * @param {SceneOpening} opening
 * @param {Frame} frame
 */
function drawOpening(opening, frame) {
  const look = classes("opening", opening.kind, frame.shut.includes(opening.index) && "shut");
  return polyline(look, opening.jambs);
}

/**
 * @param {SceneBox} box
 * @param {number} count
 * @param {(x: number, y: number) => SVGElement} draw
 */
function strewn(box, count, draw) {
  const luck = scatterer(box.at[0] + 5 * box.at[1]);
  return range(count).map(() => draw((luck() - 0.5) * (box.width - 0.8), (luck() - 0.5) * (box.depth - 0.8)));
}

/** @type {(building: SceneBuilding, frame: Frame) => boolean} */
const isWhole = (building, frame) => building.sections.every((section) => !frame.ruins.includes(section.index));

/** @type {(building: SceneBuilding, frame: Frame) => boolean} */
export const isStanding = (building, frame) =>
  building.sections.some((section) => !frame.ruins.includes(section.index));

/** @type {(look: string, box: SceneBox) => SVGElement} */
const rectOf = (look, { width, depth }) =>
  s("rect", { class: look, x: -width / 2, y: -depth / 2, width, height: depth });

/** @type {(x: number, y: number) => SVGElement} */
const rubble = (x, y) => shape("rubble", `M${x} ${y}l.45 -.15l.15 .35l-.5 .2z`);

/** @type {(at: Point, damage: number) => SVGElement | false} */
export const drawDamage = (at, damage) => damage > 0 && mapText("", at, _("damage +{bonus}", { bonus: damage }));

/**
 * @param {SceneBuilding} building
 * @param {{index: number, box: SceneBox}} section
 * @param {Frame} frame
 */
function drawSection(building, { index, box }, frame) {
  const { width, depth } = box;
  if (frame.ruins.includes(index))
    return groupAt("", box, rectOf("floor ruined", box), strewn(box, Math.ceil((width * depth) / 2), rubble));
  let planks = "";
  for (let y = 0.6 - depth / 2; y < depth / 2; y += 0.6) planks += `M${-width / 2} ${y}h${width}`;
  const damage = frame.damage[index];
  const number = index - building.sections[0].index + 1;
  return groupAt(
    "",
    box,
    rectOf(classes("floor", building.material, isWhole(building, frame) && "part"), box),
    building.sections.length > 1 && s("text", { class: "count", x: 0.7 - width / 2, y: 1 - depth / 2 }, number),
    shape("planks", planks),
    strewn(box, Math.min(damage * 2, 12), (x, y) => shape("crack", `M${x - 0.4} ${y}l.3 .25l.15 -.4l.35 .3`)),
    drawDamage([0, 0], damage),
  );
}

/** A hipped roof, set in from the walls so that doors and windows still show. @param {SceneBuilding} building */
function drawRoof({ box, material }) {
  const long = box.width >= box.depth;
  const [x, y] = [Math.max(box.width, box.depth) / 2 - 0.25, Math.min(box.width, box.depth) / 2 - 0.25];
  const ridge = x - y * 0.8;
  let shingles = "";
  for (let row = 0.4; row < y; row += 0.4) {
    const reach = ridge + (row / y) * (x - ridge);
    shingles += `M${-reach} ${-row}H${reach}V${row}H${-reach}z`;
  }
  return groupAt(
    `roof ${material}`,
    { at: box.at, turn: box.turn + (long ? 0 : 90) },
    shape("", `M${-x} ${-y}H${x}V${y}H${-x}z`),
    shape("shade", `M${-ridge} 0H${ridge}L${x} ${-y}V${y}H${-x}z`),
    shape("planks", shingles),
    shape("ridge", `M${-x} ${-y}L${-ridge} 0L${-x} ${y}M${x} ${-y}L${ridge} 0L${x} ${y}M${-ridge} 0H${ridge}`),
  );
}

/**
 * One flame for each fire marker: along the walls until it is alight, and then all over.
 * @param {SceneBuilding} building
 * @param {number} fire
 */
function drawFire({ box, lightsAt }, fire) {
  const alight = fire >= lightsAt;
  const flame = (/** @type {number} */ x, /** @type {number} */ y) =>
    s("g", { transform: `translate(${x} ${y + 0.4}) scale(${alight ? 1.2 : 0.7})` }, shape("flame", FLAME));
  if (alight) return groupAt("fire", box, rectOf("glow", box), strewn(box, Math.min(fire, MOST_FLAMES), flame));
  const kindling = range(fire).map((i) => flame(((i + 0.5) / lightsAt - 0.5) * box.width, box.depth / 2));
  return groupAt("fire", box, kindling);
}

/** Its corner, from the building's middle and before the building is turned. @type {(box: SceneBox, level: number) => Point} */
export const levelButtonAt = (box, level) => [box.width / 2 + 0.35, -box.depth / 2 - 1.25 * level - 0.4];

/**
 * Buttons beside a tall building, to look at each of its floors.
 * @param {SceneBuilding} building
 * @param {number} shown
 */
function drawLevels(building, shown) {
  const { box } = building;
  const buttons = range(building.levels).map((level) => {
    const transform = placed(levelButtonAt(box, level));
    return s(
      "g",
      { class: classes("level", level === shown && "shown"), "data-level": level, transform },
      s("title", {}, level ? _("Show upper floor {level}", { level }) : _("Show the ground floor")),
      s("rect", { width: 1.1, height: 1.1, rx: 0.15 }),
      s("text", { y: 0.25, transform: placed([0.55, 0.55], -box.turn) }, level),
    );
  });
  return groupAt("", box, buttons);
}

/**
 * A building's name and its count of fire markers.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {number} index
 */
export function captionOf(scene, frame, index) {
  const building = scene.buildings[index];
  const { name, lightsAt, fallsAt } = building;
  const fire = isStanding(building, frame) ? frame.fire[index] : 0;
  return fire ? `${name} · ${_("fire {fire}/{most}", { fire, most: fire < lightsAt ? lightsAt : fallsAt })}` : name;
}

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Record<string, number>} asked
 */
export function drawBuildings(scene, frame, asked) {
  const gates = scene.pieces.flatMap((piece) => piece.openings).map((opening) => drawOpening(opening, frame));
  const buildings = scene.buildings.map((building, i) => {
    const { box, stairs } = building;
    const level = shownLevel(building, frame, asked);
    const stands = isStanding(building, frame);
    const inside = [...frame.units.flatMap((unit) => unit.figures), ...frame.guns].some(({ at }) => inBox(box, at));
    const damaged = building.sections.some((section) => frame.damage[section.index] > 0);
    const roofed = isWhole(building, frame) && !inside && !damaged && !(building.id in asked);
    const fire = stands ? frame.fire[i] : 0;
    return s(
      "g",
      { "data-building": building.id },
      building.sections.map((section) => drawSection(building, section, frame)),
      isWhole(building, frame) && groupAt("", box, rectOf(`floor walls ${building.material}`, box)),
      stands && stairs && shape("stairs", STAIRS, placed(stairs, box.turn)),
      building.openings
        .filter((opening) => opening.level === level && !frame.ruins.includes(opening.section ?? -1))
        .map((opening) => drawOpening(opening, frame)),
      roofed && drawRoof(building),
      fire > 0 && drawFire(building, fire),
      stands && building.levels > 1 && drawLevels(building, level),
    );
  });
  return [...gates, ...buildings];
}
