"""A player that looks ahead. It plays each candidate order a few cards on, and takes the one that comes out best.

Each rollout is set against one of the scripted bot's own choice on the same guess, and the effort goes to the order
that may yet prove best. So it can stop at any time, and with no time at all it plays by the script.
"""

import math
from collections.abc import Callable
from random import Random
from typing import Final

from powderhorn.bots.bot import next_unit
from powderhorn.bots.candidates import candidates
from powderhorn.bots.placing import place_unit
from powderhorn.bots.rollouts import Rollout
from powderhorn.bots.scripted import scripted_order
from powderhorn.model.orders import Order
from powderhorn.referee.view import View
from powderhorn.rules.fire import in_burning_building

DEFAULT_WORK: Final = 700  # actions played in rollouts, for one decision
_CARDS: Final = 3  # that a rollout plays after the present one
# The rest are in the units of `judge`, where a figure is worth about 0.3.
_PRESUMED: Final = -0.03  # what leaving the script is taken to gain, before any rollout...
_DOUBT: Final = 1.5  # ...and as how many rollouts that counts
_SPREAD: Final = 0.2  # of one rollout's gain, round the true one
_WORTH_CHANGING: Final = 0.01


class _Contender:
    def __init__(self, order: Order) -> None:
        self.order = order
        self.rollouts = 0
        self.gained = 0.0  # over the scripted choice, in all its rollouts together

    @property
    def gain(self) -> float:
        return (self.gained + _DOUBT * _PRESUMED) / (self.rollouts + _DOUBT)

    @property
    def hope(self) -> float:
        return self.gain + _SPREAD / math.sqrt(self.rollouts + 0.5)


class SearchBot:
    """Its budget is `work`, so the same seed gives the same game, unless `out_of_time` cuts it short."""

    def __init__(
        self, seed: int | str = 0, work: int = DEFAULT_WORK, out_of_time: Callable[[], bool] | None = None
    ) -> None:
        self.random = Random(seed)
        self.work = work
        self.out_of_time = out_of_time

    def choose(self, view: View) -> Order:
        unit = next_unit(view.state)
        if view.state.phase == "deploy":
            return place_unit(view.state, unit, self.random)
        if in_burning_building(view.state, unit):  # the roof falls later than a rollout ends, so it would linger
            return scripted_order(view, unit)
        scripted, *others = candidates(view)
        contenders = [_Contender(order) for order in others]
        guesses: list[tuple[int, float]] = []  # each with the scripted choice's value on it
        work = self.work
        while contenders and work > 0 and not (self.out_of_time is not None and self.out_of_time()):
            contender = max(contenders, key=lambda c: c.hope)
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
        best = max(contenders, key=lambda c: c.gain, default=None)
        return best.order if best is not None and best.gain > _WORTH_CHANGING else scripted
