"""How well a position stands for a side: a weighted sum of plain counts, each its own less the enemy's."""

from typing import Final

from powderhorn.bots.fighting import melee_edge
from powderhorn.bots.missions import mission_of
from powderhorn.geometry.plane import distance, within
from powderhorn.model.scenario import Objective
from powderhorn.model.state import State, Unit, nearest_to
from powderhorn.planner.advance import leader
from powderhorn.rules.aiming import Sights
from powderhorn.rules.deck import answers
from powderhorn.rules.spotting import Mark
from powderhorn.rules.winning import both_engage, is_decisive, met, near_centre, progress

# What one more of each is worth, in log-odds of winning. scripts/fit_judgement.py finds them from bots' games.
WEIGHTS: Final[dict[str, float]] = {
    "centre_late": 0.1056,
    "charge": 0.0078,
    "figures": 0.1063,
    "full_units": 0.1526,
    "holding_late": 1.9476,
    "led": 0.0099,
    "marksmanship": 0.1091,
    "morale_card": -0.9091,
    "objective": 1.3855,
    "objective_near": 3.7057,
    "officers": 0.0793,
    "remnants": -0.0703,
    "shot": 0.0083,
    "shot_now": 0.0687,
    "shot_tempo": 0.0638,
    "shot_unloaded": -0.046,
    "steadiness": 0.0453,
    "tempo": 0.0027,
    "units": 0.0972,
    "unloaded": -0.002,
    # The script decides these so firmly that its games say little of them. They are set by judgement.
    "moves_to_go": -0.08,
    "moves_to_support": -0.03,
    "moves_from_post": -0.03,
    "aflame": -0.05,
}
_WON: Final = 2.0  # on top of the rest, so that a bigger win is still the better
_NONE_FULL: Final[frozenset[int]] = frozenset()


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
                    _count_position(counts, state, unit)
                if unit.figures and not unit.spec.marker:
                    _count_threats(counts, state, unit)
    return counts.of


def _lateness(state: State) -> float:
    """From 0 in the first turn to 1 in the last."""
    return (state.turn - 1.0) / max(state.scenario.turns - 1.0, 1.0)


def _share_done(state: State, side: int, objective: Objective) -> float:
    """Of what would end the game. A building counts for as much as its fire has done."""
    if objective.parts:
        shares = [_share_done(state, side, part) for part in objective.parts]
        return max(shares) if objective.kind == "any" else sum(shares) / len(shares)
    if not is_decisive(objective.kind):
        return 0.0
    done, needed = progress(state, side, objective)
    share = float(done)
    for index in objective.buildings:
        building = state.table.buildings[index]
        if not state.layout.destroyed(building):
            ruined = len([section for section in building.sections if section.index in state.layout.ruins])
            kindled = 1.0 if state.burning(building) else 0.5 * state.fire[index] / building.lights_at
            share += max(0.9 * kindled, ruined / len(building.sections))
    return min(share / needed, 1.0)


def _count_objective(counts: Counts, state: State, side: int) -> None:
    objective = state.scenario.sides[side].objective
    share, late = _share_done(state, side, objective), _lateness(state)
    counts.add("objective", share)
    counts.add("objective_near", share * share * share)
    if any(leaf.kind == "protection" for leaf in objective.leaves()):
        counts.add("figures", float(progress(state, side, Objective("protection"))[0]))
    counts.add("morale_card", float(state.standings[side].morale))
    if any(leaf.kind in ("defence", "protection") for leaf in objective.leaves()):
        counts.add("holding_late", late if met(state, side, objective, True) else 0.0)
    if both_engage(state):
        counts.add("centre_late", late * late * late * near_centre(state, side))


def _count_strength(counts: Counts, state: State, unit: Unit) -> None:
    """Wherever it is: on the table, hidden or in reserve."""
    profile = unit.spec.profile
    figures = float(unit.spec.size - unit.lost - len(unit.left))
    if unit.spec.marker or profile.civilian or not figures:
        return
    armed = any(weapon.range for weapon in profile.weapons)
    counts.add("figures", figures)
    counts.add("marksmanship", figures * (5 - profile.shoot) if armed else 0.0)
    counts.add("steadiness", figures * (state.book.troop_types[profile.reacts_as].reactions.count("none") - 2))
    counts.add("officers" if profile.officer else "units", 1.0)
    counts.add("remnants", float(figures <= state.book.reaction.d3_up_to and not profile.officer))
    counts.add("full_units", float(figures >= state.book.reaction.numbers_from))


def _count_position(counts: Counts, state: State, unit: Unit) -> None:
    centre, profile = unit.centre, unit.spec.profile
    figures = float(len(unit.figures))
    mission = mission_of(state, unit)
    moves = distance(centre, mission.at) / max(profile.move, 1.0)
    if mission.hurries:
        counts.add("moves_to_go", moves)
    elif mission.aim == "attack" and mission.building is not None:
        counts.add("moves_to_support", moves)
    elif mission.aim == "hold":
        counts.add("moves_from_post", max(moves - 1.5, 0.0))
    if unit.spec.marker or profile.civilian:
        return
    unloaded = aflame = 0.0
    for figure in unit.figures:
        house = figure.place.building
        unloaded += figure.reload
        aflame += float(house is not None and state.fire[house.index] > 0)
    counts.add("unloaded", unloaded)
    counts.add("aflame", aflame)
    for other in state.troops(unit.spec.side):
        if other.spec.profile.officer and other is not unit:
            officer = other.figures[0].place
            if within(officer.gap(nearest_to(unit.figures, officer.at).place), state.book.reaction.officer_reach):
                counts.add("led", figures)
                break


def _count_threats(counts: Counts, state: State, unit: Unit) -> None:
    """What its best shot and its best charge promise, judged by one figure of each unit."""
    profile, lead = unit.spec.profile, leader(unit.figures)
    weapon = next((w for w in profile.weapons if w.range and not w.blast), None)
    shot = charge = 0.0
    for enemy in state.troops(1 - unit.spec.side):
        foe = nearest_to(enemy.figures, lead.place.at)
        inches = lead.place.gap(foe.place)
        if weapon is not None and inches < weapon.range and not enemy.spec.profile.officer:
            aim = Sights(state, lead, weapon, [Mark(state, foe)], _NONE_FULL).aim()
            shot = max(shot, 0.0 if aim is None else aim.chances() / 1296.0)
        if inches < profile.move + 0.5 and not profile.civilian:
            charge = max(charge, (melee_edge(state, unit, enemy) + 0.3) * len(enemy.figures))
    loaded = len([figure for figure in unit.figures if not figure.reload])
    actions = float(unit.actions)
    for card in state.deck:
        actions += card.actions if answers(unit, card) and not unit.fleeing else 0.0
    counts.add("shot", shot * loaded)
    counts.add("shot_unloaded", shot * (len(unit.figures) - loaded))
    counts.add("shot_tempo", shot * len(unit.figures) * actions)
    counts.add("tempo", len(unit.figures) * actions)
    counts.add("charge", charge)
    counts.add("shot_now", shot * loaded if unit.actions else 0.0)
