// The panel for repeating one half of the table on the other.
import { field } from "../../shared/agreements/fields.js";
import { buttons, hint } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { mirror, mirrorPlan } from "../draft/mirroring.js";
import { commit, redraw } from "../draft/store.js";
import { endTool } from "../tools/current.js";

/** @type {import("../draft/mirroring.js").Mirroring} */
export const mirroring = { half: "west", turned: false, clears: false };

/** @type {import("../../shared/controls.js").Words} */
const HALVES = [
  ["west", _("left to right")],
  ["east", _("right to left")],
  ["north", _("top to bottom")],
  ["south", _("bottom to top")],
];

function apply() {
  mirror(mirroring);
  endTool();
  commit();
}

export function mirrorRows() {
  const { added, deleted } = mirrorPlan(mirroring);
  /** @type {(label: string, key: keyof typeof mirroring, words?: typeof HALVES) => HTMLElement} */
  const choice = (label, key, words) =>
    field({ label, key, value: mirroring[key], words }, (now) => {
      Object.assign(mirroring, { [key]: now });
      redraw();
    });
  const changes = added.length + deleted.length > 0;
  const counts = _("To be added: {added}. To be deleted: {deleted}.", { added: added.length, deleted: deleted.length });
  return [
    h("h2", {}, _("Mirror a half")),
    hint(_("All that lies on one half is repeated on the other, except units.")),
    choice(_("Which way"), "half", HALVES),
    choice(_("Turned half about, not reflected"), "turned"),
    choice(_("Clear the other half first"), "clears"),
    h("p", {}, changes ? counts : _("This half has nothing that the other lacks.")),
    buttons(button(_("Mirror it"), apply, { class: "primary", disabled: !changes }), button(_("Cancel"), endTool)),
  ];
}
