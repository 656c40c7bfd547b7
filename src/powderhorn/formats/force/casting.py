"""Shares a force's units among the parts that the old units played in a battle's goals and triggers."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from powderhorn.formats.force.counts import size_of
from powderhorn.formats.scenario.form import UnitForm


@dataclass
class Role:
    """Old units that the battle treats alike, and the new ones that stand in for them."""

    old: list[UnitForm]
    new: list[UnitForm] = field(default_factory=list)


def figures_in(units: list[UnitForm]) -> int:
    return sum(size_of(unit) or 1 for unit in units)


def cast(old: list[UnitForm], new: list[UnitForm], treatment: Callable[[UnitForm], Hashable]) -> list[Role]:
    """Each role gets one unit while they last, and the rest go so that each keeps its share of the figures.

    The first goes to a role on the table. A role with no `treatment` is of no account in the story, and comes last.
    """
    alike: dict[Hashable, Role] = {}
    for unit in old:
        alike.setdefault(treatment(unit), Role([])).old.append(unit)
    roles = sorted(alike.values(), key=lambda role: (role.old[0].reserve is not None, not treatment(role.old[0])))
    roles[1:] = sorted(roles[1:], key=lambda role: not treatment(role.old[0]))
    waiting, filled = list(new), roles[: len(new)]
    for fits in (_has_its_id, _has_its_profile, lambda _role, _unit: True):
        for role in [role for role in filled if not role.new]:
            for unit in [unit for unit in waiting if fits(role, unit)][:1]:
                role.new.append(unit)
                waiting.remove(unit)
    for unit in sorted(waiting, key=lambda unit: -figures_in([unit])) if roles else []:
        same = [role for role in roles if _has_its_id(role, unit)]
        min(same or roles, key=lambda role: figures_in([*role.new, unit]) / figures_in(role.old)).new.append(unit)
    return roles


def _has_its_id(role: Role, unit: UnitForm) -> bool:
    return any(unit.id == old.id for old in role.old)


def _has_its_profile(role: Role, unit: UnitForm) -> bool:
    return any(unit.profile == old.profile for old in role.old)
