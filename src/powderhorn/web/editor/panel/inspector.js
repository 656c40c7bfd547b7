// The Table tab: the selected piece, building, opening, gun, boat, place or object; or else a list of them.
import { buttons, hint, toggleButton } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { fromTemplate } from "../../shared/templates.js";
import { looseItems, pathsIn, sortOf, titleOf } from "../draft/items.js";
import { canTurn } from "../draft/moving.js";
import { wordFor } from "../draft/scene.js";
import { get, isAmong, select, selection, set, store } from "../draft/store.js";
import { copy, deleteSelection, duplicate, paste, selectEverything, turnSelection } from "../tools/commands.js";
import { toggleSelected } from "../tools/selecting.js";
import { FORMS, link } from "./forms.js";
import { mirrorRows } from "./mirror.js";
import { identity, removeButton, size, text } from "./rows.js";

/** For all that is selected. */
export function actions() {
  const turner = (/** @type {number} */ degrees) => canTurn(selection()) && (() => turnSelection(degrees));
  const copies = sortOf(selection()[0]) !== "openings";
  return fromTemplate("item-actions", {
    ".copy": copies && copy,
    ".paste": copies && (() => paste()),
    ".duplicate": duplicate,
    ".remove": deleteSelection,
    ".left": turner(-15),
    ".right": turner(15),
  });
}

/** @type {(title: string) => HTMLElement} */
const heading = (title) =>
  h(
    "header",
    {},
    h("h2", {}, title),
    removeButton(_("Close"), () => select(null)),
  );

const several = () => [
  heading(_("Selected: {count}", { count: store.several.length })),
  actions(),
  hint(_("Drag any of them to move them all. Shift and a click adds one, or takes it out.")),
  buttons(
    looseItems().map((path) =>
      toggleButton(titleOf(path), isAmong(store.several, path), () => toggleSelected(path), {
        "data-key": String(path),
      }),
    ),
  ),
];

function contents() {
  const things = ["buildings", "terrain", "guns", "boats", "places", "objects"].flatMap((list) => pathsIn([list]));
  const table = store.data.table ?? [48, 48];
  return [
    size(_("Table, in inches"), table, (measures) => set(["table"], measures), 4, 480),
    buttons(
      things.length > 1 && button(_("Select all"), selectEverything, { title: "Ctrl+A" }),
      button(_("Paste"), () => paste(), { title: "Ctrl+V" }),
    ),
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
  if (store.tool.name === "mirror") return mirrorRows();
  if (store.several.length) return several();
  if (!path || path[0] === "sides") return contents();
  const sort = sortOf(path);
  const title = sort === "terrain" ? wordFor("terrain", get(path).kind) : titleOf(path);
  const own = sort !== "openings";
  return [
    heading(title),
    actions(),
    h("section", {}, own && text(_("Name"), [...path, "name"]), ...FORMS[sort](path), own && identity(path)),
  ];
}
