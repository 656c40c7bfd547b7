// Fills in the markup that a page's template gives: the page itself, or a copy of one of its <template>s.
/** @import {Attributes, Child, Listener} from "./dom.js" */
import { byId, fill, find, setAttributes } from "./dom.js";

/**
 * What becomes of the element that a selector finds:
 * - a function listens for its clicks;
 * - an object holds its attributes, and perhaps its `content`;
 * - `true` shows it as it is, `false` hides it, and `null` or `undefined` empties and hides it;
 * - anything else is shown as its content.
 * @typedef {Record<string, Listener | Record<string, Attributes[string] | Child> | true | Child>} Parts
 */

/** @type {(root: ParentNode, parts: Parts) => void} */
export function render(root, parts) {
  // All are found first, so that no selector matches what is put in.
  const elements = Object.keys(parts).map((selector) => find(selector, root));
  for (const [i, part] of Object.values(parts).entries()) {
    const element = elements[i];
    if (typeof part === "function") setAttributes(element, { onclick: part });
    else if (part instanceof Object && !(part instanceof Node) && !Array.isArray(part)) {
      const { content, ...attributes } = part;
      setAttributes(element, /** @type {Attributes} */ (attributes));
      if ("content" in part) fill(element, /** @type {Child} */ (content));
    } else {
      element.hidden = part === false || part === null || part === undefined;
      if (typeof part !== "boolean") fill(element, part);
    }
  }
}

/** @type {(parts: Parts) => void} */
export const renderPage = (parts) => render(document, parts);

/** A copy of a <template>, without the parts that are to be hidden. @type {(id: string, parts?: Parts) => DocumentFragment} */
export function fromTemplate(id, parts = {}) {
  const copy = document.importNode(/** @type {HTMLTemplateElement} */ (byId(id)).content, true);
  const named = Object.keys(parts).map((selector) => find(selector, copy));
  render(copy, parts);
  for (const element of named) if (element.hidden) element.remove();
  return copy;
}
