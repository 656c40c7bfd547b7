"""A player that follows rules of thumb toward its side's objective."""

from random import Random
from typing import Final

from powderhorn.bots.bot import behind_marker
from powderhorn.bots.fighting import best_charge, best_shot
from powderhorn.bots.missions import Mission, mission_of, threat_to, whereabouts
from powderhorn.bots.positions import follow, get_out, keep_away, reposition, would_garrison
from powderhorn.geometry.plane import distance, toward
from powderhorn.model.orders import Action, Job, Leave, Order, Reload, Torch
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import enter
from powderhorn.planner.choices import with_reload
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.view import View

# The losses that a shot or a charge must promise, for each figure of the unit, to be worth an action.
_WORTH_IT: Final = 0.05
_WORTH_STOPPING: Final = 0.3


class ScriptedBot:
    def __init__(self, seed: int | str = 0) -> None:
        self.random = Random(seed)

    def choose(self, view: View) -> Order:
        state, awaited = view.state, view.awaited
        units = [state.unit(name) for name in awaited.units]
        unit = min(units, key=lambda u: (u.spec.index != state.acting, u.spec.profile.officer))  # officers follow
        if awaited.kind == "deploy":
            return self._deploy(state, unit)
        if unit.status == "arriving":
            return Action(unit.id, enter(state, unit, mission_of(state, unit).at) or ())
        if unit.spec.marker:
            return Action(unit.id, _marker_jobs(view, unit))
        mission = mission_of(state, unit)
        return Action(unit.id, _deed(state, unit, mission) or _reload_or_move(state, unit, mission) or ())

    def _deploy(self, state: State, unit: Unit) -> Order:
        mission = mission_of(state, unit)
        here = whereabouts(state, unit)
        friends = state.fielded(unit.spec.side)
        threat = threat_to(state, unit.spec.side, mission.at)
        if mission.building is not None and mission.aim == "hold" and would_garrison(state, unit, mission.building):
            return deploy_anyhow(state, unit, mission.at, unit.spec.level)
        if unit.spec.profile.officer and friends:
            men = max(friends, key=lambda friend: len(friend.figures) - 20 * friend.figures[0].place.level).centre
            return deploy_anyhow(state, unit, toward(men, threat, -2.5))
        goal = toward(mission.at, threat, 6.0) if mission.aim == "hold" else toward(here, mission.at, 6.0)
        spread = 4.0 if mission.aim == "hold" else 9.0
        return deploy_anyhow(state, unit, (goal[0] + self.random.uniform(-spread, spread), goal[1]))


def _marker_jobs(view: View, marker: Unit) -> Jobs:
    """It stays hidden until its unit has something better to do than move."""
    shown = behind_marker(view, marker)
    if shown is None:
        return reposition(view.state, marker, mission_of(view.state, marker)) or ()
    state, unit = shown
    mission = mission_of(state, unit)
    return _deed(state, unit, mission, moving=False) or reposition(view.state, marker, mission) or ()


def _deed(state: State, unit: Unit, mission: Mission, moving: bool = True) -> Jobs | None:
    """Whatever comes before reloading and marching: escape, the objective itself, a good shot or charge."""
    for figure in unit.figures if moving else []:
        house = figure.place.building
        if house is not None and state.burning(house):
            return get_out(state, unit, house)
    task: Job | None = None
    if mission.aim == "torch" and mission.building is not None:
        task = Torch(mission.building.id)
    elif mission.aim == "leave" and distance(unit.centre, mission.at) < unit.spec.profile.move + 3.0:
        task = Leave()
    if task is not None and legal(state, unit, (task,)):
        return with_reload(state, unit, (task,))
    shot_value, shot = best_shot(state, unit, mission)
    housed = all(figure.place.building is not None for figure in unit.figures)
    charge_value, charge = (0.0, None) if housed or unit.spec.profile.officer else best_charge(state, unit, mission)
    value, job = (charge_value, charge) if charge_value > shot_value else (shot_value, shot)
    least = (_WORTH_STOPPING if mission.hurries else _WORTH_IT) * (1 if housed else len(unit.figures))
    return with_reload(state, unit, (job,)) if job is not None and value >= least else None


def _reload_or_move(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    profile = unit.spec.profile
    unloaded = len([figure for figure in unit.figures if figure.reload])
    housed = any(figure.place.building is not None for figure in unit.figures)
    if unloaded and not mission.hurries and (housed or 2 * unloaded >= len(unit.figures)):
        return (Reload(),)
    if profile.civilian and mission.aim != "leave":
        return keep_away(state, unit)
    jobs = follow(state, unit) if profile.officer and mission.aim != "leave" else reposition(state, unit, mission)
    return jobs or ((Reload(),) if unloaded else None)
