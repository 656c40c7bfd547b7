import assert from "node:assert/strict";
import { test } from "node:test";
import * as plane from "../../src/powderhorn/web/shared/map/plane.js";

const SQUARE = plane.cornersOf([0, 0, 4, 4]);
const isNear = (p, q) => plane.distance(p, q) < 0.01;

test("a turn is clockwise, with y running south", () => {
  assert.ok(isNear(plane.turned([1, 0], [1, 2], 90), [3, 2]));
});

test("an outline holds only what is inside it, though it has a notch", () => {
  const notched = SQUARE.toSpliced(3, 0, [2, 1]);
  assert.equal(plane.encloses(notched, [0.5, 1]), true);
  assert.equal(plane.encloses(notched, [2, 3]), false);
  assert.equal(plane.encloses(notched, [5, 1]), false);
});

test("a turned box holds the points along its own length", () => {
  const box = { at: [0, 0], width: 10, depth: 2, turn: 45 };
  assert.equal(plane.inBox(box, [3, 3]), true);
  assert.equal(plane.inBox(box, [3, -3]), false);
});

test("a drag beyond the reach stops at its edge", () => {
  assert.ok(isNear(plane.clampedTo(SQUARE, [2, 2], [12, 2]), [4, 2]));
  assert.deepEqual(plane.clampedTo(SQUARE, [2, 2], [3, 3]), [3, 3]);
  assert.deepEqual(plane.clampedTo([], [2, 2], [12, 2]), [12, 2]);
});

test("each edge of the table is where the compass has it", () => {
  const middles = ["north", "east", "south", "west"].map((edge) =>
    plane.middle(plane.edgeOf({ width: 8, depth: 4 }, edge)),
  );
  assert.deepEqual(middles.map(String), ["4,0", "8,2", "4,4", "0,2"]);
});

test("trees are scattered the same way at every drawing", () => {
  const draws = (seed) => Array.from({ length: 50 }, plane.scatterer(seed));
  assert.deepEqual(draws(3), draws(3));
  assert.notDeepEqual(draws(3), draws(4));
  for (const seed of [0, -7.5, 3]) assert.ok(draws(seed).every((luck) => luck > 0 && luck < 1));
});
