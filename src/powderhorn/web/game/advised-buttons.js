// The buttons that the guide names are outlined and brought into view, since a phone shows only a few at once.

/** @type {string[]} */
let labels = [];

/** @param {ParentNode} panel @param {boolean} scrolling */
function outline(panel, scrolling) {
  const advised = [...panel.querySelectorAll("button")].filter((button) => labels.includes(button.textContent ?? ""));
  for (const button of advised) button.classList.add("advised");
  if (scrolling) advised[0]?.scrollIntoView({ block: "nearest" });
}

/** @type {(named: string[], panel: ParentNode) => void} */
export function adviseButtons(named, panel) {
  const isNew = String(named) !== String(labels);
  labels = named;
  outline(panel, isNew);
}

/** Other targets have buttons of the same labels. @type {(slip: ParentNode, target?: string) => void} */
export function adviseOnSlip(slip, target) {
  if (target && target === labels[0]) outline(slip, true);
}
