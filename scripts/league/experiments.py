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

TOSSED = 0.7  # the share of its decisions
NEAR = 0.25  # figures: an order that weighs so much less than the best is tried a third as often
MOST_WORSE = 0.5
HORIZON = 1.2  # turns, after which an outcome counts for a third
OWN_LOSS = 0.9  # of an enemy's. Nobody enjoys a stand-off, so an even exchange is a small gain
LUCK = ("hit", "kill", "attack", "defence", "parting", "rout", "flight")
Rows = NDArray[np.float32]


class Tosser:
    def __init__(self, values: dict[str, float], seed: str) -> None:
        self.usual = ScriptedBot(seed, Weights(values))
        self.itemised = Weights(values, itemised=True)
        self.random = Random(seed)
        # The latest: its unit, and the counts of the order that it gave, less and plus the other's.
        self.toss: tuple[int, list[float]] | None = None

    def choose(self, view: View) -> Order:
        if view.awaited.kind != "action" or self.random.random() > TOSSED:
            return self.usual.choose(view)
        decision = decide(view, next_unit(view.state), self.itemised, True)
        if decision.options is None or decision.options.me.profile.officer:
            return decision.order
        best = decision.options.best()
        others = [each for each in decision.options.all if each is not best and each.value > best.value - MOST_WORSE]
        if not others:
            return decision.order
        pair = [best, *self.random.choices(others, [math.exp((each.value - best.value) / NEAR) for each in others])]
        self.random.shuffle(pair)
        given, other = ([(each.worth.counts or {}).get(name, 0.0) for name in self.itemised.values] for each in pair)
        counts = [(a + sign * b) / 2 for sign in (-1, 1) for a, b in zip(given, other, strict=True)]
        field, me = decision.options.field, decision.options.me
        known = [field.situation.lead, me.figures, field.gap_at(me.centre), me.unit.actions, me.loaded]
        self.toss = me.unit.spec.index, [*counts, *known]
        return order_for(decision.options, pair[0])


def _rolls(event: ev.Event) -> list[Roll]:
    if isinstance(event, ev.Fought):
        return [roll for blows in event.blows for roll in blows.attacks + blows.saves]
    return [*event.hits, *event.kills] if isinstance(event, ev.Fired) else list(getattr(event, "rolls", ()))


def _outcome(game: Game, events: list[ev.Event], lost: Counter[str]) -> Rows:
    """For each unit: what it gained by its own blows and losses, and its luck of each kind, its enemy's included."""
    state = game.state
    found = np.zeros((len(state.units), 1 + len(LUCK)), np.float32)
    pair: list[str] = []  # the two units that are fighting

    def add(unit: str, column: int, own: float, others: float) -> None:
        for name in {unit, *pair}:
            found[state.unit(name).spec.index, column] += own if name == unit else others

    for event in events:
        if isinstance(event, (ev.Fired, ev.Charged)):
            pair = [event.unit, event.target]
        elif isinstance(event, ev.CardDrawn):
            pair = []
        elif isinstance(event, ev.Lost):
            lost[event.unit] += len(event.figures)
            add(event.unit, 0, -OWN_LOSS * len(event.figures), len(event.figures))
        elif isinstance(event, ev.Tested):
            spec = state.unit(event.unit).spec
            figures = spec.size - lost[event.unit]
            nerve = Nerve(state.book, spec.profile, figures, total(event.modifiers))
            for result, chance in (("rout", nerve.rout), ("flight", nerve.flight)):
                luck = figures * ((event.result == result) - chance)
                add(event.unit, 1 + LUCK.index(result), luck, -luck)
        for roll in _rolls(event):
            luck = roll.success - roll.need.chances / 36
            add(roll.unit, 1 + LUCK.index(roll.purpose), luck, -luck)
    return found


def experiment(values: dict[str, float], opponent: str, table: str, seat: int) -> Rows:
    """A row for each toss: its counts, and what followed for the unit and for its side. `self` tosses coins too."""
    game = start_game(table_named(table), table)
    game.recording = False
    tossers = {side: Tosser(values, f"{table}/{side}") for side in (0, 1) if side == seat or opponent == "self"}
    bots: dict[str, Bot] = {s.id: tossers.get(s.index) or player(opponent, table) for s in game.scenario.sides}
    lost: Counter[str] = Counter()
    later: list[Rows] = []
    turns, tosses = [], []
    for events in play(game, bots):
        for tosser in tossers.values():
            if tosser.toss is not None:
                tosses.append((len(later), *tosser.toss))
                tosser.toss = None
        later.append(_outcome(game, events, lost))
        turns.append(game.state.turn)
    orders, sides = Counter(turns), np.array([unit.spec.side for unit in game.state.units])
    for step in reversed(range(len(later) - 1)):
        later[step] += math.exp(-1 / (HORIZON * orders[turns[step]])) * later[step + 1]
    rows = [[*toss, *later[step][unit], *later[step][sides == sides[unit]].sum(axis=0)] for step, unit, toss in tosses]
    return np.array(rows, dtype=np.float32).reshape(-1, 2 * len(values) + 2 * len(LUCK) + 7)
