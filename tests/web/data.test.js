// Paths into a file's data, and the names in it.
import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { unlike } from "../../src/powderhorn/web/forces/names.js";
import { inLanguage } from "../../src/powderhorn/web/shared/drafts/texts.js";
import { putAt, valueAt } from "../../src/powderhorn/web/shared/paths.js";

test("a value is put at any depth, over a plain value too, and undefined takes it out", () => {
  const data = { units: [{ reserve: true, level: 1 }] };
  putAt(data, ["units", 0, "reserve", "need"], 4);
  putAt(data, ["units", 0, "level"], undefined);
  assert.deepEqual(data, { units: [{ reserve: { need: 4 } }] });
  assert.equal(valueAt(data, ["units", 3, "reserve"]), undefined);
});

test("a text is in the page's language, or else in any", () => {
  assert.deepEqual([{ ru: "Брод", en: "Ford" }, { ru: "Брод" }, 7, undefined].map(inLanguage), [
    "Ford",
    "Брод",
    "7",
    "",
  ]);
});

test("a name that is taken gets the lowest free number, in every language", () => {
  assert.equal(unlike("Scouts", ["Rangers"]), "Scouts");
  assert.equal(unlike("Scouts 2", ["Scouts", "Scouts 2", "Scouts 4"]), "Scouts 3");
  assert.deepEqual(unlike({ en: "Crew", ru: "Расчёт" }, ["Crew"]), { en: "Crew 2", ru: "Расчёт 2" });
});
