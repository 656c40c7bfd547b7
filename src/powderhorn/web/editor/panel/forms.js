// The panel's rows for each sort of thing on the table.
/** @import {Point} from "../../shared/map/plane.js" */
/** @import {Child} from "../../shared/dom.js" */
/** @import {Value} from "../../shared/agreements/fields.js" */
/** @import {Path} from "../types.js" */
import { ownRules } from "../../shared/agreements/agreements.js";
import { row } from "../../shared/agreements/fields.js";
import { buttons, toggleButton } from "../../shared/controls.js";
import { button, h } from "../../shared/dom.js";
import { _ } from "../../shared/i18n.js";
import { range } from "../../shared/lists.js";
import { minus } from "../../shared/map/plane.js";
import { onWall, tidy } from "../draft/geometry.js";
import { middleOf, named, OPENINGS, partsOf, pathsIn, shownLevel, titleOf } from "../draft/items.js";
import { bringCrew, headingOf, shift, turn } from "../draft/moving.js";
import { resizeBuilding } from "../draft/resizing.js";
import { entry, gunOf } from "../draft/scene.js";
import { edit, get, put, redraw, select, set, store } from "../draft/store.js";
import { objectRows, shapeRows } from "../goals/places.js";
import { takesGates } from "../tools/adding.js";
import { chooseTool } from "../tools/current.js";
import { canSpareAPoint, changePoints } from "../tools/handles.js";
import {
  choice,
  details,
  editing,
  floorRow,
  inches,
  keyName,
  kindRow,
  number,
  removeButton,
  size,
  whole,
} from "./rows.js";

/** @type {(path: Path) => HTMLElement} */
export const link = (path) => button(titleOf(path), () => select(path), { "data-key": String(path) });

/** Where it is: a building that is not turned by its corner, and all else by its middle. @param {Path} path */
function place(path) {
  const byCorner = get(path).rect && !get(path).turn;
  const spot = () => (byCorner ? get(path).rect : middleOf(path));
  const label = byCorner ? _("North-west corner") : _("Middle");
  return inches(label, tidy(spot()), ([x, y]) => edit(() => shift([path], minus([x, y], spot()))));
}

/** @type {(holder: Path, door: string, window: string) => HTMLElement[]} */
function openingRows(holder, door, window) {
  const adders = Object.entries({ door, window }).map(([kind, label]) =>
    button(label, () => chooseTool({ name: "opening", kind })),
  );
  return [buttons(adders), buttons(pathsIn([...holder, "openings"]).map(link))];
}

/** @type {(path: Path) => HTMLElement[]} */
function pointRows(path) {
  const piece = get(path);
  return (piece.area ?? piece.line ?? []).map((/** @type {Point} */ at, /** @type {number} */ i) => {
    /** @type {(...points: Point[]) => unknown} */
    const replace = (...points) => edit(() => changePoints(path, (all) => all.splice(i, 1, ...points)));
    const extra = removeButton(_("Remove this point"), () => replace(), !canSpareAPoint(piece));
    return inches(_("Point {number}", { number: i + 1 }), at, ([x, y]) => replace([x, y]), { extra });
  });
}

/** With whatever it carries. @type {(path: Path) => (degrees?: number) => unknown} */
const turnTo = (path) => (degrees) => edit(() => turn([path], (degrees ?? 0) - headingOf(path)));

/** One of the rulebook's own keys. @type {(path: Path, key: string, usual?: Value) => HTMLElement} */
const ruleRow = (path, key, usual = "") => choice(keyName(key), [...path, key], usual, store.sketch.terms.choices[key]);

/** @type {(path: Path) => Child[]} */
function piece(path) {
  const thing = get(path);
  const shapes = thing.area ? ["area", "strip"] : thing.width ? ["strip"] : ["line"];
  const kinds = store.sketch.words.terrain.filter(([kind]) => shapes.includes(String(entry("terrain", kind).shape)));
  const usual = /** @type {Record<string, Value>} */ (entry("terrain", thing.kind));
  const agreed = ["cover", "going", "blocks_sight"].map((key) => ruleRow(path, key, usual[key]));
  return [
    kindRow(path, kinds),
    thing.width !== undefined && number(_("Width"), [...path, "width"], { min: 0.1 }),
    agreed,
    place(path),
    (takesGates(thing) || thing.openings?.length > 0) && openingRows(path, _("Add gates"), _("Add loopholes")),
    details(_("Its points"), pointRows(path)),
  ];
}

/** @type {(level: number) => string} */
const floorName = (level) => (level ? _("Upper floor {level}", { level }) : _("Ground floor"));

/** @param {Path} path */
function stairsRow(path) {
  const here = [...path, "stairs"];
  const adder = button(_("Add stairs"), () => chooseTool({ name: "stairs" }));
  if (!get(here)) return row(keyName("stairs"), "stairs", adder);
  const extra = removeButton(_("Remove the stairs"), () => set(here, undefined));
  return inches(keyName("stairs"), get(here), (at) => set(here, at), { extra });
}

/** @type {(path: Path) => Child[]} */
function building(path) {
  const { id, rect, levels = 1 } = get(path);
  /** @param {number[]} measures */
  const resize = (measures) => edit(() => resizeBuilding(path, get(path).rect.toSpliced(2, 2, ...measures)));
  const floors = range(Math.min(levels, 10)).map((level) => {
    const show = () => {
      store.levels[get(path).id] = level;
      redraw();
    };
    return toggleButton(floorName(level), level === shownLevel(path), show);
  });
  return [
    ruleRow(path, "material", "wood"),
    h("p", { class: "hint sentence" }, store.buildings.get(id)?.about),
    number(_("Floors"), [...path, "levels"], whole(1, 10, 1)),
    buttons(levels > 1 && floors),
    stairsRow(path),
    openingRows(path, _("Add doors"), _("Add windows")),
    place(path),
    size(_("Width and depth"), rect.slice(2), resize),
    number(_("Turned by, in degrees"), [...path, "turn"], { placeholder: 0 }, turnTo(path)),
    details(
      _("Its size and cover"),
      number(keyName("size"), [...path, "size"], whole(1, 3, store.buildings.get(id)?.size ?? "")),
      ["cover", "opening_cover"].map((key) => ruleRow(path, key)),
    ),
    ownRules(editing, path),
    get(path).rules &&
      buttons(button(_("Drop its own rules"), () => set([...path, "rules"], undefined).then(() => select(null)))),
  ];
}

/** @type {(path: Path) => Child[]} */
function opening(path) {
  const holder = path.slice(0, 2);
  const kinds = Object.entries(OPENINGS).filter(
    ([kind]) => ["door", "window"].includes(kind) === (holder[0] === "buildings"),
  );
  /** @type {(key: string, value: unknown) => void} */
  const reseat = (key, value) => {
    put([...path, key], value);
    set([...path, "at"], onWall(get(holder), get(path).at, get(path).width));
  };
  return [
    kindRow(path, kinds),
    number(_("Width"), [...path, "width"], { min: 0.1, placeholder: 1 }, (width) => reseat("width", width)),
    choice(_("Starts open"), [...path, "open"], true),
    (holder[0] === "buildings" || get(path).level > 0) &&
      floorRow(path, (level) => {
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
  /** Its points were those of the old kind. @param {Value} kind */
  const recast = (kind) => edit(() => Object.assign(get(path), { kind, points: undefined }));
  /** @param {Value} crew */
  const man = (crew) => edit(() => bringCrew(Object.assign(get(path), { crew: crew || undefined })));
  const listed = store.sketch.gunPrices[thing.id] ?? 0;
  return [
    choice(_("Kind"), [...path, "kind"], "?", store.sketch.words.guns, recast),
    Boolean(thing.boat || (!artillery && store.data.boats?.length)) &&
      choice(_("Mounted on"), [...path, "boat"], "", named(pathsIn(["boats"])), mount),
    thing.at && [place(path), floorRow(path)],
    (artillery || thing.crew || thing.limbered) && [
      number(_("Facing, in degrees"), [...path, "facing"], { placeholder: facing }, (degrees) =>
        degrees === undefined ? set([...path, "facing"], undefined) : turnTo(path)(degrees),
      ),
      choice(_("Crew"), [...path, "crew"], "", named(partsOf("sides")), man),
      number(keyName("points"), [...path, "points"], whole(0, 10000, listed)),
      choice(_("Starts limbered"), [...path, "limbered"], false),
    ],
  ];
}

/** @type {(path: Path) => Child[]} */
const boat = (path) => [
  kindRow(path, store.sketch.words.boats),
  place(path),
  number(_("Facing, in degrees"), [...path, "facing"], { placeholder: 0 }),
];

/** @type {Record<string, (path: Path) => Child[]>} */
export const FORMS = {
  terrain: piece,
  buildings: building,
  openings: opening,
  guns: gun,
  boats: boat,
  places: shapeRows,
  objects: objectRows,
};
