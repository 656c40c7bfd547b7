// Building elements, and other small dealings with the browser. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {(event: Event & {target: HTMLInputElement}) => unknown} Listener `target` is for those of fields */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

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
 * @param {Element} element
 * @param {Attributes} attributes a function under `onclick` is a listener, and one that is null or false is left out
 */
export function setAttributes(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    const value = typeof given === "boolean" && name.startsWith("aria-") ? String(given) : given;
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @type {<E extends Element>(element: E, attributes: Attributes, children: Child[]) => E} */
function build(element, attributes, children) {
  setAttributes(element, attributes);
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

/** An element round each of these. @type {(tag: keyof HTMLElementTagNameMap, contents: Child[]) => HTMLElement[]} */
export const wrapped = (tag, contents) => contents.map((content) => h(tag, {}, content));

/**
 * An element that must be there.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {E}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`Nothing matches ${selector}`);
  return /** @type {E} */ (element);
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(`#${id}`);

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

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A finger "leaves" whatever it has just tapped. @type {(event: Event) => boolean} */
export const isMouse = (event) => event instanceof PointerEvent && event.pointerType === "mouse";

/**
 * Lets each button that has this `data-` attribute act on its value.
 * @param {string} key
 * @param {(value: string, button: Element) => unknown} act
 */
export function onButtons(key, act) {
  for (const each of document.querySelectorAll(`button[data-${key}]`))
    each.addEventListener("click", () => act(each.getAttribute(`data-${key}`) ?? "", each));
}

/**
 * @param {HTMLInputElement} input the hidden one that follows a `file_button` of macros.html
 * @param {(file: File) => unknown} take
 */
export function onFile(input, take) {
  input.previousElementSibling?.addEventListener("click", () => input.click());
  function takeChosen() {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again, once it is mended
    if (file) take(file);
  }
  input.addEventListener("change", takeChosen);
  takeChosen(); // one may have been chosen before the script had loaded
}
