"""What a figure, a gun, a unit and a side cost (1.3). Every screen and command takes its points from here."""

import json
from collections import Counter
from collections.abc import Sequence

from powderhorn.formats.force.lists import KIT, Upgrade, bundled_lists, upgraded
from powderhorn.formats.force.strength import figure_strength
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.form import MOST_FIGURE_POINTS, GunForm
from powderhorn.geometry.plane import distance, middle
from powderhorn.model.scenario import GunSpec, Scenario, UnitSpec


def figure_points(profile: Tables, own: Tables, upgrades: Sequence[Upgrade] = ()) -> int:
    """`own` has the unit's `gear`, and its columns in place of the profile's. Its own `points` pay for all of them."""
    points: int = (profile | own)["points"] + sum(upgrade.cost for upgrade in upgrades)
    if own and "points" not in own:
        extra = _cost_of_changes(upgraded(profile, upgrades), upgraded(profile | own, upgrades))
        points = max(points + extra, (points + 1) // 2)
    return min(max(points, 0), MOST_FIGURE_POINTS)


def _cost_of_changes(plain: Tables, changed: Tables) -> int:
    """What the lists sell has their price, however it is written. An officer pays for nothing else."""
    sold = [each for each in bundled_lists().upgrades.values() if _has(changed, each) and not _has(plain, each)]
    cost, plain = sum(upgrade.cost for upgrade in sold), upgraded(plain, sold)
    if "officer" in plain["traits"]:
        return cost
    # Strength hardly tells these apart, so each counts for a point.
    traits = len(set(changed["traits"]) - set(plain["traits"]))
    pips: int = sum(plain[score] - changed[score] for score in ("attack", "defence"))
    alike = {key: plain[key] for key in ("traits", "attack", "defence")}
    return cost + traits + pips + round(figure_strength(changed | alike) - figure_strength(plain))


def _has(columns: Tables, upgrade: Upgrade) -> bool:
    return all(word in columns[key] for key in KIT for word in getattr(upgrade, key))


def gun_points(gun: GunForm) -> int:
    """Its own, or else the lists' price for its kind."""
    return _listed_price(gun.kind) if gun.points is None else gun.points


def _listed_price(gun: str) -> int:
    return next((upgrade.unit_cost for upgrade in bundled_lists().upgrades.values() if upgrade.gun == gun), 0)


def points_by_gun(scenario: Scenario) -> dict[str, int]:
    return {gun["id"]: gun.get("points", 0) for gun in json.loads(scenario.source)["scenario"]["guns"]}


def points_by_unit(scenario: Scenario) -> Counter[str]:
    """Each unit's, by its id: for its figures, their talents and its guns."""
    units = [spec for spec in scenario.units if not spec.marker]
    points = Counter({spec.id: spec.points for spec in units})
    prices, worked = points_by_gun(scenario), Counter(gun.crew for gun in scenario.guns)
    for gun in scenario.guns:
        if payer := units[gun.crew] if gun.crew >= 0 else _nearest_gunners(gun, units, worked):
            points[payer.id] += prices[gun.id]
            worked[payer.index] += gun.crew < 0
    return points


def _nearest_gunners(gun: GunSpec, units: list[UnitSpec], worked: Counter[int]) -> UnitSpec | None:
    """Who pays for artillery that has no crew of its own. Of units in one zone, it is the one with fewest guns."""

    def remoteness(spec: UnitSpec) -> tuple[float, int]:
        return distance(gun.at, middle(list(spec.at) or [spec.zone[:2], spec.zone[2:]])), worked[spec.index]

    gunners = [spec for spec in units if gun.kind.artillery and spec.profile.troop_type == "artillery"]
    return min(gunners, key=remoteness, default=None)


def points_of(scenario: Scenario, side: int) -> int:
    points = points_by_unit(scenario)
    return sum(points[spec.id] for spec in scenario.units if spec.side == side)


def is_priced_by_hand(unit: Tables, profile: Tables) -> bool:
    """Whether a unit of a normal form has other points than it would be given if it had none."""
    own = {key: value for key, value in unit.items() if key in (*profile, "gear") and key != "points"}
    return any(
        lot.get("points", profile["points"]) != figure_points(profile, own | {"weapons": lot["weapons"]})
        for lot in [profile | unit, *unit.get("mixed", [])]
    )


def without_worked_out_points(scenario: Scenario) -> Tables:
    """Its normal form with only the points that were set by hand, so that the rest follow whatever is then changed."""
    source: Tables = json.loads(scenario.source)
    battle: Tables = source["scenario"]
    for unit in (unit for side in battle["sides"] for unit in side["units"]):
        if not is_priced_by_hand(unit, source["rulebook"]["profiles"][unit["profile"]]):
            for lot in [unit, *unit.get("mixed", [])]:
                lot.pop("points", None)
    for gun in battle["guns"]:
        if gun.get("points") == _listed_price(gun["kind"]):
            del gun["points"]
    return battle
