// Where the units that are not yet placed will start.
/** @import {Frame, Scene} from "../types.js" */
/** @import {BattleMap} from "./map.js" */
import { fill } from "../dom.js";
import { drawZone } from "./marks.js";

/**
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function zonesOf(scene, frame) {
  const unplaced = frame.units.filter((unit) => unit.status === "unplaced");
  const zones = new Map(unplaced.map((unit) => [`${scene.units[unit.id].side} ${scene.units[unit.id].zone}`, unit.id]));
  return [...zones.values()].map((unit) => drawZone(scene, unit));
}

/**
 * A table before its battle.
 * @param {BattleMap} map
 * @param {Scene} scene
 * @param {Frame} frame
 */
export function showTable(map, scene, frame) {
  map.setScene(scene);
  map.draw(frame);
  fill(map.layers.underlay, zonesOf(scene, frame));
}
