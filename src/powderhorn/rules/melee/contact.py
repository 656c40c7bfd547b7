"""8.1: the paths by which chargers come to grips with the enemy."""

from typing import Final

from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import (
    Point,
    ahead,
    bearing,
    distance,
    nearest_on_segment,
    ring,
    shifted,
    snap,
    toward,
    where_circles_meet,
    within,
)
from powderhorn.geometry.seams import HAIR
from powderhorn.model.scenery import Opening
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.moving.boats import hull
from powderhorn.rules.moving.footing import Footing, scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.movement import route_for
from powderhorn.rules.moving.reach import barred_between, obstacle_between
from powderhorn.rules.moving.routes import Route, standing

_ROUND_A_BASE: Final = 12
_ROUND_A_JAMB: Final = 36
_TRIES: Final = 10  # points that one charger prices before he takes the best so far
_MOST_TRIES: Final = 40  # ...or gives up, if he has found none
_LOOK_FURTHER: Final = 12.0
_ROUNDING: Final = 0.001  # so that rounding leaves two bases touching


class Rush:
    """One charger's part: where he goes, and whether he ends in contact, across an obstacle or through an opening."""

    def __init__(self, figure: Figure, route: Route) -> None:
        self.figure = figure
        self.route = route
        self.contact = False
        self.across = False
        self.through: Opening | None = None
        self.foe: Figure | None = None  # whom he is at grips with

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
        self.short = 0.0  # how far it is from touching the foe's base


class Approach:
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
        self.holders: list[tuple[Opening, Figure]] = []  # the openings at which the target can be fought
        for foe in target.figures:
            for opening in foe.place.openings:
                if self._holds(opening):
                    self.holders.append((opening, foe))
                    self.doorways += self._facing(opening, foe, self._round(opening))
        for enemy in self.ground.enemies:  # 8.1: nobody passes an opening at which any enemy stands
            for opening in enemy.openings:
                self._holds(opening)

    def _holds(self, opening: Opening) -> bool:
        """Notes it as held by one who is at it, unless it is a plain gap or is held already."""
        layout = self.state.layout
        barred = opening.building >= 0 or not layout.is_open(opening) or not opening.admits
        if (
            not barred
            or (opening.level and not opening.is_passage)
            or not layout.stands(opening)
            or opening.index in self.ground.held
        ):
            return False
        self.ground.held.append(opening.index)
        return True

    def _reach(self, opening: Opening) -> float:
        return self.profile.radius + opening.rules.at_opening

    def _round(self, opening: Opening) -> list[Point]:
        """Points that are just at an opening, or right against it."""
        one, other = opening.jambs
        reach, radius = self._reach(opening), self.profile.radius
        points = [p for jamb in (one, other) for p in ring(jamb, reach, _ROUND_A_JAMB, bearing(one, other))]
        points = [p for p in points if opening.distance(p) > reach - _ROUNDING]
        for i in range(9):
            sill = toward(one, other, opening.width * i / 8.0)
            points += [shifted(sill, opening.outward, depth) for depth in (reach, radius, -reach, -radius)]
        return points

    def _facing(self, opening: Opening, foe: Figure, points: list[Point]) -> list[_Post]:
        """Those of the points that are on the side away from the foe who holds the opening."""
        side = -1.0 if ahead(opening.at, opening.outward, foe.place.at) > 0.0 else 1.0
        table = self.state.table
        return [
            _Post(p, opening.level, foe, opening)
            for p in points
            if side * ahead(opening.at, opening.outward, p) > 0.0
            and table.is_at(opening, p, self.profile.radius + HAIR)
        ]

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
                if opening.index in self.ground.held and opening in foe.place.openings and opposed < 0.0:
                    return self._arrive(
                        figure, standing(place.at, place.level), _Post(place.at, place.level, foe, opening)
                    )
            post = _Post(place.at, place.level, foe, None)
            if within(place.gap(foe.place), self.state.book.bases.contact) and self._touches(post):
                return self._arrive(figure, standing(place.at, place.level), post)
        return None

    def _posts(self, figure: Figure) -> list[_Post]:
        """Where he might come to grips, nearest first."""
        start = figure.place.at
        reach = self.profile.move + (0.0 if figure.boat < 0 else hull(self.state, self.state.boats[figure.boat]).depth)
        slack = self.state.book.bases.contact
        posts = self.doorways.copy()
        for opening, holder in self.holders:
            sill = nearest_on_segment(start, opening.jambs[0], opening.jambs[1])
            posts += self._facing(opening, holder, [toward(sill, start, self._reach(opening))])
        for foe in self.target.figures:
            if within(figure.place.gap(foe.place), reach + slack):
                posts += self._beside(foe, start, 0.0, reach) + self._beside(foe, start, slack, reach)
        return sorted(posts, key=lambda post: int((distance(start, post.at) + 1.1 * post.short) * 500.0 + 0.5))

    def _beside(self, foe: Figure, start: Point, short: float, reach: float) -> list[_Post]:
        """Round a foe's base: straight on, evenly round it, and shoulder to shoulder with whoever stands there."""
        at, radius = foe.place.at, self.profile.radius
        apart = foe.place.radius + radius + short
        points = [toward(at, start, apart), *ring(at, apart, _ROUND_A_BASE, bearing(at, start))[1:]]
        for base in self.footing.bases:
            if base.level == foe.place.level and base is not foe.place:
                points += where_circles_meet(at, apart, base.at, base.radius + radius + _ROUNDING)
        posts = [_Post(p, foe.place.level, foe, None) for p in points if distance(start, p) < reach + 0.01]
        for post in posts:
            post.short = short
        return posts

    def _into_contact(self, figure: Figure) -> Rush | None:
        """Base to base, unless stopping within 0.1" of it (1.1) saves him more than that or is all he can do."""
        best: Rush | None = None
        least = 1e9
        tries = 0
        for post in self._posts(figure):
            handicap = 1.1 * post.short
            budget = min(self.profile.move, least - handicap - 0.005)
            if tries >= (_MOST_TRIES if best is None else _TRIES):
                break
            if figure.boat < 0 and not within(distance(figure.place.at, post.at), budget):
                continue
            if not self._has_room(post.at, post.level) or (post.through is None and not self._touches(post)):
                continue
            tries += 1
            route = route_for(self.ground, figure, post.at, post.level, budget)
            if route is not None:
                best, least = self._arrive(figure, route, post), route.cost + handicap
        return best

    def long_way(self, figure: Figure) -> tuple[Route | None, bool]:
        """For a refusal: a way into contact, however dear, and whether there is any room there."""
        self.footing.lift(figure.place)
        posts = [post for post in self._posts(figure) if self._has_room(post.at, post.level)]
        posts = [post for post in posts if post.through is not None or self._touches(post)]
        best: Route | None = None
        for post in posts[:_TRIES]:
            budget = self.profile.move + _LOOK_FURTHER if best is None else best.cost - 0.01
            best = route_for(self.ground, figure, post.at, post.level, budget, rough=True) or best
        return best, bool(posts)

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
            and not barred_between(self.state, post.at, foe.at)
        )

    def _arrive(self, figure: Figure, route: Route, post: _Post) -> Rush:
        rush = Rush(figure, route)
        rush.contact = True
        rush.through = post.through
        rush.foe = post.foe
        foe = post.foe.place.at
        behind = toward(route.end, foe, -0.01)  # one who stands right on an obstacle has not crossed it
        rush.across = post.through is not None or obstacle_between(self.state, behind, foe)
        return rush

    def _as_near_as_may_be(self, figure: Figure) -> Rush:
        """Along the way to the nearest foe, or to the opening that he holds."""
        place, move = figure.place, self.profile.move
        foe = min([other.place for other in self.target.figures], key=place.gap)
        doorways = [] if place.shares_room(foe) else [post.at for post in self.doorways]
        goal = min(
            doorways or [toward(foe.at, place.at, foe.radius + place.radius)], key=lambda p: distance(p, place.at)
        )
        way = route_for(self.ground, figure, goal, place.level, distance(place.at, goal) + move, rough=True)
        path = [place.at, goal] if way is None else way.path
        inches = min(move, path_length(path))
        while inches > 0.2:
            p = snap(point_along(path, inches))
            if self._has_room(p, place.level):
                route = route_for(self.ground, figure, p, place.level, move, rough=True)
                if route is not None:
                    return Rush(figure, route)
            inches -= 0.25
        return Rush(figure, standing(place.at, place.level))
