"""The spots that a unit could move to, and what each is worth to it."""

from typing import Final

from powderhorn.bots.mission import Mission
from powderhorn.bots.whereabouts import fighters, nearest, palisade_between, threat_to, weapon_reach
from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import (
    Point,
    ahead,
    bearing,
    direction,
    distance,
    distance_to_segment,
    heading,
    is_near,
    middle,
    nearest_on_segment,
    right_of,
    shifted,
    snap,
    toward,
    within,
)
from powderhorn.model.scenery import Piece
from powderhorn.model.state import State, Unit, spread_of
from powderhorn.model.table import Place
from powderhorn.planner.advance import leader, standing_room, way_to
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.ground import Ground, is_slow_ground
from powderhorn.rules.moving.routes import straight_route
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.seeing.spotting import Mark, marks_of

# What things are worth, in inches of progress.
_SHELTER: Final = {"none": 0.0, "light": 1.2, "dense": 2.6, "heavy": 3.2}
_FIELD_OF_FIRE: Final = 4.0
_HIGH_GROUND: Final = 1.5
_SAFE_FROM_HORSE: Final = 2.0

_MUSKET_SHOT: Final = 26.0
CLOSE: Final = 7.0  # to a goal or a quarry
_BERTH: Final = 6.0  # that those in a hurry give to an enemy
BEAT: Final = 7.0  # how far a guard strays from its post


class Spot:
    """A place to consider, and the obstacle to line there, if any."""

    def __init__(self, at: Point, behind: Piece | None = None) -> None:
        self.at = at
        self.behind = behind


class Survey:
    """The ground round one unit, as it bears on its mission."""

    def __init__(self, state: State, unit: Unit, mission: Mission) -> None:
        self.state = state
        self.unit = unit
        self.mission = mission
        self.centre = unit.centre
        self.enemy = nearest(fighters(state, 1 - unit.spec.side), self.centre)
        self.threat = threat_to(state, unit.spec.side, self.centre) if self.enemy is None else self.enemy.centre
        self.threat_eye = (
            state.table.place(self.threat, 0, 0.5) if self.enemy is None else leader(self.enemy.figures).place
        )
        self.reach = weapon_reach(state, unit)
        self.on_post = mission.aim == "hold" and self._from_post(self.centre) < BEAT + unit.spec.profile.move
        self.goal = mission.at if self.on_post else next_stage(state, unit, mission)
        self.friends: list[Point] = []  # the centres of those whom a spot might crowd
        reach = unit.spec.profile.move + spread_of(unit.figures, self.centre) + 4.0
        for other in fighters(state, unit.spec.side):
            centre = other.centre
            if other is not unit and (self.on_post or is_near(centre, self.centre, reach)):
                self.friends.append(centre)
        self._marks: list[Mark] = []  # its quarry

    def _from_post(self, p: Point) -> float:
        building = self.mission.building
        return distance(p, self.mission.at) if building is None else building.box.distance(p)

    def spots(self) -> list[Spot]:
        state, profile = self.state, self.unit.spec.profile
        spots = self._strides()
        around, reach = (self.mission.at, BEAT + 3.0) if self.on_post else (self.centre, profile.move)
        front = toward(around, self.threat, BEAT / 2.0) if self.on_post else spots[0].at
        for piece in state.table.piece_index.near(around, around, reach):
            if piece.area is not None and (piece.cover != "none" or piece.high) and not profile.cavalry:
                depth = 2.5 if piece.high else 1.5  # from deeper in cover, its own trees would hide the enemy (3.4)
                spots.append(Spot(toward(piece.outline.nearest(front), middle(piece.area.points), depth)))
            elif piece.area is None and (piece.cover != "none" or piece.openings) and not profile.cavalry:
                spots += self._behind(piece, front if self.on_post else self.centre)
        if self.on_post:
            spots = [spot for spot in spots if not palisade_between(state, spot.at, self.mission.at)]
        else:
            spots = [spot for spot in spots if distance(spot.at, self.centre) < profile.move + 1.0]
        return [spot for spot in spots if scenery_fault(state, spot.at, 0, profile.radius, True) is None]

    def _strides(self) -> list[Spot]:
        """As far as one move goes, straight on and to either side."""
        move = self.unit.spec.profile.move
        ground = Ground(self.state, self.unit.spec, [self.centre])
        start = Place(self.centre, 0, self.unit.spec.profile.radius)
        onward = bearing(self.centre, self.threat if self.on_post else self.goal)
        stride = move if self.on_post else min(move, distance(self.centre, self.goal))
        spots: list[Spot] = []
        for turn in (0.0, 35.0, -35.0, 65.0, -65.0):
            p = shifted(self.centre, heading(onward + turn), stride)
            route = straight_route(ground, start, p)
            if route is not None:
                spots.append(Spot(toward(self.centre, p, max(stride - max(route.cost - move, 0.0), 1.0))))
            elif not turn and not ground.met:  # the way may bend round a corner
                spots.append(Spot(p))
        return [*spots, Spot(toward(self.centre, self.goal, stride / 2.0))]

    def _behind(self, piece: Piece, near: Point) -> list[Spot]:
        """At its loopholes, or against it on the side away from the enemy."""
        back = self.unit.spec.profile.radius + 0.1
        walls = [(o.at, o.outward) for o in piece.openings if o.kind == "loophole"]
        walls.sort(key=lambda wall: distance(wall[0], self.threat))
        if piece.cover != "none" and not walls:
            a, b = min(piece.outline.segments, key=lambda wall: distance_to_segment(near, wall[0], wall[1]))
            walls = [(nearest_on_segment(near, toward(a, b, back), toward(b, a, back)), right_of(direction(a, b)))]
        return [
            Spot(shifted(at, across, -back if ahead(at, across, self.threat) > 0.0 else back), piece)
            for at, across in walls[:4]
        ]

    def score(self, p: Point) -> float:
        place = self.state.table.place(snap(p), 0, self.unit.spec.profile.radius)
        crowding = 3.0 if any(distance(p, friend) < 2.5 for friend in self.friends) else 0.0
        return self._progress(place) + self._safety(place) - crowding

    def score_here(self) -> float:
        """A guard is judged by all its figures, unless as many are at loopholes as are likely to fit."""
        places = [figure.place for figure in self.unit.figures]
        if not self.on_post:
            return self.score(leader(self.unit.figures).place.at)
        places = [place for place in places if any(o.kind == "loophole" for o in place.openings)] or places
        return sum([self._progress(place) + self._safety(place) for place in places]) / len(places)

    def _progress(self, place: Place) -> float:
        p, mission = place.at, self.mission
        to_go = distance(p, self.goal) + distance(self.goal, mission.at)
        if self.on_post:
            return -max(self._from_post(p) - BEAT, 0.0) - 0.05 * distance(p, self.centre)
        if mission.aim != "attack":
            return -2.0 * to_go
        field_of_fire = _FIELD_OF_FIRE if to_go < 2.0 * CLOSE else _FIELD_OF_FIRE / 4.0
        return (field_of_fire if self.has_target(place) else 0.0) - 0.7 * max(to_go - mission.style.stand_off, 0.0)

    def _safety(self, place: Place) -> float:
        enemy, mission = self.enemy, self.mission
        if not self.on_post and distance(self.threat, place.at) > _MUSKET_SHOT:
            return 0.0
        line = sightline(self.state, self.threat_eye, place)
        if mission.hurries:
            berth = min(distance(self.threat, place.at) - _BERTH, 0.0)
            return berth + mission.style.shelter * (_SHELTER[line.cover] if line.clear else _SHELTER["dense"])
        score = mission.style.shelter * _SHELTER[line.cover] + (1.0 if self.on_post else 0.0) if line.clear else 0.5
        if enemy is not None and enemy.spec.profile.cavalry and not self.unit.spec.profile.cavalry:
            if any(is_slow_ground(area.going) for area in place.areas):
                score += _SAFE_FROM_HORSE
        return score + (_HIGH_GROUND if place.high and line.clear else 0.0)

    def has_target(self, eye: Place) -> bool:
        """Whether it could fire at its quarry from there."""
        state, quarry = self.state, self.mission.quarry
        if quarry is None or quarry.spec.marker:
            return False
        self._marks = marks = self._marks or marks_of(state, quarry)
        gaps = [eye.gap(mark.place) for mark in marks]
        for i in sorted(range(len(marks)), key=gaps.__getitem__)[:3]:
            if within(gaps[i], min(self.reach, marks[i].visibility.farthest)):
                line = sightline(state, eye, marks[i].place)
                if line.clear and within(gaps[i], marks[i].spotted_within(state, line)):
                    return True
        return False


def next_stage(state: State, unit: Unit, mission: Mission) -> Point:
    """A point on the way to the mission, so that a wall or a river is walked round."""
    lead = leader(unit.figures)
    aim = mission.at
    for building in state.table.building_index.near(aim, aim, 0.1):
        if building.box.inset(aim) > -0.1:
            aim = toward(building.box.nearest(lead.place.at), lead.place.at, 1.0)
    slot = standing_room(state, unit, aim, 0)
    route = None if slot is None else way_to(state, unit, lead, slot)
    if route is None or len(route.path) == 2:
        return aim
    return point_along(route.path, unit.spec.profile.move + 2.0)
