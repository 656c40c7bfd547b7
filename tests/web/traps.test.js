import assert from "node:assert/strict";
import { test } from "node:test";
import { againIfTrapped } from "../../src/powderhorn/web/site/workers/traps.js";

const traps = (count) => Array.from({ length: count }, () => new WebAssembly.RuntimeError("Out of bounds"));
const failingWith = (errors) => () => (errors.length ? Promise.reject(errors.shift()) : Promise.resolve("started"));

test("a start that traps is made again, but not for ever", async (t) => {
  t.mock.method(console, "warn", () => {});
  assert.equal(await againIfTrapped(failingWith(traps(3))), "started");
  await assert.rejects(againIfTrapped(failingWith(traps(4))), WebAssembly.RuntimeError);
});

test("any other failure is told at once", async () => {
  await assert.rejects(againIfTrapped(failingWith([new TypeError("Load failed")])), TypeError);
});
