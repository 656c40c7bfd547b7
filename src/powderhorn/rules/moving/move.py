"""The job of moving (5.1)."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point
from powderhorn.model.errors import Refusal
from powderhorn.model.state import State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import ActionCheck, Job, Task
from powderhorn.rules.shooting.small_arms import check_throw


@loosely_typed
@dataclass(frozen=True)
class Move(Job):
    """A destination for each figure. `line` is the facing of a firing line to form there; `throw` is a target."""

    to: tuple[Point, ...]
    level: int | None = None
    throw: str | None = None
    line: float | None = None

    def check_targets(self, state: State) -> None:
        if self.throw is not None:
            state.unit(self.throw)

    def check(self, action: ActionCheck) -> list[Task]:
        figures = action.offered()
        action.use(figures)
        move = action.facts.move(action.unit, figures, self)
        return [move] if self.throw is None else [*check_throw(action, move.figures, self.throw), move]


def check_entry(facts: Facts, unit: Unit, jobs: tuple[Job, ...]) -> Task:
    """2.6: a reserve enters, all of it, by its first move."""
    job = jobs[0]
    whole = job.figures is None or job.figures == tuple(range(1, unit.spec.size + 1))
    if len(jobs) > 1 or not isinstance(job, Move) or job.throw is not None or not whole:
        raise Refusal("2.6", "must_enter", unit=unit.id)
    return facts.move(unit, [], job)
