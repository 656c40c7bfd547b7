"""10.1 and 10.2: who may work a gun, and reloading, spiking, limbering and hauling it."""

from powderhorn.geometry.plane import Point, compass, ring, snap, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Moved, Shifted, Step, Worked
from powderhorn.model.orders import Haul, Job, Limber, Spike
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.jobs import CARRY, WORK, Hands, Task
from powderhorn.rules.moving.footing import refusal, scenery_fault, whole_table
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import require_route
from powderhorn.rules.moving.reach import in_contact
from powderhorn.rules.moving.routes import Route, standing, straight_route
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.small_arms import can_work


def rule_of(gun: Gun) -> str:
    return "10.2" if gun.spec.kind.artillery else "10.1"


def at_gun(state: State, figure: Figure, gun: Gun) -> bool:
    """In contact with it, and not through a palisade. Anyone in a boat can get at its swivel."""
    if 0 <= figure.boat == gun.spec.boat:
        return True
    return in_contact(state, figure.place, gun.place)


def is_crew(unit: Unit, gun: Gun) -> bool:
    return gun.spec.served_by(unit.spec)


def usable_gun(state: State, name: str) -> Gun:
    gun = state.gun(name)
    if gun.wrecked:
        raise Refusal("7.10", "destroyed", subject=name)
    if gun.spiked:
        raise Refusal("10.1", "spiked", subject=name)
    return gun


def take_at_gun(state: State, hands: Hands, job: Job, gun: Gun, most: int) -> list[Figure]:
    def why_not(figure: Figure) -> Refusal | None:
        if at_gun(state, figure, gun):
            return None
        return Refusal(rule_of(gun), "not_at_gun", figure=figure.id, subject=gun.spec.id)

    return hands.take(job, why_not, most, rule_of(gun))


def take_gunners(state: State, hands: Hands, job: Job, gun: Gun, least: int, all_hands: bool = False) -> list[Figure]:
    """10.2: its own gunners, at least `least` of them in contact. Those not needed stay free, unless named."""
    if not is_crew(hands.unit, gun):
        raise Refusal("10.2", "not_crew", unit=hands.unit.id, subject=gun.spec.id)
    hands.handle(gun.spec.id, "10.2")
    gunners = take_at_gun(state, hands, job, gun, -1 if all_hands or job.figures is not None else least)
    if len(gunners) < least:
        raise Refusal("10.2", "few_gunners", subject=gun.spec.id, count=least)
    return gunners


class Serving(Task):
    """`job` is reload_gun, spike, limber or unlimber."""

    def __init__(self, unit: Unit, figures: list[Figure], gun: Gun, job: str) -> None:
        super().__init__(WORK, unit, figures)
        self.gun = gun
        self.job = job

    def can_be_done(self, state: State, hands: int) -> bool:
        return can_work(state, self.gun, hands) if self.job == "reload_gun" else hands > 0 and not self.gun.wrecked

    def perform(self, play: Play, shocks: Shocks) -> None:
        gun = self.gun
        if self.job == "reload_gun":
            gun.reload -= 1 if gun.spec.kind.artillery else len(self.numbers())
        elif self.job == "spike":
            gun.spiked = True
        else:
            gun.limbered = self.job == "limber"
        play.tell(Worked(rule_of(gun), self.unit.id, self.job, self.numbers(), gun.spec.id))


def check_reload_gun(state: State, hands: Hands, job: Job, name: str) -> Task:
    gun = usable_gun(state, name)
    markers = hands.left_of(name, gun.reload)
    if not markers:
        raise Refusal(rule_of(gun), "gun_loaded", subject=name)
    if gun.limbered:
        raise Refusal("10.2", "limbered", subject=name)
    if gun.spec.kind.artillery:
        return Serving(
            hands.unit, take_gunners(state, hands, job, gun, state.book.artillery.gunners), gun, "reload_gun"
        )
    figures = take_at_gun(state, hands, job, gun, markers)
    hands.count(name, len(figures))
    return Serving(hands.unit, figures, gun, "reload_gun")


def check_spike(state: State, hands: Hands, job: Spike) -> Task:
    gun = usable_gun(state, job.gun)
    return Serving(hands.unit, take_at_gun(state, hands, job, gun, 1 if job.figures is None else -1), gun, "spike")


def _movable_gun(state: State, name: str) -> Gun:
    gun = usable_gun(state, name)
    if not gun.spec.kind.artillery or gun.spec.boat >= 0:
        raise Refusal("10.1", "gun_fixed", subject=name)
    return gun


def check_limber(state: State, hands: Hands, job: Limber) -> Task:
    gun = _movable_gun(state, job.gun)
    if gun.limbered == job.limbered:
        raise Refusal("10.2", "limbered" if gun.limbered else "unlimbered", subject=job.gun)
    return Serving(hands.unit, take_gunners(state, hands, job, gun, 1), gun, "limber" if job.limbered else "unlimber")


class Hauling(Task):
    def __init__(self, unit: Unit, figures: list[Figure], gun: Gun, route: Route, facing: float) -> None:
        super().__init__(CARRY, unit, figures)
        self.gun = gun
        self.route = route
        self.facing = facing

    def can_be_done(self, state: State, hands: int) -> bool:
        strong = not self.fallen or within(self.route.cost, haul_allowance(state, self.gun, hands))
        return hands > 0 and strong and not self.gun.wrecked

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


def check_haul(state: State, hands: Hands, job: Haul) -> Task:
    """The gunners in contact go with it."""
    gun = _movable_gun(state, job.gun)
    unit, start = hands.unit, gun.place
    gunners = take_gunners(state, hands, job, gun, 1, all_hands=True)
    if job.to is not None and not state.table.holds(job.to, 0.0):
        raise refusal("off_table", job.gun)
    to = start.at if job.to is None else snap(job.to)
    route = standing(start.at, start.level)
    if to != start.at:
        fault = scenery_fault(state, to, 0, start.radius, True)
        if fault is not None:
            raise refusal(fault, job.gun)
        ground = Ground(state, unit.spec, [start.at, to])
        ground.stays_outdoors = True
        ground.keep_off += start.radius - unit.spec.profile.radius
        route = require_route(ground, job.gun, start, to, 0, haul_allowance(state, gun, len(gunners)))
    task = Hauling(unit, gunners, gun, route, gun.facing if job.facing is None else compass(job.facing))
    task.lifts = [start] + [figure.place for figure in gunners]
    task.claims = [state.table.place(to, start.level, start.radius)]
    for figure, at in zip(gunners, _posts(state, gun, gunners, task.claims[0]), strict=True):
        place = state.table.place(at, start.level, figure.place.radius)
        task.claims.append(place)
        task.ends[figure.number] = place
    return task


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
