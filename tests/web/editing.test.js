// The editor's draft: changing it, and undoing that.
import "./page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addCopies, copiesOf, withRoom } from "../../src/powderhorn/web/editor/draft/copies.js";
import { ranks, remove, rename, startAs } from "../../src/powderhorn/web/editor/draft/edits.js";
import { itemAt } from "../../src/powderhorn/web/editor/draft/items.js";
import { shift, turn } from "../../src/powderhorn/web/editor/draft/moving.js";
import {
  commit,
  get,
  put,
  redo,
  replace,
  revert,
  select,
  set,
  store,
  undo,
} from "../../src/powderhorn/web/editor/draft/store.js";
import { cornersOf, distance } from "../../src/powderhorn/web/shared/map/plane.js";

const SKETCH = {
  scene: { width: 48, depth: 48, pieces: [], buildings: [], units: {} },
  frame: { guns: [], boats: [], units: [] },
  scenario: { sides: [] },
  tables: { terrain: {}, guns: { light: { base: 2, artillery: true } } },
  pieceKeys: [],
  vocabulary: { nameKeys: ["buildings", "crew"] },
};
const [HOUSE, GUN, GUARD] = [
  ["buildings", 0],
  ["guns", 0],
  ["sides", 0, "units", 0],
];

globalThis.fetch = async () => Response.json(SKETCH);

beforeEach(() => {
  replace({
    terrain: [
      { kind: "woods", area: cornersOf([20, 20, 20, 20]) },
      { kind: "rocks", area: cornersOf([25, 25, 4, 4]) },
    ],
    buildings: [
      { id: "mill", name: { en: "Mill", ru: "Мельница" }, rect: [10, 10, 6, 6], openings: [{ at: [13, 10] }] },
    ],
    guns: [{ id: "gun", kind: "light", at: [14, 13], crew: "guard" }],
    sides: [
      {
        id: "red",
        units: [
          {
            id: "guard",
            at: [
              [11, 13],
              [18, 13],
            ],
          },
        ],
      },
      { id: "blue", objective: { any: ["deny", { kind: "raid", buildings: ["mill"] }] } },
    ],
  });
  Object.assign(store, { sketch: SKETCH, settled: JSON.stringify(store.data), past: [], future: [], selected: null });
});

test("a building takes along its openings and whatever is in it, and nothing else", () => {
  shift([HOUSE], [0, 5]);
  assert.deepEqual(get(HOUSE).rect, [10, 15, 6, 6]);
  assert.deepEqual([get(HOUSE).openings[0].at, get(GUN).at, ...get(GUARD).at].map(String), [
    "13,15",
    "14,18",
    "11,18",
    "18,13",
  ]);
});

test("a thing that is both selected and carried moves once", () => {
  shift([HOUSE, GUN, GUARD], [0, 5]);
  assert.deepEqual([get(GUN).at, ...get(GUARD).at].map(String), ["14,18", "11,18", "18,18"]);
});

test("a gun turns with its building", () => {
  turn([HOUSE], 90);
  assert.deepEqual([get(HOUSE).turn, get(GUN).facing, get(GUN).at], [90, 90, [13, 14]]);
});

test("a copy stands beside the original, with an id of its own and its name numbered in every language", () => {
  const [copy] = addCopies(withRoom(copiesOf([HOUSE]), [0, 0]));
  const { id, name, rect } = get(copy);
  assert.deepEqual([id, name, rect], ["mill-2", { en: "Mill 2", ru: "Мельница 2" }, [17, 10, 6, 6]]);
  assert.deepEqual(get(GUN).at, [14, 13]);
});

test("whatever names an id follows it", () => {
  rename(HOUSE, "fort");
  rename(GUARD, "gunners");
  assert.deepEqual([get(["sides", 1, "objective", "any", 1, "buildings"]), get(GUN).crew], [["fort"], "gunners"]);
});

test("a gun loses a crew that is deleted", () => {
  remove(GUARD);
  assert.deepEqual([get(["sides", 0, "units"]), "crew" in get(GUN)], [[], false]);
});

test("a unit starts in only one way, and keeps its size", () => {
  startAs(GUARD, { reserve: true });
  assert.deepEqual(get(GUARD), { id: "guard", figures: 2, reserve: true });
});

test("figures in ranks never overlap", () => {
  for (const size of [1, 4, 7, 60]) {
    const spots = ranks(get(GUARD), size, [24, 24]);
    assert.equal(spots.length, size);
    assert.ok(spots.every((p, i) => spots.slice(0, i).every((q) => distance(p, q) >= 1)));
  }
});

test("a click picks the topmost thing, and of pieces the smallest", () => {
  const picked = [
    [14, 13],
    [11, 15],
    [27, 27],
    [35, 35],
    [45, 5],
  ].map((p) => String(itemAt(p, 0)));
  assert.deepEqual(picked, ["guns,0", "buildings,0", "terrain,1", "terrain,0", "null"]);
});

test("each finished change is a step to undo and redo, until a new one is made", async () => {
  await set(["turns"], 5);
  await set(["turns"], 6);
  await commit();
  await undo();
  assert.equal(get(["turns"]), 5);
  await redo();
  assert.equal(get(["turns"]), 6);
  await undo();
  await set(["turns"], 9);
  await redo();
  assert.deepEqual([get(["turns"]), store.past.length], [9, 2]);
});

test("a change that is called off leaves no trace", () => {
  put(["options", "hidden_movement"], true);
  revert();
  assert.deepEqual([get(["options"]), store.past], [undefined, []]);
});

test("undoing a new thing ends its selection", async () => {
  await set(["boats"], [{ id: "canoe", at: [5, 5] }]);
  select(["boats", 0]);
  await undo();
  assert.equal(store.selected, null);
});
