"""6.9: when the scripted bot lights a grenade, and how it gets rid of one."""

from typing import Final

from powderhorn.bots.fighting import adding, best_shot, worth
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.whereabouts import gap_between
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, State, Unit
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.orders import Discard, Job, Prime, Shoot
from powderhorn.rules.reaction.losses import in_blast

_WORTH_A_GRENADE: Final = 0.9  # figures caught by the blast, less those already in another's
_ALREADY_CAUGHT: Final = 0.7  # what a figure counts for, after each grenade that is aimed to catch him


def _lobs(state: State, unit: Unit, grenade: Weapon, mission: Mission, least: float) -> list[Job]:
    """A target for each primed figure who has one that is worth `least`, with no friend in the blast."""
    side = unit.spec.side
    blasts: list[tuple[Figure, list[Figure]]] = []
    counts: dict[str, float] = {}
    for enemy in state.troops(1 - side):
        for target in enemy.figures if gap_between(unit, enemy) <= grenade.range else []:
            caught = in_blast(state, target.place, grenade.blast)
            if all(figure.spec.side != side for figure in caught):
                blasts.append((target, caught))
                counts.update({figure.id: worth(state.unit_of(figure), mission) for figure in caught})

    def value(blast: tuple[Figure, list[Figure]]) -> float:
        return sum([counts[figure.id] for figure in blast[1]])

    jobs: list[Job] = []
    for bearer in unit.figures:
        near = [blast for blast in blasts if bearer.fuse and bearer.place.gap(blast[0].place) <= grenade.range]
        for blast in sorted(near, key=value, reverse=True):
            job = Shoot(blast[0].id, grenade.name, figures=(bearer.number,))
            if value(blast) > least and legal(state, unit, (*jobs, job)):
                jobs.append(job)
                counts.update({figure.id: counts[figure.id] * _ALREADY_CAUGHT for figure in blast[1]})
                break
    return jobs


def throw_primed(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """Every lit grenade goes at once: at the enemy if it can, and harmlessly away if not."""
    grenade = unit.spec.grenade
    if grenade is None or not any(figure.fuse for figure in unit.figures):
        return None
    jobs = adding(state, unit, tuple(_lobs(state, unit, grenade, mission, 0.0)), Discard())
    return with_reload(state, unit, adding(state, unit, jobs, best_shot(state, unit, mission)[1]))


def _can_follow_up(state: State, unit: Unit) -> bool:
    """Troops whose cards give two actions wait for one, so as not to stand under fire with a fuse burning."""
    if max(state.book.troop_types[unit.spec.profile.troop_type].cards) > 1:
        return unit.actions > 1
    return True


def prime(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """Only those who have a target from where they stand."""
    grenade = unit.spec.grenade
    if grenade is None or not any(figure.grenades for figure in unit.figures) or not _can_follow_up(state, unit):
        return None
    if all(gap_between(unit, enemy) > grenade.range for enemy in state.troops(1 - unit.spec.side)):
        return None
    lit = state.copy()
    bearers = lit.units[unit.spec.index]
    for figure in bearers.figures:
        figure.fuse = min(figure.grenades, 1)
    numbers = [n for job in _lobs(lit, bearers, grenade, mission, _WORTH_A_GRENADE) for n in job.figures or ()]
    return with_reload(state, unit, (Prime(figures=tuple(numbers)),)) if numbers else None
