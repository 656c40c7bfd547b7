// On the set-up screen: a player's own force in place of a side's units.
/** @import {Editing, ScenarioData} from "../shared/agreements/agreements.js" */
/** @import {Enlisted} from "../shared/forces/picker.js" */
import { complain } from "../shared/api.js";
import { button, byId, wrapped } from "../shared/dom.js";
import { inLanguage } from "../shared/drafts/texts.js";
import { chooseForce, enlist } from "../shared/forces/picker.js";
import { _ } from "../shared/i18n.js";
import { fromTemplate, renderPage } from "../shared/templates.js";

/** The parts of a scenario that a force may change. Whatever else has been agreed outlasts it. */
const CHANGED = ["sides", "guns", "groups", "places", "triggers", "objects", "summary", "briefing"];

/** @typedef {Omit<Enlisted<ScenarioData>, "scenario">} Brought */
/** @typedef {{before?: ScenarioData, bySide: (Brought | null)[]}} BroughtForces `before` is the battle without them */

export class OwnForces {
  /**
   * @param {Editing} editing
   * @param {BroughtForces | undefined} kept from an earlier visit
   * @param {() => void} replaced called once the server has taken other units
   */
  constructor(editing, kept, replaced) {
    this.editing = editing;
    /** @type {BroughtForces} */
    this.brought = kept ?? { bySide: [null, null] };
    this.replaced = replaced;
  }

  /** The battle with this side's own units, so that no force is fitted to what another has left. @param {number} side */
  async #without(side) {
    const { before, bySide } = this.brought;
    if (!before || !bySide[side]) return this.editing.scenario;
    const own = Object.fromEntries(CHANGED.map((key) => [key, before[key]]));
    const [battle, other] = [structuredClone(Object.assign({}, this.editing.scenario, own)), bySide[1 - side]];
    return other ? (await enlist(other.force, battle, 1 - side)).scenario : battle;
  }

  /** @type {(side: number, scenario: ScenarioData, force: Brought | null) => Promise<void>} */
  async #take(side, scenario, force) {
    const { editing, brought } = this;
    const [setup, earlier] = [editing.setup, editing.scenario];
    editing.scenario = scenario;
    await editing.changed();
    if (editing.setup === setup) editing.scenario = earlier;
    else {
      editing.scenario = structuredClone(editing.setup.scenario);
      const bySide = brought.bySide.with(side, force && { force: force.force, notes: force.notes });
      this.brought = { bySide, before: bySide.some(Boolean) ? (brought.before ?? earlier) : undefined };
    }
    this.draw();
    this.replaced();
    byId("brought").scrollIntoView({ block: "nearest" });
  }

  /** @type {(force: object, side: number) => Promise<void>} */
  async bring(force, side) {
    const enlisted = await enlist(force, await this.#without(side), side);
    await this.#take(side, enlisted.scenario, enlisted);
  }

  /** @param {number} side */
  async #choose(side) {
    const enlisted = await chooseForce(await this.#without(side), side);
    if (enlisted) await this.#take(side, enlisted.scenario, enlisted);
  }

  /** @param {number} side */
  async #putBack(side) {
    await this.#take(side, await this.#without(side), null);
  }

  draw() {
    const { sides } = this.editing.setup.scene;
    const told = this.brought.bySide.map(
      (each, i) =>
        each &&
        fromTemplate("brought-force", {
          section: { class: `brought ${sides[i].colour}` },
          b: _("{side}: your force “{force}”", {
            side: sides[i].name,
            force: inLanguage(each.force.name) || _("Unnamed force"),
          }),
          ul: each.notes.length > 0 && wrapped("li", each.notes),
          button: () => this.#putBack(i).catch(complain),
        }),
    );
    const buttons = sides.map(({ name }, i) =>
      button(_("{side}: bring your own force", { side: name }), () => this.#choose(i).catch(complain)),
    );
    renderPage({ "#brought": told, "#forces": buttons });
  }
}
