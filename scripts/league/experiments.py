"""Games in which the scripted bot tosses a coin between two orders, and what came of each toss."""

import math
from collections import Counter
from random import Random

import numpy as np
from numpy.typing import NDArray

from league.games import table_named
from league.players import player
from powderhorn.api import Bot, Game, View, play, start_game
from powderhorn.bots.bot import next_unit
from powderhorn.bots.scripted import ScriptedBot, decide, order_for
from powderhorn.bots.tactics.troops import Nerve
from powderhorn.bots.tactics.weights import Weights
from powderhorn.model import events as ev
from powderhorn.model.dice import Roll, total
from powderhorn.referee.orders import Order

TOSSED = 0.6  # the share of its decisions
NEAR = 0.15  # figures: an order that weighs so much less than the best is tried a third as often
MOST_WORSE = 0.4
HORIZON = 1.2  # turns, after which an outcome counts for a third
A_WIN = 6.0  # figures
OWN_LOSS = 0.9  # of an enemy's. Nobody enjoys a stand-off, so an even exchange is a small gain
LUCK = ("hit", "kill", "attack", "defence", "parting", "rout", "flight")
Rows = NDArray[np.float32]


class Tosser:
    def __init__(self, values: dict[str, float], seed: str) -> None:
        self.usual = ScriptedBot(seed, Weights(values))
        self.itemised = Weights(values, itemised=True)
        self.random = Random(seed)
        self.toss: list[float] | None = None  # the latest: the counts of the order given, less and plus the other's

    def choose(self, view: View) -> Order:
        if view.awaited.kind != "action" or self.random.random() > TOSSED:
            return self.usual.choose(view)
        decision = decide(view, next_unit(view.state), self.itemised, True)
        if decision.options is None:
            return decision.order
        best = decision.options.best()
        others = [each for each in decision.options.all if each is not best and each.value > best.value - MOST_WORSE]
        if not others:
            return decision.order
        pair = [best, *self.random.choices(others, [math.exp((each.value - best.value) / NEAR) for each in others])]
        self.random.shuffle(pair)
        given, other = ([(each.worth.counts or {}).get(name, 0.0) for name in self.itemised.values] for each in pair)
        self.toss = [(a + sign * b) / 2 for sign in (-1, 1) for a, b in zip(given, other, strict=True)]
        self.toss.append(decision.options.field.situation.lead)
        return order_for(decision.options, pair[0])


def _rolls(event: ev.Event) -> list[Roll]:
    if isinstance(event, ev.Fought):
        return [roll for blows in event.blows for roll in blows.attacks + blows.saves]
    return [*event.hits, *event.kills] if isinstance(event, ev.Fired) else list(getattr(event, "rolls", ()))


def _outcome(game: Game, events: list[ev.Event], lost: Counter[str]) -> list[float]:
    """For the first side: the figures that it and its enemy lost, its points less his, and its luck of each kind."""
    state, losses, points, luck = game.state, [0.0, 0.0], 0.0, dict.fromkeys(LUCK, 0.0)
    for event in events:
        if isinstance(event, ev.Lost):
            lost[event.unit] += len(event.figures)
            losses[state.unit(event.unit).spec.side] += len(event.figures)
        elif isinstance(event, ev.Scored):
            points += event.points if event.side == state.scenario.sides[0].id else -event.points
        elif isinstance(event, ev.Tested):
            spec = state.unit(event.unit).spec
            figures = spec.size - lost[event.unit]
            nerve, own = Nerve(state.book, spec.profile, figures, total(event.modifiers)), figures * (1 - 2 * spec.side)
            luck["rout"] += own * ((event.result == "rout") - nerve.rout)
            luck["flight"] += own * ((event.result == "flight") - nerve.flight)
        for roll in _rolls(event):
            luck[roll.purpose] += (1 - 2 * state.unit(roll.unit).spec.side) * (roll.success - roll.need.chances / 36)
    if game.verdict is not None and game.verdict.winner is not None:
        points += A_WIN if game.verdict.winner == state.scenario.sides[0].id else -A_WIN
    return [*losses, points, *luck.values()]


def experiment(values: dict[str, float], opponent: str, table: str, seat: int) -> Rows:
    """A row for each toss: its counts, the luck that followed, and last the outcome. `self` tosses coins too."""
    game = start_game(table_named(table), table)
    game.recording = False
    tossers = {side: Tosser(values, f"{table}/{side}") for side in (0, 1) if side == seat or opponent == "self"}
    bots: dict[str, Bot] = {s.id: tossers.get(s.index) or player(opponent, table) for s in game.scenario.sides}
    lost: Counter[str] = Counter()
    outcomes: list[list[float]] = []
    turns, tosses = [], []
    for events in play(game, bots):
        for side, tosser in tossers.items():
            if tosser.toss is not None:
                tosses.append((len(outcomes), side, tosser.toss))
                tosser.toss = None
        outcomes.append(_outcome(game, events, lost))
        turns.append(game.state.turn)
    orders, later = Counter(turns), np.array(outcomes)
    for step in reversed(range(len(later) - 1)):
        later[step] += math.exp(-1 / (HORIZON * orders[turns[step]])) * later[step + 1]
    rows = []
    for step, side, toss in tosses:
        sign, after = 1 - 2 * side, later[step]
        rows.append([*toss, *sign * after[3:], after[1 - side] - OWN_LOSS * after[side] + sign * after[2]])
    return np.array(rows, dtype=np.float32).reshape(-1, 2 * len(values) + len(LUCK) + 2)
