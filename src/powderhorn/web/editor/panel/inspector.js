// The Table tab: the selected piece, building, opening, gun or boat; or else a list of them.
/** @import {Path} from "../types.js" */
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { duplicate, remove } from "../draft/edits.js";
import { pathsIn, sortOf, titleOf } from "../draft/items.js";
import { canTurn, turn } from "../draft/moving.js";
import { wordFor } from "../draft/scene.js";
import { commit, get, select, set, store } from "../draft/store.js";
import { FORMS, link } from "./forms.js";
import { buttons, cross, identity, size, text } from "./rows.js";

/** @param {Path} path */
export function actions(path) {
  /** @type {(sign: string, label: string, degrees: number) => HTMLElement} */
  const turner = (sign, label, degrees) =>
    button(
      sign,
      () => {
        turn(path, degrees);
        commit();
      },
      { "aria-label": label, title: label },
    );
  return buttons(
    button(_("Duplicate"), () => duplicate(path), { title: "Ctrl+D" }),
    button(_("Delete"), () => remove(path), { title: "Delete" }),
    canTurn(path) && [turner("↺", _("Turn it left"), -15), turner("↻", _("Turn it right"), 15)],
  );
}

function contents() {
  const things = ["buildings", "terrain", "guns", "boats"].flatMap((list) => pathsIn([list]));
  const table = store.data.table ?? [48, 48];
  return [
    size(_("Table, in inches"), table, (measures) => set(["table"], measures), 4, 480),
    h("h2", {}, _("On the table")),
    h(
      "p",
      { class: "hint" },
      things.length
        ? _("Pick something here or on the map to change it.")
        : _("Nothing yet. Choose a kind of terrain or a building, and draw it on the map."),
    ),
    buttons(things.map(link)),
  ];
}

export function tableTab() {
  const path = store.selected;
  if (!path || path[0] === "sides") return contents();
  const sort = sortOf(path);
  const title = sort === "terrain" ? wordFor("terrain", get(path).kind) : titleOf(path);
  const own = sort !== "openings";
  return [
    h(
      "header",
      {},
      h("h2", {}, title),
      cross(_("Close"), () => select(null)),
    ),
    actions(path),
    h("section", {}, own && text(_("Name"), [...path, "name"]), ...FORMS[sort](path), own && identity(path)),
  ];
}
