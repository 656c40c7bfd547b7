// The maps of a report: where figures fall, and how each typical game ended.
/** @import {Effect, Frame, Scene} from "answers" */
import { byId, fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { theMap } from "../shared/map/map.js";
import { withFrames } from "../shared/map/patches.js";
import { drawZones } from "../shared/map/places.js";
import { render } from "../shared/templates.js";
import { drawHeat, heatOf } from "./heat.js";

/** @typedef {{frame: Frame, effects: Effect[], log: string[]}} Moment */
/** @typedef {{scene: Scene, frame: Frame, games: number,
 *   falls: {cell: number, sides: Record<string, number[][]>}}} Table */

/**
 * @param {Element} holder
 * @param {Scene} scene
 */
function mapIn(holder, scene) {
  const map = theMap(holder);
  map.style.setProperty("--shape", `${scene.width + 2.6} / ${scene.depth + 2.6}`);
  map.setScene(scene);
  return map;
}

/** @param {Table[]} tables */
function drawFalls(tables) {
  const figures = [...document.querySelectorAll(".heats figure")].map((figure) => {
    const table = tables[Number(figure.getAttribute("data-table"))];
    const side = figure.getAttribute("data-side");
    const { cell, sides } = table.falls;
    const cells = side === null ? Object.values(sides).flat() : sides[side];
    return { figure, table, heat: heatOf(table.scene, cell, cells, table.games), whole: side === null };
  });
  for (const { figure, table, heat, whole } of figures) {
    // The two sides share a scale, and so do two variants, so that they can be compared by eye.
    const top = Math.max(...figures.filter((each) => each.whole === whole).map((each) => each.heat.peak));
    const map = mapIn(figure, table.scene);
    map.draw({ ...table.frame, units: [], objectives: [] });
    fill(map.layers.underlay, drawZones(table.scene, table.frame), drawHeat(table.scene, heat, top));
    const [x, y] = heat.worst.map(Math.round);
    const worst = _("Losses are thickest {x}″ from the west edge and {y}″ from the north.", { x, y });
    render(figure, { span: heat.peak ? worst : _("Nobody fell.") });
  }
}

/** Returns the typical games, each with its map showing how it ended. */
export function drawFindings() {
  /** @type {{tables: Table[], games: Omit<Moment, "frame">[][]}} */
  const { tables, games } = JSON.parse(byId("drawn").textContent ?? "");
  drawFalls(tables);
  return [...document.querySelectorAll("[data-exhibit]")].map((card) => {
    const steps = withFrames(games[Number(card.getAttribute("data-exhibit")) - 1]);
    const map = mapIn(card, tables[Number(card.getAttribute("data-table"))].scene);
    map.draw(steps[steps.length - 1].frame);
    return { card, map, steps };
  });
}
