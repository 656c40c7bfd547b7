// What a click, a drag and a hover on the map do, with each tool.
import { fill } from "../shared/dom.js";
import { theMap } from "../shared/map/map.js";
import { floorAskedBy, listen } from "../shared/map/pointer.js";
import { measure } from "../shared/map/tools.js";
import { itemAt } from "./draft/items.js";
import { edit, redraw, select, store } from "./draft/store.js";
import { toolUse } from "./tools/adding.js";
import { pending, say } from "./tools/current.js";
import { dragBox, dragThings, handleAt, toggleSelected } from "./tools/selecting.js";
import { askSight } from "./tools/sight.js";
import { finish } from "./tools/tracing.js";
import { drawPending } from "./view.js";

const REACH = { mouse: 8, finger: 18 }; // pixels by which a pointer may miss

const map = theMap();
const pressed = { finger: false, shift: false, space: false };
const slack = () => (pressed.finger ? REACH.finger : REACH.mouse) * map.camera.inchesAPixel;
const onlyPans = () => pressed.space || ["pan", "mirror"].includes(store.tool.name);
const addsToSelection = () => pressed.shift || store.tool.name === "several";

function watchModifiers() {
  /** @param {PointerEvent} event */
  function onPress({ pointerType, shiftKey }) {
    Object.assign(pressed, { finger: pointerType === "touch", shift: shiftKey });
    if (pending.remark) say("");
  }
  map.addEventListener("pointerdown", onPress, true);
  /** @param {boolean} held */
  function holdSpace(held) {
    pressed.space = held;
    map.toggleAttribute("data-panning", held);
  }
  addEventListener("keydown", ({ key }) => key === " " && holdSpace(true));
  addEventListener("keyup", ({ key }) => key === " " && holdSpace(false));
  addEventListener("blur", () => holdSpace(false));
}

export function wireGestures() {
  watchModifiers();
  listen(map, {
    hover(_element, at) {
      pending.hover = at;
      const over = store.tool.name === "select" && (handleAt(at, slack()) ? "handle" : itemAt(at, slack()) && "thing");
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
      } else if (onlyPans()) return;
      else if (toolUse()) toolUse()?.click(at, slack());
      else if (addsToSelection()) toggleSelected(itemAt(at, slack()));
      else if (!handleAt(at, slack())?.remove) select(itemAt(at, slack()));
    },
    grab(_element, at, shifted) {
      if (onlyPans()) return null;
      if (store.tool.name === "ruler") return measure(map, at);
      if (toolUse()) return toolUse()?.grab?.(at, slack(), shifted) ?? null;
      return addsToSelection() ? dragBox(at, true) : dragThings(at, slack(), pressed.finger);
    },
  });

  map.addEventListener("pointerleave", () => {
    pending.hover = null;
    drawPending();
  });
  map.addEventListener("dblclick", (event) => {
    if (["terrain", "area"].includes(store.tool.name)) return finish();
    edit(() => handleAt(map.camera.toTable([event.clientX, event.clientY]), slack())?.remove?.());
  });
}
