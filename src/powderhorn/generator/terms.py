"""The terms of a quick battle: where each side starts, what it must do, and how long it has. Here, with objectives."""

import math
from dataclasses import dataclass, field

from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.text.reading import Data
from powderhorn.generator.forces import Pick
from powderhorn.generator.land import House, Land
from powderhorn.geometry.plane import Bounds, bounds_of, distance

STRIP = 5  # the depth of a zone along an edge


@dataclass(frozen=True)
class Army:
    """A side, once its force is chosen."""

    id: str
    attacks: bool
    force: list[Pick]
    units: list[Data]  # as they are written


@dataclass(frozen=True)
class BattleTerms:
    attack: Data  # keys of the attacker's side
    defend: Data
    turns: int
    relief: int | None  # the first turn on which reserves may come; None if a trigger calls them
    more: Data = field(default_factory=dict)  # keys of the scenario


def attackers_zone(land: Land) -> Bounds:
    return 0, land.depth - STRIP, land.width, land.depth


def far_edge(land: Land) -> Bounds:
    return 0, 0, land.width, STRIP


def far_half(land: Land) -> Bounds:
    return 0, 2, land.width, land.depth * 0.4


def round_the_homes(land: Land, margin: float = 7) -> Bounds:
    west, north, east, south = bounds_of([p for house in _homes(land) for p in house.box.corners], margin)
    return west, north, east, min(south, land.depth - STRIP - 12)


def march(force: list[Pick], inches: float) -> float:
    """The turns that the force's middling figure needs to go so far, over the usual share of slow ground."""
    types = bundled_tables()["troop_types"]
    paces = sorted(
        sum(types[pick.troop_type]["cards"])
        * (pick.fielded.columns["move"] - (0.5 if "scouts" in pick.traits else 1.2))
        for pick in force
        if "officer" not in pick.traits
        for _figure in range(pick.figures)
    )
    return inches / float(paces[len(paces) // 2])


def approach(land: Land) -> float:
    return land.depth - STRIP - land.site[1]


def _homes(land: Land) -> list[House]:
    """The three that are most worth a fight, the nearest to the site first."""
    return sorted((h for h in land.houses if not h.minor), key=lambda house: distance(house.box.centre, land.site))[:3]


def _objective(kind: str, land: Land, army: Army) -> tuple[Data, int]:
    """As it is written, and the turns that it needs."""
    force, homes = army.force, [house.id for house in _homes(land)]
    if kind == "raid":
        turns = math.ceil(march(force, approach(land)) + 3) + bool(land.loopholes)  # a stockade takes longer
        return {"kind": kind, "buildings": homes, "count": min(len(homes), 2)}, turns
    if kind == "pillage":  # with this share, just one of it and protection is met
        return {"kind": kind, "share": 0.55}, math.ceil(march(force, approach(land)) + 3)
    if kind == "breakthrough":
        figures = math.ceil(sum(pick.figures for pick in force) / 2)
        way_out = {"kind": kind, "figures": figures, "edge": land.edge(not army.attacks)}
        return way_out, math.ceil(march(force, land.depth) * 1.2 + 1)
    if kind == "scouting":
        return {"kind": kind}, math.ceil(march(force, land.depth - 24 + land.width / 2) + 2.5)
    if kind == "engagement":
        return {"kind": kind}, math.ceil(march(force, land.depth / 2) + 4)
    return {"kind": kind, **({"buildings": homes} if kind == "defence" else {})}, 0


def objectives(attack: str, defend: str, land: Land, attackers: Army, defenders: Army) -> BattleTerms:
    (first, turns), (second, theirs) = _objective(attack, land, attackers), _objective(defend, land, defenders)
    turns = max(turns, theirs)
    return BattleTerms({"objective": first}, {"objective": second}, turns, 3 if theirs else turns - 2)
