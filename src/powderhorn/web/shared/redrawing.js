// Redrawing without disturbing whoever is typing or clicking.
import { fill } from "./dom.js";

const CONTROLS = "input, select, textarea, button";
const HOLDERS = "section, details.more, ul, li.unit, .sighting";

/** The input with typing in it that is not yet finished. @type {EventTarget | null} */
let typing = null;
addEventListener("input", (event) => (typing = event.target), true);
for (const done of ["change", "focusout"]) addEventListener(done, () => (typing = null), true);

export const isTyping = () => typing !== null;

/** @type {(element: Element) => HTMLInputElement[]} */
const controlsOf = (element) =>
  /** @type {HTMLInputElement[]} */ ([...(element.matches(CONTROLS) ? [element] : element.querySelectorAll(CONTROLS))]);

/** All that a user can see of it. A fold that fills itself is known by its key. @param {Element} element */
function look(element) {
  if (element.matches("details")) return element.getAttribute("data-key");
  const controls = controlsOf(element).map((each) => [
    each.value,
    each.checked,
    each.disabled,
    each.ariaPressed,
    each.placeholder,
  ]);
  return JSON.stringify([
    element.tagName,
    ["data-key", "data-usual"].map((name) => element.getAttribute(name)),
    element.textContent,
    controls,
  ]);
}

/**
 * Replaces only those children that look different.
 * @param {Element} holder
 * @param {Element[]} children
 */
function patchChildren(holder, children) {
  const old = [...holder.children];
  for (const extra of old.slice(children.length)) extra.remove();
  children.forEach((child, i) => {
    const was = old[i];
    const alike = was?.tagName === child.tagName && was.className === child.className;
    if (!was) holder.append(child);
    else if (alike && child.matches(HOLDERS)) patchChildren(was, [...child.children]);
    else if (look(was) !== look(child) && !controlsOf(was).some((control) => control === typing)) {
      const focused = controlsOf(was).findIndex((control) => control.matches(":focus"));
      was.replaceWith(child);
      controlsOf(child)[focused]?.focus({ preventScroll: true });
    }
  });
}

/**
 * @param {HTMLElement} panel
 * @param {string} subject a new one starts afresh
 * @param {import("./dom.js").Child[]} children
 */
export function patch(panel, subject, ...children) {
  const fresh = document.createElement("div");
  fill(fresh, ...children);
  if (panel.dataset.subject === subject) return patchChildren(panel, [...fresh.children]);
  panel.dataset.subject = subject;
  panel.replaceChildren(...fresh.children);
  panel.scrollTop = 0;
}

/**
 * For panels of buttons alone. Puts a keyboard user's focus back on the one that replaces the one that had it.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const panel = focused?.matches("button:focus-visible") ? focused.parentElement?.closest("[id]") : null;
  redraw();
  if (!panel || !focused || focused.isConnected) return;
  const twin = [...panel.querySelectorAll("button")].find((each) => each.textContent === focused.textContent);
  (twin ?? document.getElementById("orders"))?.focus({ preventScroll: true });
}
