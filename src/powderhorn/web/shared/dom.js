// Building elements, and other small dealings with the browser. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * Replaces an element's children, leaving out those that are null or false.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(2));
  const shown = leaves.filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...shown.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function under `onclick` is a listener
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function s(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {(event: Event) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {DOMRect[]} rects */
export function around(rects) {
  const [left, top] = [Math.min(...rects.map((r) => r.left)), Math.min(...rects.map((r) => r.top))];
  const [right, bottom] = [Math.max(...rects.map((r) => r.right)), Math.max(...rects.map((r) => r.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}

/**
 * Redraws, and puts a keyboard user's focus back on the control that replaces the one that had it.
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

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A finger "leaves" whatever it has just tapped. @type {(event: Event) => boolean} */
export const isMouse = (event) => event instanceof PointerEvent && event.pointerType === "mouse";

/**
 * Lets a button open a file.
 * @param {string} opener the button's id
 * @param {string} picker a hidden file input's id
 * @param {(file: File) => Promise<unknown>} take
 */
export function onFile(opener, picker, take) {
  const input = /** @type {HTMLInputElement} */ (byId(picker));
  byId(opener).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await take(input.files[0]);
    input.value = "";
  });
}
