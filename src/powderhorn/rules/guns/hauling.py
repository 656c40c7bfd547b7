"""10.2: pushing or driving a gun."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point, compass, ring, snap, within
from powderhorn.model.events import Moved, Shifted, Step
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.table import Place
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.guns.serving import movable_gun, take_gunners
from powderhorn.rules.jobs import CARRY, ActionCheck, Job, Task
from powderhorn.rules.moving.footing import refusal, scenery_fault, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import require_route
from powderhorn.rules.moving.routes import Route, standing, straight_route
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks


class Hauling(Task):
    def __init__(self, unit: Unit, figures: list[Figure], gun: Gun, route: Route, facing: float) -> None:
        super().__init__(CARRY, unit, figures)
        self.gun = gun
        self.route = route
        self.facing = facing

    def can_be_done(self, state: State, hands: int) -> bool:
        strong = not self.fallen or within(self.route.cost, haul_allowance(state, self.gun, hands))
        return hands > 0 and strong and not self.gun.wrecked

    def steps(self) -> list[Step]:
        return [self.route.step(0)]

    def perform(self, play: Play, shocks: Shocks) -> None:
        self.gun.place = self.claims[0]
        self.gun.facing = self.facing
        play.tell(Shifted("10.2", self.unit.id, self.gun.spec.id, self.route.step(0).path))
        ground = Ground(play.state, self.unit.spec, [])
        steps: list[Step] = []
        for figure in self.survivors():
            place = self.ends[figure.number]
            if place is not None and place.at != figure.place.at:
                path = [figure.place.at, place.at]
                if straight_route(ground, figure.place, place.at) is None:  # he follows the gun round
                    path = [figure.place.at, *self.route.step(0).path, place.at]
                steps.append(Step(figure.number, tuple(path), place.level))
                figure.place = place
        if steps:
            play.tell(Moved("10.2", self.unit.id, "move", tuple(steps)))


def haul_allowance(state: State, gun: Gun, gunners: int) -> float:
    return state.book.artillery.limbered if gun.limbered else state.book.artillery.push * gunners


@loosely_typed
@dataclass(frozen=True)
class Haul(Job):
    """Push or drive a gun, and turn it. The gunners in contact go with it."""

    gun: str
    to: Point | None = None
    facing: float | None = None

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        gun = movable_gun(state, self.gun)
        unit, start = action.unit, gun.place
        gunners = take_gunners(action, gun, 1, all_hands=True)
        if self.to is not None and not state.table.holds(self.to, 0.0):
            raise refusal("off_table", self.gun)
        to = start.at if self.to is None else snap(self.to)
        route = standing(start.at, start.level)
        if to != start.at:
            fault = scenery_fault(state, to, 0, start.radius, True)
            if fault is not None:
                raise refusal(fault, self.gun)
            ground = Ground(state, unit.spec, [start.at, to])
            ground.stays_outdoors = True
            ground.keep_off += start.radius - unit.spec.profile.radius
            route = require_route(ground, self.gun, start, to, 0, haul_allowance(state, gun, len(gunners)))
        task = Hauling(unit, gunners, gun, route, gun.facing if self.facing is None else compass(self.facing))
        task.lifts = [start] + [figure.place for figure in gunners]
        task.claims = [state.table.place(to, start.level, start.radius)]
        for figure, at in zip(gunners, _posts(state, gun, gunners, task.claims[0]), strict=True):
            place = state.table.place(at, start.level, figure.place.radius)
            task.claims.append(place)
            task.ends[figure.number] = place
        return [task]


def _posts(state: State, gun: Gun, gunners: list[Figure], end: Place) -> list[Point]:
    """Each gunner keeps his post beside the gun, or takes another if that ground won't do."""
    footing = whole_table(state, gunners[0].spec, gunners)
    footing.lift(gun.place)
    footing.bases.append(end)
    dx, dy = end.at[0] - gun.place.at[0], end.at[1] - gun.place.at[1]
    ground = Ground(state, gunners[0].spec, [])
    posts: list[Point] = []
    for figure in gunners:
        kept = (figure.place.at[0] + dx, figure.place.at[1] + dy)
        choices = [snap(p) for p in [kept, *ring(end.at, end.radius + figure.place.radius + 0.01, 16)]]
        free = [p for p in choices if footing.fault(p, end.level, figure.place) is None]
        free = [p for p in free if state.table.building_at(p) is end.building and straight_route(ground, end, p)]
        if not free:
            raise refusal("overlap", figure.id)
        footing.put(free[0], end.level)
        posts.append(free[0])
    return posts
