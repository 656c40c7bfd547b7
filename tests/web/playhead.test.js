import assert from "node:assert/strict";
import { test } from "node:test";
import { Playhead } from "../../src/powderhorn/web/shared/playhead.js";

function replay(during = () => {}) {
  const seen = { animated: [], drawn: null };
  const playhead = new Playhead(3, {
    draw: (step, playing) => (seen.drawn = [step, playing]),
    async animate(step) {
      seen.animated.push(step);
      during(step, playhead);
    },
  });
  return { playhead, seen };
}

test("it plays to the end and stops, and from there starts again", async () => {
  const { playhead, seen } = replay();
  playhead.jump(1);
  await playhead.forward(true);
  assert.deepEqual(seen, { animated: [2, 3], drawn: [3, false] });
  await playhead.forward(true);
  assert.deepEqual(seen.animated, [2, 3, 1, 2, 3]);
});

test("a single step is one step, and there is none past either end", async () => {
  const { playhead, seen } = replay();
  playhead.jump(-1);
  await playhead.forward(false);
  assert.deepEqual(seen, { animated: [1], drawn: [1, false] });
  playhead.jump(9);
  await playhead.forward(false);
  assert.deepEqual(seen, { animated: [1], drawn: [3, false] });
});

test("a jump stops the playing", async () => {
  const { playhead, seen } = replay((step, playing) => step === 2 && playing.jump(0));
  await playhead.forward(true);
  assert.deepEqual(seen, { animated: [1, 2], drawn: [0, false] });
});
