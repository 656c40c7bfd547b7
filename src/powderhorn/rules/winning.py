"""12.1, 12.3, 12.4: when a game is over, and who has won it."""

from powderhorn.model.goals.conditions import Goal
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.reading import share_of
from powderhorn.model.scenario import Side
from powderhorn.model.state import State, Unit, Verdict
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.outlook import Outlook


def soldiers(state: State, side: int) -> list[Unit]:
    """12.1: wherever they are. Markers are nobody."""
    return [u for u in state.units if u.spec.side == side and not (u.spec.marker or u.spec.profile.civilian)]


def morale_breaks(state: State, side: int) -> bool:
    """2.3"""
    units = soldiers(state, side)
    strength, lost = sum([unit.spec.size for unit in units]), sum([unit.lost for unit in units])
    return bool(units) and lost >= share_of(strength, state.book.deck.morale_share)


def beaten(state: State, side: int) -> bool:
    """12.3"""
    return all(unit.lost == unit.spec.size for unit in soldiers(state, side) if not unit.spec.profile.officer)


def is_out(state: State, side: int) -> bool:
    """Beaten; or with nobody on the table or to come, as the rest have left it."""
    own = [unit for unit in state.units if unit.spec.side == side and not unit.spec.marker]
    return beaten(state, side) or all(unit.lost + len(unit.left) == unit.spec.size for unit in own)


def enemies_are_out(state: State, side: int) -> bool:
    return all(is_out(state, other.index) for other in state.scenario.sides if other.index != side)


def open_goals(side: Side) -> list[Goal]:
    """All but its side plots."""
    return [goal for goal in side.goals if not goal.plot]


def _objectives(side: Side) -> list[str]:
    goals = [goal for goal in side.goals if not goal.secret]
    return [part.objective for goal in goals for part in goal.condition.walk() if part.objective]


def defends(side: Side) -> bool:
    return any(not OBJECTIVES[kind].decisive for kind in _objectives(side))


def both_engage(state: State) -> bool:
    """So that the middle of the table breaks a tie."""
    scenario = state.scenario
    return not scenario.by_points and all(
        any(OBJECTIVES[kind].contests_centre for kind in _objectives(side)) for side in scenario.sides
    )


def is_decided(facts: Facts) -> bool:
    """12.3: at the end of a turn, a goal ends the game, or nothing that is left to do could change its result."""
    state, judge = facts.state, Judge(facts, False)
    sides = state.scenario.sides
    for side in sides:
        if any(goal.ends_game and judge.is_complete(goal) for goal in side.goals) and facts.goes_ahead("end", side.id):
            return True
    left = [side for side in sides if not is_out(state, side.index)]
    if len(left) == len(sides):
        return _is_settled(facts) and facts.goes_ahead("end", "")
    return not any(_could_gain(facts, side) for side in left)


def _is_settled(facts: Facts) -> bool:
    """No goal can change, and the tie-breaks will not be wanted."""
    scenario = facts.state.scenario
    outlook = Outlook(facts, [side.index for side in scenario.sides])
    for goal in scenario.goals:
        least, most = outlook.times(goal)
        if least != most:
            return False
    if scenario.by_points:
        return bool(scenario.goals) and not any(outlook.may_be_given_points(side.index) for side in scenario.sides)
    return len([side for side in scenario.sides if any(outlook.times(goal)[0] for goal in open_goals(side))]) == 1


def _could_gain(facts: Facts, side: Side) -> bool:
    """By scoring more, or by spoiling what a beaten enemy has."""
    scenario = facts.state.scenario
    judge, outlook = Judge(facts, True), Outlook(facts, [side.index])
    if not scenario.by_points and _by_objectives(facts, judge)[0] is side:
        return False
    for goal in scenario.goals:
        (least, most), now = outlook.points(goal), judge.times(goal) * goal.points
        if most > now if goal.side == side.index else least < now:
            return True
    return outlook.may_be_given_points(side.index)


def _alone(merits: list[int], sides: tuple[Side, ...]) -> Side | None:
    """The one that has more than any other."""
    best = max(merits)
    return sides[merits.index(best)] if merits.count(best) == 1 else None


def _by_objectives(facts: Facts, judge: Judge) -> tuple[Side | None, str]:
    """12.4: the first line that tells the sides apart."""
    state, early = facts.state, Judge(facts, False)
    sides = state.scenario.sides
    plotter = _alone([int(any(judge.times(goal) for goal in side.goals if goal.plot)) for side in sides], sides)
    met: list[int] = []
    for reason, asked in (("decisive", early), ("objective", judge)):
        met = [int(any(asked.times(goal) for goal in open_goals(side))) for side in sides]
        winner = _alone(met, sides)
        if winner is not None:
            return (winner, reason) if plotter is None or plotter is winner else (None, "plot")
    if plotter is not None:
        return plotter, "plot"
    standing = _alone([int(not beaten(state, side.index)) for side in sides], sides)
    if standing is not None:  # one that has lost what it was there to keep has no victory in being left
        return (standing, "beaten") if met[standing.index] or not _only_defends(standing) else (None, "draw")
    nearest = _alone([facts.near_centre(side.index) for side in sides], sides) if both_engage(state) else None
    return nearest, "draw" if nearest is None else "centre"


def _only_defends(side: Side) -> bool:
    return not any(OBJECTIVES[kind].decisive for kind in _objectives(side))


def verdict(facts: Facts, conceded_to: Side | None = None) -> Verdict:
    """12.4, as if the game ended now."""
    state, judge = facts.state, Judge(facts, True)
    scenario = state.scenario
    points = [judge.points(side.index) for side in scenario.sides]
    if conceded_to is not None:
        return Verdict(conceded_to.id, "resigned", state.turn, 0, judge.scores())
    winner, reason = (_alone(points, scenario.sides), "points") if scenario.by_points else _by_objectives(facts, judge)
    if winner is None:
        return Verdict(None, "draw" if reason == "points" else reason, state.turn, 0, judge.scores())
    margin = max(points[winner.index] - max([n for i, n in enumerate(points) if i != winner.index]), 1)
    grade = max([0] + [least for least in scenario.results if least <= margin])
    return Verdict(winner.id, reason, state.turn, grade, judge.scores())
