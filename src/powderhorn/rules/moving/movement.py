"""Section 5: the paths of the moves that a player orders, of entering (2.6) and of leaving the table (5.7)."""

from typing import Final

from powderhorn.geometry.paths import NUDGE
from powderhorn.geometry.plane import Point, compass, distance, snap, within
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Moved, Penalty, Step
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import Figure, State, Unit, is_among
from powderhorn.model.table import Place
from powderhorn.rules.goals.choosing import show_choice
from powderhorn.rules.goals.places import entry_point, named_way_in, on_stretch, way_in
from powderhorn.rules.jobs import MOVE, Task
from powderhorn.rules.moving.boats import hull, open_water, side_toward
from powderhorn.rules.moving.footing import Footing, field, refusal, relocate, scenery_fault, too_near
from powderhorn.rules.moving.formation import check_cohesion, check_firing_line
from powderhorn.rules.moving.ground import Ground, is_slow_ground
from powderhorn.rules.moving.move import Move
from powderhorn.rules.moving.reach import barred_between
from powderhorn.rules.moving.routes import Route, find_route, standing, straight_route
from powderhorn.rules.needs import enough_for_a_line
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks

_LOOK_FURTHER: Final = 12.0  # past a refused move's allowance, to say how far it really is
_JUST_ACROSS: Final = 0.25  # the sideways slack in "just across" (5.2)


def start_of(ground: Ground, figure: Figure, to: Point) -> Place:
    """Where a figure's path starts: where he stands, or where he steps over his boat's side (5.6)."""
    ground.hull = None if figure.boat < 0 else hull(ground.state, ground.state.boats[figure.boat])
    if ground.hull is None:
        return figure.place
    return Place(side_toward(ground.state, ground.hull, figure.place.at, to), 0, figure.place.radius)


def boarding(state: State) -> Penalty:
    return Penalty("boat", state.book.moving.boarding, "5.6")


def route_for(
    ground: Ground, figure: Figure, to: Point, level: int, budget: float, rough: bool = False
) -> Route | None:
    start = start_of(ground, figure, to)
    if figure.boat < 0:
        return find_route(ground, start, to, level, budget, rough)
    route = find_route(ground, start, to, level, budget - boarding(ground.state).inches, rough)
    return None if route is None else route.paying((boarding(ground.state), *route.penalties))


def require_route(ground: Ground, name: str, start: Place, to: Point, level: int, allowance: float) -> Route:
    route = find_route(ground, start, to, level, allowance)
    if route is None:
        raise _no_route(ground, name, start, to, level, allowance, 0.0)
    return route


def _no_route(ground: Ground, name: str, start: Place, to: Point, level: int, move: float, paid: float) -> Refusal:
    route = find_route(ground, start, to, level, distance(start.at, to) + _LOOK_FURTHER, rough=True)
    if route is None:
        straight_route(ground, start, to)  # to learn what bars the plain way
        return Refusal(ground.barred_by, "no_way", figure=name)
    rule = route.penalties[-1].rule if route.penalties and within(route.length, move) else "5.1"
    penalties = route.cost - route.length + paid
    return Refusal(rule, "too_far", figure=name, inches=route.cost + paid, limit=move, penalties=penalties)


def least_step(ground: Ground, figure: Figure, to: Point) -> Route | None:
    """5.2: from contact with an obstacle, an opening or slow ground, a whole move always gets just across or in."""
    state, start = ground.state, figure.place
    route = straight_route(ground, start, to) if figure.boat < 0 else None
    if route is None:
        return None
    crossed = len([penalty for penalty in route.penalties if not is_slow_ground(penalty.cause)])
    slowed = crossed < len(route.penalties)
    across = crossed == 1 and _just_across(state, start, route)
    into = (crossed == 0 or (crossed == 1 and slowed)) and _just_into(state, start, route)
    if not (across or into):
        return None
    return route.paying((Penalty("least_step", figure.move - route.length, "5.2"),))


def _just_across(state: State, start: Place, route: Route) -> bool:
    reach = start.radius + state.book.bases.contact
    pieces = state.table.piece_index.near(start.at, start.at, reach + 0.01)
    gaps = [max(o.distance(start.at), o.distance(route.end)) for o in start.openings]
    gaps += [
        max(p.outline.distance(start.at), p.outline.distance(route.end))
        for p in pieces
        if p.going == "obstacle" and not p.joins
    ]
    return within(route.length, 2.0 * reach + _JUST_ACROSS) and any(within(gap, reach) for gap in gaps)


def _just_into(state: State, start: Place, route: Route) -> bool:
    reach = start.radius + state.book.bases.contact
    pieces = state.table.piece_index.near(start.at, start.at, reach + 0.01)
    gaps = [piece.distance(start.at) for piece in pieces if is_slow_ground(piece.going)]
    return any(within(gap, reach) and within(route.length, gap + state.book.moving.least_step) for gap in gaps)


class Moving(Task):
    def __init__(self, unit: Unit, figures: list[Figure], routes: list[Route], line: float | None) -> None:
        super().__init__(MOVE, unit, figures)
        self.routes = routes
        self.line = line

    def steps(self) -> list[Step]:
        return [route.step(figure.number) for figure, route in zip(self.figures, self.routes, strict=True)]

    def perform(self, play: Play, shocks: Shocks) -> None:
        unit = self.unit
        entering = unit.status == "arriving"
        if entering:
            show_choice(play, named_way_in(play.state, unit))
        steps = []
        for i, figure in enumerate(self.figures):
            route, place = self.routes[i], self.claims[i]
            if entering:
                field(play.state, unit.spec, figure.number, route.end, route.level)
            elif is_among(figure, unit.figures) and place is not figure.place:
                figure.place, figure.boat = place, -1
            else:
                continue
            steps.append(route.step(figure.number))
        unit.in_line = self.line is not None and enough_for_a_line(play.state.book, len(unit.figures))
        unit.facing = compass(self.line or 0.0)
        rule, how = ("2.6", "enter") if entering else ("5.5", "line") if unit.in_line else ("5.1", "move")
        play.tell(Moved(rule, unit.id, how, tuple(steps)))


def entrants(state: State, unit: Unit, to: list[Point]) -> list[Figure]:
    """A reserve's figures, each at the point of its way in that is nearest to where he is going."""
    way, radius = way_in(state, unit), unit.spec.profile.radius
    starts = [entry_point(state, way, p) for p in to]
    places = [Place(p, 0, radius) if way.edge else state.table.place(snap(p), 0, radius) for p in starts]
    return [Figure(unit.spec, i + 1, place, 0) for i, place in enumerate(places)]


def check_paths(state: State, unit: Unit, figures: list[Figure], job: Move) -> Moving:
    if unit.status == "arriving":
        if len(job.to) != unit.spec.size:
            raise Refusal("2.5", "wrong_count", count=unit.spec.size, given=len(job.to))
        figures = entrants(state, unit, list(job.to))
    if len(job.to) != len(figures):
        raise Refusal("2.5", "wrong_count", count=len(figures), given=len(job.to))
    if job.level is not None and job.level < 0:
        raise InputError("level", str(job.level), [])
    profile = unit.spec.profile
    starts = [figure.place.at for figure in figures]
    ground = Ground(state, unit.spec, starts)
    task = Moving(unit, figures, [], job.line)
    floor, goals = job.level, job.to
    for i, figure in enumerate(figures):
        wanted: Point = goals[i]
        start = figure.place
        if not state.table.holds(wanted, 0.0):
            raise refusal("off_table", figure.id)
        to = snap(wanted)
        indoors = start.building is not None and start.building is state.table.building_at(to)
        level = floor if floor is not None else start.level if indoors else 0
        if to == start.at and level == start.level and unit.figures:
            route, place = standing(to, level), start
        else:
            fault = scenery_fault(state, to, level, profile.radius, profile.cavalry)
            if fault is not None or too_near(state, ground.enemies, profile.radius, to, level, start):
                raise refusal(fault or "near_enemy", figure.id)
            route, place = _walk(ground, figure, to, level), state.table.place(to, level, profile.radius)
        task.routes.append(route)
        task.lifts.append(start)
        task.claims.append(place)
        if place is not start:
            task.ends[figure.number] = place
    return task


def _walk(ground: Ground, figure: Figure, to: Point, level: int) -> Route:
    move = figure.move
    route = route_for(ground, figure, to, level, move)
    if route is None and level == figure.place.level:
        route = least_step(ground, figure, to)
    if route is None:
        paid = 0.0 if figure.boat < 0 else boarding(ground.state).inches
        raise _no_route(ground, figure.id, start_of(ground, figure, to), to, level, move, paid)
    return route


def check_arrivals(state: State, unit: Unit, tasks: list[Task]) -> None:
    """What no one job can tell: that bases end apart (5.3), the unit together (5.4), and a line straight (5.5)."""
    claims = [place for task in tasks for place in task.claims]
    if not claims:
        return
    spread = 0.0
    for place in claims:
        spread = max(spread, claims[0].gap(place))
    footing = Footing(state, unit.spec, claims[0].at, spread + 3.0, [])
    ends = tasks[0].ends
    for task in tasks:
        ends = ends if task is tasks[0] else {**ends, **task.ends}
        for place in task.lifts:
            footing.lift(place)
    for task in tasks:
        for i, place in enumerate(task.claims):
            if footing.crowded(place.at, place.level, place.radius):
                raise refusal("overlap", task.figures[min(i, len(task.figures) - 1)].id)
            footing.bases.append(place)
    ashore = [figure for figure in unit.figures if figure.boat < 0]
    before = [figure.place for figure in ashore if ends.get(figure.number, figure.place) is not None]
    after = [figure.place for figure in ashore if figure.number not in ends]
    after += [place for place in ends.values() if place is not None]
    check_cohesion(state, unit.spec, before, after)
    for task in tasks:
        if isinstance(task, Moving) and task.line is not None:
            slowed = any(is_slow_ground(penalty.cause) for route in task.routes for penalty in route.penalties)
            if slowed or len(after) < len(unit.figures):
                raise Refusal("5.5", "line_ground", unit=unit.id)
            check_firing_line(state, unit, after, task.line)


def reaches_edge(ground: Ground, figure: Figure, way: NamedPlace) -> bool:
    state, start, edge = ground.state, figure.place, way.edge
    nearest = on_stretch(state.table, way, start.at, start.radius)
    if figure.boat >= 0 and within(distance(start.at, nearest), state.boats[figure.boat].spec.kind.move):
        if open_water(state, start.at, nearest) and not barred_between(state, nearest, _past(state, edge, nearest)):
            return True
    move = figure.move
    for aside in (0.0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75):
        to = on_stretch(state.table, way, (start.at[0] + aside * move, start.at[1] + aside * move), start.radius)
        if state.table.holds(to, start.radius) and route_for(ground, figure, to, 0, move) is not None:
            if straight_route(Ground(state, figure.spec, []), Place(to, 0, start.radius), _past(state, edge, to)):
                return True
            if ground.hull is not None and open_water(state, to, state.table.on_edge(edge, to)):
                return not barred_between(state, to, _past(state, edge, to))
    return False


def _past(state: State, edge: str, p: Point) -> Point:
    """Just off the table, beyond whatever stands on the edge."""
    return state.table.on_edge(edge, p, -NUDGE)


def go(state: State, figure: Figure, route: Route) -> None:
    if route.end != figure.place.at:
        figure.boat = -1
    relocate(state, figure, route.end, route.level)
