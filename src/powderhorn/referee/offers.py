"""The jobs worth asking the referee about for a unit, for menus, bots and the companion. Each may still be refused."""

from powderhorn.model.state import State, Unit
from powderhorn.referee.orders import JOBS, Haul, Job
from powderhorn.rules.facts import Facts


def chores(facts: Facts, unit: Unit) -> list[Job]:
    """Those that need neither an enemy nor a destination."""
    jobs = [job for kind in JOBS for job in kind.offers(unit, facts)]
    return sorted(jobs, key=lambda job: _rank(facts.state, job)) if facts.state.guns else jobs


def _rank(state: State, job: Job) -> tuple[int, int]:
    """All the jobs at one gun stand together."""
    gun = getattr(job, "gun", None)
    return (JOBS.index(type(job)), 0) if gun is None else (JOBS.index(Haul), state.gun(gun).spec.index)


def attacks_on(facts: Facts, unit: Unit, enemy: Unit) -> list[Job]:
    return [job for kind in JOBS for job in kind.offers_against(unit, enemy, facts)]
