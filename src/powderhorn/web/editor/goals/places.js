// The panel's rows for a place, and for an object.
/** @import {Child} from "../../shared/dom.js" */
/** @import {Words} from "../../shared/controls.js" */
/** @import {Path, PlaceData, Rect} from "../types.js" */
import { field, row } from "../../shared/agreements/fields.js";
import { hint } from "../../shared/controls.js";
import { _ } from "../../shared/i18n.js";
import { cornersOf } from "../../shared/map/plane.js";
import { centreOf, rectRound, snap, tidy } from "../draft/geometry.js";
import { middleOf, named, pathsIn } from "../draft/items.js";
import { borderOf, lengthOf, pointIn, shapeOf } from "../draft/places.js";
import { edit, get, put, set, store } from "../draft/store.js";
import { choice, inches, number, numberInput, size, whole } from "../panel/rows.js";
import { clause, namesOf, numberedLines, offersOf, onePlace, pickList, severalOf, woven } from "./pickers.js";

const tableMiddle = () => snap([store.sketch.scene.width / 2, store.sketch.scene.depth / 2], 0.5);

/** As near as can be to where it was. @type {(place: PlaceData, shape: string) => PlaceData} */
function reshaped(place, shape) {
  const [{ points }, [x, y]] = [borderOf(place), tableMiddle()];
  /** @type {Rect} */
  const rect =
    points.length > 2
      ? rectRound(
          points.map((p) => snap(p, 0.5)),
          1,
        )
      : [x - 4, y - 4, 8, 8];
  /** @type {Record<string, PlaceData>} */
  const shapes = {
    point: { around: tidy(centreOf(rect)), within: place.within ?? Math.max(rect[2], rect[3]) / 2 },
    thing: { around: [], within: place.within ?? 4 },
    rect: { rect },
    area: { area: cornersOf(rect) },
    edge: { edge: "north", from: Math.max(x - 4, 0), to: x + 4 },
    choose: { choose: [], by: store.data.sides[0]?.id },
  };
  return { name: place.name, ...shapes[shape] };
}

/** @type {Record<string, (path: Path) => Child[]>} */
const SHAPES = {
  point: (path) => [inches(_("Middle"), get(path).around, (at) => set([...path, "around"], at)), within(path)],
  thing: (path) => [
    clause(
      [...path, "around"],
      severalOf(_("What it is round"), [...path, "around"], namesOf(store.sketch.vocabulary.kinds.things)),
    ),
    within(path),
    choice(_("Not round ruins"), [...path, "standing"], false),
    hint(_("It goes wherever they go.")),
  ],
  rect(path) {
    const here = [...path, "rect"];
    /** @type {(from: number) => (values: number[]) => unknown} */
    const changed = (from) => (values) => set(here, get(here).toSpliced(from, 2, ...values));
    return [
      inches(_("North-west corner"), get(here).slice(0, 2), changed(0)),
      size(_("Width and depth"), get(here).slice(2), changed(2)),
    ];
  },
  area: (path) =>
    pathsIn([...path, "area"]).map((own, i) =>
      inches(_("Point {number}", { number: i + 1 }), get(own), (at) => set(own, at)),
    ),
  edge: (path) => [
    choice(_("Edge"), [...path, "edge"], "?", store.sketch.words.edge),
    number(_("From, in inches"), [...path, "from"], { min: 0, placeholder: 0 }),
    number(_("To, in inches"), [...path, "to"], { min: 0.1, placeholder: lengthOf(get(path).edge) }),
    hint(_("They are measured from the edge's north or west end.")),
  ],
  choose: (path) => [
    clause(
      [...path, "choose"],
      severalOf(
        _("Places to choose among"),
        [...path, "choose"],
        onePlace().filter(({ id }) => !get(["places", id])?.choose),
      ),
    ),
    choice(_("Chosen by"), [...path, "by"], "?", named(pathsIn(["sides"]))),
    choice(_("Chosen in secret"), [...path, "secret"], false),
  ],
};

/** @type {(path: Path) => HTMLElement} */
const within = (path) => number(_("Within, in inches"), [...path, "within"], { min: 0 });

/** Of a named place, or of one that a condition has written out. @type {(path: Path) => Child[]} */
export function shapeRows(path) {
  const shape = shapeOf(get(path));
  /** @type {Words} */
  const words = [
    ["point", _("round a point")],
    ["thing", _("round a unit or a thing")],
    ["rect", _("a rectangle")],
    ["area", _("an area")],
    ["edge", _("a stretch of an edge")],
  ];
  if (path[0] === "places") words.push(["choose", _("a choice of places")]);
  const chooser = field({ label: _("Its shape"), key: "shape", value: shape, words }, (now) =>
    set(path, reshaped(get(path), String(now))),
  );
  return [chooser, ...SHAPES[shape](path)];
}

/** @type {(share: string | number) => number} */
function percentOf(share) {
  const [top, bottom = 1] = String(share).replace("%", "/100").split("/").map(Number);
  return Math.round((100 * top) / bottom);
}

/** @param {Path} path */
function bearerLines(path) {
  const bearers = { label: _("Bearers"), most: 20, adder: _("Add more bearers"), next: () => 1 };
  return numberedLines(path, bearers, (count, own) => {
    const share = numberInput(_("Share of Move"), percentOf(get(own)), whole(5, 100), (now) => set(own, `${now}%`));
    return woven(_("Bearers: {count}, at {share}% of their Move", { count: "{count}", share: "{share}" }), {
      count,
      share,
    });
  });
}

/** @type {(path: Path) => Child[]} */
export function objectRows(path) {
  const [thing, at] = [get(path), [...path, "at"]];
  const way = ["carried", "hauled"].find((key) => thing[key]) ?? "fixed";
  /** @type {Words} */
  const ways = [
    ["carried", _("carried")],
    ["hauled", _("hauled")],
    ["fixed", _("not at all")],
  ];
  /** @param {unknown} now */
  function moveBy(now) {
    put([...path, "carried"], now === "carried" ? { 1: 1 } : undefined);
    put([...path, "hauled"], now === "hauled" ? 4 : undefined);
  }
  // No id holds a full stop.
  const spots = offersOf([
    [".point", _("at a point")],
    [".away", _("off the table, until a trigger hands it over")],
  ]);
  const spot = pointIn(thing.at) ? ".point" : (thing.at ?? ".away");
  /** @param {string} now */
  const lay = (now) =>
    set(at, now === ".away" ? undefined : now !== ".point" ? now : get(at) ? tidy(middleOf(path)) : tableMiddle());
  return [
    number(_("How many"), [...path, "count"], whole(1, 50, 1)),
    row(_("Where it starts"), "at", pickList(_("Where it starts"), [...spots, ...onePlace()], spot, lay)),
    pointIn(thing.at) && inches(_("Middle"), thing.at, (to) => set(at, to)),
    field({ label: _("How it is moved"), key: "moved", value: way, words: ways }, (now) => edit(() => moveBy(now))),
    way === "carried" && bearerLines([...path, "carried"]),
    way === "hauled" && number(_("Inches an action"), [...path, "hauled"], { min: 0.5, max: 100 }),
  ];
}
