// What a click, a drag and a hover on the map do, with each tool.
/** @import {Point} from "../../shared/types.js" */
/** @import {BattleMap} from "../../shared/map/map.js" */
/** @import {Drag} from "../../shared/map/pointer.js" */
import { fill } from "../../shared/dom.js";
import { distance, minus, plus } from "../../shared/map/plane.js";
import { listen } from "../../shared/map/pointer.js";
import { measure } from "../../shared/map/tools.js";
import { snap } from "../draft/geometry.js";
import { sortOf, thingAt } from "../draft/items.js";
import { shift } from "../draft/moving.js";
import { commit, redraw, select, startsWith, store } from "../draft/store.js";
import { drawPencil } from "../view.js";
import { PENS } from "./adding.js";
import { changing, pencil } from "./current.js";
import { handles } from "./handles.js";
import { aim, sightPen } from "./sight.js";
import { finish } from "./tracing.js";

const REACH = { mouse: 8, finger: 18 }; // pixels by which a pointer may miss

export const pen = () => (store.tool.name === "sight" ? sightPen : PENS[store.tool.name]);

/** @param {BattleMap} map */
export function wireGestures(map) {
  let finger = false;
  map.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch"), true);
  const slack = () => (finger ? REACH.finger : REACH.mouse) * map.camera.inchesAPixel;
  /** @param {Point} p */
  const handleAt = (p) =>
    handles(map.camera.inchesAPixel)
      .filter((handle) => distance(handle.at, p) <= slack() * (handle.look === "one" ? 0.7 : 1.2))
      .sort((a, b) => distance(a.at, p) - distance(b.at, p))
      .at(0);

  /** A finger moves only what is selected, so that it can pan anywhere. @type {(from: Point) => Drag | null} */
  function grab(from) {
    const handle = handleAt(from);
    if (handle) return changing((to) => handle.drag(plus(handle.at, minus(to, from))));
    const path = thingAt(from, slack());
    const held = store.selected && startsWith(path, store.selected);
    if (!path || (finger && !held)) return null;
    if (!finger) select(path);
    const moved = store.selected ?? path;
    const grid = sortOf(moved) === "openings" ? Math.min(store.grid, 0.5) : store.grid;
    return changing((to) => shift(moved, snap(minus(to, from), grid)));
  }

  listen(map, {
    hover(_element, at) {
      pencil.hover = at;
      const over = store.tool.name === "select" && (handleAt(at) ? "handle" : thingAt(at, slack()) && "thing");
      map.dataset.over = over || "";
      drawPencil(map);
    },
    leave() {
      pencil.hover = null;
    },
    click(element, at) {
      const level = element.closest("[data-level]")?.getAttribute("data-level");
      const building = element.closest("[data-building]")?.getAttribute("data-building");
      fill(map.layers.ruler);
      if (level && building) {
        store.levels[building] = Number(level);
        if (store.tool.name === "sight") aim();
        redraw();
      } else if (pen()) pen().click(at, slack());
      else if (!handleAt(at)?.remove) select(thingAt(at, slack()));
    },
    grab(_element, at, shifted) {
      if (store.tool.name === "ruler") return measure(map, at);
      return pen() ? (pen().grab?.(at, slack(), shifted) ?? null) : grab(at);
    },
  });

  map.addEventListener("dblclick", (event) => {
    if (store.tool.name === "terrain") return finish();
    handleAt(map.camera.toTable([event.clientX, event.clientY]))?.remove?.();
    commit();
  });
}
