"""5.6: boarding a boat, and rowing it. Landing is an ordinary move."""

from dataclasses import dataclass

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, distance, snap, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Moved, Shifted, Step
from powderhorn.model.state import Boat, Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import CARRY, MOVE, ActionCheck, Job, Task
from powderhorn.rules.moving.boats import berth, berths_taken, float_to, free_seats, hull, passes_enemy, side_toward
from powderhorn.rules.moving.footing import relocate, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import boarding
from powderhorn.rules.moving.routes import Route, find_route
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks


def _floating(action: ActionCheck, name: str) -> Boat:
    boat = action.state.boat(name)
    if boat.sunk:
        raise Refusal("5.6", "destroyed", subject=name)
    action.handle(name, "5.6")
    return boat


class Boarding(Task):
    def __init__(self, unit: Unit, figures: list[Figure], boat: Boat, routes: list[Route], seats: list[Point]) -> None:
        super().__init__(MOVE, unit, figures)
        self.boat = boat
        self.routes = routes
        self.lifts = [figure.place for figure in figures]
        self.claims = [Place(seat, 0, unit.spec.profile.radius) for seat in seats[: len(figures)]]
        self.ends = {figure.number: None for figure in figures}

    def steps(self) -> list[Step]:
        return [route.step(figure.number) for figure, route in zip(self.figures, self.routes, strict=True)]

    def perform(self, play: Play, shocks: Shocks) -> None:
        steps: list[Step] = []
        for figure, route, seat in zip(self.figures, self.routes, self.claims, strict=True):
            if figure.number in self.fallen:
                continue
            walk = route.step(figure.number)
            steps.append(Step(figure.number, (*walk.path, seat.at), 0, walk.cost, walk.penalties))
            relocate(play.state, figure, seat.at, 0)
            figure.boat = self.boat.spec.index
        self.unit.in_line = False
        play.tell(Moved("5.6", self.unit.id, "board", tuple(steps)))


@loosely_typed
@dataclass(frozen=True)
class Board(Job):
    boat: str

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Board(boat.spec.id) for boat in facts.boats_near(unit)]

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        unit, boat = action.unit, _floating(action, self.boat)
        profile = unit.spec.profile
        footing = whole_table(state, unit.spec, [])
        seats = [
            p for p in free_seats(state, boat) if not (footing.too_near(p, 0) or footing.crowded(p, 0, profile.radius))
        ]
        if not seats or any(figure.spec.side != unit.spec.side for figure in state.aboard(boat)):
            raise Refusal("5.6", "boat_full", subject=self.boat)
        ground = Ground(state, unit.spec, [figure.place.at for figure in unit.figures])
        ground.hull = side = hull(state, boat)
        routes: list[Route] = []

        def why_not(figure: Figure) -> Refusal | None:
            start = figure.place
            seat = seats[min(len(routes), len(seats) - 1)]
            route = find_route(
                ground, start, side_toward(state, side, seat, start.at), 0, profile.move - boarding(state).inches
            )
            if route is None or figure.boat >= 0 or profile.cavalry:
                return Refusal("5.6", "cannot_board", figure=figure.id, subject=self.boat)
            routes.append(route.paying((boarding(state), *route.penalties)))
            return None

        return [Boarding(unit, action.take(why_not, len(seats), "5.6"), boat, routes, seats)]


class Rowing(Task):
    def __init__(self, unit: Unit, figures: list[Figure], boat: Boat, box: Box) -> None:
        super().__init__(CARRY, unit, figures)
        self.boat = boat
        self.box = box

    def steps(self) -> list[Step]:
        return [Step(0, (self.boat.at, self.box.centre), 0)]

    def can_be_done(self, state: State, hands: int) -> bool:
        return hands >= rowers_needed(state, self.boat)

    def perform(self, play: Play, shocks: Shocks) -> None:
        play.tell(Shifted("5.6", self.unit.id, self.boat.spec.id, (self.boat.at, self.box.centre)))
        float_to(play.state, self.boat, self.box)


def rowers_needed(state: State, boat: Boat) -> int:
    return max(min(boat.spec.kind.rowers, len(state.aboard(boat))), 1)


@loosely_typed
@dataclass(frozen=True)
class Row(Job):
    """Two or more row, or the last one aboard; the rest may do other jobs."""

    boat: str
    to: Point

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        boat = _floating(action, self.boat)
        kind, aboard = boat.spec.kind, state.aboard(boat)
        needed = rowers_needed(state, boat)
        rowers = action.take(
            lambda f: None if f in aboard else Refusal("5.6", "not_aboard", figure=f.id, subject=self.boat),
            needed if action.named is None else -1,
        )
        if len(rowers) < needed:
            raise Refusal("5.6", "few_rowers", subject=self.boat, count=needed)
        inches = distance(boat.at, self.to)
        if not within(inches, kind.move):
            raise Refusal("5.6", "too_far", figure=self.boat, inches=inches, limit=kind.move, penalties=0.0)
        box = berth(state, boat, snap(self.to))
        if box is None:
            raise Refusal("5.6", "aground", subject=self.boat)
        if passes_enemy(state, boat, box):
            raise Refusal("5.3", "rows_past_enemy", subject=self.boat)
        task = Rowing(action.unit, rowers, boat, box)
        task.lifts = [f.place for f in aboard] + [gun.place for gun in state.guns if gun.spec.boat == boat.spec.index]
        task.claims = berths_taken(state, boat, box)
        return [task]
