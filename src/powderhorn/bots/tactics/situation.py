"""How the battle stands for a whole side: who is ahead, and how much time is left."""

from powderhorn.bots.tactics.bodies import Body
from powderhorn.geometry.plane import is_near
from powderhorn.model.state import State
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.turn.deck import answers
from powderhorn.rules.winning import both_engage


class Situation:
    def __init__(self, state: State, me: Body) -> None:
        unit, side = me.unit, me.unit.spec.side
        self.cards = 0  # that the unit in hand has still to come this turn
        actions = unit.actions + me.troops.actions * (state.scenario.turns - state.turn)
        for card in state.deck:
            if card.side == side and answers(unit, card):
                self.cards, actions = self.cards + 1, actions + card.actions
        self.actions = max(float(actions), 1.0)  # that it has left in the whole game
        self.future = min(max(actions - unit.actions, 0) / 4.0, 1.0)  # the share of a turn that follows this card
        own, theirs = _share_lost(state, side), _share_lost(state, 1 - side)
        self.lead = theirs - own
        self.lull = max((state.turn - 1.0) / state.scenario.turns - own - theirs, 0.0)  # the time that has been wasted
        self.middle_decides = both_engage(state)  # 12.4
        late = self.middle_decides and state.turn + 2 > state.scenario.turns
        self.holds_middle = not late or _in_the_middle(state, side) > _in_the_middle(state, 1 - side) + me.figures // 2
        self.winning = state.scenario.by_points and _is_ahead_on_points(state, side)


def _share_lost(state: State, side: int) -> float:
    lost = figures = 0
    for unit in state.units:
        if unit.spec.side == side and not (unit.spec.marker or unit.spec.profile.civilian):
            lost, figures = lost + unit.lost, figures + unit.spec.size
    return lost / max(figures, 1)


def _in_the_middle(state: State, side: int) -> int:
    centre, reach = state.table.centre, state.book.winning.centre_reach
    return sum([len(unit.figures) for unit in state.fielded(side) if is_near(unit.centre, centre, reach)])


def _is_ahead_on_points(state: State, side: int) -> bool:
    """By more than a small mishap would undo."""
    judge = Judge(MapFacts(state), True)
    return judge.points(side) > judge.points(1 - side) + 2
