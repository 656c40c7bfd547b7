"""A side's army between battles: how it starts, what it may buy, and what it may send."""

from functools import partial

from powderhorn.model.dice import Dice
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.traits import TALENTS
from powderhorn.season.campaign.form import CampaignSideForm
from powderhorn.season.campaign.pool import Pool, PoolUnit, pool_of
from powderhorn.season.campaign.state import Army, Muster, Officer, Troops
from powderhorn.season.stored import SeasonError, in_every_language
from powderhorn.wording.language import _, in_language


def first_army(side: CampaignSideForm, dice: Dice) -> Army:
    pool = pool_of(side)
    units = {key: Troops(fit=unit.size) for key, unit in pool.items()}
    for key, unit in pool.items():
        if unit.is_officer:
            typed = unit.unit.form.talents or []
            talents = [talent for talent in dict.fromkeys(typed) if talent != RANDOM]
            talents += draw_talents(dice, f"start:{key}", talents, typed.count(RANDOM))
            units[key].officer = Officer(name=in_every_language(partial(getattr, unit.unit, "name")), talents=talents)
    return Army(purse=side.purse, units=units)


def draw_talents(dice: Dice, purpose: str, has: list[str], count: int) -> list[str]:
    free = [talent for talent in TALENTS if talent not in has]
    return [free.pop(dice.pick(purpose, len(free))) for _draw in range(min(count, len(free)))]


def unit_name(unit: PoolUnit, troops: Troops) -> str:
    return in_language(troops.officer.name) if troops.officer else unit.unit.name


def may_buy(unit: PoolUnit, army: Army) -> int:
    troops = army.units[unit.id]
    if unit.is_officer:
        return 0
    room = min(unit.size - troops.fit - troops.wounded, unit.replacements - troops.bought)
    return max(min(room, army.purse // unit.price if unit.price else room), 0)


def buy(unit: PoolUnit, army: Army, figures: int) -> None:
    """Fewer than none gives back some that were bought for this battle."""
    troops = army.units[unit.id]
    name = unit_name(unit, troops)
    if -figures > troops.bought:
        raise SeasonError(_("{unit}: only replacements bought for this battle can be given back.", unit=name))
    if unit.is_officer or figures > unit.size - troops.fit - troops.wounded:
        raise SeasonError(_("{unit}: there is no room for so many replacements.", unit=name))
    if figures > unit.replacements - troops.bought:
        cause = _("{unit}: the most replacements before one battle is {count}.", unit=name, count=unit.replacements)
        raise SeasonError(cause)
    if (cost := figures * unit.price) > army.purse:
        raise SeasonError(_("That costs {cost}, and the purse holds {purse}.", cost=cost, purse=army.purse))
    troops.fit += figures
    troops.bought += figures
    army.purse -= cost


def cost_of(pool: Pool, muster: Muster) -> int:
    return sum(pool[key].cost(figures) for key, figures in muster.items())


def able(pool: Pool, army: Army, officers: bool) -> list[PoolUnit]:
    """The officers, or the other units, that can be sent."""
    return [unit for unit in pool.values() if unit.is_officer == officers and army.units[unit.id].fit >= unit.least]


def check_muster(pool: Pool, army: Army, muster: Muster) -> None:
    for key, figures in muster.items():
        unit, troops = pool[key], army.units[key]
        name = unit_name(unit, troops)
        if figures > troops.fit:
            raise SeasonError(_("{unit}: too few are fit. You can send {count}.", unit=name, count=troops.fit))
        if figures < unit.least:
            raise SeasonError(_("{unit}: send at least {count}, or none.", unit=name, count=unit.least))
    if all(pool[key].is_officer for key in muster):
        raise SeasonError(_("Send at least one unit of soldiers."))
    if able(pool, army, officers=True) and not any(pool[key].is_officer for key in muster):
        raise SeasonError(_("Send at least one officer."))
    if (cost := cost_of(pool, muster)) > army.allowance:
        raise SeasonError(
            _("That costs {cost}, and the allowance is {allowance}.", cost=cost, allowance=army.allowance)
        )


def can_send(pool: Pool, army: Army, share: float = 0.0) -> bool:
    """Whether it has some muster, and fit units worth this share of its allowance."""
    officer = min((unit.cost(1) for unit in able(pool, army, officers=True)), default=0)
    units = [unit for unit in able(pool, army, officers=False) if officer + unit.cost(unit.least) <= army.allowance]
    return bool(units) and officer + sum(unit.cost(army.units[unit.id].fit) for unit in units) >= share * army.allowance


def raise_levies(pool: Pool, army: Army, share: float) -> dict[str, int]:
    """Free figures, cheapest first, until the army can send this share of its allowance. Returns them by unit."""
    levies: dict[str, int] = {}
    soldiers = [unit for unit in pool.values() if not unit.is_officer]
    for unit in sorted(soldiers, key=lambda unit: (unit.replacements < unit.size, unit.cost(unit.least))):
        troops = army.units[unit.id]
        while troops.fit < unit.size and not can_send(pool, army, share):
            troops.fit += 1
            troops.wounded = min(troops.wounded, unit.size - troops.fit)
            levies[unit.id] = levies.get(unit.id, 0) + 1
    return levies
