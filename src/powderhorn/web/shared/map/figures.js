// Figures, guns and boats, with their markers.
/** @import {Frame, FrameBoat, FrameFigure, FrameGun, FrameUnit, Scene, SceneBox, SceneUnit} from "answers" */
/** @import {Point} from "./plane.js" */
import { classes, s } from "../dom.js";
import { _ } from "../i18n.js";
import { range } from "../lists.js";
import { drawDamage, shownLevel } from "./buildings.js";
import { drawItem, isOnTop } from "./items.js";
import { inBox, middle, placed } from "./plane.js";
import { CROSS, circle, groupAt, shape } from "./shapes.js";

/** What the player is doing with the figures.
 * @typedef {{levels?: Record<string, number>, ready?: string[], targets?: string[], selected?: string | null,
 *   picked?: number[] | null}} Look */

// A badge tells troop types apart without colour.
/** @type {Record<string, string>} */
const BADGES = {
  regular: "M0 -.3L.3 .22Q0 .1 -.3 .22z",
  provincial: "M0 -.3L.3 .22H-.3zM0 -.06L-.11 .13H.11z",
  irregular: "M0 -.32L.24 0L0 .32L-.24 0z",
  warrior: "M-.22 .3Q-.25 -.15 .24 -.32Q.25 .12 -.15 .17z",
  militia: "M-.3 .12h.14v-.3h.32v.3h.14v.1h-.6z",
  artillery: "M-.2 0a.2 .2 0 1 0 .4 0a.2 .2 0 1 0 -.4 0",
  civilian: "M0 -.27L.26 -.02H.17V.24H-.17V-.02H-.26z",
  officer: "M0 -.36L.09 -.11H.35L.14 .05L.22 .3L0 .15L-.22 .3L-.14 .05L-.35 -.11H-.09z",
  rider: "M-.2 .32L-.12 -.02L-.3 .04L-.34 -.08L-.06 -.28L0 -.38Q.32 -.15 .26 .32z",
  marker: "M-.19 -.12A.19 .19 0 1 1 .06 .06V.13H-.06V-.03A.08 .08 0 1 0 -.08 -.12zM-.06 .2h.12v.12h-.12z",
};

// Each weapon lies across the base's upper left, muzzle or point upward.
/** @type {Record<string, string>} */
const ARMS = {
  musket: "M0 .42V-.4M.07 -.36V-.66M-.06 .46V.2",
  rifle: "M0 .46V-.74M-.06 .5V.24M0 -.62h.1",
  carbine: "M0 .3V-.3M-.06 .34V.12",
  pistol: "M0 -.22V.14h.17",
  bow: "M.05 -.48Q-.38 0 .05 .48z",
  sabre: "M0 .38Q-.16 -.05 .06 -.5M-.16 .24h.24",
  lance: "M0 .7V-.95l-.3 .12l.3 .12",
  grenade: "M-.12 .05a.1 .1 0 1 0 .2 0a.1 .1 0 1 0 -.2 0M0 -.05q0 -.2 -.14 -.26",
  thrown: "M0 .3V-.3h-.2v.16h.2",
};

const CARRIAGE = "M-.18 -.2h.36l.08 1.05h-.52zM-.62 -.5h.2v.9h-.2zM.42 -.5h.2v.9h-.2zM-.42 -.12h.84v.14h-.84z";

/** @type {(spec: SceneUnit, number: number) => Element | null} */
function drawArm(spec, number) {
  const [{ arm }, { radius }] = [spec.mixed.findLast(({ first }) => first <= number) ?? spec, spec];
  const transform = `rotate(28) translate(${-radius} 0)`;
  return arm ? s("g", { class: "arm", transform }, shape("halo", ARMS[arm]), shape("", ARMS[arm])) : null;
}

/** @param {SceneUnit} spec */
export function drawBase({ badge, radius }) {
  return [
    circle("base", [0, 0], radius - 0.03),
    shape("badge", BADGES[badge] ?? BADGES.regular, `scale(${radius * 2})`),
  ];
}

/** A side's real units, with their ids. @type {(scene: Scene, side: string) => [string, SceneUnit][]} */
export const troopsOf = (scene, side) =>
  Object.entries(scene.units).filter(([, spec]) => spec.side === side && spec.badge !== "marker");

/** @type {(scene: Scene, side: string | null) => string} */
export const colourOf = (scene, side) => scene.sides.find((each) => each.id === side)?.colour ?? "";

/** @type {(unit: FrameUnit) => Point} */
export const centreOf = (unit) => middle(unit.figures.map((figure) => figure.at));

/**
 * A marker's owner sees what it hides.
 * @param {Scene} scene
 * @param {FrameUnit} unit
 */
export function nameOf(scene, unit) {
  if (unit.hides === null) return scene.units[unit.id].name;
  return unit.hides ? _("{unit} (hidden)", { unit: scene.units[unit.hides].name }) : _("Dummy");
}

/**
 * One puff for each reload marker.
 * @param {number} markers
 * @param {number} radius
 */
function drawSmoke(markers, radius) {
  const d = "M-.2 .1a.13 .13 0 0 1 .02 -.25a.17 .17 0 0 1 .32 -.02a.14 .14 0 0 1 .04 .27z";
  return range(Math.min(markers, 4)).map((i) =>
    shape("smoke", d, `${placed([radius * 0.75, radius * -0.7 + i * 0.42])} scale(1.35)`),
  );
}

/** A one-use weapon has been used this turn. @param {number} radius */
function drawSpent(radius) {
  const cross = shape("", "M-.09 -.09l.18 .18m0 -.18l-.18 .18");
  return groupAt("spent", { at: [radius * -0.5, radius * 0.85] }, circle("", [0, 0], 0.21), cross);
}

/**
 * @param {Scene} scene
 * @param {FrameUnit} unit
 * @param {FrameFigure} figure
 * @param {Look} look
 * @param {boolean} elsewhere on another floor than the one shown
 */
function drawFigure(scene, unit, figure, look, elsewhere) {
  const spec = scene.units[unit.id];
  const selected = look.selected === unit.id;
  const looks = classes(
    "figure",
    colourOf(scene, spec.side),
    elsewhere && "elsewhere",
    unit.fleeing && "fleeing",
    look.ready?.includes(unit.id) && "ready",
    look.targets?.includes(unit.id) && "target",
    selected && (look.picked?.includes(figure.number) ?? true) && "chosen",
    selected && look.picked && "numbered",
  );
  const element = s(
    "g",
    { class: looks, "data-unit": unit.id, "data-figure": figure.number },
    circle("grip", [0, 0], spec.radius + 0.2),
    drawBase(spec),
    drawArm(spec, figure.number),
    s("text", { class: "number", y: 0.22 }, figure.number),
    unit.line !== null && shape("front", "M-.25 -.6L0 -.82L.25 -.6", `rotate(${unit.line})`),
    spec.torches && shape("torch", "M.36 .58c-.3 -.1 -.15 -.35 -.03 -.55c.25 .2 .3 .45 .03 .55"),
    figure.fuse > 0 && circle("fuse", [-0.36, -0.36], 0.2),
    figure.spent && drawSpent(spec.radius),
    drawSmoke(figure.reload, spec.radius),
  );
  element.style.transform = `translate(${figure.at[0]}px, ${figure.at[1]}px)`;
  return element;
}

/** @param {FrameGun} gun */
function drawGun({ id, at, radius, facing, limbered, artillery, spiked, reload }) {
  const transform = `rotate(${facing + (limbered ? 180 : 0)}) scale(${artillery ? radius : radius * 1.2})`;
  return s(
    "g",
    { "data-gun": id, transform: placed(at) },
    circle("gun-base", [0, 0], radius),
    s("g", { transform }, artillery && shape("carriage", CARRIAGE), shape("barrel", "M0 .25V-.8")),
    spiked && shape("cross", CROSS),
    drawSmoke(reload, radius),
  );
}

/** @param {SceneBox} box */
export function hullOf(box) {
  const [x, y] = [box.width / 2 + 0.1, box.depth / 2];
  return `M0 ${-y - 0.8}Q${x} ${-y} ${x} ${1 - y}V${y - 1}Q${x} ${y} 0 ${y + 0.6}Q${-x} ${y} ${-x} ${y - 1}V${1 - y}Q${-x} ${-y} 0 ${-y - 0.8}`;
}

/** @param {FrameBoat} boat */
function drawBoat({ id, box, damage }) {
  const parts = [shape("hull", hullOf(box)), drawDamage([0, box.depth / 2 + 1.2], damage)];
  return s("g", { "data-boat": id, transform: placed(box.at, box.turn) }, parts);
}

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Look} look
 * @param {SVGElement} names a group for them
 * @returns {{drawn: SVGElement[], inView: FrameUnit[]}}
 */
export function drawForces(scene, frame, look, names) {
  const floors = scene.buildings.map((building) => ({
    box: building.box,
    level: shownLevel(building, frame, look.levels ?? {}),
  }));
  /** @param {FrameFigure} figure */
  const elsewhere = (figure) => floors.some(({ box, level }) => level !== figure.level && inBox(box, figure.at));
  /** @param {boolean} faded */
  const figures = (faded) =>
    frame.units.flatMap((unit) =>
      unit.figures
        .filter((figure) => elsewhere(figure) === faded)
        .map((figure) => drawFigure(scene, unit, figure, look, faded)),
    );
  const inView = frame.units.filter((unit) => unit.figures.some((figure) => !elsewhere(figure)));
  /** @param {boolean} over */
  const items = (over) =>
    frame.items.flatMap((item) =>
      isOnTop(item) === over ? drawItem(frame, item, look.targets?.includes(item.id)) : [],
    );
  const under = [frame.boats.map(drawBoat), frame.guns.map(drawGun), items(false)];
  return { drawn: [...under, figures(true), figures(false), items(true), names].flat(), inView };
}
