"""Where the scripted bot sends a unit: toward its mission, by way of cover."""

from typing import Final

from powderhorn.bots.missions import Mission, nearest, threat_to
from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import Point, bearing, distance, heading, middle, shifted, snap, toward, within
from powderhorn.model.scenery import Building, Piece
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance, leader, standing_room, way_to
from powderhorn.planner.march import Jobs
from powderhorn.planner.posts import close_with, form_line, line_obstacle, man_openings
from powderhorn.rules.footing import scenery_fault
from powderhorn.rules.sight import is_beyond, sightline
from powderhorn.rules.spotting import Mark

_SHELTER: Final = {"none": 0.0, "light": 1.2, "dense": 2.6, "heavy": 3.2}  # in inches of progress that it is worth
_MUSKET_SHOT: Final = 26.0
_STAND_OFF: Final = 7.0  # near enough to spot a figure in dense cover
_BEAT: Final = 7.0  # how far a guard strays from its post
_INERTIA: Final = 0.8


class Spot:
    """A place to consider, and the obstacle to line there, if any."""

    def __init__(self, at: Point, behind: Piece | None = None) -> None:
        self.at = at
        self.behind = behind


def reposition(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """None if the unit is best where it is."""
    centre, profile = unit.centre, unit.spec.profile
    threat = threat_to(state, unit.spec.side, centre)
    house = leader(unit.figures).place.building
    if house is not None and mission.aim == "hold" and house.box.distance(mission.at) < 2.0 * _BEAT:
        return garrison(state, unit, house, threat)
    building = mission.building
    if building is not None and mission.aim == "torch" and building.box.distance(centre) < profile.move + 4.0:
        return close_with(state, unit, building) or advance(state, unit, mission.at, keep_shape=False)
    if building is not None and mission.aim == "hold" and would_garrison(state, unit, building):
        return man_openings(state, unit, building, 0, threat)
    goal = _next_stage(state, unit, mission)
    here = _score(state, unit, mission, goal, leader(unit.figures).place.at) + _INERTIA
    scored = [(_score(state, unit, mission, goal, spot.at), spot) for spot in _spots(state, unit, goal, threat)]
    scored.sort(key=lambda pair: -pair[0])
    for score, spot in scored[:2]:
        jobs = _take(state, unit, spot, threat) if score > here else None
        if jobs is not None:
            return jobs
    if mission.hurries or (mission.aim == "attack" and not _has_target(state, unit, mission, centre)):
        return advance(state, unit, goal, keep_shape=False)
    return None


def _take(state: State, unit: Unit, spot: Spot, threat: Point) -> Jobs | None:
    if spot.behind is not None:
        return line_obstacle(state, unit, spot.behind, spot.at, spot.at)
    drilled = "firing_line" in unit.spec.profile.traits and len(unit.figures) >= state.book.firing_line.figures
    if drilled and distance(spot.at, threat) < 14.0 and not state.table.place(spot.at, 0, 0.0).areas:
        jobs = form_line(state, unit, spot.at, bearing(spot.at, threat))
        if jobs is not None:
            return jobs
    return advance(state, unit, spot.at, keep_shape=False)


def would_garrison(state: State, unit: Unit, building: Building) -> bool:
    """Troops that fight poorly in the open take to a building that is empty and has windows."""
    profile = unit.spec.profile
    others = [f for f in state.figures() if f.place.building is building and f.spec is not unit.spec]
    empty = not any(f.place.level == 0 and not f.spec.profile.officer and not f.spec.profile.civilian for f in others)
    return profile.attack >= 5 and bool(profile.weapons) and empty and any(o.admits for o in building.openings)


def garrison(state: State, unit: Unit, house: Building, threat: Point) -> Jobs | None:
    """Fills the openings that face the threat."""
    level = leader(unit.figures).place.level
    facing = [o for o in house.openings if o.level == level and state.layout.is_open(o) and is_beyond(o, threat)]
    posted = [figure for figure in unit.figures if any(opening in facing for opening in figure.place.openings)]
    if len(posted) >= min(len(unit.figures), sum([min(opening.room, 2) for opening in facing])):
        return None
    return man_openings(state, unit, house, level, threat)


def _next_stage(state: State, unit: Unit, mission: Mission) -> Point:
    """A point on the way to the mission, so that a wall or a river is walked round."""
    lead = leader(unit.figures)
    building = state.table.building_at(mission.at)
    aim = mission.at if building is None else toward(building.box.nearest(lead.place.at), lead.place.at, 1.5)
    slot = standing_room(state, unit, aim, 0)
    route = None if slot is None else way_to(state, unit, lead, slot)
    if route is None or len(route.path) == 2:
        return aim
    return point_along(route.path, unit.spec.profile.move + 2.0)


def _spots(state: State, unit: Unit, goal: Point, threat: Point) -> list[Spot]:
    centre, profile = unit.centre, unit.spec.profile
    onward = bearing(centre, goal)
    stride = min(profile.move, distance(centre, goal))
    spots = [Spot(shifted(centre, heading(onward + turn), stride)) for turn in (0.0, 35.0, -35.0)]
    spots.append(Spot(toward(centre, goal, stride / 2.0)))
    ahead = spots[0].at
    for piece in state.table.piece_index.near(centre, centre, profile.move):
        if piece.area is not None and piece.cover != "none":
            inside = toward(piece.outline.nearest(ahead), middle(piece.area.points), 1.4)
            spots.append(Spot(inside))
        elif piece.area is None and (piece.cover != "none" or piece.openings):
            loopholes = [opening.at for opening in piece.openings if opening.kind == "loophole"]
            at = min(loopholes, key=lambda p: distance(p, threat)) if loopholes else piece.outline.nearest(centre)
            spots.append(Spot(toward(at, threat, -profile.radius - 0.2), piece))
    return [
        spot
        for spot in spots
        if distance(spot.at, centre) < profile.move + 1.0
        and scenery_fault(state, spot.at, 0, profile.radius, True) is None
    ]


def _score(state: State, unit: Unit, mission: Mission, goal: Point, p: Point) -> float:
    """In inches of progress."""
    to_go = distance(p, goal) + distance(goal, mission.at)
    if mission.aim == "attack":
        sighted = _has_target(state, unit, mission, p)
        score = -max(to_go - _STAND_OFF, 0.0) * (0.6 if sighted else 1.0) + (2.5 if sighted else 0.0)
        score += 0.4 * _STAND_OFF if sighted and to_go < 2.0 * _STAND_OFF else 0.0
    elif mission.aim == "hold":
        score = -max(to_go - _BEAT, 0.0)
    else:
        score = -2.0 * to_go
    place = state.table.place(snap(p), 0, unit.spec.profile.radius)
    enemy = nearest([u for u in state.fielded(1 - unit.spec.side) if u.spec.profile.weapons or u.spec.marker], p)
    if enemy is not None and (mission.aim == "hold" or distance(enemy.centre, p) < _MUSKET_SHOT):
        line = sightline(state, leader(enemy.figures).place, place)
        score += _SHELTER[line.cover] if line.clear else 2.0 if mission.hurries else 0.5
    return score


def _has_target(state: State, unit: Unit, mission: Mission, p: Point) -> bool:
    """Whether it could fire at its quarry from there."""
    if mission.quarry is None or mission.quarry.spec.marker:
        return False
    eye = state.table.place(snap(p), 0, unit.spec.profile.radius)
    reach = max([weapon.range for weapon in unit.spec.profile.weapons] + [0.0])
    for figure in sorted(mission.quarry.figures, key=lambda f: eye.gap(f.place))[:3]:
        line = sightline(state, eye, figure.place)
        if line.clear and within(eye.gap(figure.place), min(reach, Mark(state, figure).spotted_within(state, line))):
            return True
    return False


def follow(state: State, officer: Unit) -> Jobs | None:
    """An officer keeps just behind the nearest of his stronger units (6.3, 11.3)."""
    here = officer.centre
    troops = [u for u in state.fielded(officer.spec.side) if not (u.spec.profile.officer or u.spec.profile.civilian)]
    if not troops:
        return None
    men = min(troops, key=lambda u: distance(u.centre, here) - 1.5 * len(u.figures)).centre
    building = state.table.building_at(men)
    post = toward(men, threat_to(state, officer.spec.side, men), -2.5) if building is None else men
    if distance(post, here) < 2.0 or (building is not None and (state.burning(building) or distance(post, here) < 6.0)):
        return None
    return advance(state, officer, post)


def get_out(state: State, unit: Unit, house: Building) -> Jobs | None:
    """By the nearest way out."""
    here = unit.centre
    exits = [opening for opening in house.openings if opening.admits and state.layout.stands(opening)]
    for opening in sorted(exits, key=lambda o: distance(o.at, here)):
        jobs = advance(state, unit, shifted(opening.at, opening.outward, 2.0), keep_shape=False)
        if jobs is not None:
            return jobs
    return None


def keep_away(state: State, unit: Unit) -> Jobs | None:
    """Civilians hide indoors, or make off when the enemy comes near."""
    here = unit.centre
    threat = threat_to(state, unit.spec.side, here)
    if leader(unit.figures).place.building is not None or distance(threat, here) > 20.0:
        return None
    return advance(state, unit, toward(here, threat, -unit.spec.profile.move), keep_shape=False)
