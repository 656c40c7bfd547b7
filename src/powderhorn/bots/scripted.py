"""A player that follows rules of thumb toward its side's goals: here, the order in which it tries them."""

from random import Random
from typing import Final

from powderhorn.bots.boating import embark, voyage
from powderhorn.bots.bot import behind_marker, next_unit
from powderhorn.bots.carrying import handle_item
from powderhorn.bots.fighting import adding, best_charge, best_shot, would_ride_down
from powderhorn.bots.followers import follow, keep_away
from powderhorn.bots.grenadiers import prime, throw_primed
from powderhorn.bots.gunnery import cannon_of, serve_cannon
from powderhorn.bots.houses import get_out, open_to_fire, shut_gate
from powderhorn.bots.mission import Mission
from powderhorn.bots.missions import mission_of
from powderhorn.bots.placing import place_unit
from powderhorn.bots.positions import firing_line, reposition
from powderhorn.bots.styles import STEADY, Style
from powderhorn.bots.swivels import go_to_gun, keeps_swivel, with_guns
from powderhorn.bots.whereabouts import gap_between, house_of, is_afloat, threat_to
from powderhorn.geometry.plane import distance, toward
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import enter
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import man_gun
from powderhorn.referee.orders import Action, Charge, Leave, Order, Reload, Reveal, Shoot, Spike, Torch
from powderhorn.referee.view import View

# The losses that a shot or a charge must promise, for each figure of the unit, to be worth an action.
_WORTH_IT: Final = 0.05
_WORTH_STOPPING: Final = 0.3


class ScriptedBot:
    def __init__(self, seed: int | str = 0, style: Style = STEADY) -> None:
        self.random = Random(seed)
        self.style = style

    def choose(self, view: View) -> Order:
        if view.choices:
            return self.random.choice(view.choices)
        unit = next_unit(view.state)
        if view.state.phase == "deploy":
            return place_unit(view.state, unit, self.random)
        return scripted_order(view, unit, self.style)


def scripted_order(view: View, unit: Unit, style: Style = STEADY) -> Order:
    state = view.state
    mission = mission_of(state, unit, style)
    if unit.status == "arriving":
        return Action(unit.id, enter(state, unit, mission.at) or ())
    if unit.spec.marker:
        return _marker_order(view, unit, mission)
    return Action(unit.id, _jobs(state, unit, mission) or ())


def _marker_order(view: View, marker: Unit, mission: Mission) -> Order:
    """It stays hidden until its unit has something better to do than move. How it moves tells nothing (4.6)."""
    shown = behind_marker(view, marker)
    if shown is not None:
        state, unit = shown
        own = mission_of(state, unit, mission.style)
        if own.must_show:  # 12.7
            return Reveal(marker.id)
        jobs = _errand(state, unit, own) or _fight(state, unit, own)
        if jobs is not None:
            return Action(marker.id, jobs)
    return Action(marker.id, reposition(view.state, marker, mission) or ())


def _jobs(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    urgent = throw_primed(state, unit, mission) or get_out(state, unit)
    if urgent is not None:
        return urgent
    cannon = cannon_of(state, unit)
    if cannon is not None:
        return _errand(state, unit, mission) or serve_cannon(state, unit, cannon, mission)
    jobs = _errand(state, unit, mission)
    if jobs is None and is_afloat(unit):
        jobs = voyage(state, unit, mission) or _fight(state, unit, mission) or _reload(unit)
    elif jobs is None:
        jobs = prime(state, unit, mission) or _fight(state, unit, mission) or _reload_or_move(state, unit, mission)
    return with_guns(state, unit, mission, jobs or ())


def _errand(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """The goal itself, once it is within reach."""
    if mission.aim == "torch" and mission.building is not None and legal(state, unit, (Torch(mission.building.id),)):
        jobs = adding(state, unit, (Torch(mission.building.id),), best_shot(state, unit, mission)[1])
        return with_reload(state, unit, jobs)
    if mission.aim == "leave" and distance(unit.centre, mission.at) < unit.spec.profile.move + 3.0:
        return (Leave(),) if legal(state, unit, (Leave(),)) else None
    if mission.gun is not None and legal(state, unit, (Spike(mission.gun.spec.id),)):
        return (Spike(mission.gun.spec.id),)
    if mission.gun is not None and distance(unit.centre, mission.at) < unit.pace:
        return man_gun(state, unit, mission.gun, 1, toward(mission.at, unit.centre, -5.0))
    quarry = mission.quarry
    if mission.must_charge and quarry is not None and gap_between(unit, quarry) <= unit.spec.profile.move:
        return (Charge(quarry.id),) if legal(state, unit, (Charge(quarry.id),)) else None
    return handle_item(state, unit, mission)


def _fight(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """A shot or a charge, if either is worth the action."""
    profile = unit.spec.profile
    if profile.civilian or mission.must_charge:
        return None
    housed = house_of(unit) is not None
    aloof = profile.officer and not (mission.personal and mission.aim == "attack")
    stays = (
        aloof
        or mission.aim == "stand"
        or (housed and mission.aim == "hold")
        or not unit.spec.weapons
        or unit.pace < profile.move
    )
    value, shot = best_shot(state, unit, mission)
    count = 1 if housed and not mission.hurries else len(unit.figures)
    least = (_WORTH_STOPPING if mission.hurries else _WORTH_IT) * count
    charge = None if stays else best_charge(state, unit, mission, max(value, least))
    if charge is not None:
        return (charge,)
    if not isinstance(shot, Shoot) or value < (_WORTH_STOPPING * count if _must_close(state, unit, mission) else least):
        return None
    target = state.unit(shot.target)
    if value < mission.style.long_shot * count and mission.aim == "attack" and not (housed or profile.officer):
        if gap_between(unit, target) > state.book.shooting.range_step:
            return None  # it will do better to close the range
    if unit.in_line and _worth_waiting_for(unit):
        return (Reload(),)  # only a whole volley has the line's +1 (5.5)
    drilled = unit.actions > 1 and not unit.in_line and not mission.hurries
    line = firing_line(state, unit, unit.centre, target.centre) if drilled else None
    return line or with_reload(state, unit, (shot,))


def _worth_waiting_for(unit: Unit) -> bool:
    """Whether a line should load first. Loaded muskets don't wait for a few slow rifles."""
    unloaded = len([figure for figure in unit.figures if figure.reload])
    return 2 * unloaded >= len(unit.figures) if unit.spec.mixed else unloaded > 0


def _must_close(state: State, unit: Unit, mission: Mission) -> bool:
    """Sabres, lances and grenades are wasted at long range."""
    if mission.aim == "attack" and any(figure.grenades for figure in unit.figures):
        grenade = unit.spec.grenade
        return grenade is not None and distance(unit.centre, mission.at) > grenade.range
    return would_ride_down(state, unit, mission)


def _any_shot(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """For a unit that can get no further. A guard holds its fire for a better chance."""
    shot = None if mission.aim == "hold" else best_shot(state, unit, mission)[1]
    return None if shot is None else with_reload(state, unit, (shot,))


def _reload(unit: Unit) -> Jobs | None:
    return (Reload(),) if any(figure.reload for figure in unit.figures) else None


def _reload_or_move(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    profile = unit.spec.profile
    unloaded = len([figure for figure in unit.figures if figure.reload])
    pressed = mission.hurries or would_ride_down(state, unit, mission)
    if unloaded and not pressed and (house_of(unit) is not None or 2 * unloaded >= len(unit.figures)):
        return (Reload(),)
    if mission.aim == "stand":
        return _reload(unit)
    free = mission.aim != "leave" and not mission.personal
    if free and profile.officer:
        return follow(state, unit) or _reload(unit)
    if free and mission.item is None and (profile.civilian or not unit.spec.weapons):
        return keep_away(state, unit)
    if keeps_swivel(state, unit, mission):
        return _reload(unit)
    return (
        open_to_fire(state, unit, mission)
        or shut_gate(state, unit, mission)
        or go_to_gun(state, unit, mission)
        or embark(state, unit, mission)
        or reposition(state, unit, mission)
        or _any_shot(state, unit, mission)
        or _reload(unit)
        or firing_line(state, unit, unit.centre, threat_to(state, unit.spec.side, unit.centre))
    )
