// A screen uses only its own folder and shared/. Biome holds that no imports run in a circle.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const WEB = new URL("../../src/powderhorn/web/", import.meta.url);
const files = readdirSync(WEB, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
const read = (file) => readFileSync(new URL(file, WEB), "utf8");
const matches = (file, pattern) => [...read(file).matchAll(pattern)].map((match) => match[1]);

/** The scripts, types, styles and templates that a file names, by their paths under web/. */
function usedBy(file) {
  if (file.endsWith(".html")) return matches(file, /"(?:\/?static\/)?(\w+\/[\w/-]+\.(?:js|css|html))"/g);
  if (!file.endsWith(".js")) return [];
  const imported = matches(file, /(?:from |import\(?\s?)"(\.[^"]+)"/g);
  const workers = matches(file, /startWorker\(root, "(\w+)"/g).map((name) => `site/workers/${name}.js`);
  return [...imported.map((path) => posix.join(posix.dirname(file), path)), ...workers];
}

const uses = files.flatMap((file) => usedBy(file).map((used) => ({ file, used })));

test("a screen uses only its own folder and the shared one, which uses no screen's", () => {
  assert.ok(uses.length > 100);
  const strays = uses.filter(({ file, used }) => ![file.split("/")[0], "shared"].includes(used.split("/")[0]));
  assert.deepEqual(strays, []);
});

test("whatever a template names is there", () => {
  assert.deepEqual(
    uses.filter(({ file, used }) => file.endsWith(".html") && !existsSync(new URL(used, WEB))),
    [],
  );
});

test("every script and style sheet is used", () => {
  const byPython = ["lab/file.js", "site/service/service-worker.js"]; // put into a report, and into a built site
  const used = new Set([...uses.map((use) => use.used), ...byPython]);
  assert.deepEqual(
    files.filter((file) => /\.(js|css)$/.test(file) && !used.has(file)),
    [],
  );
});
