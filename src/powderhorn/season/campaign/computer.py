"""How the computer manages a pool. It looks only at its own army, so it never knows the enemy's muster."""

from typing import cast

from powderhorn.formats.rulebook.tables import Tables
from powderhorn.season.campaign.armies import able, buy, may_buy
from powderhorn.season.campaign.form import BattleForm
from powderhorn.season.campaign.pool import Pool, PoolUnit
from powderhorn.season.campaign.state import Army, Muster, Officer

# Those that help his men come before those that help only himself.
_LIKED = ("tactician", "charismatic", "competent", "energetic", "dodge", "brave", "cold_blooded", "agile", "stealthy")
_FOR_AN_OFFICER = 300  # points of the allowance


def _by_worth(units: list[PoolUnit]) -> list[PoolUnit]:
    """The most strength for the points first."""
    return sorted(units, key=lambda unit: -unit.strength * unit.size / max(unit.cost(unit.size), 1))


def take_talent(officer: Officer, talent: str) -> None:
    officer.talents.append(talent)
    officer.offers = []


def prepare(pool: Pool, army: Army) -> None:
    """Chooses talents, and spends the purse."""
    for officer in [troops.officer for troops in army.units.values() if troops.officer and troops.officer.offers]:
        take_talent(officer, min(officer.offers, key=lambda talent: [*_LIKED, talent].index(talent)))
    for unit in _by_worth(list(pool.values())):
        if figures := may_buy(unit, army):
            buy(unit, army, figures)


def _suited(units: list[PoolUnit], army: Army, battle: BattleForm, side: str) -> list[tuple[PoolUnit, int]]:
    """For each unit that the battle was written for, the fittest of its profile, and how many figures it had."""
    part, data = battle.sides[side], cast(Tables, battle.data)
    old = [unit for each in data["sides"] if each["id"] == part.plays for unit in each.get("units", [])]
    suited: list[tuple[PoolUnit, int]] = []
    free = sorted(units, key=lambda unit: -army.units[unit.id].fit)
    for written in [unit for unit in old if unit["id"] not in part.keep]:
        for unit in [unit for unit in free if unit.unit.form.profile == written["profile"]][:1]:
            figures = written.get("figures")
            suited.append((unit, max(figures, unit.least) if isinstance(figures, int) else unit.size))
            free.remove(unit)
    return suited


def choose_muster(pool: Pool, army: Army, battle: BattleForm, side: str) -> Muster:
    """An officer, or more for a large battle; soldiers who suit it; and then the strongest that the rest pays for."""
    soldiers = _by_worth(able(pool, army, officers=False))
    suited = _suited(soldiers, army, battle, side)
    cheapest = min((unit.cost(unit.least) for unit in soldiers), default=0)
    leading = next(iter([*(unit for unit, _figures in suited), *soldiers]), None)

    def merit(unit: PoolUnit) -> tuple[bool, int]:
        """One of the leading unit's troop type acts on its cards."""
        officer, kind = army.units[unit.id].officer, unit.unit.fielded.columns["type"]
        keeps_up = leading is not None and kind == leading.unit.fielded.columns["type"]
        return keeps_up, len(officer.talents) - len(officer.scars) if officer else 0

    muster, left = Muster(), army.allowance
    for unit in sorted(able(pool, army, officers=True), key=merit, reverse=True):
        if len(muster) <= army.allowance // _FOR_AN_OFFICER and unit.cost(1) + cheapest <= left:
            muster[unit.id] = 1
            left -= unit.cost(1)
    # Units that are going are filled up before more are added, since small ones soon break.
    rest = sorted(soldiers, key=lambda unit: all(unit is not each for each, _figures in suited))
    for unit, wanted in [*suited, *((unit, unit.size) for unit in rest)]:
        going = muster.get(unit.id, 0)
        left += unit.cost(going)
        choices = range(min(wanted, army.units[unit.id].fit), unit.least - 1, -1)
        figures = next((n for n in choices if unit.cost(n) <= left), going)
        if not figures and 2 * left >= unit.cost(unit.least):
            left, figures = _make_room(pool, muster, unit, left)
        if figures:
            muster[unit.id] = figures
        left -= unit.cost(figures)
    return {key: muster[key] for key in pool if key in muster}


def _make_room(pool: Pool, muster: Muster, unit: PoolUnit, left: int) -> tuple[int, int]:
    """Trims the units that are going, if one more of the least size then makes the whole stronger.

    Returns the points that are then left, and how many of it to send.
    """
    trimmed, given_up = dict(muster), 0.0
    spare = left
    for key in reversed(muster):
        while trimmed[key] > pool[key].least and spare < unit.cost(unit.least):
            trimmed[key] -= 1
            spare += pool[key].price
            given_up += pool[key].strength
    if spare < unit.cost(unit.least) or given_up >= unit.least * unit.strength:
        return left, 0
    muster.update(trimmed)
    return spare, unit.least
