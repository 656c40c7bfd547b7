// For a game by links: splitting each side into commands, each for a person or the computer.
/** @import {Scene, Side} from "../shared/types.js" */
import { button, fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

const MOST = 8; // on a side

/** @typedef {{name: string, player: string}} Command */

export class Commands {
  /** @type {Record<string, Command[]>} */
  bySide = {};
  /** The number of each unit's command. @type {Record<string, number>} */
  ofUnit = {};

  /**
   * @param {HTMLElement} panel
   * @param {() => Scene} scene
   */
  constructor(panel, scene) {
    this.panel = panel;
    this.scene = scene;
    for (const side of scene().sides) this.bySide[side.id] = [{ name: "", player: "human" }];
  }

  /** @param {string} side */
  unitsOf(side) {
    const units = Object.entries(this.scene().units);
    return units.filter(([, spec]) => spec.side === side && spec.badge !== "marker").map(([id]) => id);
  }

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
    this.panel
      .querySelector(`[data-side="${CSS.escape(side)}"] .command:last-of-type input`)
      ?.closest("input")
      ?.focus();
  }

  /**
   * @param {Side} side
   * @param {Command} command
   * @param {number} i
   */
  commandRow(side, command, i) {
    const commands = this.bySide[side.id];
    const title = commands.length > 1 ? `${side.name} ${i + 1}` : side.name;
    const name = h("input", { maxlength: 40, placeholder: title, value: command.name });
    name.addEventListener("input", () => {
      command.name = name.value;
      const options = this.panel.querySelectorAll(`[data-side="${CSS.escape(side.id)}"] .deal option[value="${i}"]`);
      for (const option of options) fill(option, name.value || title);
    });
    const kinds = {
      human: _("A person"),
      novice: _("The computer: easy"),
      scripted: _("The computer: normal"),
      search: _("The computer: hard"),
    };
    const options = Object.entries(kinds).map(([value, text]) =>
      h("option", { value, selected: value === command.player }, text),
    );
    const player = h("select", {}, options);
    player.addEventListener("change", () => {
      command.player = player.value;
    });
    const drop = () =>
      this.split(
        side.id,
        commands.filter((other) => other !== command),
      );
    return h(
      "div",
      { class: "command" },
      h("label", {}, _("Name"), name),
      h("label", {}, _("Played by"), player),
      commands.length > 1 && button(_("Remove"), drop, { class: "plain" }),
    );
  }

  /**
   * @param {Side} side
   * @param {string} unit
   */
  dealRow(side, unit) {
    const options = this.bySide[side.id].map(({ name }, i) =>
      h("option", { value: i, selected: i === this.ofUnit[unit] }, name || `${side.name} ${i + 1}`),
    );
    const choice = h("select", { "data-unit": unit }, options);
    choice.addEventListener("change", () => {
      this.ofUnit[unit] = Number(choice.value);
    });
    return h("label", { class: "deal" }, this.scene().units[unit].name, choice);
  }

  draw() {
    const sides = this.scene().sides.map((side) => {
      const [commands, units] = [this.bySide[side.id], this.unitsOf(side.id)];
      const add = () => this.split(side.id, [...commands, { name: "", player: "human" }]);
      return h(
        "fieldset",
        { class: side.colour, "data-side": side.id },
        h("legend", {}, side.name),
        commands.map((command, i) => this.commandRow(side, command, i)),
        commands.length < Math.min(MOST, units.length) && button(_("Add a command"), add, { class: "add" }),
        commands.length > 1 &&
          Object.values(this.scene().units).some((spec) => spec.side === side.id && spec.badge === "marker") &&
          h(
            "p",
            {},
            _(
              "Each command moves its own hidden units, and a share of the dummies; a person moves the computer's. The other side is not told whose a marker is.",
            ),
          ),
        commands.length > 1 && units.map((unit) => this.dealRow(side, unit)),
      );
    });
    fill(
      this.panel,
      h("p", {}, _("Each person gets a link, and there is one for spectators. You can add an umpire afterwards.")),
      sides,
    );
  }
}
