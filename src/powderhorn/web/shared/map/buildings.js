// Buildings whose roofs lift to show one floor at a time, with fire, damage and ruins.
/** @import {Box, Building, Frame, Opening, Point, Scene} from "../types.js" */
import { classes, s } from "../dom.js";
import { _ } from "../i18n.js";
import { inBox, pathOf, placed, scatterer } from "./plane.js";

const FLAME = "M0 0C-.55 -.1 -.5 -.65 -.18 -.95C-.15 -.65 0 -.7 .08 -1.35C.5 -.85 .65 -.15 0 0";
const MOST_FLAMES = 24;

/**
 * The floor to show: the one asked for, or else the highest with anyone on it.
 * @param {Building} building
 * @param {Frame} frame
 * @param {Record<string, number>} asked
 */
export function shownLevel(building, frame, asked) {
  const inside = frame.units.flatMap((unit) => unit.figures).filter((figure) => inBox(building.box, figure.at));
  return asked[building.id] ?? Math.max(0, ...inside.map((figure) => figure.level));
}

/**
 * @param {Opening} opening
 * @param {Frame} frame
 */
function drawOpening(opening, frame) {
  const look = classes("opening", opening.kind, frame.shut.includes(opening.index) && "shut");
  return s("path", { class: look, d: pathOf(opening.jambs) });
}

/**
 * @param {Box} box
 * @param {number} count
 * @param {(x: number, y: number) => SVGElement} draw
 */
function strewn(box, count, draw) {
  const luck = scatterer(box.at[0] + 5 * box.at[1]);
  return Array.from({ length: count }, () =>
    draw((luck() - 0.5) * (box.width - 0.8), (luck() - 0.5) * (box.depth - 0.8)),
  );
}

/** @type {(building: Building, frame: Frame) => boolean} */
const isWhole = (building, frame) => building.sections.every((section) => !frame.ruins.includes(section.index));

/** @type {(building: Building, frame: Frame) => boolean} */
export const isStanding = (building, frame) =>
  building.sections.some((section) => !frame.ruins.includes(section.index));

/** @type {(box: Box) => Record<string, number>} */
const rectOf = ({ width, depth }) => ({ x: -width / 2, y: -depth / 2, width, height: depth });

/**
 * @param {Building} building
 * @param {{index: number, box: Box}} section
 * @param {Frame} frame
 */
function drawSection(building, { index, box }, frame) {
  const { width, depth } = box;
  const outline = rectOf(box);
  if (frame.ruins.includes(index)) {
    const rubble = strewn(box, Math.ceil((width * depth) / 2), (x, y) =>
      s("path", { class: "rubble", d: `M${x} ${y}l.45 -.15l.15 .35l-.5 .2z` }),
    );
    return s("g", { transform: placed(box.at, box.turn) }, s("rect", { class: "floor ruined", ...outline }), rubble);
  }
  let planks = "";
  for (let y = 0.6 - depth / 2; y < depth / 2; y += 0.6) planks += `M${-width / 2} ${y}h${width}`;
  const damage = frame.damage[index];
  const whole = isWhole(building, frame);
  return s(
    "g",
    { transform: placed(box.at, box.turn) },
    s("rect", { class: classes("floor", building.material, whole && "part"), ...outline }),
    building.sections.length > 1 &&
      s("text", { class: "count", x: 0.7 - width / 2, y: 1 - depth / 2 }, index - building.sections[0].index + 1),
    s("path", { class: "planks", d: planks }),
    strewn(box, Math.min(damage * 2, 12), (x, y) =>
      s("path", { class: "crack", d: `M${x - 0.4} ${y}l.3 .25l.15 -.4l.35 .3` }),
    ),
    damage > 0 && s("text", { class: "map-text" }, _("damage +{bonus}", { bonus: damage })),
  );
}

/** A hipped roof, set in from the walls so that doors and windows still show. @param {Building} building */
function drawRoof({ box, material }) {
  const long = box.width >= box.depth;
  const [x, y] = [Math.max(box.width, box.depth) / 2 - 0.25, Math.min(box.width, box.depth) / 2 - 0.25];
  const ridge = x - y * 0.8;
  let shingles = "";
  for (let row = 0.4; row < y; row += 0.4) {
    const reach = ridge + (row / y) * (x - ridge);
    shingles += `M${-reach} ${-row}H${reach}V${row}H${-reach}z`;
  }
  return s(
    "g",
    { class: `roof ${material}`, transform: placed(box.at, box.turn + (long ? 0 : 90)) },
    s("path", { d: `M${-x} ${-y}H${x}V${y}H${-x}z` }),
    s("path", { class: "shade", d: `M${-ridge} 0H${ridge}L${x} ${-y}V${y}H${-x}z` }),
    s("path", { class: "planks", d: shingles }),
    s("path", {
      class: "ridge",
      d: `M${-x} ${-y}L${-ridge} 0L${-x} ${y}M${x} ${-y}L${ridge} 0L${x} ${y}M${-ridge} 0H${ridge}`,
    }),
  );
}

/**
 * One flame for each fire marker: along the walls until it is alight, and then all over.
 * @param {Building} building
 * @param {number} fire
 */
function drawFire({ box, lightsAt }, fire) {
  const alight = fire >= lightsAt;
  const flame = (/** @type {number} */ x, /** @type {number} */ y) =>
    s(
      "g",
      { transform: `translate(${x} ${y + 0.4}) scale(${alight ? 1.2 : 0.7})` },
      s("path", { class: "flame", d: FLAME }),
    );
  const kindling = (/** @type {number} */ i) => flame(((i + 0.5) / lightsAt - 0.5) * box.width, box.depth / 2);
  const glow = { class: "glow", ...rectOf(box) };
  return s(
    "g",
    { class: "fire", transform: placed(box.at, box.turn) },
    alight
      ? [s("rect", glow), ...strewn(box, Math.min(fire, MOST_FLAMES), flame)]
      : Array.from({ length: fire }, (_v, i) => kindling(i)),
  );
}

/**
 * Buttons beside a tall building, to look at each of its floors.
 * @param {Building} building
 * @param {number} shown
 */
function drawLevels(building, shown) {
  const { box } = building;
  const buttons = Array.from({ length: building.levels }, (_v, level) =>
    s(
      "g",
      {
        class: classes("level", level === shown && "shown"),
        "data-level": level,
        transform: placed([box.width / 2 + 0.35, -box.depth / 2 - 1.25 * level - 0.4]),
      },
      s("title", {}, level ? _("Show upper floor {level}", { level }) : _("Show the ground floor")),
      s("rect", { width: 1.1, height: 1.1, rx: 0.15 }),
      s("text", { y: 0.25, transform: placed([0.55, 0.55], -box.turn) }, level),
    ),
  );
  return s("g", { transform: placed(box.at, box.turn) }, buttons);
}

/**
 * A building's name and its count of fire markers, and the middle of their baseline.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {number} index
 * @returns {{text: string, at: Point}}
 */
export function captionOf(scene, frame, index) {
  const building = scene.buildings[index];
  const { name, box, lightsAt, fallsAt } = building;
  const fire = isStanding(building, frame) ? frame.fire[index] : 0;
  const count = _("fire {fire}/{most}", { fire, most: fire < lightsAt ? lightsAt : fallsAt });
  const top = box.at[1] - (box.turn % 180 ? Math.max(box.width, box.depth) : box.depth) / 2;
  return { text: fire ? `${name} · ${count}` : name, at: [box.at[0], top - 0.5] };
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
    const caption = captionOf(scene, frame, i);
    return s(
      "g",
      { "data-building": building.id },
      building.sections.map((section) => drawSection(building, section, frame)),
      isWhole(building, frame) &&
        s("rect", { class: `floor walls ${building.material}`, transform: placed(box.at, box.turn), ...rectOf(box) }),
      stands &&
        stairs &&
        s("path", {
          class: "stairs",
          transform: placed(stairs, box.turn),
          d: "M-.45 -.45h.9v.9h-.9zm0 .22h.9m-.9 .23h.9m-.9 .22h.9",
        }),
      building.openings
        .filter((opening) => opening.level === level && !frame.ruins.includes(opening.section ?? -1))
        .map((opening) => drawOpening(opening, frame)),
      roofed && drawRoof(building),
      fire > 0 && drawFire(building, fire),
      stands && building.levels > 1 && drawLevels(building, level),
      s("text", { class: "map-text place", x: caption.at[0], y: caption.at[1] }, caption.text),
    );
  });
  return [...gates, ...buildings];
}
