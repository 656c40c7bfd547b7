// The guide's short lessons. Each is shown for a few orders, the first time that it applies in a game.
import { ruleLink } from "../shared/api.js";
import { _ } from "../shared/i18n.js";
import { isStanding } from "../shared/map/buildings.js";
import { recalled, remember } from "../shared/storage.js";
import { gamePath, store, unitOf } from "./store.js";

const LASTS = 2; // orders
const KEY = `${gamePath}/lessons`;

/** @param {string} rule */
const cited = (rule) => () => store.log.some((line) => line.rule === rule);
/** @param {string} post */
const offered = (post) => () => Boolean(store.menu?.chores.some((choice) => choice.post === post));
const hasMarker = () => typeof unitOf(store.selected)?.hides === "string";
const seesMarkers = () =>
  store.frame.turn > 0 &&
  store.frame.units.some(
    ({ id, hides, figures }) => store.scene.units[id].badge === "marker" && figures.length && hides === null,
  );
const standing = () => store.scene.buildings.some((building) => isStanding(building, store.frame));
const bearsTorches = () => store.frame.turn > 0 && standing() && store.scene.units[store.selected ?? ""]?.torches;
const isBurning = () =>
  store.scene.buildings.some((each, i) => isStanding(each, store.frame) && store.frame.fire[i] >= each.lightsAt);
/** That the selected unit can work. */
const gun = () => store.frame.guns.find(({ id }) => store.menu?.modes.some((mode) => mode.subject === id));

/** Its rule, when it applies, and its words. The first that applies is shown. @type {[string, () => unknown, string][]} */
const LESSONS = [
  [
    "4.2",
    seesMarkers,
    _(
      "A question mark may be an enemy unit, or nothing. You can't shoot at it until you spot it, and cover lets it come much closer unseen.",
    ),
  ],
  [
    "2.2",
    () => store.frame.turn > 0,
    _("Cards decide who acts. Each wakes one side's troops of one kind; the computer plays its own."),
  ],
  [
    "10.2",
    () => gun()?.reload,
    _(
      "A gun's crew must work off each reload marker before it fires again. To move or turn the gun, choose that under “A drag means”.",
    ),
  ],
  [
    "10.4",
    gun,
    _(
      "Pick an enemy or a building to fire the gun. Round shot carries far and batters walls; canister sweeps a unit that is close.",
    ),
  ],
  [
    "4.6",
    hasMarker,
    _(
      "A marker hides one of your units, or is a dummy. It stays hidden while it only moves or waits, and until an enemy spots it.",
    ),
  ],
  [
    "9.5",
    isBurning,
    _(
      "The building is alight, and needs no more torches. Its fire grows each turn, until it falls on whoever is inside.",
    ),
  ],
  [
    "9.3",
    bearsTorches,
    _(
      "This unit has torches. Bring it up to a building, and pick the building as its target: each figure adds a fire marker, until it catches.",
    ),
  ],
  [
    "7.4",
    offered("windows"),
    _(
      "Indoors, only those at a window or an open door can shoot out, or be shot at. “Man the windows” puts them there.",
    ),
  ],
  [
    "7.2",
    offered("inside"),
    _(
      "Doors, windows and stairs cost inches, so a unit may need two moves to get in. A button shows first where each figure will end.",
    ),
  ],
  ["5.1", cited("5.1"), _("The dashed line is how far the unit can go. Woods and fences cost inches, but give cover.")],
  ["6.4", cited("6.1"), _("A shot leaves smoke: the figure must reload, and is easier to spot until it does.")],
  [
    "11.1",
    cited("11.4"),
    _("A unit that loses figures takes a reaction test, and may recoil or run. An officer nearby helps."),
  ],
  ["8.1", cited("8.1"), _("A charge is fought out at once, if its target dares to stand.")],
  [
    "12.4",
    () => store.frame.turn === store.scene.turns,
    _("This is the last turn. Look at your objective: it is judged when the deck runs out."),
  ],
];

/** By rule, the revision at which it was last on show, and at how many in all. @type {Record<string, number[]>} */
const taught = recalled(KEY);

/** While the player has a unit to order. */
export function lesson() {
  const given = store.revision;
  const isFresh = (/** @type {string} */ rule) => !taught[rule] || taught[rule][0] === given || taught[rule][1] < LASTS;
  const [rule, , words] = LESSONS.find(([each, applies]) => isFresh(each) && applies()) ?? [];
  if (!rule || !unitOf(store.selected)) return null;
  if (taught[rule]?.[0] !== given) {
    taught[rule] = [given, (taught[rule]?.[1] ?? 0) + 1];
    remember(KEY, taught);
  }
  return [words, ruleLink(rule)];
}
