// On the set-up screen: a player's own force in place of a side's units.
/** @import {Editing, ScenarioData} from "../shared/agreements/agreements.js" */
import { button } from "../shared/dom.js";
import { pickForce } from "../shared/forces/picker.js";
import { _ } from "../shared/i18n.js";

/**
 * @param {Editing} editing
 * @param {ScenarioData} written the battle before anything was agreed
 * @param {() => void} replaced called once the server has taken the new units
 */
export function forceButtons(editing, written, replaced) {
  const { sides, guns } = structuredClone(written);

  /** @param {ScenarioData} scenario */
  async function take(scenario) {
    const [setup, before] = [editing.setup, editing.scenario];
    editing.scenario = scenario;
    await editing.changed();
    const accepted = editing.setup !== setup;
    editing.scenario = accepted ? structuredClone(editing.setup.scenario) : before;
    if (accepted) replaced();
    return accepted;
  }

  const back = button(_("Put the battle's own units back"), async () => {
    back.hidden = await take(structuredClone(Object.assign({}, editing.scenario, { sides, guns })));
  });
  /** @param {ScenarioData["sides"]} both */
  const namesIn = (both) => JSON.stringify(both.map((side) => side.units.map((unit) => [unit.id, unit.name])));
  back.hidden = namesIn(editing.scenario.sides) === namesIn(sides);
  const bring = editing.setup.scene.sides.map(({ name }, i) =>
    button(_("{side}: bring your own force", { side: name }), async () => {
      const scenario = await pickForce(editing.scenario, i);
      if (scenario && (await take(scenario))) back.hidden = false;
    }),
  );
  return [...bring, back];
}
