// The dialog of options and keys, and the two that it leads to: resigning and rewinding.
import { ask, report } from "../shared/api.js";
import { options } from "../shared/controls.js";
import { find, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { submit } from "./commands.js";
import { dialog, diceSeal, openDialog } from "./dialogs.js";
import { setGuided } from "./guide.js";
import { gamePath, sideOf, store } from "./store.js";

async function resign() {
  const { company, frame } = store;
  const title = _("Resign for: {side}?", { side: sideOf(frame.seat)?.name ?? "" });
  const text = company.seats.some((seat) => seat.side === frame.seat && !seat.yours && seat.holders)
    ? _("Your side loses the battle, if its other players agree.")
    : _("Your side loses the battle, and it can't be taken back.");
  if (await openDialog("resign", { h2: title, p: text })) await submit("proposals", { kind: "resign" });
}

async function rewind() {
  /** @type {{step: number, label: string}[] | undefined} */
  const moments = await ask(`${gamePath}/moments`).catch(report);
  if (!moments?.length) return;
  const asks = store.company.linked && !store.company.umpire;
  const confirmed = await openDialog("rewind", {
    ".asking": asks,
    "#moment": options(moments.map(({ step, label }) => [String(step), label])),
    ".reason": store.company.linked,
    "#go-ahead": asks ? _("Ask to rewind") : _("Rewind"),
  });
  const [step, remark] = [dialog.querySelector("select")?.value, dialog.querySelector("input")?.value ?? ""];
  if (confirmed) await submit("proposals", { kind: "rewind", step: Number(step), remark });
}

/** @param {[string[], string, string, unknown][]} keys */
export function showOptions(keys) {
  const language = find("a[data-language]");
  const [playing, going] = [store.seats.length > 0, !store.frame.verdict];
  openDialog("options", {
    "[type=checkbox]": { checked: store.guided, onchange: ({ target }) => setGuided(target.checked) },
    "#rewind": going && store.revision > 0 && (playing || store.company.umpire) && rewind,
    "#resign": going && playing && resign,
    ".language": { href: language.getAttribute("href"), content: language.textContent },
    ".hint span": going,
    ".keys": keys.map(([, key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
    ...diceSeal(),
  });
}
