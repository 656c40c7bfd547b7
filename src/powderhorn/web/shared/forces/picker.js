// A dialog that brings one of this browser's forces to a side of a battle.
/** @import {Roster} from "answers" */
/** @import {Text} from "../drafts/texts.js" */
import { ask, Trouble } from "../api.js";
import { showDialog } from "../controls.js";
import { button, fill, find, h, onFile, wrapped } from "../dom.js";
import { currentDraft, uploadForce } from "../drafts/drafts.js";
import { _ } from "../i18n.js";
import { isSame } from "../lists.js";
import { fromTemplate, render } from "../templates.js";

const COSTED = 12; // the latest forces, whose points are fetched for the list

/** @param {string} id */
const dataOf = async (id) => (await currentDraft(id)).data;

/** @type {(force: {id: string, name: string}, place: number, bring: () => unknown) => HTMLElement} */
function choice(force, place, bring) {
  const facts = h("small");
  const cost = async () => {
    /** @type {Roster} */
    const { nation, points, strength, size } = await ask("/forces/roster", { force: await dataOf(force.id) });
    fill(facts, [nation, _("{points} pts", { points }), _("strength {strength}", { strength }), size].join(" · "));
  };
  if (place < COSTED) cost().catch((trouble) => fill(facts, trouble.message));
  return button([h("b", {}, force.name), facts], bring);
}

/**
 * @template {object} Scenario
 * @typedef {{scenario: Scenario, notes: string[], force: {name?: Text}}} Enlisted a battle with a force in it
 */

/** @type {<Scenario extends object>(force: object, scenario: Scenario, side: number) => Promise<Enlisted<Scenario>>} */
export const enlist = async (force, scenario, side) => ({
  ...(await ask("/forces/enlist", { force, scenario, side })),
  force,
});

/**
 * @template {object} Scenario
 * @param {Scenario} scenario is not changed
 * @param {number} side its place among the scenario's sides
 * @returns {Promise<Scenario | null>} the scenario with that side's units replaced, or null if none was chosen
 */
export const pickForce = async (scenario, side) => (await chooseForce(scenario, side))?.scenario ?? null;

/**
 * As `pickForce`, with the force and the notes on what else changed.
 * @template {object} Scenario
 * @param {Scenario} scenario
 * @param {number} side
 * @returns {Promise<Enlisted<Scenario> | null>}
 */
export async function chooseForce(scenario, side) {
  document.body.append(fromTemplate("force-picker"));
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog.force-picker"));
  /** @type {Enlisted<Scenario> | null} */
  let enlisted = null;
  let listed = {};
  const watching = new AbortController(); // of the list of forces

  /** @param {unknown} trouble */
  function failed(trouble) {
    if (!(trouble instanceof Trouble)) throw trouble;
    render(dialog, { ".trouble": trouble.message });
  }

  /** @param {{id: string}} force */
  async function bring({ id }) {
    const answer = await enlist(await dataOf(id), scenario, side);
    enlisted = answer;
    if (!answer.notes.length) return dialog.close("bring");
    watching.abort();
    fill(find("form", dialog), fromTemplate("force-notes", { ul: wrapped("li", answer.notes) }));
    find(".primary", dialog).focus();
  }

  async function drawList() {
    /** @type {{id: string, name: string}[]} */
    const forces = await ask("/drafts?kind=force");
    if (isSame(forces, listed) || watching.signal.aborted) return;
    listed = forces;
    const choices = forces.map((force, i) => choice(force, i, () => bring(force).catch(failed)));
    render(dialog, { ul: wrapped("li", choices.length ? choices : [_("This browser has no forces yet.")]) });
  }

  // A force is built in another tab, and is in the list on coming back.
  addEventListener("focus", () => drawList().catch(failed), watching);
  drawList().catch(failed);
  onFile(find("input", dialog), (file) => uploadForce(file).then(bring).catch(failed));
  const brought = await showDialog(dialog);
  watching.abort();
  dialog.remove();
  return brought ? enlisted : null;
}
