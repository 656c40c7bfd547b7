import assert from "node:assert/strict";
import { test } from "node:test";
import * as geometry from "../../src/powderhorn/web/editor/draft/geometry.js";
import { cornersOf } from "../../src/powderhorn/web/shared/map/plane.js";

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

test("a point snaps to the grid, or with none to a twentieth of an inch, and never to minus zero", () => {
  assert.deepEqual(geometry.snap([1.3, -0.1], 0.5), [1.5, 0]);
  assert.deepEqual(geometry.snap([1.33, 2.21], 0), [1.35, 2.2]);
});

test("bearings run clockwise from north", () => {
  const bearings = points("0,-1 1,0 0,1 -1,0").map((to) => geometry.compass(geometry.bearing([0, 0], to)));
  assert.deepEqual(bearings, [0, 90, 180, 270]);
});

test("an opening goes on the nearest wall, wholly clear of the corner", () => {
  const house = { rect: [0, 0, 6, 4] };
  assert.deepEqual(geometry.onWall(house, [2, 3.5], 1), [2, 4]);
  assert.deepEqual(geometry.onWall(house, [0.1, -0.5], 2), [1.002, 0]);
});

test("jambs turn with their building", () => {
  const jambs = geometry.jambsOf({ rect: [0, 0, 4, 4], turn: 90 }, { at: [2, 0], width: 2 });
  assert.deepEqual(jambs.map(geometry.tidy), points("4,1 4,3"));
});

test("openings and stairs keep their places in a building that is stretched", () => {
  const house = { rect: [0, 0, 4, 4], stairs: [1, 1], openings: [{ at: [2, 0] }, { at: [4, 2] }] };
  geometry.reshape(house, () => house.rect.splice(2, 1, 8));
  assert.deepEqual([house.stairs, ...house.openings.map(({ at }) => at)], points("2,1 4,0 8,2"));
});

test("a gate stays on a palisade that gains a bend", () => {
  const palisade = { line: points("0,0 8,0"), openings: [{ at: [2, 0] }] };
  geometry.reshape(palisade, () => palisade.line.splice(1, 0, [4, 4]));
  assert.deepEqual(palisade.openings[0].at, [1, 1]);
});

test("a traced line keeps its corner and loses its wobble", () => {
  assert.deepEqual(geometry.simplified(points("0,0 2,0.1 4,0 4.1,2 4,4"), 0.2), points("0,0 4,0 4,4"));
});

test("an outline that overshoots loses its smaller loop", () => {
  const square = cornersOf([0, 0, 4, 4]);
  assert.deepEqual(geometry.untangled(square), square);
  assert.deepEqual(geometry.untangled(points("0,0 8,0 8,8 1,8 1,-1")), points("8,0 8,8 1,8"));
});

test("a straight road covers its length times its width", () => {
  assert.equal(Math.round(geometry.areaOf(geometry.widened(points("0,0 6,8"), 2))), 20);
});
