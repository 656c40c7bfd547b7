"""The usual opponent. It sees first to what can't wait and to its goals, and weighs everything else."""

from random import Random

from powderhorn.bots.boating import embark, voyage
from powderhorn.bots.bot import behind_marker, next_unit
from powderhorn.bots.decision import Decision, Grounds
from powderhorn.bots.fighting import adding, best_shot, tasks_of
from powderhorn.bots.followers import keep_away
from powderhorn.bots.goals.carrying import handle_item
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.goals.missions import mission_of
from powderhorn.bots.grenadiers import prime, throw_primed
from powderhorn.bots.gunnery import cannon_of, serve_cannon
from powderhorn.bots.houses import garrison, get_out, open_to_fire, shut_gate, take_post_indoors
from powderhorn.bots.placing import place_unit
from powderhorn.bots.swivels import go_to_gun, keeps_swivel, with_guns
from powderhorn.bots.tactics.battlefield import Battlefield
from powderhorn.bots.tactics.options import Option, Options
from powderhorn.bots.tactics.weights import STEADY, Weights
from powderhorn.bots.whereabouts import gap_between, house_of, is_afloat, threat_to
from powderhorn.geometry.plane import distance, toward
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import advance, enter
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.planner.posts import close_with, man_gun
from powderhorn.referee.orders import Action, Charge, EndGame, Leave, Order, Reveal, Spike, Torch
from powderhorn.referee.view import View
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.seeing.hiding import markers
from powderhorn.rules.seeing.spotting import unit_spots
from powderhorn.rules.winning import enemies_are_out, verdict


class ScriptedBot:
    def __init__(self, seed: int | str = 0, weights: Weights = STEADY) -> None:
        self.random = Random(seed)
        self.weights = weights

    def choose(self, view: View) -> Order:
        return EndGame() if has_done_enough(view) else self.decide(view).order

    def decide(self, view: View) -> Decision:
        if view.choices:
            return Decision(self.random.choice(view.choices), "choose")
        unit = next_unit(view.state)
        if view.state.phase == "deploy":
            return Decision(place_unit(view.state, unit, self.random, self.weights), "deploy")
        return decide(view, unit, self.weights)


def has_done_enough(view: View) -> bool:
    """12.3: it has won, and to play on would only give its Morale card more chances to undo that."""
    state = view.state
    if state.phase != "play" or not state.standings[view.side].morale or not enemies_are_out(state, view.side):
        return False
    return verdict(MapFacts(state)).winner == state.scenario.sides[view.side].id


def decide(view: View, unit: Unit, weights: Weights = STEADY, thorough: bool = False) -> Decision:
    state = view.state
    mission = mission_of(state, unit)
    if unit.status == "arriving":
        return Decision(Action(unit.id, enter(state, unit, mission.at) or ()), "enter")
    if unit.spec.marker:
        return _for_marker(view, unit, mission, weights)
    jobs, why = _pressing(state, unit, mission)
    if jobs is None:
        options = _weighed(state, unit, mission, weights, thorough)
        best = options.best()
        if best.motive not in ("shoot", "charge", "reload"):
            jobs, why = _chore(state, unit, mission)
            if jobs is None and (best.motive == "wait" or not options.here.quiet.lasting):
                jobs, why = take_post_indoors(state, unit, mission), "shelter"
        if jobs is None:
            return Decision(order_for(options, best), best.motive, best.target, options)
    if why not in ("grenade", "escape", "cannon"):
        jobs = with_guns(state, unit, mission, jobs)
    return Decision(Action(unit.id, jobs), why)


def order_for(options: Options, option: Option) -> Action:
    return Action(options.unit.id, with_guns(options.state, options.unit, options.field.mission, option.jobs))


def _weighed(state: State, unit: Unit, mission: Mission, weights: Weights, thorough: bool = False) -> Options:
    options = Options(Battlefield(state, unit, mission, weights), thorough)
    if not unit.spec.marker:
        options.add_reload()
        if not mission.must_charge:
            options.add_attacks()
    if (mission.aim == "stand" and mission.prize is None) or is_afloat(unit) or keeps_swivel(state, unit, mission):
        return options
    house, building = house_of(unit), mission.building
    if building is not None and mission.aim == "torch" and building.box.distance(unit.centre) < unit.pace + 4.0:
        options.add_move(close_with(state, unit, building))
    if house is not None:
        options.add_move(garrison(state, unit, house, threat_to(state, unit.spec.side, unit.centre)))
    options.add_moves()
    # The way may lead through a door, or every spot that it looked at may be barred.
    indoors = mission.aim == "go" and (house is not None or state.table.building_at(mission.at) is not None)
    if (indoors or not options.best().jobs) and options.now.ground < 0.0:
        options.add_move(advance(state, unit, options.field.pull.end, keep_shape=False))
    return options


def _for_marker(view: View, marker: Unit, mission: Mission, weights: Weights) -> Decision:
    """It stays hidden until its unit has something better to do than move. How it moves tells nothing (4.6)."""
    hidden = _weighed(view.state, marker, mission, weights).best()
    shown = behind_marker(view, marker)
    if shown is not None:
        state, unit = shown
        own = mission_of(state, unit)
        near = [other for other in markers(state) if other.spec.side != unit.spec.side]
        if own.must_show or any(unit_spots(state, unit, other) for other in near):
            return Decision(Reveal(marker.id), "show")
        jobs = _errand(state, unit, own)
        if jobs is not None:
            return Decision(Action(marker.id, jobs), "goal")
        options = Options(Battlefield(state, unit, own, weights))
        options.add_attacks()
        best = options.best()
        if best.jobs and best.value > hidden.value + weights.ambush:
            return Decision(Action(marker.id, best.jobs), best.motive, best.target)
    return Decision(Action(marker.id, hidden.jobs), hidden.motive)


def _pressing(state: State, unit: Unit, mission: Mission) -> tuple[Jobs | None, Grounds]:
    """What is not weighed against anything else."""
    if (jobs := throw_primed(state, unit, mission)) is not None:
        return jobs, "grenade"
    if (jobs := get_out(state, unit)) is not None:
        return jobs, "escape"
    if (jobs := _errand(state, unit, mission)) is not None:
        return jobs, "goal"
    cannon = cannon_of(state, unit)
    if cannon is not None:
        return serve_cannon(state, unit, cannon, mission) or (), "cannon"
    if is_afloat(unit):
        return voyage(state, unit, mission), "boat"
    unarmed = unit.spec.profile.civilian or not unit.spec.weapons
    if unarmed and not (
        unit.spec.profile.officer or mission.personal or mission.aim in ("leave", "stand") or mission.item
    ):
        return keep_away(state, unit) or (), "hide"
    return prime(state, unit, mission), "grenade"


def _chore(state: State, unit: Unit, mission: Mission) -> tuple[Jobs | None, Grounds]:
    """What comes before a mere move."""
    if unit.spec.profile.officer or mission.aim == "stand" or is_afloat(unit):
        return None, "wait"
    jobs = open_to_fire(state, unit, mission) or shut_gate(state, unit, mission)
    if jobs is not None:
        return jobs, "door"
    jobs = go_to_gun(state, unit, mission)
    return (embark(state, unit, mission), "boat") if jobs is None else (jobs, "gun")


def _errand(state: State, unit: Unit, mission: Mission) -> Jobs | None:
    """The goal itself, once it is within reach."""
    if mission.aim == "torch" and mission.building is not None and legal(state, unit, (Torch(mission.building.id),)):
        jobs = adding(state, unit, (Torch(mission.building.id),), best_shot(state, unit, mission)[1])
        return with_reload(state, unit, jobs)
    if mission.aim == "leave" and distance(unit.centre, mission.at) < unit.spec.profile.move + 3.0:
        leavers = sum([len(task.figures) for task in tasks_of(state, unit, Leave())])
        no_nearer = distance(unit.centre, mission.at) < unit.pace - 1.0 or state.turn == state.scenario.turns
        return (Leave(),) if leavers == len(unit.figures) or (leavers and no_nearer) else None
    if mission.gun is not None and legal(state, unit, (Spike(mission.gun.spec.id),)):
        return (Spike(mission.gun.spec.id),)
    if mission.gun is not None and distance(unit.centre, mission.at) < unit.pace:
        return man_gun(state, unit, mission.gun, 1, toward(mission.at, unit.centre, -5.0))
    quarry = mission.quarry
    if mission.must_charge and quarry is not None and gap_between(unit, quarry) <= unit.spec.profile.move:
        return (Charge(quarry.id),) if legal(state, unit, (Charge(quarry.id),)) else None
    return handle_item(state, unit, mission)
