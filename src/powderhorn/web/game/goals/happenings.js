// The notice beside the table of an event card, a trigger's words or a change of weather.
import { drawLine } from "../../shared/log.js";
import { renderPage } from "../../shared/templates.js";
import { store, update } from "../store.js";

const MOST_LINES = 4;

export function drawHappenings() {
  const lines = store.happenings.slice(-MOST_LINES);
  renderPage({
    "#happenings": lines.length > 0,
    "#happenings ul": lines.map((line) => drawLine(store.scene, { ...line, throws: [] })),
  });
}

export const dismissHappenings = () => update({ happenings: [] });
