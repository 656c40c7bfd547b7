// <battle-map>: the one renderer of a table, for the game, the set-up screen and thumbnails.
/** @import {Frame, FrameUnit, Scene} from "answers" */
/** @import {Point} from "./plane.js" */
/** @import {Look} from "./figures.js" */
import { around, fill, find, s } from "../dom.js";
import { least } from "../lists.js";
import { drawBuildings } from "./buildings.js";
import { Camera } from "./camera.js";
import { drawForces } from "./figures.js";
import { drawNames } from "./labels.js";
import { drawSquares } from "./marks.js";
import { drawPlaces, drawZones } from "./places.js";
import { distance } from "./plane.js";
import { drawGround } from "./terrain.js";

export class BattleMap extends HTMLElement {
  layers = {
    ground: s("g"),
    objectives: s("g", { class: "underlay" }),
    buildings: s("g"),
    places: s("g", { class: "underlay" }),
    sight: s("g", { class: "underlay" }),
    underlay: s("g", { class: "underlay" }),
    forces: s("g"),
    overlay: s("g", { class: "overlay" }),
    reach: s("g", { class: "overlay" }),
    guide: s("g", { class: "overlay" }),
    ruler: s("g", { class: "overlay" }),
    effects: s("g", { class: "effects" }),
  };
  svg = s("svg", { role: "img" }, Object.values(this.layers));
  camera = new Camera(this.svg, () => this.drawNames());
  names = s("g");
  /** @type {FrameUnit[]} */
  named = [];
  /** @type {Scene | null} */
  scene = null;
  /** @type {Frame | null} */
  frame = null;

  connectedCallback() {
    this.append(this.svg);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} thumbnail
   */
  setScene(scene, thumbnail = false) {
    this.setGround(scene);
    this.camera.fills = thumbnail;
    this.camera.fit();
  }

  /** A table before its battle. @param {{scene: Scene, frame: Frame}} opening */
  showOpening({ scene, frame }) {
    this.setScene(scene);
    this.draw(frame);
    fill(this.layers.underlay, drawZones(scene, frame));
  }

  /** Leaves the camera where it is. @param {Scene} scene */
  setGround(scene) {
    this.scene = scene;
    this.frame = null; // it was another scene's
    this.svg.setAttribute("aria-label", scene.name);
    fill(this.layers.ground, drawGround(scene));
    this.camera.table = [scene.width, scene.depth];
  }

  /**
   * @param {Frame} frame
   * @param {Look} look
   */
  draw(frame, look = {}) {
    if (!this.scene) return;
    this.frame = frame;
    this.classList.remove("moving");
    fill(this.layers.objectives, drawSquares(this.scene, frame));
    fill(this.layers.places, drawPlaces(this.scene, frame));
    this.layers.ground.querySelector(".sky")?.setAttribute("data-weather", frame.sky);
    fill(this.layers.buildings, drawBuildings(this.scene, frame, look.levels ?? {}));
    const { drawn, inView } = drawForces(this.scene, frame, look, this.names);
    fill(this.layers.forces, drawn);
    this.named = inView.sort((a, b) => Number(b.id === look.selected) - Number(a.id === look.selected));
    this.drawNames();
  }

  /** They keep their size on the screen, so each change of scale lays them out anew. */
  drawNames() {
    if (this.scene && this.frame)
      fill(this.names, drawNames(this.scene, this.frame, this.named, this.camera.inchesAPixel));
  }

  /**
   * Picks a unit's figures out from its neighbours'.
   * @param {string | null} unit
   */
  highlight(unit) {
    for (const element of this.layers.forces.querySelectorAll(".figure")) {
      element.classList.toggle("pointed", element.getAttribute("data-unit") === unit);
    }
  }

  /**
   * The nearest base on show, if it is within `slack` inches of a point.
   * @param {Point} p
   * @param {number} slack
   */
  baseNear(p, slack) {
    const bases = (this.frame?.units ?? []).flatMap((unit) => {
      const radius = this.scene?.units[unit.id].radius ?? 0;
      const near = unit.figures.filter(({ at }) => distance(at, p) <= radius + slack);
      return near.map(({ at, number }) => ({ at, radius, element: this.figure(unit.id, number) }));
    });
    const shown = bases.filter((base) => !base.element?.matches(".elsewhere"));
    return least(shown, (base) => distance(base.at, p));
  }

  /**
   * Where a unit, a building, a boat or an object is on the screen.
   * @param {string | null} id
   */
  boundsOf(id) {
    const key = CSS.escape(id ?? "");
    const parts = this.svg.querySelectorAll(
      `[data-unit="${key}"], [data-building="${key}"] .floor, [data-boat="${key}"], .lying[data-object="${key}"]`,
    );
    return parts.length ? around([...parts].map((part) => part.getBoundingClientRect())) : null;
  }

  /**
   * @param {string} unit
   * @param {string | number} number
   */
  figure(unit, number) {
    return this.layers.forces.querySelector(`[data-unit="${CSS.escape(unit)}"][data-figure="${number}"]`);
  }
}

customElements.define("battle-map", BattleMap);

/** The one map of the page, or of a part of it. @type {(within?: ParentNode) => BattleMap} */
export const theMap = (within) => find("battle-map", within);
