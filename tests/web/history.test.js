// The editor's steps to undo, across a visit to another page.
import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { wireHistory } from "../../src/powderhorn/web/editor/draft/history.js";
import { store } from "../../src/powderhorn/web/editor/draft/store.js";

const kept = new Map();
globalThis.sessionStorage = { getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) };
globalThis.location = { pathname: "/editor/1" };

/** The steps that a page has, which opens on `settled` after one that was left like this. */
function afterLeaving(left, settled) {
  const page = new EventTarget();
  globalThis.addEventListener = page.addEventListener.bind(page);
  wireHistory();
  Object.assign(store, { typed: "", future: [] }, left);
  page.dispatchEvent(new Event("pagehide"));
  Object.assign(store, { settled, typed: "", past: [], future: [] });
  wireHistory();
  return [store.past, store.future];
}

test("they come back, unless the battle has changed meanwhile", () => {
  const left = { past: ["a"], settled: "b", future: ["c"] };
  assert.deepEqual(afterLeaving(left, "b"), [["a"], ["c"]]);
  assert.deepEqual(afterLeaving(left, "x"), [[], []]);
});

test("typing that was not finished becomes a step", () => {
  assert.deepEqual(afterLeaving({ past: ["a"], settled: "b", typed: "t", future: ["c"] }, "t"), [["a", "b"], []]);
});

test("only the latest are kept, if not all fit", () => {
  const [past] = afterLeaving({ past: [..."abc"].map((letter) => letter.repeat(400_000)), settled: "d" }, "d");
  assert.equal(past.map((step) => step[0]).join(""), "bc");
});
