"""A whole battle from a seed, a points size and two nations."""

import json
from collections.abc import Sequence

from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.kinds import FORMAT
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.text.reading import Data
from powderhorn.generator.arms import cannon, riders
from powderhorn.generator.chance import Chance
from powderhorn.generator.forces import Pick, civilians, cost, muster, with_reserves, written
from powderhorn.generator.guns import mount_swivels
from powderhorn.generator.land import Land
from powderhorn.generator.landscapes import LANDSCAPES, WATERSIDE
from powderhorn.generator.shores import embarked, in_canoe_loads, lay_shore
from powderhorn.generator.stories import STORIES, attackers_zone, reserved
from powderhorn.geometry.plane import Bounds
from powderhorn.wording import quick_places, quick_stories
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

LEAST_POINTS, USUAL_POINTS, MOST_POINTS = 100, 300, 1000
USUAL_NATIONS = ("british", "french")
_TABLES = {200: (36, 36), 300: (42, 42), 500: (48, 48), 750: (60, 48), MOST_POINTS: (72, 48)}  # up to so many points
_WEATHER = ["clear"] * 12 + ["rain", "dusk"]
_BY_WATER = 0.35  # of the battles whose landscape allows it
_TWO_SWIVELS_FROM = 300  # points


def nation_of(word: str) -> str:
    """A nation's key, from that or from its name in any language."""
    nations, typed = bundled_lists().nations, word.strip().casefold()
    for key, nation in nations.items():
        if typed in [key, *nation.aliases, *[name.casefold() for name in nation.name.values()]]:
            return key
    raise file_error("", f"{_('No nation is called {name}.', name=repr(word[:40]))} {suggestion(typed, list(nations))}")


def _checked(points: int, nations: Sequence[str]) -> list[str]:
    if not isinstance(points, int) or not LEAST_POINTS <= points <= MOST_POINTS:
        cause = _(
            "A quick battle takes from {least} to {most} points a side, not {points}.",
            least=LEAST_POINTS,
            most=MOST_POINTS,
            points=shown(points),
        )
        raise file_error("", cause)
    words = nations.split(",") if isinstance(nations, str) else nations
    if len(words) != 2:
        raise file_error(
            "", _("Name two nations, with a comma between them: {example}.", example=",".join(USUAL_NATIONS))
        )
    return [nation_of(str(word)) for word in words]


def _land(chance: Chance, story: str, landscape: str, points: int, native: bool, reversed_: bool) -> Land:
    size = next(size for most, size in _TABLES.items() if points <= most)
    width, depth = (max(inches, STORIES[story].least) for inches in size)
    land = Land(chance, width, depth, native, reversed_)
    if landscape in WATERSIDE and chance.happens(_BY_WATER):
        lay_shore(land, chance.pick(STORIES[story].shores))
    LANDSCAPES[landscape](land)
    if STORIES[story].swivels and not native and chance.happens(0.8):
        mount_swivels(land, 1 + (points >= _TWO_SWIVELS_FROM))
    return land


def _force(land: Land, story: str, key: str, side: str, points: int, attacks: bool, zone: Bounds) -> list[Pick]:
    """A cannon and riders are paid for first, and foot with the rest. Guns and boats are put on the table."""
    nation, role = bundled_lists().nations[key], "attacker" if attacks else "defender"
    shore, canoes_only = land.shore if attacks else None, key == "native"
    arms: list[Pick] = []
    if role in STORIES[story].cannon:
        arms += cannon(land, nation, points, zone, land.site if attacks else (land.site[0], land.depth), side)
    if role in STORIES[story].riders:
        arms += riders(land, nation, points, cost(arms))
    if shore is not None and canoes_only:
        nation = in_canoe_loads(nation)
    force = muster(land.chance, nation, points - cost(arms), attacks, attacks and story == "raid") + arms
    return force if shore is None else embarked(land, shore, force, canoes_only)


def _remarks(land: Land, force: list[Pick], attacks: bool) -> list[str]:
    """What a side's briefing tells of, after its task."""
    boats = {boat["kind"] for boat in land.boats}
    swivels = [gun for gun in land.guns if gun["kind"] == "swivel"]
    told = {
        "canoes": attacks and boats == {"canoe"},
        "boats": attacks and "bateau" in boats,
        "bow_swivel": attacks and any("boat" in gun for gun in swivels),
        "enemy_boats": not attacks and bool(boats),
        "wall_swivels": not attacks and any("at" in gun for gun in swivels),
        "cannon": any(pick.fielded.gun for pick in force),
        "riders": any("cavalry" in pick.traits for pick in force),
        "reserves": any("reserve" in pick.start for pick in force),
    }
    return [remark for remark, true in told.items() if true]


def quick_battle(seed: int | str, points: int = USUAL_POINTS, nations: Sequence[str] = USUAL_NATIONS) -> Data:
    """A scenario's data, for `load_scenario`. The same arguments give the same battle on any machine.

    Each side has `points` to spend, and the first nation has the south edge. Raises FileError for bad arguments.
    """
    keys = _checked(points, nations)
    chance = Chance(f"{str(seed).strip()} {points} {' '.join(keys)}")
    story, attacker = chance.pick(list(STORIES)), chance.whole(0, 1)
    landscape = chance.pick(STORIES[story].landscapes)
    land = _land(chance, story, landscape, points, keys[1 - attacker] == "native", attacker == 1)

    lists = [bundled_lists().nations[key] for key in keys]
    ids = [f"{key}-{i + 1}" if keys[0] == keys[1] else key for i, key in enumerate(keys)]
    attackers = _force(land, story, keys[attacker], ids[attacker], points, True, attackers_zone(land))
    terms = STORIES[story].terms(land, attackers)
    defenders = _force(land, story, keys[1 - attacker], ids[1 - attacker], points, False, terms.defenders)
    edge = "east" if (land.inland(chance.pick([-1, 1])) > 0) != land.reversed else "west"
    relief: Data = {"from_turn": min(terms.relief, terms.turns), "need": 3, "edge": edge}
    shares = reserved(STORIES[story], attackers, defenders)
    forces = [with_reserves(attackers if i == attacker else defenders, shares[i != attacker], relief) for i in (0, 1)]
    names = quick_stories.side_names(keys, [nation.name for nation in lists], attacker, chance.pick)
    sides = []
    for i, (key, side) in enumerate(zip(keys, ids, strict=True)):
        attacks = i == attacker
        units = written(forces[i], side)
        if terms.civilians and not attacks:
            wards = written(civilians(lists[i], 2 + points // 500), side)
            units += [{**unit, "deploy": land.written_zone(terms.civilians)} for unit in wards]
        sides.append(
            {
                "id": side,
                "name": names[i],
                "briefing": quick_stories.briefing(
                    story, key, keys[1 - i], attacks, _remarks(land, forces[i], attacks), chance.pick
                ),
                "edge": ["south", "north"][i],
                "objective": terms.attack if attacks else terms.defend,
                "deploy": land.written_zone(attackers_zone(land) if attacks else terms.defenders),
                "units": units,
            }
        )
    place = chance.pick(quick_places.names_of(landscape, land.native))
    battle = {
        "format": FORMAT,
        **quick_stories.headings(story, place, names[attacker], names[1 - attacker]),
        "briefing": quick_places.setting(landscape, land.native, land.shore.kind if land.shore else None),
        "table": [land.width, land.depth],
        "turns": terms.turns,
        "weather": chance.pick(_WEATHER),
        "terrain": land.terrain,
        "buildings": land.buildings,
        **{key: things for key, things in [("guns", land.guns), ("boats", land.boats)] if things},
        "sides": sides,
    }
    unshared: Data = json.loads(json.dumps(battle))  # the caller may change any part, and the lists must not change
    return unshared
