// The editor's goals: what follows a name, and what a sentence keeps when it is made into another.
import "./page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addCopies, copiesOf, withRoom } from "../../src/powderhorn/web/editor/draft/copies.js";
import { remove, rename } from "../../src/powderhorn/web/editor/draft/edits.js";
import { shift } from "../../src/powderhorn/web/editor/draft/moving.js";
import { get, replace, store } from "../../src/powderhorn/web/editor/draft/store.js";
import { reworded } from "../../src/powderhorn/web/editor/goals/rewording.js";

const SKETCH = {
  scene: { width: 48, depth: 48, pieces: [], buildings: [], units: {} },
  frame: { guns: [], boats: [], units: [], items: [{ id: "furs", at: [9, 9] }] },
  vocabulary: {
    nameKeys: ["lost", "present", "in", "by", "arrive", "through", "deploy", "at", "choose", "about"],
    names: [
      { id: "men", kinds: ["units"] },
      { id: "camp", kinds: ["places"] },
    ],
  },
};
const [MEN, GOAL] = [
  ["sides", 0, "units", 0],
  ["sides", 0, "goals", 0, "if"],
];
const part = (key, input, kinds = []) => ({ key, input, kinds, needed: true });
const SENTENCES = [
  { value: part("lost", "names", ["units"]), others: [], counts: true },
  { value: part("alive", "names", ["units"]), others: [], counts: true },
  { value: part("held", "names", ["places"]), others: [part("by", "names")], counts: true },
  { value: part("not", "condition"), others: [] },
];

globalThis.fetch = async () => Response.json(SKETCH);

beforeEach(() => {
  replace({
    places: {
      camp: { name: "camp", around: [9, 9], within: 4 },
      track: { edge: "east", from: 30, to: 40 },
      way: { choose: ["camp", "track"], by: "red" },
    },
    groups: { at: ["men", "red.civilians"] },
    objects: [{ id: "furs", at: "camp" }],
    triggers: [{ if: { done: "red.men" } }],
    sides: [
      {
        id: "red",
        deploy: "camp",
        goals: [{ id: "men", if: { any: [{ lost: ["men.2"] }, { present: ["men"], in: ["camp"] }, { done: "men" }] } }],
        units: [{ id: "men", reserve: { through: "camp" } }],
      },
    ],
  });
  Object.assign(store, { sketch: SKETCH, settled: JSON.stringify(store.data), past: [], future: [], selected: null });
});

test("a unit's new id reaches its groups, its figures and its goals, but no goal of the same id", () => {
  rename(MEN, "lads");
  assert.deepEqual(get(GOAL).any, [{ lost: ["lads.2"] }, { present: ["lads"], in: ["camp"] }, { done: "men" }]);
  assert.deepEqual(get(["groups", "at"]), ["lads", "red.civilians"]);
});

test("a side's new id reaches its parts and its goals", () => {
  rename(["sides", 0], "blue");
  const { groups, triggers, places } = store.data;
  assert.deepEqual([groups.at[1], triggers[0].if.done, places.way.by], ["blue.civilians", "blue.men", "blue"]);
});

test("a place that is renamed keeps its turn in the file, and its name", () => {
  rename(["places", "camp"], "yard");
  const { places, objects, sides } = store.data;
  assert.deepEqual([Object.keys(places), places.yard.name], [["yard", "track", "way"], "camp"]);
  assert.deepEqual(
    [objects[0].at, sides[0].deploy, get(MEN).reserve.through, places.way.choose[0]],
    Array(4).fill("yard"),
  );
});

test("a deleted place lets go of what started in it, and leaves a goal to be put right", () => {
  remove(["places", "camp"]);
  const { places, objects, sides } = store.data;
  assert.deepEqual(
    [places.way.choose, objects[0].at, sides[0].deploy, get(MEN).reserve],
    [["track"], [9, 9], undefined, {}],
  );
  assert.deepEqual(get(GOAL).any[1].in, ["camp"]);
});

test("a stretch slides along its edge as far as the corner, and a copy of a place has its own id", () => {
  shift([["places", "track"]], [-5, 20]);
  assert.deepEqual(get(["places", "track"]), { edge: "east", from: 38, to: 48 });
  addCopies(withRoom(copiesOf([["places", "camp"]]), [0, 0]));
  assert.deepEqual(get(["places", "camp-2"]), { name: "camp 2", around: [11.5, 11.5], within: 4 });
});

test("a sentence keeps the names and the number that fit its new verb", () => {
  const lost = { lost: ["men"], at_least: "all" };
  assert.deepEqual(reworded(lost, "alive", SENTENCES, GOAL), { alive: ["men"], at_least: "all" });
  assert.deepEqual(reworded(lost, "held", SENTENCES, GOAL), { held: [], by: ["red"], at_least: "all" });
  assert.deepEqual(reworded(lost, "not", SENTENCES, GOAL), { not: lost });
});
