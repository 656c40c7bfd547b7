"""Where the scripted bot sends a unit: toward its mission, by way of cover."""

from typing import Final

from powderhorn.bots.fighting import in_doomed_house, would_ride_down
from powderhorn.bots.houses import garrison, would_garrison
from powderhorn.bots.mission import Mission
from powderhorn.bots.survey import BEAT, CLOSE, Survey, next_stage
from powderhorn.bots.whereabouts import house_of, palisade_between, threat_to
from powderhorn.geometry.plane import (
    Point,
    bearing,
    distance,
    in_arc,
)
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance, leader
from powderhorn.planner.march import Jobs
from powderhorn.planner.posts import close_with, form_line, line_obstacle, man_openings
from powderhorn.rules.needs import may_form_line
from powderhorn.rules.seeing.sight import sightline

_INERTIA: Final = 0.8  # inches of progress that another spot must be better by
_VOLLEY_RANGE: Final = 18.0


def reposition(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """None if the unit is best where it is."""
    centre, building, house = unit.centre, mission.building, house_of(unit)
    if mission.aim == "stand":
        return None
    if house is not None and mission.aim == "hold" and house.box.distance(mission.at) < 2.0 * BEAT:
        return garrison(state, unit, house, threat_to(state, unit.spec.side, centre))
    if building is not None and mission.aim == "torch":
        near = building.box.distance(centre) < unit.spec.profile.move + 4.0
        if near and not palisade_between(state, centre, mission.at):
            return close_with(state, unit, building) or advance(state, unit, mission.at, keep_shape=False)
    if building is not None and mission.aim == "hold" and would_garrison(state, unit, building):
        return man_openings(state, unit, building, 0, threat_to(state, unit.spec.side, centre))
    if would_ride_down(state, unit, mission) or (mission.aim == "go" and distance(centre, mission.at) < CLOSE):
        return None if distance(centre, mission.at) < 1.0 else advance(state, unit, mission.at, keep_shape=False)
    survey = Survey(state, unit, mission)
    return _better_spot(survey) or _press_on(survey)


def _better_spot(survey: Survey) -> Jobs | None:
    state, unit = survey.state, survey.unit
    here = survey.score_here()
    scored = [(survey.score(spot.at), spot) for spot in survey.spots()]
    scored.sort(key=lambda pair: -pair[0])
    for score, spot in scored[:2]:
        if score <= here + (_INERTIA / 2.0 if survey.on_post else _INERTIA):
            break
        if spot.behind is not None and not survey.mission.hurries:
            jobs = line_obstacle(state, unit, spot.behind, spot.at, spot.at)
        else:
            jobs = None if survey.mission.hurries else firing_line(state, unit, spot.at, survey.threat)
            jobs = jobs or advance(state, unit, spot.at, keep_shape=False)
        if jobs is not None:
            return jobs
    return None


def _press_on(survey: Survey) -> Jobs | None:
    """With no better spot in reach, it still must not stand idle short of its mission."""
    state, unit, mission = survey.state, survey.unit, survey.mission
    if survey.on_post and not palisade_between(state, survey.centre, mission.at):
        return None
    if mission.aim == "attack" and survey.has_target(leader(unit.figures).place):
        return None
    quarry = mission.quarry
    if quarry is not None and house_of(quarry) is not None and not in_doomed_house(state, unit.spec.side, quarry):
        return advance(state, unit, mission.at, keep_shape=False)
    goal = next_stage(state, unit, mission) if survey.on_post else survey.goal
    return advance(state, unit, goal, keep_shape=False)


def firing_line(state: State, unit: Unit, at: Point, enemy: Point) -> Jobs | None:
    """5.5: for drilled troops with no more than light cover, within range of the enemy and not yet so formed."""
    if not may_form_line(state.book, unit.spec.profile, len(unit.figures)):
        return None
    if unit.in_line and distance(at, unit.centre) < 1.0:
        if in_arc(at, unit.facing, state.book.firing_line.half_arc - 10.0, enemy):
            return None
    place = state.table.place(at, 0, unit.spec.profile.radius)
    if distance(at, enemy) > _VOLLEY_RANGE or distance(at, unit.centre) > unit.spec.profile.move + 0.1:
        return None
    line = sightline(state, state.table.place(enemy, 0, place.radius), place)
    if place.building is not None or line.cover not in ("none", "light") or not (line.clear or unit.in_line):
        return None
    return form_line(state, unit, at, bearing(at, enemy))
