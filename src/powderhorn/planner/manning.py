"""The orders behind a player's buttons for windows, floors and walls. A plan is given only if it does what they say."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from powderhorn.geometry.plane import Point, distance, middle, snap, toward, within
from powderhorn.model.scenery import Building, Piece
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.planner.advance import slots_round, standing_room
from powderhorn.planner.march import Jobs, Slot, footing_for, march, match
from powderhorn.planner.posts import slots_along, slots_at_openings
from powderhorn.planner.promises import places_after
from powderhorn.rules.moving.footing import Footing
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import route_for
from powderhorn.rules.moving.routes import short_way
from powderhorn.rules.seeing.sight import is_beyond

_TRIES: Final = 8  # the nearest slots to which a figure's way is measured
_PER_FLOOR: Final = 3.0  # inches that a floor counts for in telling which are nearest
_HEADWAY: Final = 0.5  # inches nearer, all told, that are worth an action
_AT_A_WALL: Final = 0.25
_CROWDING: Final = 2.5
_NO_WAY: Final = 1000.0


class Post:
    """Where a unit is asked to be. Those of its figures that are in `building` stay in it."""

    def __init__(self, state: State, unit: Unit, building: Building | None) -> None:
        self.state = state
        self.unit = unit
        self.building = building

    def merit(self, place: Place) -> int:
        """0 for a place that is not at the post, and more for a better one."""
        raise NotImplementedError

    def slots(self) -> list[Slot]:
        """The best first."""
        raise NotImplementedError

    def rest(self) -> Slot | None:
        """Round which those gather who are outside and get no slot."""
        building = self.building
        return None if building is None else standing_room(self.state, self.unit, building.box.centre, 0)

    def movers(self) -> list[Figure]:
        return self.unit.figures


class Floor(Post):
    """One floor up or down."""

    def __init__(self, state: State, unit: Unit, building: Building, up: bool) -> None:
        super().__init__(state, unit, building)
        levels = [figure.place.level if figure.place.building is building else 0 for figure in unit.figures]
        self.up = up
        self.level = min(levels) + 1 if up else max(levels) - 1
        self.exists = 0 <= self.level < building.levels

    def merit(self, place: Place) -> int:
        there = place.level >= self.level if self.up else place.level <= self.level
        return int(there and (place.building is self.building or not self.up))

    def movers(self) -> list[Figure]:
        assert self.building is not None
        stairs = self.building.only_stairs
        return [f for f in self.unit.figures if not self.merit(f.place) or _is_in_the_way(f.place, stairs, self.level)]

    def slots(self) -> list[Slot]:
        building, movers = self.building, self.movers()
        assert building is not None
        own = [figure.place.at for figure in movers if figure.place.building is building]
        centre = building.only_stairs or (middle(own) if own else building.box.centre)
        return _floor_space(self, centre, self.level, own if building.only_stairs is None else [])


class Indoors(Post):
    def merit(self, place: Place) -> int:
        return int(place.building is self.building)

    def movers(self) -> list[Figure]:
        way_in = self._way_in()
        return [f for f in self.unit.figures if not self.merit(f.place) or _is_in_the_way(f.place, way_in, 0)]

    def slots(self) -> list[Slot]:
        way_in = self._way_in()
        return [] if way_in is None else _floor_space(self, way_in, 0, [])

    def _way_in(self) -> Point | None:
        """The nearest to those who are outside."""
        assert self.building is not None
        outside = [figure.place.at for figure in self.unit.figures if not self.merit(figure.place)]
        ways = [opening.at for opening in self.building.openings if opening.admits]
        return min(ways, key=lambda at: distance(at, middle(outside))) if ways and outside else None


class Windows(Post):
    """At open doors too. Those that face the threat are better."""

    def __init__(self, state: State, unit: Unit, building: Building, threat: Point) -> None:
        super().__init__(state, unit, building)
        self.threat = threat

    def merit(self, place: Place) -> int:
        layout, best = self.state.layout, 0
        for opening in place.openings if place.building is self.building else []:
            if layout.stands(opening) and layout.is_open(opening):
                best = max(best, 2 if is_beyond(opening, self.threat) else 1)
        return best

    def slots(self) -> list[Slot]:
        """On the floors that the unit is on."""
        state, unit, building = self.state, self.unit, self.building
        assert building is not None
        levels = sorted({figure.place.level for figure in unit.figures})
        found = [slot for level in levels for slot in slots_at_openings(state, unit, building, level, self.threat)[0]]
        merits = {slot: self.merit(_place(self, slot)) for slot in found}
        return sorted([slot for slot in found if merits[slot]], key=lambda slot: -merits[slot])


class Wall(Post):
    """Along a fence or a wall, or at a palisade's loopholes, on the side of the point `behind`."""

    def __init__(self, state: State, unit: Unit, piece: Piece, behind: Point) -> None:
        super().__init__(state, unit, None)
        self.piece = piece
        self.behind = behind

    def merit(self, place: Place) -> int:
        loopholes = [opening for opening in self.piece.openings if opening.kind == "loophole"]
        if loopholes:
            return int(any(opening in loopholes for opening in place.openings))
        return int(place.building is None and within(self.piece.distance(place.at), place.radius + _AT_A_WALL))

    def slots(self) -> list[Slot]:
        near = self.piece.outline.nearest(self.behind)
        found = slots_along(self.unit, self.piece, near, self.behind)[: 2 * len(self.unit.figures)]
        return [slot for slot in found if self.merit(_place(self, slot))]

    def rest(self) -> Slot | None:
        near = self.piece.outline.nearest(self.behind)
        return standing_room(self.state, self.unit, toward(near, self.behind, 4.0 * self.unit.spec.profile.radius), 0)


@dataclass(frozen=True)
class Manning:
    """With no `jobs`, nothing can be gained. Unless it `arrives`, they only bring the unit nearer."""

    jobs: Jobs | None
    arrives: bool
    count: int  # of the figures that are at the post afterwards
    has_room: bool


def building_of(unit: Unit) -> Building | None:
    """The one that most of its figures are in, if any are."""
    inside = [figure.place.building for figure in unit.figures if figure.place.building is not None]
    counts = Counter([building.index for building in inside])
    return max(inside, key=lambda building: counts[building.index]) if inside else None


def man(post: Post) -> Manning:
    state, unit, movers = post.state, post.unit, post.movers()
    before = [post.merit(figure.place) for figure in unit.figures]
    count = len([merit for merit in before if merit])
    slots = _free(post, movers, post.slots()) if movers else []
    reached = _within_reach(post, movers, slots)
    best: Manning | None = None
    best_merit = sum(before)
    most = sum([post.merit(_place(post, reached[f.number]) if f.number in reached else f.place) for f in unit.figures])
    bounds = [_with_the_rest(post, movers, slots, reached), reached] if reached else []
    for bound, singly in [(bound, singly) for bound in bounds for singly in (True, False)]:
        if best_merit >= most:
            break
        jobs = _march(post, bound, singly)
        merits = [post.merit(place) for place in places_after(state, unit, jobs or ())]
        after = len([merit for merit in merits if merit])
        if jobs is not None and sum(merits) > best_merit and after >= count:
            best, best_merit = Manning(jobs, True, after, True), sum(merits)
    if best is not None:
        return best
    idle = [figure for figure in movers if not post.merit(figure.place)]
    empty = _free(post, idle, slots) if idle else []
    return Manning(_nearer(post, idle, empty) if empty else None, False, count, bool(empty))


def _is_in_the_way(place: Place, passage: Point | None, level: int) -> bool:
    """So that he may have to make room for those who come through it."""
    return passage is not None and place.level == level and distance(place.at, passage) < _CROWDING


def _place(post: Post, slot: Slot) -> Place:
    return post.state.table.place(snap(slot[0]), slot[1], post.unit.spec.profile.radius)


def _floor_space(post: Post, centre: Point, level: int, first: list[Point]) -> list[Slot]:
    state, unit = post.state, post.unit
    assert post.building is not None
    inside = snap(post.building.box.nearest(centre, unit.spec.profile.radius + 0.01))
    footing = footing_for(state, unit, post.movers(), inside)
    for at in first:
        footing.put(at, level)
    return [(at, level) for at in first] + slots_round(state, unit, footing, (inside, level), 2 * len(unit.figures))


def _free(post: Post, lifted: list[Figure], wanted: list[Slot]) -> list[Slot]:
    """Those where a base can stand, clear of each other."""
    if not wanted:
        return []
    reach = max([distance(at, wanted[0][0]) for at, _level in wanted]) + 2.0
    footing = Footing(post.state, post.unit.spec, wanted[0][0], reach, lifted)
    free: list[Slot] = []
    for at, level in wanted:
        if footing.fault(snap(at), level) is None:
            free.append((snap(at), level))
            footing.put(snap(at), level)
    return free


def _within_reach(post: Post, movers: list[Figure], slots: list[Slot]) -> dict[int, Slot]:
    """By a figure's number, a slot that he reaches in one move. As many slots are filled as can be, the first first."""
    ground = Ground(post.state, post.unit.spec, [figure.place.at for figure in movers])
    takers: dict[Slot, list[tuple[float, int]]] = {slot: [] for slot in slots}
    for figure in movers:
        start = figure.place
        near = sorted([(distance(start.at, at) + _PER_FLOOR * abs(up - start.level), (at, up)) for at, up in slots])
        for _inches, slot in near[:_TRIES]:
            route = route_for(ground, figure, slot[0], slot[1], figure.move, rough=True)
            if route is not None:
                takers[slot].append((route.cost, figure.number))
    given: dict[int, Slot] = {}
    for slot in slots:
        _fill(slot, takers, given, set())
    return given


def _fill(slot: Slot, takers: dict[Slot, list[tuple[float, int]]], given: dict[int, Slot], asked: set[int]) -> bool:
    """With the nearest figure who is free, or else with one whose own slot another can take."""
    numbers = [number for _cost, number in sorted(takers[slot])]
    for number in sorted(numbers, key=lambda each: each in given):
        if number not in asked:
            asked.add(number)
            if number not in given or _fill(given[number], takers, given, asked):
                given[number] = slot
                return True
    return False


def _with_the_rest(post: Post, movers: list[Figure], slots: list[Slot], reached: dict[int, Slot]) -> dict[int, Slot]:
    """The others make for the slots that are left, and then for room near by."""
    state, unit = post.state, post.unit
    others = [figure for figure in movers if figure.number not in reached and not post.merit(figure.place)]
    spare = [slot for slot in slots if slot not in reached.values()][: len(others)]
    rest = post.rest()
    if rest is not None and len(spare) < len(others):
        footing = footing_for(state, unit, others, rest[0])
        for at, level in [*reached.values(), *spare]:
            footing.put(at, level)
        spare += slots_round(state, unit, footing, rest, len(others) - len(spare))
    return reached | (_matched(others, spare) if spare else {})


def _matched(figures: list[Figure], slots: list[Slot]) -> dict[int, Slot]:
    return {figure.number: slot for figure, slot in zip(figures, match(figures, slots), strict=True)}


def _march(post: Post, bound: dict[int, Slot], singly: bool) -> Jobs | None:
    """Whoever would end outside the building, or leave the post, is left where he stands."""
    state, unit = post.state, post.unit
    figures = [figure for figure in unit.figures if figure.number in bound]
    while figures:
        jobs = march(state, unit, figures, [bound[figure.number] for figure in figures], singly)
        if jobs is None:
            return None
        ends = zip(unit.figures, places_after(state, unit, jobs), strict=True)
        astray = [figure.number for figure, end in ends if _strays(post, figure.place, end)]
        if not astray:
            return jobs
        figures = [figure for figure in figures if figure.number not in astray]
    return None


def _strays(post: Post, start: Place, end: Place) -> bool:
    goes_out = post.building is not None and start.building is post.building and end.building is not post.building
    return goes_out or (post.merit(start) > 0 and not post.merit(end))


def _nearer(post: Post, idle: list[Figure], slots: list[Slot]) -> Jobs | None:
    state, unit = post.state, post.unit
    bound = _matched(idle, slots[: len(idle)])
    jobs = _march(post, bound, True) or _march(post, bound, False)
    if jobs is None:
        return None
    ground, gain = Ground(state, unit.spec, []), 0.0
    for figure, end in zip(unit.figures, places_after(state, unit, jobs), strict=True):
        if figure.number in bound:
            gain += _cost(ground, figure.place, bound[figure.number]) - _cost(ground, end, bound[figure.number])
    return jobs if gain >= _HEADWAY else None


def _cost(ground: Ground, start: Place, slot: Slot) -> float:
    route = short_way(ground, start, slot[0], slot[1])
    return _NO_WAY if route is None else route.cost
