// The standings on a projector, where nobody is at hand to scroll them.
import "../actions.js";
import { byId } from "../../shared/dom.js";
import { recalled, remember, THIS_TAB } from "../../shared/storage.js";

const KEY = "powderhorn.scrolling"; // it goes on after each new result's reload
const PAUSE = 8000; // milliseconds
const control = byId("scroll");
let isOn = Boolean(recalled(KEY, THIS_TAB).isOn);

function turnThePage() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (isOn) scrollTo({ top: isAtEnd ? 0 : scrollY + 0.85 * innerHeight });
}

control.setAttribute("aria-pressed", String(isOn));
control.addEventListener("click", () => {
  isOn = !isOn;
  remember(KEY, { isOn }, THIS_TAB);
  control.setAttribute("aria-pressed", String(isOn));
});
setInterval(turnThePage, PAUSE);
