"""2.5 and 7.4: opening and shutting doors and gates."""

from dataclasses import dataclass

from powderhorn.geometry.plane import at_least
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.scenery import Opening
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Layout, Place
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import WORK, ActionCheck, Job, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks


class Hinging(Task):
    def __init__(self, unit: Unit, figures: list[Figure], doors: list[Opening], opened: bool) -> None:
        super().__init__(WORK, unit, figures)
        self.doors = doors
        self.opened = opened

    def perform(self, play: Play, shocks: Shocks) -> None:
        layout = play.state.layout
        worked = zip(self.figures, self.doors, strict=True)
        moved = frozenset([door.index for figure, door in worked if figure.number not in self.fallen])
        play.state.layout = Layout(layout.ruins, layout.shut - moved if self.opened else layout.shut | moved)
        play.tell(Worked("7.4", self.unit.id, "open" if self.opened else "shut", self.numbers()))


def _is_taken(state: State, gate: Opening) -> bool:
    """3.1: a gate can't be shut on a base."""
    bases = [figure.place for figure in state.figures()] + [gun.place for gun in state.guns if not gun.wrecked]
    return _lies_across(gate, bases)


def _lies_across(gate: Opening, bases: list[Place]) -> bool:
    return gate.building < 0 and any(not at_least(gate.distance(base.at), base.radius) for base in bases)


@loosely_typed
@dataclass(frozen=True)
class Door(Job):
    """Open or shut a door or gate that the figure is at. It takes one figure to a door."""

    open: bool

    @classmethod
    def words(cls) -> dict[str, dict[str, bool]]:
        return {"open": {"open": True}, "shut": {"open": False}}

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        at_one = any(opening.hinged for figure in unit.figures for opening in figure.place.openings)
        return [Door(True), Door(False)] if at_one else []

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        doors: list[Opening] = []

        def why_not(figure: Figure) -> Refusal | None:
            for door in figure.place.openings:
                if door.hinged and state.layout.stands(door) and all(door.index != other.index for other in doors):
                    if state.layout.is_open(door) != self.open:
                        if not self.open and _is_taken(state, door):
                            return Refusal("3.1", "gateway_taken", figure=figure.id)
                        doors.append(door)
                        return None
            return Refusal("2.5", "no_door", figure=figure.id)

        return [Hinging(action.unit, action.take(why_not), doors, self.open)]


def check_gateways(tasks: list[Task]) -> None:
    """Nor can anyone end in a gateway that his comrade shuts in the same action."""
    for task in tasks:
        for gate in task.doors if isinstance(task, Hinging) and not task.opened else []:
            if _lies_across(gate, [place for other in tasks for place in other.claims]):
                raise Refusal("3.1", "gateway_taken", figure=task.figures[0].id)
