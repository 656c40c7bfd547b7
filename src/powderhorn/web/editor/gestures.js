// What a click, a drag and a hover on the map do, with each tool.
/** @import {Point} from "../shared/map/plane.js" */
/** @import {Drag} from "../shared/map/pointer.js" */
import { fill } from "../shared/dom.js";
import { least } from "../shared/lists.js";
import { theMap } from "../shared/map/map.js";
import { distance, minus, plus } from "../shared/map/plane.js";
import { floorAskedBy, listen } from "../shared/map/pointer.js";
import { measure } from "../shared/map/tools.js";
import { snap } from "./draft/geometry.js";
import { itemAt, sortOf } from "./draft/items.js";
import { shift } from "./draft/moving.js";
import { edit, redraw, select, startsWith, store } from "./draft/store.js";
import { toolUse } from "./tools/adding.js";
import { changing, grid, pending } from "./tools/current.js";
import { handles } from "./tools/handles.js";
import { askSight } from "./tools/sight.js";
import { finish } from "./tools/tracing.js";
import { drawPending } from "./view.js";

const REACH = { mouse: 8, finger: 18 }; // pixels by which a pointer may miss

const map = theMap();
let finger = false;
const slack = () => (finger ? REACH.finger : REACH.mouse) * map.camera.inchesAPixel;

/** @param {Point} p */
function handleAt(p) {
  const near = handles().filter(({ at, look }) => distance(at, p) <= slack() * (look === "one" ? 0.7 : 1.2));
  return least(near, ({ at }) => distance(at, p));
}

/** A finger moves only what is selected, so that it can pan anywhere. @type {(from: Point) => Drag | null} */
function grab(from) {
  const handle = handleAt(from);
  if (handle) return changing((to) => handle.drag(plus(handle.at, minus(to, from))));
  const path = itemAt(from, slack());
  const held = store.selected && startsWith(path, store.selected);
  if (!path || (finger && !held)) return null;
  if (!finger) select(path);
  const moved = store.selected ?? path;
  const step = sortOf(moved) === "openings" ? Math.min(grid(), 0.5) : grid();
  return changing((to) => shift(moved, snap(minus(to, from), step)));
}

export function wireGestures() {
  map.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch"), true);
  listen(map, {
    hover(_element, at) {
      pending.hover = at;
      const over = store.tool.name === "select" && (handleAt(at) ? "handle" : itemAt(at, slack()) && "thing");
      map.dataset.over = over || "";
      drawPending();
    },
    leave: () => (pending.hover = null),
    click(element, at) {
      const floor = floorAskedBy(element);
      fill(map.layers.ruler);
      if (floor) {
        Object.assign(store.levels, floor);
        if (store.tool.name === "sight") askSight();
        redraw();
      } else if (toolUse()) toolUse()?.click(at, slack());
      else if (!handleAt(at)?.remove) select(itemAt(at, slack()));
    },
    grab(_element, at, shifted) {
      if (store.tool.name === "ruler") return measure(map, at);
      return toolUse() ? (toolUse()?.grab?.(at, slack(), shifted) ?? null) : grab(at);
    },
  });

  map.addEventListener("dblclick", (event) => {
    if (["terrain", "area"].includes(store.tool.name)) return finish();
    edit(() => handleAt(map.camera.toTable([event.clientX, event.clientY]))?.remove?.());
  });
}
