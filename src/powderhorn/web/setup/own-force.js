// On the set-up screen: a player's own force in place of a side's units.
/** @import {Desk, ScenarioData} from "../shared/agreements/agreements.js" */
import { button, h } from "../shared/dom.js";
import { pickForce } from "../shared/forces/picker.js";
import { _ } from "../shared/i18n.js";

/**
 * @param {Desk} desk
 * @param {ScenarioData} written the battle before anything was agreed
 * @param {() => void} replaced called once the server has taken the new units
 */
export function forceButtons(desk, written, replaced) {
  const { sides, guns } = structuredClone(written);

  /** @param {ScenarioData} scenario */
  async function take(scenario) {
    const [setup, before] = [desk.setup, desk.scenario];
    desk.scenario = scenario;
    await desk.changed();
    const accepted = desk.setup !== setup;
    desk.scenario = accepted ? structuredClone(desk.setup.scenario) : before;
    if (accepted) replaced();
    return accepted;
  }

  const back = button(_("Put the battle's own units back"), async () => {
    back.hidden = await take(structuredClone(Object.assign({}, desk.scenario, { sides, guns })));
  });
  /** @param {ScenarioData["sides"]} both */
  const namesIn = (both) => JSON.stringify(both.map((side) => side.units.map((unit) => [unit.id, unit.name])));
  back.hidden = namesIn(desk.scenario.sides) === namesIn(sides);
  const bring = desk.setup.scene.sides.map(({ name }, i) =>
    button(_("{side}: bring your own force", { side: name }), async () => {
      const scenario = await pickForce(desk.scenario, i);
      if (scenario && (await take(scenario))) back.hidden = false;
    }),
  );
  return h("p", { id: "forces", class: "ways" }, bring, back);
}
