"""A few dozen sensible orders for the unit that is next to act, for bots that weigh or learn."""

from random import Random
from typing import Final

from powderhorn.bots.bot import behind_marker, next_unit
from powderhorn.bots.goals.missions import mission_of
from powderhorn.bots.placing import place_unit
from powderhorn.bots.scripted import decide
from powderhorn.bots.tactics.weights import BOLD, CAUTIOUS, STEADY
from powderhorn.bots.whereabouts import gap_between, house_of, threat_to, whereabouts
from powderhorn.geometry.plane import bearing, ring
from powderhorn.model.errors import Refusal
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance
from powderhorn.planner.choices import boats_of, haul_toward, row_toward, with_reload
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import form_line, man_openings
from powderhorn.referee.offers import attacks_on, chores
from powderhorn.referee.orders import Action, EndCard, Job, Order
from powderhorn.referee.view import View
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.shooting.shoot import bombardments
from powderhorn.rules.turn.deployment import zone_now

MOST_CANDIDATES: Final = 40
_TARGETS: Final = 4  # the nearest enemies that are considered
_WAYS: Final = 8


def candidates(view: View) -> list[Order]:
    """Legal and all different, the scripted bot's own choice first. There is one until the game is over."""
    state = view.state
    if state.verdict is not None:
        raise Refusal("12.3", "game_over")
    if state.paused >= 0:
        return [EndCard()]
    if view.choices:
        return [*view.choices[:MOST_CANDIDATES]]
    unit = next_unit(state)
    orders = _placings(state, unit) if state.phase == "deploy" else _actions(view, unit)
    return list(dict.fromkeys(orders))[:MOST_CANDIDATES]


def _placings(state: State, unit: Unit) -> list[Order]:
    west, north, east, south = zone_now(state, unit.spec)
    orders: list[Order] = [place_unit(state, unit, Random(unit.spec.index))]
    for x in (0.1, 0.3, 0.5, 0.7, 0.9):
        for y in (0.1, 0.5, 0.9):
            orders.append(deploy_anyhow(state, unit, (west + (east - west) * x, north + (south - north) * y)))
    return orders


def _actions(view: View, unit: Unit) -> list[Order]:
    orders = [decide(view, unit, weights).order for weights in (STEADY, BOLD, CAUTIOUS)]
    options: list[Jobs | None] = [()]
    options += _moves(view.state, unit)
    shown = behind_marker(view, unit) if unit.spec.marker else (view.state, unit)
    if shown is not None and unit.figures:
        options += standing_jobs(shown[0], shown[1])
    return orders + [Action(unit.id, jobs) for jobs in options if jobs is not None]


def standing_jobs(state: State, unit: Unit) -> list[Jobs]:
    """All that needs no destination: chores, shots and charges."""
    jobs: list[Job] = chores(MapFacts(state), unit)
    enemies = sorted(state.troops(1 - unit.spec.side), key=lambda enemy: gap_between(unit, enemy))
    for enemy in enemies[:_TARGETS]:
        jobs += attacks_on(MapFacts(state), unit, enemy)
    jobs += bombardments(MapFacts(state), unit)
    return [with_reload(state, unit, (job,)) for job in jobs if legal(state, unit, (job,))]


def _moves(state: State, unit: Unit) -> list[Jobs | None]:
    """Toward its mission, and evenly round from the way to the enemy."""
    here, profile = whereabouts(state, unit), unit.spec.profile
    threat = threat_to(state, unit.spec.side, here)
    goals = [mission_of(state, unit).at, *ring(here, profile.move, _WAYS, bearing(here, threat))]
    boats, guns, house = boats_of(state, unit), guns_worked(MapFacts(state), unit), house_of(unit)
    options = [advance(state, unit, goal, keep_shape=False) for goal in goals]
    if boats:
        options += [row_toward(state, unit, boats[0], goal) for goal in goals[:2]]
    if guns:
        options.append(haul_toward(state, unit, guns[0], threat))
    if house is not None:
        options += [man_openings(state, unit, house, level, threat) for level in range(house.levels)]
    if profile.can("form_line") and unit.figures:
        options.append(form_line(state, unit, here, bearing(here, threat)))
    return options
