"""What one unit's volley would do to another, judged from a few of the figures of each."""

from typing import Final

from powderhorn.bots.tactics.bodies import Body
from powderhorn.geometry.plane import Point, ahead, distance, heading
from powderhorn.model.rulebook import cover_rank
from powderhorn.model.state import State
from powderhorn.model.table import Place
from powderhorn.rules.seeing.cover import least_cover
from powderhorn.rules.seeing.sight import NONE_FULL, sightline, trace

INDOORS: Final = 3  # as a grade of cover


def cover_at(place: Place) -> int:
    return INDOORS if place.building is not None else cover_rank(least_cover(place)) if place.areas else 0


class Stance:
    """Where a unit is or would be. A firing line has a `facing`."""

    def __init__(self, body: Body, places: list[Place], facing: float | None) -> None:
        self.body = body
        self.places = places
        self.in_line = facing is not None
        self.front: Point = (0.0, 0.0) if facing is None else heading(facing)
        self.stands = places is body.places  # so that its sight lines are worth remembering
        self.slack = body.spread * 0.7 if len(places) == 1 else 0.0  # the inches by which one place stands for many
        self.covers = [cover_at(place) for place in places]
        self.housed = INDOORS in self.covers

    def marks(self, near: Point) -> list[Place]:
        """The nearest figure, and the nearest of those with the least cover."""
        if len(self.places) == 1:
            return self.places
        nearest = barest = self.places[0]
        least = bare = 1e9
        for i, place in enumerate(self.places):
            inches = distance(place.at, near) + (50.0 if place.building is not None and not place.openings else 0.0)
            if inches < least:
                nearest, least = place, inches
            inches += 100.0 * self.covers[i]
            if inches < bare:
                barest, bare = place, inches
        return [nearest] if barest is nearest else [nearest, barest]

    def eyes(self, near: Point) -> list[Place]:
        """Those that stand for all who fire: of a unit outdoors, one each from its front, its middle and its rear."""
        places, count = self.places, len(self.places)
        if self.housed or count < 4:
            return places
        gaps = [distance(place.at, near) for place in places]
        order = sorted(range(count), key=gaps.__getitem__)
        return [places[order[count // 6]], places[order[count // 2]], places[order[count - 1 - count // 6]]]


def standing(body: Body) -> Stance:
    return Stance(body, body.places, body.unit.facing if body.unit.in_line else None)


def _share(to_spare: float, depth: float) -> float:
    """Of a unit so deep, those who are within reach when its middle has so many inches to spare."""
    return max(0.0, min(0.5 + to_spare / depth, 1.0))


def volley(state: State, shooter: Stance, eyes: list[Place], target: Stance, marks: list[Place]) -> tuple[float, float]:
    """The kills if all were loaded: if the target has no reload marker, and if it has."""
    body, other = shooter.body, target.body.troops
    carries, quiet, smoking = body.troops.range, 0.0, 0.0
    depth = 0.3 + body.spread * 1.6 / len(eyes)
    for eye in eyes if carries else []:
        at_quiet = at_smoking = 0.0
        for mark in marks:
            inches = max(eye.gap(mark) - target.slack, 1.0)
            if inches - depth / 2.0 > min(carries, other.spotted[_least_cover(eye, mark)].smoking):
                continue
            known = shooter.stands and target.stands
            line = sightline(state, eye, mark) if known else trace(state, eye, mark, NONE_FULL, False)
            faces = not shooter.in_line or ahead(eye.at, shooter.front, mark.at) > 0.7 * distance(eye.at, mark.at)
            if line.clear and faces:
                cover, thick = cover_rank(line.cover), line.thicket >= state.book.spotting.thicket_depth
                spotted = (other.in_thicket if thick else other.spotted)[cover]
                seen = _share(min(spotted.smoking, carries) - inches, depth)
                chance = _chance(shooter, target, inches, depth, cover) if seen else 0.0
                at_quiet = max(at_quiet, chance * _share(min(spotted.quiet, carries) - inches, depth))
                at_smoking = max(at_smoking, chance * seen)
        quiet, smoking = quiet + at_quiet, smoking + at_smoking
    each = body.figures / len(eyes)
    return quiet * each, smoking * each


def _least_cover(eye: Place, mark: Place) -> int:
    return 0 if mark.building is not None and mark.building is eye.building else min(cover_at(mark), 2)


def _chance(shooter: Stance, target: Stance, inches: float, depth: float, cover: int) -> float:
    """A unit may stand astride a step in the range."""
    troops, other = shooter.body.troops, target.body.troops
    front = troops.chance(other, max(inches - depth / 4.0, 1.0), cover, shooter.in_line, target.in_line)
    rear = troops.chance(other, min(inches + depth / 4.0, troops.range - 0.5), cover, shooter.in_line, target.in_line)
    return (front + rear) / 2.0
