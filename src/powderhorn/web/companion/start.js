// Starting a companion: from a bundled battle, from one's own, or from two forces typed in.
// What is typed stays in this browser.

import { visit } from "../shared/address.js";
import { ask, make, needed, report } from "../shared/api.js";
import { dropdown } from "../shared/controls.js";
import { button, byId, fill, find, h, onFile } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { recalled, remember } from "../shared/storage.js";
import { chips, keepingPlace, stepper, toggle } from "./controls.js";

/** @typedef {{name: string, profile: string, type: string, figures: number, weapons: string[], torches: boolean}} Row */
/** @typedef {{name: string, units: Row[]}} Force */
/** @typedef {{name: string, size: number, material: string}} Building */
/** @typedef {{sides: Force[], buildings: Building[], guns: {kind: string}[], turns: number,
 *   options: Record<string, string>}} Draft */
/** @typedef {Record<string, string>} Names by the rulebook's word */

/** @type {(made: Promise<{id: string}>) => Promise<void>} */
const open = (made) => made.then(({ id }) => visit(`/companion/${id}`), report);
const EXTRAS = "powderhorn.extras";
/** The parts of the full game that are ticked. They are added to whatever a battle has of its own.
 * @type {{on: string[]}} */
const extras = { on: [], ...recalled(EXTRAS) };

/** @param {{options?: object} & Record<string, unknown>} body */
function begin(body) {
  const options = { ...body.options, ...Object.fromEntries(extras.on.map((key) => [key, true])) };
  return open(make("/companion", { ...body, options }));
}

for (const element of document.querySelectorAll("button[data-scenario], button[data-draft]")) {
  const [scenario, draft] = ["data-scenario", "data-draft"].map((name) => element.getAttribute(name));
  element.addEventListener("click", () => begin({ scenario, draft }));
}
onFile(find("#file"), (file) =>
  open(ask(`/companion/files?${new URLSearchParams({ name: file.name, options: extras.on.join() })}`, file)),
);
for (const element of document.querySelectorAll("button[data-delete]")) {
  element.addEventListener("click", async () => {
    if (!confirm(_("Delete this game for good?"))) return;
    await ask(`/companion/${element.getAttribute("data-delete")}`, undefined, "DELETE").then(
      () => location.reload(),
      report,
    );
  });
}

byId("start").inert = false; // its buttons do nothing until now

/** @type {import("answers").ForceWords} */
const words = await needed(() => ask("/companion"));
const DRAFT = "powderhorn.forces";

function drawExtras() {
  const all = Object.keys(words.parts);
  const full = all.every((key) => extras.on.includes(key));
  /** @type {(on: string[]) => () => void} */
  const tick = (on) => () => {
    extras.on = on;
    remember(EXTRAS, extras);
    keepingPlace(drawExtras);
  };
  const parts = Object.entries(words.parts).map(([key, label]) => {
    const has = extras.on.includes(key);
    return toggle(key, label, has, tick(has ? extras.on.filter((each) => each !== key) : [...extras.on, key]));
  });
  fill(
    byId("extras"),
    toggle("full_game", _("The full game"), full, tick(full ? [] : all)),
    h("div", { class: "stack parts" }, parts),
    h("small", {}, _("What you tick is added to whichever battle you start below.")),
  );
}
drawExtras();

/** @type {(profile: string, name?: string) => Row} */
function rowOf(profile, name = "") {
  const { weapons, type, officer } = words.usual[profile];
  return { name, profile, type, figures: officer ? 1 : 8, weapons: [...weapons], torches: false };
}

/** @type {Draft} */
const draft = {
  sides: [
    { name: _("Red side"), units: [rowOf("regulars")] },
    { name: _("Blue side"), units: [rowOf("warriors")] },
  ],
  buildings: [],
  guns: [],
  turns: words.turns,
  options: {},
  ...recalled(DRAFT),
};
const keep = () => remember(DRAFT, draft);

/** @param {() => unknown} change */
function edit(change) {
  change();
  keep();
  keepingPlace(draw);
}

/** @type {(target: object, values: object) => void} */
const set = (target, values) => edit(() => Object.assign(target, values));
/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const labelled = (label, control) => h("label", { class: "labelled" }, h("span", {}, label), control);
/** @type {(named: Names) => {value: string, label: string}[]} */
const listed = (named) => Object.entries(named).map(([value, label]) => ({ value, label }));
/** @type {<T>(list: T[], item: T) => HTMLElement} */
const remover = (list, item) => button(_("Delete"), () => edit(() => list.splice(list.indexOf(item), 1)));

/** @type {(key: string, owner: {name: string}, required?: boolean) => HTMLElement} */
function nameField(key, owner, required = false) {
  const input = h("input", { value: owner.name, maxlength: 80, required, "data-key": `${key}:name` });
  input.addEventListener("input", () => {
    owner.name = input.value;
    keep();
  });
  return labelled(_("Name"), input);
}

/** @type {(key: string, label: string, named: Names, chosen: string | undefined, choose: (value: string) => void) => HTMLElement} */
function menu(key, label, named, chosen, choose) {
  const select = dropdown(label, Object.entries(named), chosen, choose);
  select.dataset.key = key;
  return labelled(label, select);
}

/** @type {(key: string, row: Row, force: Force) => HTMLElement} */
function drawRow(key, row, force) {
  const weapons = listed(words.weapons).map(({ value, label }) => {
    const has = row.weapons.includes(value);
    const flipped = has ? row.weapons.filter((weapon) => weapon !== value) : [...row.weapons, value];
    return toggle(`${key}:${value}`, label, has, () => set(row, { weapons: flipped }), "");
  });
  const torches = toggle(`${key}:torches`, _("torches"), row.torches, () => set(row, { torches: !row.torches }), "");
  const profile = menu(`${key}:profile`, _("Profile"), words.profiles, row.profile, (value) =>
    set(row, rowOf(value, row.name)),
  );
  return h(
    "div",
    { class: "panel stack" },
    h("div", { class: "grid" }, profile, nameField(key, row)),
    words.usual[row.profile].officer &&
      menu(`${key}:type`, _("Card"), words.troop_types, row.type, (type) => set(row, { type })),
    stepper(`${key}:figures`, _("Figures"), row.figures, [1, words.most], (by) =>
      set(row, { figures: row.figures + by }),
    ),
    h("div", { class: "chips" }, weapons, torches),
    force.units.length > 1 && remover(force.units, row),
  );
}

/** @type {(force: Force, side: number) => HTMLElement} */
function drawForce(force, side) {
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, _("Side {number}", { number: side + 1 })),
    nameField(`side${side}`, force, true),
    force.units.map((row, i) => drawRow(`unit${side}-${i}`, row, force)),
    button(_("Add a unit"), () => edit(() => force.units.push(rowOf("regulars"))), { "data-key": `add${side}` }),
  );
}

/** @type {(building: Building, i: number) => HTMLElement} */
function drawBuilding(building, i) {
  return h(
    "div",
    { class: "panel stack" },
    nameField(`building${i}`, building),
    stepper(`size${i}`, _("Size"), building.size, [1, 3], (by) => set(building, { size: building.size + by })),
    chips(`material${i}`, _("Material"), listed(words.materials), building.material, (material) =>
      set(building, { material }),
    ),
    remover(draft.buildings, building),
  );
}

/** @type {(gun: {kind: string}, i: number) => HTMLElement} */
function drawGun(gun, i) {
  const kinds = chips(`gun${i}`, _("Weapon"), listed(words.guns), gun.kind, (kind) => set(gun, { kind }));
  return h("div", { class: "panel stack" }, kinds, remover(draft.guns, gun));
}

function draw() {
  const house = { name: "", size: 2, material: "wood" };
  fill(
    byId("forces"),
    draft.sides.map(drawForce),
    h("h2", {}, _("Table")),
    draft.buildings.map(drawBuilding),
    button(_("Add a building"), () => edit(() => draft.buildings.push(house)), { "data-key": "add-building" }),
    draft.guns.map(drawGun),
    button(_("Add a gun"), () => edit(() => draft.guns.push({ kind: "light" })), { "data-key": "add-gun" }),
    h("h2", {}, _("Options")),
    stepper("turns", _("Turns"), draft.turns, [1, 100], (by) => set(draft, { turns: draft.turns + by })),
    Object.entries(words.options).map(([key, [label, named]]) =>
      menu(key, label, named, draft.options[key], (value) => set(draft.options, { [key]: value })),
    ),
    h("button", { class: "primary", "data-key": "begin" }, _("Begin the battle")),
  );
}

/** @type {(thing: {name: string}) => object} */
const named = (thing) => ({ ...thing, name: thing.name.trim() || null });

byId("forces").addEventListener("submit", (event) => {
  event.preventDefault();
  const sides = draft.sides.map((force) => ({ ...force, units: force.units.map(named) }));
  begin({ ...draft, sides, buildings: draft.buildings.map(named) });
});
draw();
