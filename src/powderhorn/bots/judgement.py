"""How well a position stands for a side: a weighted sum of plain counts, each its own less the enemy's."""

from typing import Final

from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.goals.missions import mission_of
from powderhorn.bots.goals.wishes import needed, share_done
from powderhorn.bots.tactics.battlefield import Battlefield
from powderhorn.bots.tactics.prospect import Prospect
from powderhorn.bots.tactics.volleys import standing
from powderhorn.bots.tactics.weights import STEADY
from powderhorn.bots.whereabouts import is_fighter
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.goals.conditions import MEASURED, NO_LIMIT, Condition
from powderhorn.model.state import State, Unit
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.needs import rolls_d3
from powderhorn.rules.winning import both_engage

# What one more of each is worth, in log-odds of winning. scripts/fit_judgement.py finds them from bots' games.
WEIGHTS: Final[dict[str, float]] = {
    "aflame": -0.0549,
    "centre_late": 0.1444,
    "figures": 0.1033,
    "full_units": 0.0023,
    "holding_late": 0.8847,
    "marksmanship": 0.081,
    "morale_card": -0.4643,
    "near_exit": 0.1124,
    "near_target": 0.103,
    "objective": 2.4823,
    "objective_near": 3.3915,
    "officers": 0.2284,
    "placed": 0.3051,
    "remnants": -0.076,
    "safety": 0.0328,
    "shot": 0.2574,
    "shot_tempo": 0.0431,
    "steadiness": 0.0135,
    "tempo": 0.0033,
    "units": -0.0486,
}
_WON: Final = 2.0  # on top of the rest, so that a bigger win is still the better
_REAL: Final = 0.67  # the share of markers that are not dummies
_FAR: Final = 12.0  # moves


class Counts:
    def __init__(self) -> None:
        self.of: dict[str, float] = {}
        self.sign = 1.0

    def add(self, name: str, amount: float) -> None:
        if amount:
            self.of[name] = self.of.get(name, 0.0) + self.sign * amount


def judge(state: State, side: int) -> float:
    value = 0.0
    for name, amount in count(state, side).items():
        value += WEIGHTS.get(name, 0.0) * amount
    winner = None if state.verdict is None else state.verdict.winner
    if winner is not None:
        value += _WON if winner == state.scenario.sides[side].id else -_WON
    return value


def count(state: State, side: int) -> dict[str, float]:
    counts = Counts()
    for index in (side, 1 - side):
        counts.sign = 1.0 if index == side else -1.0
        _count_objective(counts, state, index)
        for unit in state.units:
            if unit.spec.side == index:
                _count_strength(counts, state, unit)
                if unit.figures:
                    mission = mission_of(state, unit)
                    _count_position(counts, state, unit, mission)
                    if not unit.spec.marker and is_fighter(unit.spec.profile):
                        _count_prospects(counts, state, unit, mission)
    return counts.of


def _lateness(state: State) -> float:
    """From 0 in the first turn to 1 in the last."""
    return (state.turn - 1.0) / max(state.scenario.turns - 1.0, 1.0)


def _share_with_fires(state: State, condition: Condition) -> float:
    """Of a goal that is done bit by bit. A building counts for as much as its fire has done."""
    if condition.kind in ("any", "all"):
        shares = [_share_with_fires(state, part) for part in condition.parts] or [0.0]
        return max(shares) if condition.kind == "any" else sum(shares) / len(shares)
    if not condition.is_count or (condition.most < NO_LIMIT and not condition.least):
        return 0.0
    share = share_done(state, condition)
    for index in condition.of.buildings if condition.kind == "destroyed" else ():
        building = state.table.buildings[index]
        if not state.layout.destroyed(building):
            ruined = len([section for section in building.sections if section.index in state.layout.ruins])
            kindled = 1.0 if state.burning(building) else 0.5 * state.fire[index] / building.lights_at
            share += max(0.9 * kindled, ruined / len(building.sections)) / needed(condition)
    return min(share, 1.0)


def _count_objective(counts: Counts, state: State, side: int) -> None:
    goals, late, judge = state.scenario.sides[side].goals, _lateness(state), Judge(MapFacts(state), True)
    whole = max(sum([abs(goal.points) for goal in goals]), 1)
    for goal in goals:
        share, weight = _share_with_fires(state, goal.condition), goal.points / whole
        counts.add("objective", weight * (share + state.noted(goal.key) / state.scenario.turns))
        counts.add("objective_near", weight * share * share * share)
        for part in [part for part in goal.condition.walk() if part.kind == "alive" and part.of.units][:1]:
            counts.add("figures", float(judge.count(part)))
        if goal.condition.asks("alive", *MEASURED):
            counts.add("holding_late", weight * late * judge.times_now(goal))
    counts.add("morale_card", float(state.standings[side].morale))
    if both_engage(state):
        counts.add("centre_late", late * late * late * MapFacts(state).near_centre(side))


def _count_strength(counts: Counts, state: State, unit: Unit) -> None:
    """Wherever it is: on the table, hidden, in reserve or safely away."""
    profile = unit.spec.profile
    figures = float(unit.spec.size - unit.lost)
    if unit.spec.marker or profile.civilian or not figures:
        return
    counts.add("near_exit", float(len(unit.left)))
    armed = any(weapon.range for weapon in unit.spec.weapons)
    counts.add("figures", figures)
    counts.add("marksmanship", figures * (5 - profile.shoot) if armed else 0.0)
    counts.add("steadiness", figures * (state.book.troop_types[profile.reacts_as].reactions.count("none") - 2))
    counts.add("officers" if profile.officer else "units", 1.0)
    counts.add("remnants", float(rolls_d3(state.book, profile, int(figures))))
    counts.add("full_units", float(figures >= state.book.reaction.numbers_from))


def _nearness(state: State, unit: Unit, goal: Point) -> float:
    """From 1 at the goal to 0 where the turns that are left would only just bring it there."""
    profile = unit.spec.profile
    actions = sum(state.book.troop_types[profile.troop_type].cards) * (state.scenario.turns - state.turn + 1.0)
    return max(1.0 - distance(unit.centre, goal) / max(profile.move * min(actions, _FAR), 1.0), 0.0)


def _count_position(counts: Counts, state: State, unit: Unit, mission: Mission) -> None:
    """Each count is of something held. A distance still to go would make the loss of a far-off unit look a gain."""
    figures = float(len(unit.figures))
    if unit.spec.marker:  # as many as it may hide, whether it is a dummy or not
        figures = _REAL * sum([state.scenario.units[i].size for i in unit.spec.may_be]) / max(len(unit.spec.may_be), 1)
    if mission.aim in ("leave", "torch"):
        counts.add(
            "near_exit" if mission.aim == "leave" else "near_target", figures * _nearness(state, unit, mission.at)
        )
    for figure in unit.figures:
        house = figure.place.building
        counts.add("aflame", float(house is not None and state.fire[house.index] > 0))


def _count_prospects(counts: Counts, state: State, unit: Unit, mission: Mission) -> None:
    """Where it stands, as the scripted bot weighs that; and the shots that its cards may still bring."""
    field = Battlefield(state, unit, mission, STEADY)
    me, here = field.me, Prospect(field, standing(field.me))
    worth = here.worth(me.loaded, me.owed, 0)
    counts.add("shot", worth.shot)
    counts.add("safety", worth.safety)
    counts.add("placed", worth.total - worth.shot - worth.safety - worth.ground)
    actions = field.situation.actions - me.troops.actions * (state.scenario.turns - state.turn)
    counts.add("tempo", me.figures * actions)
    counts.add("shot_tempo", here.lasting * actions)
