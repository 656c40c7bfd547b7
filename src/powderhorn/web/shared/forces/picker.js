// A dialog that brings one of this browser's forces to a side of a battle.
/** @import {Roster} from "./types.js" */
import { ask, Trouble } from "../api.js";
import { button, fill, h } from "../dom.js";
import { currentDraft } from "../drafts/drafts.js";
import { _ } from "../i18n.js";
import { fileOpener } from "./open-file.js";

const STYLES = "/static/shared/forces/picker.css";
const COSTED = 12; // the latest forces, whose points are fetched for the list

/** @param {string} id */
const dataOf = async (id) => (await currentDraft(id)).data;

/**
 * @template {object} Scenario
 * @param {Scenario} scenario is not changed
 * @param {number} side its place among the scenario's sides
 * @returns {Promise<Scenario | null>} the scenario with that side's units replaced, or null if none was chosen
 */
export function pickForce(scenario, side) {
  if (!document.querySelector(`link[href="${STYLES}"]`))
    document.head.append(h("link", { rel: "stylesheet", href: STYLES }));
  const title = h("h2", { id: "force-picker-title" }, _("Bring your own force"));
  const list = h("ul");
  const problem = h("p", { class: "trouble", role: "alert", hidden: true });
  const dialog = h("dialog", { class: "force-picker", "aria-labelledby": title.id });
  const cancel = button(_("Cancel"), () => dialog.close());
  /** @type {Scenario | null} */
  let picked = null;

  /** @param {unknown} trouble */
  function failed(trouble) {
    if (!(trouble instanceof Trouble)) throw trouble;
    problem.hidden = false;
    fill(problem, trouble.message);
  }

  /** @param {string} id */
  async function bring(id) {
    /** @type {{scenario: Scenario, notes: string[]}} */
    const answer = await ask("/forces/enlist", { force: await dataOf(id), scenario, side });
    const accept = () => {
      picked = answer.scenario;
      dialog.close();
    };
    if (!answer.notes.length) return accept();
    const go = button(_("Bring it"), accept, { class: "primary" });
    const notes = h(
      "ul",
      { class: "notes" },
      answer.notes.map((note) => h("li", {}, note)),
    );
    fill(dialog, title, notes, h("div", { class: "choices" }, go, cancel));
    go.focus();
  }

  /** @type {(force: {id: string, name: string}, place: number) => HTMLElement} */
  const choice = ({ id, name }, place) => {
    const facts = h("small");
    const cost = async () => {
      /** @type {Roster} */
      const { nation, points, size } = await ask("/forces/roster", { force: await dataOf(id) });
      fill(facts, [nation, _("{points} pts", { points }), size].join(" · "));
    };
    if (place < COSTED) cost().catch((trouble) => fill(facts, trouble.message));
    return h(
      "li",
      {},
      button([h("b", {}, name), facts], () => bring(id).catch(failed)),
    );
  };

  let listed = "";
  async function drawList() {
    const forces = await ask("/drafts?kind=force");
    if (JSON.stringify(forces) === listed) return;
    listed = JSON.stringify(forces);
    fill(list, forces.length ? forces.map(choice) : h("li", {}, _("This browser has no forces yet.")));
  }

  // A force is built in another tab, and is in the list on coming back.
  const redraw = () => drawList().catch(failed);
  const build = h("a", { class: "button", href: "/forces", target: "_blank" }, _("Build a force"));
  fill(dialog, title, list, problem, h("div", { class: "choices" }, build, fileOpener(bring, failed), cancel));
  document.body.append(dialog);
  dialog.showModal();
  window.addEventListener("focus", redraw);
  redraw();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      window.removeEventListener("focus", redraw);
      dialog.remove();
      resolve(picked);
    }),
  );
}
