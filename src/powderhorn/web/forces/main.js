// The force builder. Each change is written into the force's data, which is saved, and costed by the server.
/** @import {Roster} from "answers" */
/** @import {DraftSaver} from "../shared/drafts/drafts.js" */
/** @import {ForceData, Lists, UnitData} from "../shared/forces/types.js" */

import { visit } from "../shared/address.js";
import { ask, needed, report, Trouble, untilHeard } from "../shared/api.js";
import { options } from "../shared/controls.js";
import { button, byId, fill, find, onFile } from "../shared/dom.js";
import { ADDRESSES, editDraft, openDraft, uploadForce } from "../shared/drafts/drafts.js";
import { share } from "../shared/drafts/sharing.js";
import { inLanguage, nameFromId } from "../shared/drafts/texts.js";
import { _ } from "../shared/i18n.js";
import { isSame } from "../shared/lists.js";
import { latestOnly } from "../shared/questions.js";
import { render, renderPage } from "../shared/templates.js";
import { named, unlike } from "./names.js";
import { listOf, ownProfiles } from "./offer.js";
import { showTotals } from "./totals.js";
import { unitCard } from "./unit.js";

/** @type {DraftSaver<ForceData>} */
const draft = await openDraft(document.body.dataset.draft ?? "");
/** @type {Lists} */
const lists = await needed(() => ask("/forces/lists"));
const force = draft.data;
force.units ??= [];
/** @type {Map<UnitData, ReturnType<typeof unitCard>>} */
const cards = new Map();
/** What was removed, the latest last. @type {{name: string, restore: () => void}[]} */
const removals = [];
const askLatest = latestOnly();
let costed = false; // whether the roster on show is that of the force as it is

/** The force carries a copy of each upgrade that it takes, so that it never depends on the lists. */
function carryUpgrades() {
  const taken = new Set(force.units.flatMap((unit) => unit.upgrades ?? []));
  const carried = { ...Object.fromEntries([...taken].map((key) => [key, lists.upgrades[key]])), ...force.upgrades };
  const isSpare = (/** @type {string} */ key) => !taken.has(key) && isSame(carried[key], lists.upgrades[key]);
  const kept = Object.entries(carried).filter(([key]) => !isSpare(key));
  force.upgrades = kept.length ? Object.fromEntries(kept) : undefined;
}

/** The force's copies of the lists' upgrades that differ from today's. */
const outdated = () =>
  Object.entries(force.upgrades ?? {}).filter(
    ([key, copy]) => lists.upgrades[key] && !isSame(copy, lists.upgrades[key]),
  );

function renewUpgrades() {
  force.upgrades = { ...force.upgrades, ...Object.fromEntries(outdated().map(([key]) => [key, lists.upgrades[key]])) };
  changed();
}

function changed() {
  carryUpgrades();
  draft.save(force);
  return refresh();
}

function refresh() {
  costed = false;
  drawUnits();
  return askLatest((isLatest) => untilHeard(async () => isLatest() && ask("/forces/roster", { force })), show, report);
}

function drawUnits() {
  const list = byId("units");
  for (const [unit, card] of cards) if (!force.units.includes(unit) && cards.delete(unit)) card.element.remove();
  for (const [i, unit] of force.units.entries()) {
    if (cards.has(unit)) continue;
    const remove = () =>
      takeOut([unit], inLanguage(unit.name) || card.element.querySelector("input")?.placeholder || "");
    const card = unitCard(
      unit,
      { changed, copy: () => add(unit, force.units.indexOf(unit) + 1), remove },
      lists.officers,
    );
    cards.set(unit, card);
    list.insertBefore(card.element, list.children[i] ?? null);
  }
  byId("empty").hidden = force.units.length > 0;
}

/** @param {Roster} roster */
function show(roster) {
  costed = true;
  report(null);
  for (const [i, unit] of force.units.entries()) {
    const warnings = roster.warnings.filter((each) => each.unit === i);
    cards.get(unit)?.show(roster.units[i], warnings);
  }
  showTotals(roster);
  byId("renew").hidden = outdated().length === 0;
}

/**
 * @param {UnitData} like
 * @param {number} at
 */
async function add(like, at = force.units.length) {
  const taken = force.units.map(({ name }) => name);
  const unit = { ...structuredClone(like), id: undefined, name: unlike(like.name, taken) };
  force.units.splice(at, 0, unit);
  await changed();
  cards.get(unit)?.element.scrollIntoView({ block: "nearest" });
}

/**
 * @param {UnitData[]} units
 * @param {string} name
 * @param {() => void} [restoreMore]
 */
function takeOut(units, name, restoreMore) {
  const places = units.map((unit) => force.units.indexOf(unit));
  force.units = force.units.filter((unit) => !units.includes(unit));
  const restore = () => {
    for (const [i, unit] of units.entries()) force.units.splice(places[i], 0, unit);
    restoreMore?.();
  };
  removals.push({ name, restore });
  drawRemoval();
  changed();
}

function drawRemoval() {
  const last = removals.at(-1);
  const undo = () => {
    removals.pop()?.restore();
    drawRemoval();
    changed();
  };
  const bringBack = button(_("Bring it back"), undo, { "data-repeats": true });
  renderPage({ "#removed": last && [_("Removed: {name}.", { name: last.name }), bringBack] });
  bringBack.focus({ preventScroll: true });
}

/**
 * @param {string} key
 * @param {string} like
 */
async function invent(key, like) {
  const columns = structuredClone(force.profiles?.[like] ?? lists.profiles[like].columns);
  const trial = { nation: force.nation, profiles: { [key]: columns } };
  /** @type {Roster | void} */
  const roster = await ask("/forces/roster", { force: trial }).catch(report);
  if (!roster) return;
  const [known] = roster.profiles; // the server may know the name as another word for a profile
  if (known in lists.profiles || known in (force.profiles ?? {}))
    return report(new Trouble(_("Type a name that is not taken."), 400));
  force.profiles = { ...force.profiles, [known]: columns };
  drawProfiles();
  render(byId("profiles"), { [`details[data-key="${CSS.escape(known)}"]`]: { open: true } });
  changed();
}

/** With the units that have it. @param {string} key */
function forget(key) {
  const { [key]: columns, ...others } = force.profiles ?? {};
  force.profiles = Object.keys(others).length ? others : undefined;
  drawProfiles();
  const units = force.units.filter((unit) => unit.profile === key);
  takeOut(units, nameFromId(key), () => {
    force.profiles = { [key]: columns, ...force.profiles };
    drawProfiles();
  });
}

function drawProfiles() {
  /** @param {UnitData} unit */
  const addOwn = (unit) => {
    const traits = force.profiles?.[unit.profile].traits;
    add({ ...unit, figures: Array.isArray(traits) && traits.includes("officer") ? 1 : lists.figures });
  };
  fill(byId("profiles"), ownProfiles(force, lists, { changed, add: addOwn, invent, forget }));
}

const drawList = () => fill(byId("list"), listOf(lists.nations[force.nation]?.entries ?? [], add));

/**
 * @param {string} id
 * @param {string | number} value
 * @param {(typed: string) => void} take
 */
function bind(id, value, take) {
  const input = /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));
  input.value = String(value);
  input.disabled = false;
  input.addEventListener("input", () => {
    if (!input.validity.valid) return;
    take(input.value);
    changed();
  });
}

renderPage({ "#nation": options(Object.entries(lists.nations).map(([key, { name }]) => [key, name])) });
bind("name", inLanguage(force.name), (typed) => (force.name = named(typed)));
bind("limit", force.limit ?? "", (typed) => (force.limit = Number(typed) || undefined));
bind("nation", force.nation, (typed) => {
  force.nation = typed;
  cards.clear(); // another list offers other upgrades
  fill(byId("units"));
  drawList();
});
byId("renew").addEventListener("click", renewUpgrades);
byId("print").addEventListener("click", async () => {
  if (!costed) await refresh();
  if (costed) print();
  else if (byId("trouble").hidden) report(new Trouble(_("The force changed meanwhile. Print it again."), 409));
});
byId("download").addEventListener("click", () => draft.flush().then(() => visit(ADDRESSES.download(draft.id)), report));
byId("share").addEventListener("click", () =>
  draft
    .flush()
    .then(() => share(draft.id))
    .catch(report),
);
byId("to-battles").addEventListener("click", (event) => {
  event.preventDefault();
  draft.flush().then(() => visit(ADDRESSES.battles(draft.id)), report);
});
onFile(find("#force-file"), (file) => uploadForce(file).then(editDraft, report));
drawList();
drawProfiles();
await refresh();
