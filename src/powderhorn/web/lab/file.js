// The report that is opened from disk. It has no server, so its games are watched where they are.
import { drawFindings } from "./drawing.js";
import { addViewer } from "./viewer.js";

for (const { card, map, steps } of drawFindings()) addViewer(card, map, steps);
