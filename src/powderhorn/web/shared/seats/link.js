// A link to pass on: in a box to copy from, or as a QR code.
/** @import {DeviceLink} from "answers" */
import { button, fill, h, s } from "../dom.js";
import { _ } from "../i18n.js";

const MARGIN = 4; // the blank squares that a reader needs round a code

/**
 * @param {string} link
 * @param {string} label
 */
export function linkBox(link, label) {
  const box = h("input", { readonly: true, value: link, "aria-label": label });
  const status = h("span", { role: "status" });
  async function copy() {
    box.select();
    // The clipboard's own API is there only over HTTPS.
    const copied = await navigator.clipboard
      ?.writeText(link)
      .then(() => true)
      .catch(() => false);
    fill(status, copied || document.execCommand("copy") ? _("The link is copied.") : _("Copy it from the box."));
  }
  return [box, button(_("Copy"), copy), status];
}

/** @param {DeviceLink} offer */
export function drawOffer({ link, code }) {
  const squares = code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const size = code.length + 2 * MARGIN;
  const frame = { class: "qr", viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img" };
  return [
    h("div", { class: "link" }, linkBox(link, _("The link"))),
    s("svg", { ...frame, "aria-label": _("The link, as a QR code") }, s("path", { d: squares.join("") })),
  ];
}
