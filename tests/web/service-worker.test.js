import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { runInNewContext } from "node:vm";

const SCRIPT = readFileSync(new URL("../../src/powderhorn/web/site/service/service-worker.js", import.meta.url));
const SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1";
const CHROME = "Mozilla/5.0 (Linux) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

/** After how many seconds a request to a shell that never answers is given up. */
async function givenUpAfter(t, userAgent, secondsUntilLeft) {
  t.mock.timers.enable({ apis: ["setInterval", "Date"] });
  const clients = { get: async () => Date.now() < secondsUntilLeft * 1000 };
  const self = { registration: { scope: "https://example.org/" }, clients, addEventListener() {} };
  const globals = { self, navigator: { userAgent }, PACKS: [], URL, Date, setInterval, clearInterval };
  let seconds = null;
  runInNewContext(`${SCRIPT}; answerFrom({}, {})`, globals).then(() => (seconds = Date.now() / 1000));
  while (seconds === null && Date.now() < 300_000) {
    t.mock.timers.tick(1000);
    await setImmediate();
  }
  return seconds;
}

test("a request is given up when its page is left", async (t) => {
  assert.equal(await givenUpAfter(t, SAFARI, 5), 5);
});

test("in WebKit it is given up before the browser's 70 seconds", async (t) => {
  assert.equal(await givenUpAfter(t, SAFARI, 200), 60);
});

test("elsewhere a slow answer is waited for", async (t) => {
  assert.equal(await givenUpAfter(t, CHROME, 200), 200);
});
