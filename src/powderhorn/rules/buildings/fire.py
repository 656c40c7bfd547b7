"""Section 9: setting a building alight, and the fire's spread."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point, distance, ring, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import FireSpread, Torched
from powderhorn.model.scenery import Building
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.buildings.collapse import bring_down
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import WORK, ActionCheck, Job, Task
from powderhorn.rules.moving.reach import barred_between
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.reaction.tests import take_tests


def _lit_key(building: Building) -> str:
    """Of the note of who last put a torch to it (12.7)."""
    return f"lit:{building.id}"


class Torching(Task):
    def __init__(self, unit: Unit, figures: list[Figure], building: Building) -> None:
        super().__init__(WORK, unit, figures)
        self.building = building

    def perform(self, play: Play, shocks: Shocks) -> None:
        building = self.building
        added = len(self.survivors())
        play.state.fire[building.index] += added
        play.state.note(_lit_key(building), self.unit.spec.index + 1)
        play.tell(Torched("9.3", self.unit.id, building.id, added, play.state.fire[building.index], building.lights_at))


def distance_to_building(state: State, building: Building, p: Point) -> float:
    """To what still stands of it."""
    return min([s.box.distance(p) for s in building.sections if s.index not in state.layout.ruins])


def _can_lay_torch(state: State, building: Building, place: Place, reach: float) -> bool:
    """5.8: some of it that is near enough is not behind a palisade."""
    at, inches = place.at, reach + place.radius
    if place.building is not None or not state.table.palisade_index.near(at, at, inches):
        return True
    for box in [section.box for section in building.sections if section.index not in state.layout.ruins]:
        walls = [box.nearest(p) for p in [at, *ring(at, inches, 24)]]
        if any(within(distance(at, p), inches) and not barred_between(state, at, p) for p in walls):
            return True
    return False


def cannot_torch(state: State, figure: Figure, building: Building) -> Refusal | None:
    inches, reach = (
        distance_to_building(state, building, figure.place.at) - figure.place.radius,
        building.rules.torch_reach,
    )
    if not within(inches, reach):
        return Refusal("9.1", "torch_too_far", figure=figure.id, subject=building.id, inches=inches, limit=reach)
    if _can_lay_torch(state, building, figure.place, reach):
        return None
    return Refusal("5.8", "out_of_reach", figure=figure.id, subject=building.id)


@loosely_typed
@dataclass(frozen=True)
class Torch(Job):
    building: str

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Torch(building.id) for building in facts.state.table.buildings] if unit.spec.profile.torches else []

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        building = state.scenario.building(self.building)
        if not action.unit.spec.profile.torches:
            raise Refusal("9.1", "no_torches", unit=action.unit.id)
        if state.layout.destroyed(building):
            raise Refusal("7.10", "destroyed", subject=building.id)
        wanted = action.left_of(building.id, building.lights_at - state.fire[building.index])
        if wanted <= 0:  # 9.3: no more markers are placed than it takes to light it
            raise Refusal("9.3", "already_alight", subject=building.id)
        figures = action.take(lambda figure: action.facts.cannot_torch(figure, building), wanted, "9.3")
        action.count(building.id, len(figures))
        return [Torching(action.unit, figures, building)]


def spread_fire(play: Play, building: Building) -> None:
    """9.5"""
    if not (play.state.burning(building) and play.facts.goes_ahead("spread", building.id)):
        return
    fire, die = play.state.fire, play.dice.d6("fire", building.id)
    fire[building.index] += die
    play.tell(FireSpread("9.5", building.id, die, fire[building.index], building.falls_at))
    if fire[building.index] >= building.falls_at:
        shocks = Shocks()
        lit_by = [unit for unit in play.state.units if unit.spec.index + 1 == play.state.noted(_lit_key(building))]
        bring_down(play, building, building.sections, "9.5", shocks, lit_by)
        take_tests(play, shocks)


def spread_fires(play: Play) -> None:
    for building in play.state.table.buildings:
        spread_fire(play, building)


def in_burning_building(state: State, unit: Unit) -> bool:
    return any(f.place.building is not None and state.burning(f.place.building) for f in unit.figures)
