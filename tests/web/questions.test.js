import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as later } from "node:timers/promises";
import { latestOnly, oneAtATime } from "../../src/powderhorn/web/shared/questions.js";

test("an answer or a failure that a later question has overtaken is dropped", async () => {
  const [ask, heard] = [latestOnly(), []];
  const hear = (news) => heard.push(news);
  const questions = [() => later("slow"), () => Promise.reject("failed"), async () => "latest"];
  await Promise.all(questions.map((question) => ask(question, hear, hear)));
  await ask(questions[1], assert.fail, hear);
  assert.deepEqual(heard, ["latest", "failed"]);
});

test("however often it is wanted meanwhile, a question is asked once more, even after a failure", async () => {
  const failures = [];
  const ask = oneAtATime(
    () => later().then(() => Promise.reject("failed")),
    (failure) => failures.push(failure),
  );
  await Promise.all([ask(), ask(), ask(), ask()]);
  assert.equal(failures.length, 2);
});
