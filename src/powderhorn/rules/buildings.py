"""Doors (2.5), and the end of a building or a boat (7.10)."""

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Destroyed, Worked
from powderhorn.model.orders import Door
from powderhorn.model.scenery import Building, Opening, Section
from powderhorn.model.state import Boat, Figure, State, Unit
from powderhorn.model.table import Layout, Place
from powderhorn.rules.hiding import markers, reveal
from powderhorn.rules.jobs import WORK, Hands, Task
from powderhorn.rules.losses import Shocks, kill
from powderhorn.rules.play import Play


class Hinging(Task):
    def __init__(self, unit: Unit, figures: list[Figure], doors: list[Opening], opened: bool) -> None:
        super().__init__(WORK, unit, figures)
        self.doors = doors
        self.opened = opened

    def perform(self, play: Play, shocks: Shocks) -> None:
        layout = play.state.layout
        moved = frozenset([door.index for door in self.doors])
        play.state.layout = Layout(layout.ruins, layout.shut - moved if self.opened else layout.shut | moved)
        play.tell(Worked("7.4", self.unit.id, "open" if self.opened else "shut", self.numbers()))


def check_door(state: State, hands: Hands, job: Door) -> Task:
    """One figure to a door."""
    doors: list[Opening] = []

    def why_not(figure: Figure) -> Refusal | None:
        for door in figure.place.openings:
            if door.hinged and state.layout.stands(door) and door not in doors:
                if state.layout.is_open(door) != job.open:
                    doors.append(door)
                    return None
        return Refusal("2.5", "no_door", figure=figure.id)

    return Hinging(hands.unit, hands.take(job, why_not), doors, job.open)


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

    for marker in markers(state):
        if marker.figures[0].place.building is building:
            reveal(play, marker)
    lay_in_ruins(play, building, sections, rule)
    for gun in state.guns:
        gun.wrecked = gun.wrecked or buried(gun.place)
    killed = [figure for figure in state.figures() if buried(figure.place)]
    kill(play, killed, "wreck", "7.10", shocks)
    return killed


def sink(play: Play, boat: Boat, shocks: Shocks) -> None:
    """5.6: artillery treats a boat as a building."""
    boat.sunk = True
    play.tell(Destroyed("5.6", boat.spec.id, 0))
    for gun in play.state.guns:
        gun.wrecked = gun.wrecked or gun.spec.boat == boat.spec.index
    kill(play, play.state.aboard(boat), "wreck", "7.10", shocks)
