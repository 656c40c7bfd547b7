"""A player that looks ahead. It plays the most promising orders a few cards on, and takes the one that comes out best.

Each rollout is set against one of the scripted bot's own choice on the same guess, and the effort goes to the order
that may yet prove best. So it can stop at any time. Whatever is not weighed (a grenade, a boat, a way out of a fire)
is left to the scripted bot.
"""

import math
from collections.abc import Callable
from typing import Final

from powderhorn.bots.bot import next_unit
from powderhorn.bots.rollouts import Rollout
from powderhorn.bots.scripted import ScriptedBot, decide, has_done_enough, order_for
from powderhorn.bots.tactics.options import Options
from powderhorn.bots.tactics.weights import STEADY
from powderhorn.bots.whereabouts import enemies_within
from powderhorn.referee.orders import Order
from powderhorn.referee.view import View

DEFAULT_WORK: Final = 800  # actions played in rollouts, for one decision
_CARDS: Final = 2  # that a rollout plays after the present one; with more, the dice drown the order
_IN_TOUCH: Final = 24.0  # inches; with no enemy so near, a rollout would show nothing
# The rest are in the units of `judge`.
_FIGURE: Final = 0.3
_DOUBT: Final = 4.0  # as how many rollouts an order's weighed value counts
_SPREAD: Final = 0.17  # of one rollout's gain, round the true one
_WORTH_CHANGING: Final = 0.02


class _Contender:
    """What it is `presumed` to gain over the scripted choice, and how much of that is too `late` for a rollout."""

    def __init__(self, order: Order, presumed: float, late: float) -> None:
        self.order = order
        self.presumed = presumed
        self.late = late
        self.rollouts = 0
        self.gained = 0.0  # over the scripted choice, in all its rollouts together

    @property
    def gain(self) -> float:
        return (self.gained + self.rollouts * self.late + _DOUBT * self.presumed) / (self.rollouts + _DOUBT)

    @property
    def hope(self) -> float:
        return self.gain + _SPREAD / math.sqrt(self.rollouts + 0.5)


def _contenders(options: Options, scripted: Order) -> list[_Contender]:
    usual = options.best()
    contenders: dict[Order, _Contender] = {}
    for option in options.all:
        order = order_for(options, option)
        presumed, late = option.value - usual.value, option.worth.ground - usual.worth.ground
        if order != scripted:
            contenders[order] = _Contender(order, _FIGURE * presumed, _FIGURE * late)
    return list(contenders.values())


class SearchBot:
    """Its budget is `work`, so the same seed gives the same game, unless `out_of_time` cuts it short."""

    def __init__(
        self, seed: int | str = 0, work: int = DEFAULT_WORK, out_of_time: Callable[[], bool] | None = None
    ) -> None:
        self.scripted = ScriptedBot(seed)
        self.random = self.scripted.random
        self.work = work
        self.out_of_time = out_of_time

    def choose(self, view: View) -> Order:
        if view.choices or view.state.phase == "deploy" or has_done_enough(view):
            return self.scripted.choose(view)
        unit = next_unit(view.state)
        decision = decide(view, unit, STEADY, True)
        scripted = decision.order
        if decision.options is None or not enemies_within(view.state, unit, _IN_TOUCH):
            return scripted
        contenders = _contenders(decision.options, scripted)
        self._race(view, scripted, contenders)
        best = max(contenders, key=lambda contender: contender.gain, default=None)
        return best.order if best is not None and best.gain > _WORTH_CHANGING else scripted

    def _race(self, view: View, scripted: Order, contenders: list[_Contender]) -> None:
        guesses: list[tuple[int, float]] = []  # each with the scripted choice's value on it
        work = self.work
        while contenders and work > 0 and not (self.out_of_time is not None and self.out_of_time()):
            contender = max(contenders, key=lambda each: each.hope)
            if contender.hope < 0.0:
                return
            if contender.rollouts == len(guesses):
                guess = self.random.getrandbits(30)
                rollout = Rollout(view, scripted, guess, _CARDS)
                guesses.append((guess, rollout.value))
                work -= rollout.actions
            guess, to_beat = guesses[contender.rollouts]
            rollout = Rollout(view, contender.order, guess, _CARDS)
            contender.rollouts += 1
            contender.gained += rollout.value - to_beat
            work -= rollout.actions
