import assert from "node:assert/strict";
import { test } from "node:test";
import { heatOf } from "../../src/powderhorn/web/lab/heat.js";
import { sum } from "../../src/powderhorn/web/shared/lists.js";

const TABLE = { width: 40, depth: 40 };

test("smoothing keeps the number of figures lost in a game, and peaks where most fell", () => {
  const { rows, pitch, worst } = heatOf(
    TABLE,
    2,
    [
      [5, 8, 300],
      [14, 10, 100],
    ],
    100,
  );
  assert.ok(Math.abs(sum(rows.flat()) * pitch ** 2 - 4) < 0.02);
  assert.deepEqual(worst, [11, 17]);
});

test("with no losses there is no peak", () => {
  assert.equal(heatOf(TABLE, 2, [], 100).peak, 0);
});
