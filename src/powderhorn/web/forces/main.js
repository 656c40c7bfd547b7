// The force builder. Each change is written into the force's data, which is saved, and costed by the server.
/** @import {Draft} from "../shared/drafts/drafts.js" */
/** @import {ForceData, Lists, Roster, UnitData} from "../shared/forces/types.js" */
import { ask, needed, report, Trouble, untilHeard } from "../shared/api.js";
import { button, byId, fill, h } from "../shared/dom.js";
import { openDraft } from "../shared/drafts/drafts.js";
import { inLanguage } from "../shared/drafts/texts.js";
import { fileOpener } from "../shared/forces/open-file.js";
import { _ } from "../shared/i18n.js";
import { named, unlike } from "./names.js";
import { listOf, ownProfiles, profileName } from "./offer.js";
import { showTotals } from "./totals.js";
import { UnitCard } from "./unit.js";

/** @type {Draft<ForceData>} */
const draft = await openDraft(document.body.dataset.draft ?? "");
/** @type {Lists} */
const lists = await needed(() => ask("/forces/lists"));
const force = draft.data;
force.units ??= [];
/** @type {Map<UnitData, UnitCard>} */
const cards = new Map();
/** What was removed, the latest last. @type {{name: string, restore: () => void}[]} */
const removals = [];
let asked = 0;
let costed = 0; // the latest of those questions whose answer is on show

/** The force carries a copy of each upgrade that it takes, so that it never depends on the lists. */
function carryUpgrades() {
  const taken = new Set(force.units.flatMap((unit) => unit.upgrades ?? []));
  const carried = { ...Object.fromEntries([...taken].map((key) => [key, lists.upgrades[key]])), ...force.upgrades };
  const isSpare = (/** @type {string} */ key) =>
    !taken.has(key) && JSON.stringify(carried[key]) === JSON.stringify(lists.upgrades[key]);
  const kept = Object.entries(carried).filter(([key]) => !isSpare(key));
  force.upgrades = kept.length ? Object.fromEntries(kept) : undefined;
}

function changed() {
  carryUpgrades();
  draft.save(force);
  return refresh();
}

async function refresh() {
  const mine = ++asked;
  drawUnits();
  try {
    const roster = await untilHeard(async () => mine === asked && ask("/forces/roster", { force }));
    if (mine !== asked) return;
    report(null);
    show(roster);
    costed = mine;
  } catch (trouble) {
    if (mine === asked) report(trouble);
  }
}

function drawUnits() {
  const list = byId("units");
  for (const [unit, card] of cards) if (!force.units.includes(unit) && cards.delete(unit)) card.element.remove();
  for (const [i, unit] of force.units.entries()) {
    if (cards.has(unit)) continue;
    const card = new UnitCard(unit, { changed, copy: (twin) => add(twin, force.units.indexOf(twin) + 1), remove });
    cards.set(unit, card);
    list.insertBefore(card.element, list.children[i] ?? null);
  }
  byId("empty").hidden = force.units.length > 0;
}

/** @param {Roster} roster */
function show(roster) {
  const { units, warnings } = roster;
  for (const [i, unit] of force.units.entries())
    cards.get(unit)?.show(
      units[i],
      warnings.filter((each) => each.unit === i),
    );
  showTotals(roster);
}

/**
 * @param {UnitData} like
 * @param {number} at
 */
async function add(like, at = force.units.length) {
  const unit = {
    ...structuredClone(like),
    id: undefined,
    name: unlike(
      like.name,
      force.units.map(({ name }) => name),
    ),
  };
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

/** @param {UnitData} unit */
function remove(unit) {
  takeOut([unit], inLanguage(unit.name) || cards.get(unit)?.name.placeholder || "");
}

function drawRemoval() {
  const last = removals.at(-1);
  const undo = () => {
    removals.pop()?.restore();
    drawRemoval();
    changed();
  };
  const bringBack = button(_("Bring it back"), undo, { "data-repeats": true });
  byId("removed").hidden = !last;
  fill(byId("removed"), last && [_("Removed: {name}.", { name: last.name }), bringBack]);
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
  byId("profiles")
    .querySelector(`details[data-key="${CSS.escape(known)}"]`)
    ?.setAttribute("open", "");
  changed();
}

/** With the units that have it. @param {string} key */
function forget(key) {
  const { [key]: columns, ...others } = force.profiles ?? {};
  force.profiles = Object.keys(others).length ? others : undefined;
  drawProfiles();
  takeOut(
    force.units.filter((unit) => unit.profile === key),
    profileName(key),
    () => {
      force.profiles = { [key]: columns, ...force.profiles };
      drawProfiles();
    },
  );
}

function drawProfiles() {
  /** @param {UnitData} unit */
  const addOwn = (unit) => {
    const traits = force.profiles?.[unit.profile].traits;
    add({ ...unit, figures: Array.isArray(traits) && traits.includes("officer") ? 1 : lists.figures });
  };
  fill(byId("profiles"), ownProfiles(force, lists, { changed, add: addOwn, invent, forget }));
}

function drawList() {
  fill(
    byId("list"),
    listOf(lists.nations[force.nation]?.entries ?? [], (unit) => add(unit)),
  );
}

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

fill(
  byId("nation"),
  Object.entries(lists.nations).map(([value, { name }]) => h("option", { value }, name)),
);
bind("name", inLanguage(force.name), (typed) => {
  force.name = named(typed);
});
bind("limit", force.limit ?? "", (typed) => {
  force.limit = Number(typed) || undefined;
});
bind("nation", force.nation, (typed) => {
  force.nation = typed;
  cards.clear(); // another list offers other upgrades
  fill(byId("units"));
  drawList();
});
byId("print").addEventListener("click", async () => {
  if (costed !== asked) await refresh();
  if (costed === asked) print();
  else if (byId("trouble").hidden) report(new Trouble(_("The force changed meanwhile. Print it again."), 409));
});
byId("download").addEventListener("click", () =>
  draft.flush().then(() => h("a", { href: `/api/drafts/${draft.id}/file`, download: true }).click(), report),
);
byId("ways").append(...fileOpener((id) => location.assign(`/forces/${id}`), report));
drawList();
drawProfiles();
await refresh();
