import assert from "node:assert/strict";
import { test } from "node:test";
import { abridged, ranked } from "../../src/powderhorn/web/game/popover/choices.js";

const offer = (label, kind, more) => ({ label, kind, order: {}, ...more });
const refused = (label, kind, text) => ({ label, kind, refusal: { text } });
const labels = (choices, pointedAt = "") =>
  ranked(choices, pointedAt)
    .map(({ label }) => label)
    .join();

test("the deadliest shot comes first, then a charge, then what is refused", () => {
  const shots = [offer("pistol", "shoot", { kills: 1 }), offer("musket", "shoot", { kills: 2 })];
  assert.equal(
    labels([refused("bow", "shoot", "far"), offer("charge", "charge", { kills: 9 }), ...shots]),
    "musket,pistol,charge,bow",
  );
});

test("a job of a new kind is offered as a shot is", () => {
  assert.equal(labels([offer("charge", "charge"), offer("parley", "parley")]), "parley,charge");
});

test("of the grenades, the one at the figure pointed at is offered", () => {
  const grenades = ["foe.1", "foe.2"].map((figure) => offer("grenade", "shoot", { figure }));
  assert.deepEqual(ranked(grenades, "foe.2"), [grenades[1]]);
});

test("one reason is given once", () => {
  assert.equal(labels([refused("musket", "shoot", "unseen"), refused("pistol", "shoot", "unseen")]), "musket");
});

test("a charge leaves out the rows that stand above it, and a shot keeps its own", () => {
  const [thrown, fought] = [{ text: "throw" }, { text: "fight" }];
  const above = [offer("throw", "throw", { rows: [thrown] })];
  assert.deepEqual(abridged(offer("", "charge", { rows: [thrown, fought] }), above).rows, [fought]);
  assert.deepEqual(abridged(offer("", "shoot", { rows: [thrown, fought] }), above).rows, [thrown, fought]);
});
