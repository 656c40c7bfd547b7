"""12.9: the jobs of taking up, dropping and driving an object."""

from dataclasses import dataclass, replace
from typing import Final

from powderhorn.geometry.plane import Point, snap, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Shifted, Step, Worked
from powderhorn.model.goals.things import NamedPlace, ObjectSpec
from powderhorn.model.state import Figure, Item, State, Unit
from powderhorn.model.table import Place
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.places import on_stretch
from powderhorn.rules.jobs import CARRY, WORK, ActionCheck, Job, Task, Wait
from powderhorn.rules.moving.footing import refusal, scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.leaving import take_off, ways_out
from powderhorn.rules.moving.loads import drop_loads, item_of, put_item, take_up
from powderhorn.rules.moving.move import Move
from powderhorn.rules.moving.movement import require_route
from powderhorn.rules.moving.reach import nothing_between
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks

OBJECT_REACH: Final = 2.0
WAGON_RADIUS: Final = 0.5
_NO_WAY: Final = 1e4  # inches: more than any haul, so that a path goes round


def is_beside(state: State, figure: Figure, item: Item) -> bool:
    spot = state.table.place(item.at, item.level, 0.0)
    return within(figure.place.gap(spot), OBJECT_REACH) and nothing_between(state, figure.place, spot)


def wagon_ground(state: State, unit: Unit, starts: list[Point]) -> Ground:
    """It crosses no obstacle and no very difficult going, and it stays out of doors."""
    ground = Ground(state, unit.spec, starts)
    ground.costs = state.book.moving.foot | {"obstacle": _NO_WAY, "very_difficult": _NO_WAY}
    ground.stays_outdoors = True
    return ground


def drive_path(state: State, unit: Unit, item: Item, to: Point) -> tuple[Point, ...]:
    """Raises Refusal."""
    spec = state.scenario.objects[item.kind]
    fault = scenery_fault(state, snap(to), 0, WAGON_RADIUS, True) if state.table.holds(to, 0.0) else "off_table"
    if fault is not None:
        raise refusal(fault, spec.id)
    start, ground = state.table.place(item.at, 0, WAGON_RADIUS), wagon_ground(state, unit, [item.at, to])
    try:
        return require_route(ground, spec.id, start, snap(to), 0, spec.hauled).step(0).path
    except Refusal as refused:
        raise (refused if refused.why == "too_far" else Refusal("12.9", "object_barred", subject=spec.id)) from None


def drives_off(state: State, unit: Unit, item: Item, way: NamedPlace) -> bool:
    start = Place(item.at, 0, WAGON_RADIUS)
    to = on_stretch(state.table, way, item.at, WAGON_RADIUS)
    hauled = state.scenario.objects[item.kind].hauled
    return find_route(wagon_ground(state, unit, [item.at]), start, to, 0, hauled) is not None


def _lying(state: State, spec: ObjectSpec) -> list[Item]:
    return [item for item in state.items if item.kind == spec.index and item.status == "lying"]


def _at_hand(facts: Facts, unit: Unit, spec: ObjectSpec) -> list[Item]:
    return [item for item in _lying(facts.state, spec) if any(facts.is_beside(f, item) for f in unit.figures)]


def _within_reach(action: ActionCheck, spec: ObjectSpec) -> list[Item]:
    """Less those that the action's earlier jobs have."""
    if not _lying(action.state, spec):
        raise Refusal("12.9", "object_gone", subject=spec.id)
    items = _at_hand(action.facts, action.unit, spec)[action.counted.get(spec.id, 0) :]
    if not items:
        raise Refusal("12.9", "object_far", unit=action.unit.id, subject=spec.id, limit=OBJECT_REACH)
    return items


class Taking(Task):
    def __init__(self, unit: Unit, spec: ObjectSpec, loads: list[tuple[Item, list[Figure]]]) -> None:
        super().__init__(WORK, unit, [figure for _item, bearers in loads for figure in bearers])
        self.spec = spec
        self.loads = loads

    def perform(self, play: Play, shocks: Shocks) -> None:
        for item, bearers in self.loads:
            if all(figure in self.unit.figures for figure in bearers) and any(
                item is each for each in play.state.items
            ):
                take_up(play.state, item, bearers)
                play.tell(Worked("12.9", self.unit.id, "take", tuple([f.number for f in bearers]), self.spec.id))


@loosely_typed
@dataclass(frozen=True)
class Take(Job):
    """As many as there are hands for. Each gets so many `bearers`, or else as many as carry it fastest."""

    item: str
    bearers: int | None = None

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        jobs: list[Job] = []
        for spec in facts.state.scenario.objects:
            if spec.carried and _at_hand(facts, unit, spec):
                fastest = sorted(spec.carried, key=lambda pair: -pair[1])
                jobs += [Take(spec.id, bearers if len(fastest) > 1 else None) for bearers, _share in fastest]
        return jobs

    def check(self, action: ActionCheck) -> list[Task]:
        spec = action.state.scenario.object_named(self.item)
        counts = [n for n, _share in sorted(spec.carried, key=lambda pair: -pair[1]) if self.bearers in (None, n)]
        if not spec.carried:
            raise Refusal("12.9", "not_portable", subject=spec.id)
        free = [figure for figure in action.offered() if not figure.load]
        loads: list[tuple[Item, list[Figure]]] = []
        items = _within_reach(action, spec)
        for i, item in enumerate(items):
            near = [figure for figure in free if action.facts.is_beside(figure, item)]
            wanted = [f for f in near if any(action.facts.is_beside(f, other) for other in items[i + 1 :])]
            near = [figure for figure in near if figure not in wanted] + wanted  # who could take another comes last
            for count in [count for count in counts if count <= len(near)][:1]:
                loads.append((item, near[:count]))
                free = [figure for figure in free if figure not in near[:count]]
        if not loads:
            raise Refusal("12.9", "few_bearers", subject=spec.id, count=min(counts or [spec.carried[0][0]]))
        task = Taking(action.unit, spec, loads)
        action.use(task.figures)
        action.count(spec.id, len(loads))
        return [task]


class Dropping(Task):
    def perform(self, play: Play, shocks: Shocks) -> None:
        drop_loads(play, self.survivors())


@loosely_typed
@dataclass(frozen=True)
class Drop(Job):
    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Drop()] if facts.state.items and any(figure.load for figure in unit.figures) else []

    def check(self, action: ActionCheck) -> list[Task]:
        state = action.state
        bearers = action.take(lambda f: None if item_of(state, f) else Refusal("12.9", "not_bearer", figure=f.id))
        return [Dropping(WORK, action.unit, bearers)]


class Driving(Task):
    """It takes no figure's job, so that the unit can march beside it."""

    def __init__(self, unit: Unit, item: Item, path: tuple[Point, ...], way: NamedPlace | None) -> None:
        super().__init__(CARRY, unit, [])
        self.item = item
        self.path = path
        self.way = way

    def steps(self) -> list[Step]:
        return [Step(0, self.path, 0)] if self.path else []

    def perform(self, play: Play, shocks: Shocks) -> None:
        if self.way is not None:
            take_off(play, self.unit, self.item, self.way)
            return
        put_item(play.state, self.item, replace(self.item, at=self.path[-1] if self.path else self.item.at))
        play.tell(Shifted("12.9", self.unit.id, play.state.scenario.objects[self.item.kind].id, self.path))


@loosely_typed
@dataclass(frozen=True)
class Drive(Job):
    """Haul one object to a point; or, with none, off the table. The unit may do nothing else but move."""

    item: str
    to: Point | None = None

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        state = facts.state
        wagons = [spec for spec in state.scenario.objects if spec.hauled and ways_out(state, unit, 0, spec.index)]
        return [Drive(spec.id) for spec in wagons if _at_hand(facts, unit, spec)]

    def check(self, action: ActionCheck) -> list[Task]:
        state, unit = action.state, action.unit
        spec = state.scenario.object_named(self.item)
        if not spec.hauled:
            raise Refusal("12.9", "not_hauled", subject=spec.id)
        if any(
            job is not self and (not isinstance(job, (Move, Wait)) or getattr(job, "throw", None))
            for job in action.jobs
        ):
            raise Refusal("12.9", "only_moves", unit=unit.id)
        refusals: list[Refusal] = []
        for item in _within_reach(action, spec):
            try:
                return [self._driving(action, item)]
            except Refusal as refused:
                refusals.append(refused)
        raise refusals[0]

    def _driving(self, action: ActionCheck, item: Item) -> Task:
        unit, to = action.unit, self.to
        if to is not None:
            return Driving(unit, item, action.facts.drive(unit, item, to), None)
        ways = ways_out(action.state, unit, 0, item.kind)
        way = action.facts.exit_for_item(unit, item, ways) if ways else None
        if way is None:
            raise Refusal("12.9", "object_no_exit", subject=self.item)
        return Driving(unit, item, (), way)
