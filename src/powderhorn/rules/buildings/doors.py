"""Doors (2.5), and the end of a building or a boat (7.10)."""

from powderhorn.geometry.plane import at_least
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Destroyed, Worked
from powderhorn.model.orders import Door
from powderhorn.model.scenery import Building, Opening, Section
from powderhorn.model.state import Boat, Figure, State, Unit
from powderhorn.model.table import Layout, Place
from powderhorn.rules.buildings.ruins import surrounded_by_ruins
from powderhorn.rules.jobs import WORK, Hands, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill
from powderhorn.rules.seeing.hiding import markers, reveal, reveal_in_place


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


def check_door(state: State, hands: Hands, job: Door) -> Task:
    """One figure to a door."""
    doors: list[Opening] = []

    def why_not(figure: Figure) -> Refusal | None:
        for door in figure.place.openings:
            if door.hinged and state.layout.stands(door) and all(door.index != other.index for other in doors):
                if state.layout.is_open(door) != job.open:
                    if not job.open and _is_taken(state, door):
                        return Refusal("3.1", "gateway_taken", figure=figure.id)
                    doors.append(door)
                    return None
        return Refusal("2.5", "no_door", figure=figure.id)

    return Hinging(hands.unit, hands.take(job, why_not), doors, job.open)


def check_gateways(tasks: list[Task]) -> None:
    """Nor can anyone end in a gateway that his comrade shuts in the same action."""
    for task in tasks:
        for gate in task.doors if isinstance(task, Hinging) and not task.opened else []:
            if _lies_across(gate, [place for other in tasks for place in other.claims]):
                raise Refusal("3.1", "gateway_taken", figure=task.figures[0].id)


def section_number(building: Building, section: Section) -> int:
    """7.9. It is 0 if the building has only one."""
    return section.number if len(building.sections) > 1 else 0


def lay_in_ruins(play: Play, building: Building, sections: list[Section], rule: str) -> None:
    state = play.state
    state.layout = Layout(state.layout.ruins | {section.index for section in sections}, state.layout.shut)
    play.tell(Destroyed(rule, building.id, 0 if state.layout.destroyed(building) else sections[0].number))


def bring_down(play: Play, building: Building, sections: list[Section], rule: str, shocks: Shocks) -> list[Figure]:
    """Kills and returns every figure in them. One whose base lies across two sections is in both."""
    state = play.state

    def buried(place: Place) -> bool:
        return place.building is building and any(s.box.distance(place.at) < place.radius - 0.001 for s in sections)

    lay_in_ruins(play, building, sections, rule)
    for section in surrounded_by_ruins(state, building):
        lay_in_ruins(play, building, [section], rule)
        sections = [*sections, section]
    for gun in state.guns:
        gun.wrecked = gun.wrecked or buried(gun.place)
    doomed: list[Figure] = []
    for marker in markers(state):
        place = marker.figures[0].place
        if buried(place):  # all that it hides is where it is
            doomed += reveal_in_place(play, marker)
        elif place.building is building:
            reveal(play, marker)
    killed = [figure for figure in state.figures() if figure in doomed or buried(figure.place)]
    kill(play, killed, "wreck", "7.10", shocks)
    return killed


def sink(play: Play, boat: Boat, shocks: Shocks) -> None:
    """5.6: artillery treats a boat as a building."""
    boat.sunk = True
    play.tell(Destroyed("5.6", boat.spec.id, 0))
    for gun in play.state.guns:
        gun.wrecked = gun.wrecked or gun.spec.boat == boat.spec.index
    kill(play, play.state.aboard(boat), "wreck", "7.10", shocks)
