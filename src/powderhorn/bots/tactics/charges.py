"""What one unit's charge would do to another."""

import math
from typing import Final

from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.troops import FLIGHT
from powderhorn.model.state import State
from powderhorn.rules.needs import fighters

_ROUNDS: Final = 3
_PARTING: Final = 0.42  # of those who break off (8.7)


def _blow(striker: Body, struck: Body) -> float:
    return max(7 - striker.profile.attack, 0.3) / 6.0 * min(struck.profile.defence - 1, 5.7) / 6.0


def melee(state: State, charger: Body, charged: Body, first: tuple[float, float], stands: float) -> float:
    """What the charger gains, less what he loses. `first` has the kills that each side may expect in round one."""
    own, other = float(charger.figures), float(charged.figures)
    gain = charged.worth * other * charged.nerve.cost * (1.0 - stands) / max(charged.nerve.gives_way, 0.01)
    goes_on = stands
    dealt, taken = first
    for _round in range(_ROUNDS):
        dealt, taken = min(dealt, other), min(taken, own)
        own, other = own - taken, other - dealt
        spread = 0.55 * math.sqrt(dealt + taken) + 0.1
        wins = charged.after_a_loss.gives_way / (1.0 + math.exp((0.5 + taken - dealt) / spread))
        loses = charger.after_a_loss.gives_way / (1.0 + math.exp((0.5 + dealt - taken) / spread))
        gain += goes_on * charged.worth * (dealt + wins * other * _broken(charged))
        gain -= goes_on * charger.worth * (taken + loses * own * _broken(charger))
        goes_on *= 1.0 - wins - loses
        most = state.book.melee.per_enemy
        dealt, taken = (
            min(own, most * other) * _blow(charger, charged),
            min(other, most * own) * _blow(charged, charger),
        )
    return gain


def _broken(body: Body) -> float:
    """The share of itself that a unit loses by giving way in a melee."""
    routs = body.after_a_loss.rout / max(body.after_a_loss.gives_way, 0.01)
    return routs + (1.0 - routs) * (_PARTING + FLIGHT / 2.0)


def usual_charge(state: State, charger: Body, charged: Body) -> float:
    """In the open, with most of the chargers in contact."""
    book = state.book
    front = fighters(book, (3 * charger.figures + 3) // 4, charged.figures)
    dealt, taken = front * _blow(charger, charged), fighters(book, charged.figures, front) * _blow(charged, charger)
    dealt *= charger.troops.onset
    stands = 1.0 if charged.figures > book.melee.outnumber * charger.figures else 1.0 - charged.nerve.gives_way
    missiles = 0.2 * charger.figures * charged.worth if charger.troops.throws else 0.0
    return missiles + melee(state, charger, charged, (dealt, taken), stands)
