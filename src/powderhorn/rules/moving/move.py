"""The jobs of moving (5.1) and of leaving the table (5.7)."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import MOVE, ActionCheck, Job, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.small_arms import check_throw
from powderhorn.rules.winning import exit_edges, note_exit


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


class Leaving(Task):
    def __init__(self, unit: Unit, figures: list[Figure], edges: list[str]) -> None:
        super().__init__(MOVE, unit, figures)
        self.edges = edges
        self.ends = {figure.number: None for figure in figures}

    def perform(self, play: Play, shocks: Shocks) -> None:
        unit = self.unit
        for figure, edge in zip(self.figures, self.edges, strict=True):
            if figure in unit.figures:
                unit.figures.remove(figure)
                unit.left = (*unit.left, figure.number)
                note_exit(play.state, unit.spec.side, edge)
        unit.in_line = False
        play.tell(Worked("5.7", unit.id, "leave", self.numbers()))


@loosely_typed
@dataclass(frozen=True)
class Leave(Job):
    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Leave()] if exit_edges(facts.state.scenario.sides[unit.spec.side]) else []

    def check(self, action: ActionCheck) -> list[Task]:
        unit = action.unit
        named = exit_edges(action.state.scenario.sides[unit.spec.side])
        if not named:
            raise Refusal("5.7", "no_exit", unit=unit.id)
        edges: list[str] = []

        def why_not(figure: Figure) -> Refusal | None:
            edge = action.facts.exit_of(figure, named)
            if edge is None:
                return Refusal("5.7", "edge_too_far", figure=figure.id, edge=named[0])
            edges.append(edge)
            return None

        return [Leaving(unit, action.take(why_not), edges)]
