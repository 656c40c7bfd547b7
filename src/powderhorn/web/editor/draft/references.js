// Whatever refers to a thing by its id. The server says which keys hold names.
import { store } from "./store.js";

/** @typedef {[Record<string, any>, string]} Slot a holder, and its key for a name or a list of them */

const OWN_WORDS = ["house_rules", "options", "rules", "name", "say", "briefing", "summary", "results"];

/** Each value under one of these keys, at any depth. @type {(keys: string[], holder?: any) => Slot[]} */
export function slotsOf(keys, holder = store.data) {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (holder === store.data && key === "places") return Object.values(value).flatMap((each) => slotsOf(keys, each));
    if (OWN_WORDS.includes(key) || key === "groups") return [];
    if (keys.includes(key) && [value].flat().every((name) => typeof name === "string")) return [[holder, key]];
    return value instanceof Object ? slotsOf(keys, value) : [];
  });
}

/** @type {() => Slot[]} */
const groupSlots = () => Object.keys(store.data.groups ?? {}).map((key) => [store.data.groups ?? {}, key]);

/** @type {(slots: Slot[], renamed: (name: string) => string) => void} */
function rewrite(slots, renamed) {
  for (const [holder, key] of slots)
    holder[key] = Array.isArray(holder[key]) ? holder[key].map(renamed) : renamed(holder[key]);
}

/** `rangers.3` and `french.civilians` follow too. @type {(old: string, id: string) => void} */
export function followName(old, id) {
  const part = (/** @type {string} */ name) => (name.startsWith(`${old}.`) ? id + name.slice(old.length) : name);
  rewrite([...slotsOf(store.sketch.vocabulary.nameKeys), ...groupSlots()], (name) => (name === old ? id : part(name)));
  rewrite(slotsOf(["done"]), part);
}

/** In these things alone, such as copies that refer to each other. @type {(things: object[], ids: Map<string, string>) => void} */
export const followNamesIn = (things, ids) =>
  rewrite(slotsOf(store.sketch.vocabulary.nameKeys, things), (name) => ids.get(name) ?? name);

/** A goal's id belongs to its side, whose own goals come first. @type {(side: number, old: string, id: string) => void} */
export function followGoal(side, old, id) {
  const { sides, triggers = [] } = store.data;
  const hasOwn = (/** @type {number} */ i) => sides[i].goals?.some((goal) => goalId(goal) === old);
  const near = [triggers, ...sides.filter((_each, i) => i === side || !hasOwn(i))];
  const full = `${sides[side].id}.${id}`;
  rewrite(slotsOf(["done"], near), (name) => (name === old ? full : name));
  rewrite(slotsOf(["done"]), (name) => (name === `${sides[side].id}.${old}` ? full : name));
}

/** A ready-made goal's is its kind. @type {(goal: Record<string, any>) => string} */
export const goalId = ({ id, objective }) =>
  id ?? (objective instanceof Object ? objective.kind : objective) ?? "objective";

/**
 * It leaves its groups and choices, and whoever started in it starts as usual.
 * A goal or a trigger that names it is left to be put right, as it would mean something else without it.
 * @param {string} id
 */
export function forgetName(id) {
  for (const [holder, key] of [...groupSlots(), ...slotsOf(["choose"])])
    holder[key] = [holder[key]].flat().filter((name) => name !== id);
  for (const [holder, key] of slotsOf(["deploy", "crew", "aboard", "about"]))
    if (holder[key].split(".")[0] === id) delete holder[key];
  for (const { reserve } of store.data.sides.flatMap((side) => side.units ?? []))
    if (reserve instanceof Object && reserve.through === id) delete reserve.through;
}
