import assert from "node:assert/strict";
import { test } from "node:test";
import { covered, placeLabel } from "../../src/powderhorn/web/shared/map/label-layout.js";

const HALF = [2, 0.4];
const unitAt = (at) => ({ points: [at], radius: 0.5 });
const place = (at, table) => placeLabel(unitAt(at), HALF, { width: 48, depth: 48, written: [], shunned: [], ...table });

test("a name goes below its unit, or above it if figures stand there", () => {
  assert.deepEqual(place([10, 10]).at, [10, 11]);
  assert.deepEqual(place([10, 10], { shunned: [{ at: [10, 11], half: [0.5, 0.5] }] }).at, [10, 9]);
});

test("it stays on the table", () => {
  assert.deepEqual([place([0.5, 10]).at[0], place([47.5, 10]).at[0]], [2, 46]);
});

test("names never overlap, and those with no room are left out", () => {
  const written = [];
  for (let i = 0; i < 60; i++) {
    const patch = place([10, 10], { written });
    if (!patch) continue;
    assert.equal(covered(patch, written), 0);
    written.push(patch);
  }
  assert.ok(written.length >= 4 && written.length < 60);
});
