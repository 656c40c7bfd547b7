// The print page: the choice of parts, and a reference sheet that fills its two pages.
import { byId } from "../shared/dom.js";
import { drawSurvey } from "./survey.js";

const [LARGEST, SMALLEST] = [9.5, 5.5]; // points
const SMALLEST_BRIEFING = 8;
const parts = byId("parts");
const print = /** @type {HTMLButtonElement} */ (byId("print"));

/** Fonts, languages and house rules all change the length. Too much for any legible size runs on to more pages. */
function fitSheet() {
  const leaves = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".reference"))];
  const columns = [...document.querySelectorAll(".columns")];
  const spills = (/** @type {Element} */ box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const resize = (/** @type {number} */ size) => {
    for (const leaf of leaves) leaf.style.setProperty("--type", `${size}pt`);
  };
  for (let size = LARGEST; size >= SMALLEST; size -= 0.1) {
    resize(size);
    // A step to spare, as a printer's lines don't break quite where the screen's do.
    if (!columns.some(spills)) return resize(size - 0.1);
  }
  for (const leaf of leaves) leaf.classList.add("overlong");
}

/** Each stays on one page, if it can at a legible size. */
function fitBriefings() {
  for (const leaf of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".orders"))) {
    const style = getComputedStyle(leaf);
    const spills = () => Number.parseFloat(style.height) > Number.parseFloat(style.minHeight) + 1;
    for (let size = 10.5; size >= SMALLEST_BRIEFING && spills(); size -= 0.5)
      leaf.style.setProperty("--type", `${size}pt`);
  }
}

function showParts() {
  const boxes = [...parts.querySelectorAll("input")];
  for (const { name, checked } of boxes) {
    for (const leaf of document.querySelectorAll(`[data-part="${name}"]`)) leaf.toggleAttribute("hidden", !checked);
  }
  print.disabled = boxes.length > 0 && !boxes.some((box) => box.checked);
}

fitSheet();
fitBriefings();
if (document.querySelector("battle-map")) drawSurvey();
showParts();
parts.addEventListener("change", showParts);
for (const lift of document.querySelectorAll(".cover button"))
  lift.addEventListener("click", () => lift.closest(".cover")?.remove());
print.addEventListener("click", () => window.print());
document.body.dataset.ready = "";
