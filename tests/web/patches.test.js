import assert from "node:assert/strict";
import { test } from "node:test";
import { withFrames } from "../../src/powderhorn/web/shared/map/patches.js";

const after = (frame, changes) => withFrames([{ frame }, { changes }])[1].frame;

test("a patch changes what it names, however deep, and leaves the frame before it as it was", () => {
  const frame = { turn: 1, units: [{ lost: 0 }, { lost: 0 }], guns: [] };
  const next = after(frame, { turn: 2, units: { 1: { lost: 3 } } });
  assert.deepEqual(next, { turn: 2, units: [{ lost: 0 }, { lost: 3 }], guns: [] });
  assert.deepEqual([frame.turn, frame.units[1].lost], [1, 0]);
  assert.equal(next.units[0], frame.units[0]);
});

test("a list is spliced", () => {
  assert.deepEqual(after({ deck: [1, 2, 3] }, { deck: { splice: [1, 1, [7, 8]] } }), { deck: [1, 7, 8, 3] });
});

test("a value is replaced whole by a list, by null, or by what stands under =", () => {
  const frame = { fire: [1], card: { side: "a" }, verdict: null };
  const next = after(frame, { fire: [2, 3], card: null, verdict: { "=": { winner: "a" } } });
  assert.deepEqual(next, { fire: [2, 3], card: null, verdict: { winner: "a" } });
});
