"""A whole battle from a seed, a points size and two nations."""

import json
from collections.abc import Sequence

from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.kinds import FORMAT
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.text.reading import Data
from powderhorn.generator.chance import Chance
from powderhorn.generator.forces import civilians, muster, with_reserves, written
from powderhorn.generator.land import Land
from powderhorn.generator.landscapes import LANDSCAPES
from powderhorn.generator.stories import STORIES, attackers_zone, reserved
from powderhorn.wording import quick_places, quick_stories
from powderhorn.wording.language import _
from powderhorn.wording.terms import suggestion

LEAST_POINTS, USUAL_POINTS, MOST_POINTS = 100, 300, 1000
USUAL_NATIONS = ("british", "french")
_TABLES = {200: (36, 36), 300: (42, 42), 500: (48, 48), 750: (60, 48), MOST_POINTS: (72, 48)}  # up to so many points
_WEATHER = ["clear"] * 12 + ["rain", "dusk"]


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


def quick_battle(seed: int | str, points: int = USUAL_POINTS, nations: Sequence[str] = USUAL_NATIONS) -> Data:
    """A scenario's data, for `load_scenario`. The same arguments give the same battle on any machine.

    Each side has `points` to spend, and the first nation has the south edge. Raises FileError for bad arguments.
    """
    keys = _checked(points, nations)
    chance = Chance(f"{str(seed).strip()} {points} {' '.join(keys)}")
    story, attacker = chance.pick(list(STORIES)), chance.whole(0, 1)
    landscape = chance.pick(STORIES[story].landscapes)
    size = next(size for most, size in _TABLES.items() if points <= most)
    width, depth = (max(inches, STORIES[story].least) for inches in size)
    land = Land(chance, width, depth, keys[1 - attacker] == "native", attacker == 1)
    LANDSCAPES[landscape](land)

    lists = [bundled_lists().nations[key] for key in keys]
    forces = [muster(chance, lists[i], points, i == attacker, i == attacker and story == "raid") for i in (0, 1)]
    terms = STORIES[story].terms(land, forces[attacker])
    relief: Data = {"from_turn": min(terms.relief, terms.turns), "need": 3, "edge": chance.pick(["west", "east"])}
    shares = reserved(STORIES[story], forces[attacker], forces[1 - attacker])
    forces = [with_reserves(forces[i], shares[i != attacker], relief) for i in (0, 1)]
    names = quick_stories.side_names(keys, [nation.name for nation in lists], attacker, chance.pick)
    sides = []
    for i, key in enumerate(keys):
        attacks = i == attacker
        side = f"{key}-{i + 1}" if keys[0] == keys[1] else key
        units = written(forces[i], side)
        if terms.civilians and not attacks:
            wards = written(civilians(lists[i], 2 + points // 500), side)
            units += [{**unit, "deploy": land.written_zone(terms.civilians)} for unit in wards]
        sides.append(
            {
                "id": side,
                "name": names[i],
                "briefing": quick_stories.briefing(
                    story, key, keys[1 - i], attacks, any(p.reserve for p in forces[i]), chance.pick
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
        "briefing": quick_places.setting(landscape, land.native),
        "table": [width, depth],
        "turns": terms.turns,
        "weather": chance.pick(_WEATHER),
        "terrain": land.terrain,
        "buildings": land.buildings,
        "sides": sides,
    }
    unshared: Data = json.loads(json.dumps(battle))  # the caller may change any part, and the lists must not change
    return unshared
