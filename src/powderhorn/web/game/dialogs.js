// The briefing, the hand-over between two friends, and the verdict.
/** @import {Child} from "../shared/dom.js" */
import { button, byId, fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { nextCardControl, speedControl } from "../shared/settings.js";
import { setGuided } from "./guide.js";
import { resign, rewind } from "./other-players.js";
import { gamePath, sideOf, store } from "./store.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * Resolves when it is closed.
 * @param {string} look
 * @param {string} closing the label of the button that closes it
 * @param {Child[]} content
 * @param {HTMLElement[]} links
 */
function open(look, closing, content, links = []) {
  dialog.className = look;
  const close = button(closing, () => dialog.close(), { class: "primary", autofocus: true });
  fill(dialog, ...content, h("div", { class: "buttons" }, close, links));
  dialog.querySelector("h2")?.setAttribute("id", "dialog-title");
  dialog.showModal();
  dialog.scrollTop = 0;
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

// Escape calls a drag off, and must not lift the curtain by habit.
dialog.addEventListener(
  "keydown",
  (event) => event.key === "Escape" && dialog.matches(".curtain") && event.preventDefault(),
);

/**
 * Whether the player goes ahead. Going back is the default.
 * @param {string} label
 * @param {Child[]} content
 */
export async function confirmed(label, content, look = "") {
  if (dialog.open) {
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    dialog.close();
    await closed;
  }
  dialog.returnValue = "";
  await open(look, _("Cancel"), content, [button(label, () => dialog.close("yes"), { id: "go-ahead" })]);
  return dialog.returnValue === "yes";
}

function diceSeal() {
  const { commitment, seed } = store.dice;
  return h(
    "details",
    { class: "seal" },
    h("summary", {}, _("How the dice are kept honest")),
    h("p", {}, _("Every die and card comes from one secret number, fixed at the start. This is its SHA-256 seal:")),
    h("code", { id: "commitment" }, commitment),
    h("p", {}, seed ? _("The number was:") : _("The number itself is shown when the game is over.")),
    seed && h("code", { id: "seed" }, seed),
  );
}

export function confirmBlast() {
  const warning = h(
    "p",
    {},
    _("Primed grenades burst on their bearers when this activation ends. Throw them, or throw them away."),
  );
  return confirmed(_("Let them burst"), [h("h2", {}, _("The fuses are burning")), warning], "red");
}

export function showBriefing() {
  const { scene, frame } = store;
  const sides = scene.sides.flatMap((side, i) =>
    store.seats.includes(side.id) || !store.seats.length
      ? [
          h("h3", {}, side.name),
          h("p", { class: "briefing" }, side.briefing),
          h("p", {}, h("b", {}, frame.objectives[i].text)),
        ]
      : [],
  );
  return open("", _("To the table"), [h("h2", {}, scene.name), h("p", { class: "briefing" }, scene.briefing), sides]);
}

/**
 * Covers the table, so that one friend does not see what the other's markers hide.
 * @param {string | null} seat
 */
export function handOver(seat) {
  const side = sideOf(seat);
  const title = h("h2", {}, _("Your move: {side}", { side: side?.name ?? "" }));
  return open(`curtain ${side?.colour}`, _("Show my markers"), [
    title,
    h("p", {}, _("The other player should look away.")),
  ]);
}

/** @param {[string, string, string, unknown][]} keys */
export function showOptions(keys) {
  const guide = h("input", { type: "checkbox", checked: store.guided });
  guide.addEventListener("change", () => setGuided(guide.checked));
  const other = document.querySelector("a[data-language]");
  const [playing, going] = [store.seats.length > 0, !store.frame.verdict];
  const links = [
    going && store.revision > 0 && (playing || store.company.umpire) && button(_("Rewind…"), rewind, { id: "rewind" }),
    going && playing && button(_("Resign…"), resign, { id: "resign" }),
    h("a", { class: "button", href: `${gamePath}/replay` }, _("Replay")),
    h("a", { class: "button", href: `/odds?game=${document.body.dataset.game}` }, _("Odds")),
    h("a", { class: "button", href: `${gamePath}/print`, target: "_blank" }, _("Print")),
    h("a", { class: "button", href: `/api${gamePath}/record` }, _("Report a problem")),
    other && h("a", { class: "button", href: other.getAttribute("href") }, other.textContent),
  ];
  open("", _("To the table"), [
    h("h2", {}, _("Options and keys")),
    speedControl(),
    nextCardControl(),
    h("label", { class: "setting" }, _("Guide me"), guide),
    h("div", { class: "buttons" }, links),
    h(
      "p",
      { class: "hint" },
      _("“Report a problem” downloads this game as a file. Send it with a word on what went wrong."),
      going && ` ${_("It gives away no hidden marker, side's briefing or die to come.")}`,
    ),
    diceSeal(),
    h(
      "dl",
      { class: "keys" },
      keys.flatMap(([, key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
    ),
  ]);
}

export function showVerdict() {
  const { scene, frame, seats } = store;
  if (!frame.verdict) return;
  const { winner, text } = frame.verdict;
  const personal = winner === seats[0] ? _("You have won") : _("You have lost");
  const title = winner === null ? _("A draw") : seats.length !== 1 ? _("The battle is over") : personal;
  const losses = scene.sides.map((side) => {
    const units = frame.units.filter(
      (unit) => scene.units[unit.id].side === side.id && scene.units[unit.id].badge !== "marker",
    );
    const lost = units.reduce((sum, unit) => sum + unit.lost, 0);
    const all = units.reduce((sum, unit) => sum + scene.units[unit.id].size, 0);
    return h("li", {}, _("{side}: lost {lost} of {all}.", { side: side.name, lost, all }));
  });
  open(
    `verdict ${sideOf(winner)?.colour ?? ""}`,
    _("Look at the table"),
    [h("h2", {}, title), h("p", {}, text), h("ul", {}, losses), diceSeal()],
    [
      h("a", { class: "button", href: "/" }, _("Another battle")),
      h("a", { class: "button", href: `${gamePath}/report` }, _("After-action report")),
      h("a", { class: "button", href: `${gamePath}/replay` }, _("Replay")),
      h("a", { class: "button", href: `/api${gamePath}/record` }, _("Download the record")),
    ],
  );
}
