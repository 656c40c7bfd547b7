"""The terms of the quick battles that are won on points (12.8): loot, a convoy, a relief, and ground to hold."""

import math

from powderhorn.formats.text.reading import Data
from powderhorn.generator.land import Land
from powderhorn.generator.terms import Army, BattleTerms, approach, march
from powderhorn.generator.ways import inches_to
from powderhorn.geometry.paths import path_length, point_along
from powderhorn.wording.quick.goals import label

_HAUL = 4  # inches in an action
_WAGONS = ("lead-wagon", "rear-wagon")


def _goal(key: str, points: int, condition: Data) -> Data:
    return {"id": key, "name": label(key), **condition, "points": points}


def _half_lost(army: Army, points: int) -> Data:
    return _goal("losses", points, {"if": {"lost": army.id, "at_least": "1/2"}})


def _results(major: int) -> Data:
    return {"results": {"1": label("minor"), str(major): label("major")}}


def loot(land: Land, attackers: Army, defenders: Army) -> BattleTerms:
    """Two heaps lie on the road, before the homes."""
    middle = inches_to(land.highway, land.site)
    heaps = [
        {
            "id": key,
            "name": label(key),
            "count": 2,
            "at": land.written(point_along(land.highway, middle - back)),
            "carried": {"1": "1/2", "2": 1},
        }
        for key, back in [("furs", 7), ("provisions", 2)]
    ]
    stores = [heap["id"] for heap in heaps]
    taken = {"left": stores, "through": land.edge(True), "by": attackers.id}
    turns = math.ceil(march(attackers.force, 2 * approach(land)) + 2.5)
    return BattleTerms(
        {"goals": [_goal("loot", 2, {"each": taken}), _half_lost(defenders, 1)]},
        {"goals": [_goal("keep", 1, {"each": {"present": stores, "in": "homes"}}), _half_lost(attackers, 1)]},
        turns,
        turns - 2,
        {
            "places": {"homes": {"name": label("homes"), "around": land.written(land.site), "within": 11}},
            "objects": heaps,
            **_results(5),
        },
    )


def convoy(land: Land, attackers: Army, defenders: Army) -> BattleTerms:
    """The attacker has the wagons, and the defender lies in wait."""
    road = land.highway
    wagons = [
        {"id": key, "name": label(key), "at": land.written(point_along(road, inches)), "hauled": _HAUL}
        for key, inches in zip(_WAGONS, (8, 4.5), strict=True)
    ]
    through = {"left": _WAGONS, "through": land.edge(False), "by": attackers.id}
    stopped = _goal("ambush", 2, {"each": {"held": _WAGONS, "by": defenders.id}})
    turns = math.ceil(max(path_length(road) / (4 * _HAUL), march(attackers.force, land.depth)) + 3.5)
    return BattleTerms(
        {"goals": [_goal("convoy", 2, {"each": through}), _half_lost(defenders, 1)]},
        {"goals": [stopped, _half_lost(attackers, 1)], "secret_setup": True},
        turns,
        turns - 2,
        {"objects": wagons, **_results(4)},
    )


def relief(land: Land, attackers: Army, defenders: Army) -> BattleTerms:
    """The defender's reserve comes together, on a roll that grows easier."""
    column = [unit["id"] for unit in defenders.units if "reserve" in unit]
    garrison = [unit["id"] for unit in defenders.units if "reserve" not in unit]
    first = math.ceil(march(attackers.force, approach(land)) + 0.5)
    arrival = {
        "when": "turn_start",
        "if": {"roll": {str(first): 4, str(first + 1): 2}},
        "then": {"arrive": column},
        "say": label("arrival"),
    }
    relieved = [{"present": column, "in": "homes", "at_least": 1}, {"alive": garrison, "at_least": 1}]
    overrun = _goal("overrun", 2, {"if": {"lost": garrison, "at_least": "2/3"}})
    return BattleTerms(
        {"goals": [overrun, _goal("seize", 2, {"if": {"held": "homes", "by": attackers.id}})]},
        {"goals": [_goal("relieved", 3, {"if": relieved}), _half_lost(attackers, 1)]},
        first + 3,
        None,
        {
            "places": {"homes": {"name": label("homes"), "around": land.written(land.site), "within": 6}},
            "triggers": [arrival],
            **_results(4),
        },
    )


def ground(land: Land, attackers: Army, defenders: Army) -> BattleTerms:
    """Three places, midway between the two edges."""
    west, east = land.dry
    spots = sorted(land.written((west + (east - west) * share, land.depth / 2)) for share in (0.17, 0.5, 0.83))
    places = {
        key: {"name": label(key), "around": at, "within": 2}
        for key, at in zip(("west-ground", "middle-ground", "east-ground"), spots, strict=True)
    }

    def holding(army: Army) -> Data:
        return {"goals": [_goal("ground", 1, {"each": {"held": list(places), "by": army.id}, "every_turn": True})]}

    turns = math.ceil(max(march(army.force, land.depth / 2) for army in (attackers, defenders)) + 3)
    return BattleTerms(holding(attackers), holding(defenders), turns, 2, {"places": places, **_results(5)})
