// The browser's own Print takes the outer page, of which a frame is one screenful. So that page gets a copy to print.

/** @param {HTMLIFrameElement} frame */
export function letPrint(frame) {
  /** @type {Element[]} */
  let styles = [];
  /** @type {Element[]} */
  let copies = [];
  // A style sheet would come too late, if it were asked for only when printing begins.
  frame.addEventListener("load", () => {
    for (const each of styles) each.remove();
    const links = [...(frame.contentDocument?.querySelectorAll("link[rel=stylesheet]") ?? [])];
    styles = links.map((link) => Object.assign(document.importNode(link), { media: "print" }));
    document.head.append(...styles);
  });
  addEventListener("beforeprint", () => {
    const body = frame.contentDocument?.body;
    frame.contentWindow?.dispatchEvent(new Event("beforeprint"));
    copies = [...(body?.children ?? [])].map((child) => document.importNode(child, true));
    document.body.className = body?.className ?? "";
    document.body.append(...copies);
  });
  addEventListener("afterprint", () => {
    frame.contentWindow?.dispatchEvent(new Event("afterprint"));
    for (const each of copies) each.remove();
  });
}
