// The panel's rows for each sort of thing on the table.
/** @import {Point} from "../../shared/types.js" */
/** @import {Child} from "../../shared/dom.js" */
/** @import {Value} from "../../shared/agreements/fields.js" */
/** @import {Path} from "../types.js" */

import { fields, rulesOf } from "../../shared/agreements/agreements.js";
import { fold } from "../../shared/agreements/fields.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { minus } from "../../shared/map/plane.js";
import { onWall, reshape, tidy } from "../draft/geometry.js";
import { middleOf, named, OPENINGS, partsOf, pathsIn, shownLevel, titleOf } from "../draft/items.js";
import { shift } from "../draft/moving.js";
import { entry, gunOf } from "../draft/scene.js";
import { commit, get, put, redraw, select, set, store } from "../draft/store.js";
import { takesGates } from "../tools/adding.js";
import { take } from "../tools/current.js";
import { canSpareAPoint, changePoints } from "../tools/handles.js";
import { buttons, choice, cross, desk, inches, keyName, more, number, row, size, whole } from "./rows.js";

/** @type {(path: Path) => HTMLElement} */
export const link = (path) => button(titleOf(path), () => select(path), { "data-key": String(path) });

/** Where it is: a building that is not turned by its corner, and all else by its middle. @param {Path} path */
function place(path) {
  const byCorner = get(path).rect && !get(path).turn;
  const spot = () => (byCorner ? get(path).rect : middleOf(path));
  return inches(byCorner ? _("North-west corner") : _("Middle"), tidy(spot()), ([x, y]) => {
    shift(path, minus([x, y], spot()));
    commit();
  });
}

/** @type {(holder: Path, door: string, window: string) => HTMLElement[]} */
const openingRows = (holder, door, window) => [
  buttons(
    Object.entries({ door, window }).map(([kind, label]) => button(label, () => take({ name: "opening", kind }))),
  ),
  buttons(pathsIn([...holder, "openings"]).map(link)),
];

/** @type {(path: Path) => HTMLElement[]} */
function pointRows(path) {
  const piece = get(path);
  /** @type {(change: (points: Point[]) => unknown) => void} */
  const edit = (change) => {
    changePoints(path, change);
    commit();
  };
  return (piece.area ?? piece.line ?? []).map((/** @type {Point} */ at, /** @type {number} */ i) =>
    inches(_("Point {number}", { number: i + 1 }), at, ([x, y]) => edit((points) => points.splice(i, 1, [x, y])), {
      extra: cross(_("Remove this point"), () => edit((points) => points.splice(i, 1)), !canSpareAPoint(piece)),
    }),
  );
}

/** @type {(path: Path) => Child[]} */
function piece(path) {
  const thing = get(path);
  const shapes = thing.area ? ["area", "strip"] : thing.width ? ["strip"] : ["line"];
  const kinds = store.sketch.words.terrain.filter(([kind]) => shapes.includes(String(entry("terrain", kind).shape)));
  const agreed = ["cover", "going", "blocks_sight"].map((key) =>
    choice(
      keyName(key),
      [...path, key],
      /** @type {Value} */ (entry("terrain", thing.kind)[key] ?? ""),
      store.sketch.terms.choices[key],
    ),
  );
  return [
    choice(_("Kind"), [...path, "kind"], "?", kinds),
    thing.width !== undefined && number(_("Width"), [...path, "width"], { min: 0.1 }),
    agreed,
    place(path),
    (takesGates(thing) || thing.openings?.length > 0) && openingRows(path, _("Add gates"), _("Add loopholes")),
    more(_("Its points"), pointRows(path)),
  ];
}

/** @type {(level: number) => string} */
const floorName = (level) => (level ? _("Upper floor {level}", { level }) : _("Ground floor"));

/** @type {(path: Path) => Child[]} */
function building(path) {
  const { id, rect, stairs, levels = 1 } = get(path);
  const { choices } = store.sketch.terms;
  /** @param {number[]} measures */
  const resize = (measures) => {
    reshape(get(path), () => get(path).rect.splice(2, 2, ...measures));
    commit();
  };
  const floors = Array.from({ length: Math.min(levels, 10) }, (_v, level) => {
    const show = () => {
      store.levels[get(path).id] = level;
      redraw();
    };
    return button(floorName(level), show, { "aria-pressed": String(level === shownLevel(path)) });
  });
  return [
    choice(keyName("material"), [...path, "material"], "wood", choices.material),
    h("p", { class: "hint sentence" }, store.buildings.get(id)?.about),
    number(_("Floors"), [...path, "levels"], whole(1, 10, 1)),
    buttons(levels > 1 && floors),
    stairs
      ? inches(keyName("stairs"), stairs, (at) => set([...path, "stairs"], at), {
          extra: cross(_("Remove the stairs"), () => set([...path, "stairs"], undefined)),
        })
      : row(
          keyName("stairs"),
          "stairs",
          button(_("Add stairs"), () => take({ name: "stairs" })),
        ),
    openingRows(path, _("Add doors"), _("Add windows")),
    place(path),
    size(_("Width and depth"), rect.slice(2), resize),
    number(_("Turned by, in degrees"), [...path, "turn"], { placeholder: 0 }),
    more(
      _("Its size and cover"),
      number(keyName("size"), [...path, "size"], whole(1, 3, store.buildings.get(id)?.size ?? "")),
      ["cover", "opening_cover"].map((key) => choice(keyName(key), [...path, key], "", choices[key])),
    ),
    fold(_("Its own rules"), "rules", () =>
      fields(desk, () => rulesOf(desk, get(path)), desk.scenario, [...path.map(String), "rules"]),
    ),
    get(path).rules &&
      buttons(button(_("Drop its own rules"), () => set([...path, "rules"], undefined).then(() => select(null)))),
  ];
}

/** @type {(path: Path) => Child[]} */
function opening(path) {
  const holder = path.slice(0, 2);
  const kinds = holder[0] === "buildings" ? ["door", "window"] : ["gate", "loophole"];
  /** @type {(key: string, value: unknown) => void} */
  const reseat = (key, value) => {
    put([...path, key], value);
    set([...path, "at"], onWall(get(holder), get(path).at, get(path).width));
  };
  return [
    choice(
      _("Kind"),
      [...path, "kind"],
      "?",
      kinds.map((kind) => [kind, OPENINGS[kind]]),
    ),
    number(_("Width"), [...path, "width"], { min: 0.1, placeholder: 1 }, (width) => reseat("width", width)),
    choice(_("Starts open"), [...path, "open"], true),
    (holder[0] === "buildings" || get(path).level > 0) &&
      number(_("Floor (0 is the ground)"), [...path, "level"], whole(0, 9, 0), (level) => {
        set([...path, "level"], level);
        select(path);
      }),
    inches(_("Middle"), get(path).at, (at) => reseat("at", at)),
    row(_("In the wall of"), "holder", link(holder)),
  ];
}

/** @type {(path: Path) => Child[]} */
function gun(path) {
  const [thing, { artillery, facing }] = [get(path), gunOf(get(path))];
  /** @param {Value} boat */
  const mount = (boat) => {
    put([...path, "at"], boat ? undefined : tidy(gunOf(get(path)).at));
    set([...path, "boat"], boat || undefined);
  };
  return [
    choice(_("Kind"), [...path, "kind"], "?", store.sketch.words.guns),
    Boolean(thing.boat || (!artillery && store.data.boats?.length)) &&
      choice(_("Mounted on"), [...path, "boat"], "", named(pathsIn(["boats"])), mount),
    thing.at && [place(path), number(_("Floor (0 is the ground)"), [...path, "level"], whole(0, 9, 0))],
    (artillery || thing.crew || thing.limbered) && [
      number(_("Facing, in degrees"), [...path, "facing"], { placeholder: facing }),
      choice(_("Crew"), [...path, "crew"], "", named(partsOf("sides"))),
      number(keyName("points"), [...path, "points"], whole(0, 10000, 0)),
      choice(_("Starts limbered"), [...path, "limbered"], false),
    ],
  ];
}

/** @type {(path: Path) => Child[]} */
const boat = (path) => [
  choice(_("Kind"), [...path, "kind"], "?", store.sketch.words.boats),
  place(path),
  number(_("Facing, in degrees"), [...path, "facing"], { placeholder: 0 }),
];

/** @type {Record<string, (path: Path) => Child[]>} */
export const FORMS = { terrain: piece, buildings: building, openings: opening, guns: gun, boats: boat };
