// The Table tab: the selected piece, building, opening, gun, boat, place or object; or else a list of them.
/** @import {Path} from "../types.js" */
import { buttons, hint } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { fromTemplate } from "../../shared/templates.js";
import { duplicate, remove } from "../draft/edits.js";
import { pathsIn, sortOf, titleOf } from "../draft/items.js";
import { canTurn, turn } from "../draft/moving.js";
import { wordFor } from "../draft/scene.js";
import { edit, get, select, set, store } from "../draft/store.js";
import { FORMS, link } from "./forms.js";
import { identity, removeButton, size, text } from "./rows.js";

/** @param {Path} path */
export function actions(path) {
  const turner = (/** @type {number} */ degrees) => canTurn(path) && (() => edit(() => turn(path, degrees)));
  const [copy, drop] = [() => duplicate(path), () => remove(path)];
  return fromTemplate("item-actions", { ".copy": copy, ".remove": drop, ".left": turner(-15), ".right": turner(15) });
}

function contents() {
  const things = ["buildings", "terrain", "guns", "boats", "places", "objects"].flatMap((list) => pathsIn([list]));
  const table = store.data.table ?? [48, 48];
  return [
    size(_("Table, in inches"), table, (measures) => set(["table"], measures), 4, 480),
    h("h2", {}, _("On the table")),
    hint(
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
  const closer = removeButton(_("Close"), () => select(null));
  return [
    h("header", {}, h("h2", {}, title), closer),
    actions(path),
    h("section", {}, own && text(_("Name"), [...path, "name"]), ...FORMS[sort](path), own && identity(path)),
  ];
}
