"""8.1: the paths by which chargers come to grips with the enemy."""

from typing import Final

from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import Point, ahead, bearing, distance, right_of, ring, shifted, snap, toward, within
from powderhorn.model.scenery import Opening
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.footing import Footing, scenery_fault
from powderhorn.rules.ground import Ground
from powderhorn.rules.movement import route_for
from powderhorn.rules.routes import Route

_ROUND_A_BASE: Final = 12
_TRIES: Final = 10  # reachable-looking points that one charger prices before he takes the best so far


class Rush:
    """One charger's part: where he goes, and whether he ends in contact, across an obstacle or through an opening."""

    def __init__(self, figure: Figure, route: Route) -> None:
        self.figure = figure
        self.route = route
        self.contact = False
        self.across = False
        self.through: Opening | None = None

    @property
    def hindered(self) -> bool:
        """8.4"""
        return self.across or bool(self.route.penalties)


class _Post:
    """A point from which a figure would be at grips with a foe."""

    def __init__(self, at: Point, level: int, foe: Figure, through: Opening | None) -> None:
        self.at = snap(at)
        self.level = level
        self.foe = foe
        self.through = through


class Onset:
    """Finds each charger his cheapest path into contact, in number order."""

    def __init__(self, state: State, unit: Unit, chargers: list[Figure], target: Unit) -> None:
        self.state = state
        self.target = target
        self.profile = unit.spec.profile
        starts = [figure.place.at for figure in chargers]
        self.ground = Ground(state, unit.spec, starts, charging=True)
        reach = self.profile.move + max([distance(starts[0], p) for p in starts]) + 8.0
        self.footing = Footing(state, unit.spec, starts[0], reach, [])
        self.doorways: list[_Post] = []
        for foe in target.figures:
            for opening in foe.place.openings:
                barred = opening.building >= 0 or not state.layout.is_open(opening) or not opening.admits
                if barred and opening.level == 0 and state.layout.stands(opening) and opening not in self.ground.held:
                    self.ground.held.append(opening)
                    self.doorways += self._facing(opening, foe)

    def _facing(self, opening: Opening, foe: Figure) -> list[_Post]:
        """Points at an opening, on the side away from the foe who holds it."""
        radius = self.profile.radius
        side = -1.0 if ahead(opening.at, opening.outward, foe.place.at) > 0.0 else 1.0
        reach = radius + opening.rules.at_opening
        posts: list[_Post] = []
        for depth in (reach, radius):
            for i in range(-8, 9):
                along = (opening.width / 2.0 + reach) * i / 8.0
                p = shifted(shifted(opening.at, opening.outward, side * depth), right_of(opening.outward), along)
                if opening.distance(p) <= reach + 1e-6:
                    posts.append(_Post(p, 0, foe, opening))
        return posts

    def rush(self, figure: Figure) -> Rush:
        self.footing.lift(figure.place)
        rush = self._at_grips(figure) or self._into_contact(figure) or self._as_near_as_may_be(figure)
        self.footing.put(rush.route.end, rush.route.level)
        return rush

    def _at_grips(self, figure: Figure) -> Rush | None:
        """He need not move at all."""
        place = figure.place
        for foe in self.target.figures:
            for opening in place.openings:
                opposed = ahead(opening.at, opening.outward, place.at) * ahead(
                    opening.at, opening.outward, foe.place.at
                )
                if opening in self.ground.held and opening in foe.place.openings and opposed < 0.0:
                    return self._arrive(figure, Route([place.at], 0, ()), _Post(place.at, 0, foe, opening))
            post = _Post(place.at, place.level, foe, None)
            if within(place.gap(foe.place), self.state.book.bases.contact) and self._touches(post):
                return self._arrive(figure, Route([place.at], place.level, ()), post)
        return None

    def _into_contact(self, figure: Figure) -> Rush | None:
        start = figure.place.at
        slack = self.state.book.bases.contact
        budget = self.profile.move + slack
        posts = self.doorways.copy()
        for foe in self.target.figures:
            at, touch = foe.place.at, foe.place.radius + self.profile.radius
            if within(distance(start, at) - touch, budget + (8.0 if figure.boat >= 0 else 0.0)):
                circle = ring(at, touch, _ROUND_A_BASE, bearing(at, start))[1:]
                posts += [_Post(p, foe.place.level, foe, None) for p in [toward(at, start, touch), *circle]]
        posts.sort(key=lambda post: int(distance(start, post.at) * 1000.0 + 0.5))
        best: Rush | None = None
        tries = 0
        for post in posts:
            if tries == _TRIES or (figure.boat < 0 and not within(distance(start, post.at), budget)):
                break
            if not self._has_room(post.at, post.level) or (post.through is None and not self._touches(post)):
                continue
            tries += 1
            route = route_for(self.ground, figure, post.at, post.level, budget)
            if route is not None and not within(route.cost, self.profile.move):  # contact is within 0.1"
                short = snap(point_along(route.path, route.length - (route.cost - self.profile.move)))
                fits = post.through is None and self._has_room(short, post.level)
                route = Route([*route.path[:-1], short], route.level, route.penalties) if fits else None
            if route is not None:
                best = self._arrive(figure, route, post)
                budget = route.cost - 0.005
        return best

    def _has_room(self, at: Point, level: int) -> bool:
        radius = self.profile.radius
        if self.footing.crowded(at, level, radius):
            return False
        return scenery_fault(self.state, at, level, radius, self.profile.cavalry) is None

    def _touches(self, post: _Post) -> bool:
        """No wall or floor lies between."""
        foe = post.foe.place
        return (
            post.level == foe.level
            and self.state.table.building_at(post.at) is foe.building
            and ("impassable" not in self._between(post.at, foe.at))
        )

    def _between(self, a: Point, b: Point) -> list[str]:
        lines = [piece for piece in self.state.table.piece_index.near(a, b) if piece.area is None]
        return [
            piece.going
            for piece in lines
            for inches in piece.outline.crossings(a, b)
            if piece.gate_at(toward(a, b, inches)) is None
        ]

    def _arrive(self, figure: Figure, route: Route, post: _Post) -> Rush:
        rush = Rush(figure, route)
        rush.contact = True
        rush.through = post.through
        rush.across = post.through is not None or "obstacle" in self._between(route.end, post.foe.place.at)
        return rush

    def _as_near_as_may_be(self, figure: Figure) -> Rush:
        place, move = figure.place, self.profile.move
        foe = min([other.place for other in self.target.figures], key=place.gap)
        goal = min([post.at for post in self.doorways] or [foe.at], key=lambda p: distance(p, place.at))
        inches = min(move, distance(place.at, goal))
        while inches > 0.2:
            p = snap(toward(place.at, goal, inches))
            if self._has_room(p, place.level):
                route = route_for(self.ground, figure, p, place.level, move, rough=True)
                if route is not None:
                    return Rush(figure, route)
            inches -= 0.5
        return Rush(figure, Route([place.at], place.level, ()))
