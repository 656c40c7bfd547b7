"""A force's measured strength: what it is worth in bots' battles, in points of which a regular has 8.

docs/forces.md gives the method. scripts/fit_strength.py finds the factors.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import yaml

from powderhorn.formats.force.lists import Fielded, armings
from powderhorn.formats.rulebook.tables import DATA, Tables, bundled_tables
from powderhorn.model.profile import Profile
from powderhorn.model.scenario import Scenario

_A_REGULAR = 8.0
_USUAL_SIZE = 8
_FIREARMS = ("rifle", "musket", "carbine", "bow")  # he is taken to fight with the first that he has
_SIDEARMS = ("thrown", "pistol", "grenade")  # a sabre or a lance is part of being a rider
_TRAITS = ("elite", "firing_line", "scouts", "woodcraft", "sharpshooters", "cavalry")
Factors = Mapping[str, float]  # the logarithm of what each mark multiplies a figure's strength by


@dataclass(frozen=True)
class Lot:
    """So many figures that are alike, of a unit of that `size`."""

    columns: Tables
    figures: int
    size: int
    gun: str | None = None

    @cached_property
    def marks(self) -> dict[str, float]:
        return _marks_of(self)


@cache
def measured() -> Factors:
    factors: Factors = yaml.safe_load((DATA / "strength.yaml").read_bytes())
    return factors


@cache
def _nerve(troop_type: str) -> int:
    """11.4: the scores on which it stands, beyond a regular's. A troop type of the house's own counts as his."""
    kinds: Tables = bundled_tables()["troop_types"]
    return int(kinds[troop_type if troop_type in kinds else "regular"]["reactions"].count("none") - 3)


def _marks_of(lot: Lot) -> dict[str, float]:
    """How each of its figures differs from a plain musketeer of the line."""
    columns = lot.columns
    weapons, kind = columns["weapons"], columns["type"]
    firearm = next((weapon for weapon in _FIREARMS if weapon in weapons), "no_firearm")
    reacts_as = "regular" if "officer" in columns["traits"] else columns["reacts_as"] or kind
    faces = max(7 - columns["shoot"], 0.6)  # that hit
    if firearm == "no_firearm":  # only gunners and officers were measured so, and anyone else is taken for a poor shot
        faces = 2 if kind == "artillery" or "officer" in columns["traits"] else 1
    marks = {
        "move": math.log(max(columns["move"], 1.0) / 4),
        "shoot": math.log(faces / 2),
        "attack": 4 - columns["attack"],
        "defence": 4 - columns["defence"],
        "nerve": _nerve(reacts_as),
        "size": math.log(min(max(lot.size, 3), 14) / _USUAL_SIZE),
        **dict.fromkeys([kind, firearm, *set(weapons) & set(_SIDEARMS), *set(columns["traits"]) & set(_TRAITS)], 1.0),
    }
    return {mark: amount for mark, amount in marks.items() if mark not in ("regular", "musket")}


def strength_of_lots(lots: Iterable[Lot], factors: Factors | None = None) -> float:
    """An officer adds to his own strength a share of his men's, and each further officer adds less."""
    factors = measured() if factors is None else factors
    strength, officers = 0.0, 0
    for lot in [lot for lot in lots if lot.columns["type"] != "civilian"]:
        each = math.exp(sum(factors.get(mark, 0.0) * amount for mark, amount in lot.marks.items()))
        gun = math.exp(factors[lot.gun]) * min(lot.figures / 3, 1.0) if lot.gun in ("light", "heavy") else 0.0
        strength += lot.figures * each + gun
        officers += "officer" in lot.columns["traits"]
    leading = math.exp(factors["officer"] * (1 - 0.4**officers) / 0.6)
    return _A_REGULAR * strength * leading / math.exp(factors["firing_line"] + factors["officer"])


def figure_strength(columns: Tables) -> float:
    """Of one figure in a unit of the usual size."""
    return strength_of_lots([Lot(columns, 1, _USUAL_SIZE)])


def lots_of(units: Iterable[Fielded]) -> list[Lot]:
    lots = []
    for unit in units:
        armed = armings(unit)
        size = sum(each["figures"] for each in armed)
        lots += [
            Lot(unit.columns | each, each["figures"], size, None if i else unit.gun) for i, each in enumerate(armed)
        ]
    return lots


def _columns(profile: Profile) -> Tables:
    return {
        **{key: getattr(profile, key) for key in ("reacts_as", "move", "shoot", "attack", "defence", "traits")},
        "type": profile.troop_type,
        "weapons": [weapon.name for weapon in profile.weapons],
    }


def lots_of_side(scenario: Scenario, side: int) -> list[Lot]:
    guns = {gun.crew: key for gun in scenario.guns for key, kind in scenario.book.guns.items() if kind == gun.kind}
    return [
        Lot(_columns(lot.profile), lot.size, spec.size, None if i else guns.get(spec.index))
        for spec in scenario.units
        if spec.side == side and not spec.marker
        for i, lot in enumerate(spec.contingents)
    ]


def strength_of(units: Iterable[Fielded]) -> int:
    return round(strength_of_lots(lots_of(units)))


def strength_of_side(scenario: Scenario, side: int) -> int:
    return round(strength_of_lots(lots_of_side(scenario, side)))
