import assert from "node:assert/strict";
import { test } from "node:test";
import { flatten, isConvex, projection } from "../../src/powderhorn/web/editor/photo/warp.js";
import { cornersOf, distance } from "../../src/powderhorn/web/shared/map/plane.js";

const WHOLE = cornersOf([0, 0, 1, 1]);
const TRAPEZIUM = WHOLE.with(0, [0.25, 0]).with(1, [0.75, 0]);
const picture = (...pixels) => ({ width: 2, height: 2, data: new Uint8ClampedArray(Uint32Array.from(pixels).buffer) });
const flattened = (corners) => [
  ...new Uint32Array(flatten(picture(1, 2, 3, 4), corners, picture(0, 0, 0, 0)).data.buffer),
];

test("the table's corners go to the four that were pointed out", () => {
  for (const [i, corner] of WHOLE.entries()) assert.ok(distance(projection(TRAPEZIUM)(...corner), TRAPEZIUM[i]) < 1e-9);
});

test("its middle goes where the diagonals cross, as in perspective", () => {
  assert.ok(distance(projection(TRAPEZIUM)(0.5, 0.5), [0.5, 1 / 3]) < 1e-9);
});

test("corners that cross, cave in or run backwards are no table", () => {
  assert.equal(isConvex(TRAPEZIUM), true);
  assert.equal(isConvex(WHOLE.toReversed()), false);
  assert.equal(isConvex(WHOLE.with(0, [0.8, 0.8])), false);
  assert.equal(isConvex([0, 2, 1, 3].map((i) => WHOLE[i])), false);
});

test("another north turns the picture", () => {
  assert.deepEqual(flattened(WHOLE), [1, 2, 3, 4]);
  assert.deepEqual(flattened([...WHOLE.slice(1), WHOLE[0]]), [2, 4, 1, 3]);
});

test("what lies outside the photo is blank", () => {
  const [west, east] = flattened(cornersOf([0.5, 0, 1, 1]));
  assert.equal(west, 2);
  assert.ok(east > 4);
});
