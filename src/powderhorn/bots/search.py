"""A player that looks ahead. It plays each candidate order a few cards on, and takes the one that comes out best.

Each rollout is set against one of the scripted bot's own choice on the same guess, and the effort goes to the order
that may yet prove best. So it can stop at any time, and with no time at all it plays by the script. Whatever pays
only after many cards (a march, a raid, a way out of a fire) is left to the script.
"""

import math
from collections.abc import Callable
from random import Random
from typing import Final

from powderhorn.bots.bot import next_unit
from powderhorn.bots.candidates import candidates
from powderhorn.bots.missions import mission_of
from powderhorn.bots.placing import place_unit
from powderhorn.bots.rollouts import Rollout
from powderhorn.bots.scripted import scripted_order
from powderhorn.bots.whereabouts import enemies_within
from powderhorn.model.state import State, Unit
from powderhorn.referee.orders import Action, Discard, Drive, Drop, Leave, Move, Order, Spike, Take
from powderhorn.referee.view import View
from powderhorn.rules.buildings.fire import in_burning_building

DEFAULT_WORK: Final = 800  # actions played in rollouts, for one decision
_CARDS: Final = 2  # that a rollout plays after the present one; with more, the dice drown the order
_IN_TOUCH: Final = 24.0  # inches; with no enemy so near, a rollout would show nothing
# The rest are in the units of `judge`, where a figure is worth about 0.3.
_PRESUMED: Final = -0.03  # what leaving the script is taken to gain, before any rollout...
_DOUBT: Final = 2.0  # ...and as how many rollouts that counts
_SPREAD: Final = 0.17  # of one rollout's gain, round the true one
_WORTH_CHANGING: Final = 0.04
_LOST_TIME: Final = 0.04  # what a step aside, or a halt on an errand, costs beyond the end of a rollout


class _Contender:
    def __init__(self, order: Order, handicap: float) -> None:
        self.order = order
        self.handicap = handicap
        self.rollouts = 0
        self.gained = 0.0  # over the scripted choice, in all its rollouts together

    @property
    def gain(self) -> float:
        return (self.gained + _DOUBT * _PRESUMED) / (self.rollouts + _DOUBT) - self.handicap

    @property
    def hope(self) -> float:
        return self.gain + _SPREAD / math.sqrt(self.rollouts + 0.5)


def _contenders(state: State, unit: Unit, orders: list[Order]) -> list[_Contender]:
    """A marker only ever moves by the script, so that a dummy still moves as a real one would (4.6)."""
    mission = mission_of(state, unit)
    hurries = mission.hurries or mission.aim == "stand"
    contenders: list[_Contender] = []
    for order in orders:
        jobs = order.jobs if isinstance(order, Action) else ()
        moves = all(isinstance(job, Move) for job in jobs)
        for_good = any(isinstance(job, (Leave, Spike, Discard, Drop, Drive, Take)) for job in jobs)
        if not for_good and not (moves and (hurries or unit.spec.marker)):
            contenders.append(_Contender(order, _LOST_TIME if moves or hurries else 0.0))
    return contenders


class SearchBot:
    """Its budget is `work`, so the same seed gives the same game, unless `out_of_time` cuts it short."""

    def __init__(
        self, seed: int | str = 0, work: int = DEFAULT_WORK, out_of_time: Callable[[], bool] | None = None
    ) -> None:
        self.random = Random(seed)
        self.work = work
        self.out_of_time = out_of_time

    def choose(self, view: View) -> Order:
        state = view.state
        if view.choices:
            return self.random.choice(view.choices)
        unit = next_unit(state)
        if state.phase == "deploy":
            return place_unit(state, unit, self.random)
        if not unit.figures or in_burning_building(state, unit) or not enemies_within(state, unit, _IN_TOUCH):
            return scripted_order(view, unit)
        scripted, *others = candidates(view)
        contenders = _contenders(state, unit, others)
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
