"""A side's costliest decisions in a game. Each is judged before its dice, and by what that side could then know."""

from typing import Final

from powderhorn.bots.decision import Decision
from powderhorn.bots.scripted import decide
from powderhorn.referee.game import Game
from powderhorn.referee.orders import Action
from powderhorn.referee.view import View

_SHOWN: Final = 3
_MOST_JUDGED: Final = 400  # of a side's orders, from the first; a usual game has about 130
_WORTH_TELLING: Final = 1.0 / 3.0  # figures


class CostlyOrder:
    """`step` is its place in the game's history, and `cost` is in ordinary soldiers."""

    def __init__(self, step: int, given: Action, better: Decision, cost: float) -> None:
        self.step = step
        self.given = given
        self.better = better
        self.cost = cost


def _second_thought(view: View, step: int, given: Action) -> CostlyOrder | None:
    unit = view.state.unit(given.unit)
    better = decide(view, unit) if unit.figures else None
    if better is None or better.options is None or better.order == given:
        return None
    best, taken = better.options.best(), better.options.given(given.jobs)
    return None if taken is None else CostlyOrder(step, given, better, best.value - taken.value)


def costliest(game: Game, side: str) -> list[CostlyOrder]:
    """In the order of play. A unit has one at most in a turn, since a mistake that is repeated is one mistake."""
    history, index = game.history, game.scenario.side(side).index
    given = [(step, entry.order) for step, entry in enumerate(history) if isinstance(entry.order, Action)]
    own = [(step, order) for step, order in given if game.state.unit(order.unit).spec.side == index]
    worst: dict[tuple[str, int], CostlyOrder] = {}
    for step, order in own[:_MOST_JUDGED]:
        before = history[step - 1]
        found, key = _second_thought(game.back_to(before).view(side), step, order), (order.unit, before.state.turn)
        if found is not None and found.cost > (worst[key].cost if key in worst else _WORTH_TELLING):
            worst[key] = found
    return sorted(sorted(worst.values(), key=lambda each: -each.cost)[:_SHOWN], key=lambda each: each.step)
