"""Pairs of objectives (12.2), with the ground that each side starts on and the time that the attacker is given."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.text.reading import Data
from powderhorn.generator.forces import Pick, arms_share, fieldcraft
from powderhorn.generator.land import House, Land
from powderhorn.geometry.plane import Bounds, bounds_of, distance

_STRIP = 5  # the depth of a zone along an edge
_HANDICAP = 0.45
_ARMS_HANDICAP = 0.7
_MOST_AWAY = 0.7


@dataclass(frozen=True)
class Objectives:
    attack: Data
    defend: Data
    turns: int
    relief: int  # the first turn on which reserves may come
    defenders: Bounds
    civilians: Bounds | None = None


@dataclass(frozen=True)
class Story:
    landscapes: tuple[str, ...]
    terms: Callable[[Land, list[Pick]], Objectives]  # from the table and the attacker's force
    away: float = 0  # the share of the defender's points in reserve: at full strength he nearly always wins
    least: int = 0  # inches of table each way
    cannon: tuple[str, ...] = ()  # who may have one: the attacker, the defender or both
    riders: tuple[str, ...] = ()
    swivels: bool = False  # on a stockade, if the fight will come to it
    shores: tuple[str, ...] = ("lake", "river")  # what the attacker may come by


def attackers_zone(land: Land) -> Bounds:
    return 0, land.depth - _STRIP, land.width, land.depth


def reserved(story: Story, attackers: list[Pick], defenders: list[Pick]) -> tuple[float, float]:
    """The shares of the attacker's and the defender's points that start in reserve: more for the better woodsmen.

    A cannon or riders hold ground less well than the foot that their points would buy, so they count the other way.
    """
    away = story.away + _HANDICAP * (fieldcraft(defenders) - fieldcraft(attackers))
    away -= _ARMS_HANDICAP * (arms_share(defenders) - (0 if story.away else arms_share(attackers)))
    return 0 if story.away else max(-away, 0), min(max(away, 0), _MOST_AWAY)


def _troops(force: list[Pick]) -> list[Pick]:
    return [pick for pick in force if "officer" not in pick.traits]


def _march(force: list[Pick], inches: float) -> float:
    """The turns that the force's middling figure needs to go so far, over the usual share of slow ground."""
    types = bundled_tables()["troop_types"]
    paces = sorted(
        sum(types[pick.troop_type]["cards"])
        * (pick.fielded.columns["move"] - (0.5 if "scouts" in pick.traits else 1.2))
        for pick in _troops(force)
        for _figure in range(pick.figures)
    )
    return inches / float(paces[len(paces) // 2])


def _homes(land: Land) -> list[House]:
    """Those worth a fight, the nearest to the site first."""
    return sorted((h for h in land.houses if not h.minor), key=lambda house: distance(house.box.centre, land.site))


def _round(land: Land, houses: list[House], margin: float) -> Bounds:
    west, north, east, south = bounds_of([p for house in houses for p in house.box.corners], margin)
    return west, north, east, min(south, land.depth - _STRIP - 12)


def _approach(land: Land) -> float:
    return land.depth - _STRIP - land.site[1]


def _raid(land: Land, force: list[Pick]) -> Objectives:
    targets = _homes(land)[:3]
    ids = [house.id for house in targets]
    raid: Data = {"kind": "raid", "buildings": ids, "count": min(len(ids), 2)}
    turns = math.ceil(_march(force, _approach(land)) + 3) + bool(land.loopholes)  # a stockade takes longer
    return Objectives(raid, {"kind": "defence", "buildings": ids}, turns, turns - 2, _round(land, targets, 7))


def _pillage(land: Land, force: list[Pick]) -> Objectives:
    homes = _homes(land)[:3]
    turns = math.ceil(_march(force, _approach(land)) + 3)
    pillage: Data = {"kind": "pillage", "share": 0.55}  # so that just one of the two objectives is met
    return Objectives(pillage, {"kind": "protection"}, turns, turns - 2, _round(land, homes, 7), _round(land, homes, 3))


def _breakthrough(land: Land, force: list[Pick]) -> Objectives:
    figures = math.ceil(sum(pick.figures for pick in force) / 4)
    way_out: Data = {"kind": "breakthrough", "figures": figures, "edge": "south" if land.reversed else "north"}
    turns = math.ceil(_march(force, land.depth) * 1.2 + 1)
    return Objectives(way_out, {"kind": "deny"}, turns, turns - 2, (0, 2, land.width, land.depth * 0.4))


def _scouting(land: Land, force: list[Pick]) -> Objectives:
    turns = math.ceil(_march(force, land.depth - 24 + land.width / 2) + 2.5)
    return Objectives({"kind": "scouting"}, {"kind": "deny"}, turns, turns - 2, (0, 2, land.width, land.depth * 0.4))


def _engagement(land: Land, force: list[Pick]) -> Objectives:
    turns = math.ceil(_march(force, land.depth / 2) + 4)
    return Objectives({"kind": "engagement"}, {"kind": "engagement"}, turns, 3, (0, 0, land.width, _STRIP))


_BOTH, _DEFENDER = ("attacker", "defender"), ("defender",)
# In a breakthrough, riders or a river would take the attacker off the far edge before a shot was fired.
STORIES = {
    "raid": Story(("farm", "hamlet", "post", "post", "crossing"), _raid, 0.5, cannon=_BOTH, riders=_BOTH, swivels=True),
    "pillage": Story(("farm", "hamlet"), _pillage, 0.3, riders=_BOTH),
    "breakthrough": Story(
        ("forest", "crossing", "heights", "meadows"),
        _breakthrough,
        0.5,
        cannon=_DEFENDER,
        riders=_DEFENDER,
        shores=("lake",),
    ),
    "scouting": Story(
        ("forest", "heights", "post", "crossing", "meadows"), _scouting, 0.5, 48, _DEFENDER, _BOTH, shores=("lake",)
    ),
    "engagement": Story(("forest", "heights", "farm", "crossing", "meadows"), _engagement, cannon=_BOTH, riders=_BOTH),
}
