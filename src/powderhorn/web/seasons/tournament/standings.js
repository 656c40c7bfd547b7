// The standings on a projector, where nobody is at hand to scroll them.
import "../actions.js";
import { byId } from "../../shared/dom.js";
import { recalled, remember, THIS_TAB } from "../../shared/storage.js";

const KEY = "powderhorn.scrolling"; // it goes on after each new result's reload
const PAUSE = 8000; // milliseconds
const control = byId("scroll");
let { isOn = false, turnedAt = 0 } = recalled(KEY, THIS_TAB);

function startPause() {
  turnedAt = Date.now();
  remember(KEY, { isOn, turnedAt }, THIS_TAB);
}

function turnThePage() {
  if (!isOn || Date.now() - turnedAt < PAUSE) return;
  startPause();
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const headings = byId("standings").querySelector("thead")?.offsetHeight ?? 0; // they cover the topmost rows
  scrollTo({ top: isAtEnd ? 0 : scrollY + 0.85 * (innerHeight - headings) });
}

control.setAttribute("aria-pressed", String(isOn));
control.addEventListener("click", () => {
  isOn = !isOn;
  startPause();
  control.setAttribute("aria-pressed", String(isOn));
});
setInterval(turnThePage, PAUSE / 16);
