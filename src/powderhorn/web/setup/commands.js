// For a game by links: splitting each side into commands, each for a person or the computer.
/** @import {Scene, SceneSide} from "answers" */
import { options } from "../shared/controls.js";
import { find, h } from "../shared/dom.js";
import { troopsOf } from "../shared/map/figures.js";
import { fromTemplate, render, renderPage } from "../shared/templates.js";

const MOST = 8; // on a side

/** @typedef {{name: string, player: string}} Command */

const newCommand = () => ({ name: "", player: "human" });

export class Commands {
  /** @type {Record<string, Command[]>} */
  bySide = {};
  /** The number of each unit's command. @type {Record<string, number>} */
  ofUnit = {};

  /** @param {() => Scene} scene */
  constructor(scene) {
    this.scene = scene;
    for (const side of scene().sides) this.bySide[side.id] = [newCommand()];
  }

  /** @param {string} side */
  unitsOf = (side) => troopsOf(this.scene(), side).map(([id]) => id);

  /** As the server takes them. */
  players() {
    const sides = Object.entries(this.bySide).map(([side, commands]) => {
      const units = (/** @type {number} */ i) => this.unitsOf(side).filter((id) => (this.ofUnit[id] ?? 0) === i);
      return [side, commands.map((command, i) => ({ ...command, units: units(i) }))];
    });
    return Object.fromEntries(sides);
  }

  /**
   * Deals the units out afresh, in their order, so that no command starts empty.
   * @param {string} side
   * @param {Command[]} commands
   */
  split(side, commands) {
    const units = this.unitsOf(side);
    this.bySide[side] = commands;
    for (const [i, id] of units.entries()) this.ofUnit[id] = Math.floor((i * commands.length) / units.length);
    this.draw();
    find(`#commands [data-side="${CSS.escape(side)}"] .command:last-of-type input`).focus();
  }

  /** @type {(side: SceneSide, command: Command, i: number) => Node} */
  commandRow(side, command, i) {
    const commands = this.bySide[side.id];
    /** @param {string} name */
    const rename = (name) => {
      command.name = name;
      render(find(`#commands [data-side="${CSS.escape(side.id)}"]`), { ".deals": this.dealRows(side) });
    };
    const placeholder = commands.length > 1 ? `${side.name} ${i + 1}` : side.name;
    const row = fromTemplate("command-row", {
      input: { placeholder, value: command.name, oninput: ({ target }) => rename(target.value) },
      select: { onchange: ({ target }) => (command.player = target.value) },
      button: commands.length > 1 && (() => this.split(side.id, commands.toSpliced(i, 1))),
    });
    /** @type {HTMLSelectElement} */ (find("select", row)).value = command.player;
    return row;
  }

  /** For each unit, the choice of its command. @param {SceneSide} side */
  dealRows(side) {
    /** @type {[string, string][]} */
    const commands = this.bySide[side.id].map(({ name }, i) => [String(i), name || `${side.name} ${i + 1}`]);
    return troopsOf(this.scene(), side.id).map(([id, { name }]) => {
      const choice = h("select", { "data-unit": id }, options(commands, String(this.ofUnit[id])));
      choice.addEventListener("change", () => (this.ofUnit[id] = Number(choice.value)));
      return commands.length > 1 && h("label", { class: "deal" }, name, choice);
    });
  }

  draw() {
    const sides = this.scene().sides.map((side) => {
      const commands = this.bySide[side.id];
      const hides = Object.values(this.scene().units).some((spec) => spec.side === side.id && spec.badge === "marker");
      const add = () => this.split(side.id, [...commands, newCommand()]);
      return fromTemplate("side-commands", {
        fieldset: { class: side.colour, "data-side": side.id },
        legend: side.name,
        ".rows": commands.map((command, i) => this.commandRow(side, command, i)),
        ".add": commands.length < Math.min(MOST, this.unitsOf(side.id).length) && add,
        p: commands.length > 1 && hides,
        ".deals": this.dealRows(side),
      });
    });
    renderPage({ "#commands > div": sides });
  }
}
