"""What one unit's volley or charge would do to another, judged from a few of the figures of each."""

import math
from typing import Final

from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.weights import Weights
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.dice import total
from powderhorn.model.rulebook import cover_rank
from powderhorn.model.state import State
from powderhorn.model.table import Place
from powderhorn.rules.needs import fighters, need_to_hit, need_to_kill, spotting_distance, spotting_shifts
from powderhorn.rules.seeing.cover import least_cover
from powderhorn.rules.seeing.sight import NONE_FULL, sightline, trace

_ROUNDS: Final = 3
_PARTING: Final = 0.42  # of those who break off (8.7)


class Stance:
    """Where a unit is or would be, and in what state."""

    def __init__(self, state: State, body: Body, places: list[Place], loaded: float, in_line: bool) -> None:
        self.body = body
        self.places = places
        self.loaded = loaded
        self.in_line = in_line
        self.stands = places is body.places  # so that its sight lines are worth remembering
        self.slack = body.spread * 0.6 if len(places) == 1 else 0.0  # the inches by which one place stands for many
        self.housed = any(place.building is not None for place in places)
        hidden, smoke = body.unit.spec.marker, loaded < 1.0
        self.shift = total(spotting_shifts(state.book, body.profile, state.weather, smoke, False, hidden))
        self.eyes = places if self.housed or len(places) < 3 else [places[0], places[len(places) // 2], places[-1]]

    def marks(self, near: Point) -> list[Place]:
        """The nearest figure, and the nearest of those with the least cover."""
        if len(self.places) == 1:
            return self.places
        nearest = barest = self.places[0]
        least = bare = 1e9
        for place in self.places:
            inches = distance(place.at, near) + (50.0 if place.building is not None and not place.openings else 0.0)
            if inches < least:
                nearest, least = place, inches
            inches += 100.0 * (
                3 if place.building is not None else cover_rank(least_cover(place)) if place.areas else 0
            )
            if inches < bare:
                barest, bare = place, inches
        return [nearest] if barest is nearest else [nearest, barest]


def volley(state: State, shooter: Stance, target: Stance, closer: float, eyes: list[Place]) -> tuple[float, float]:
    """The kills if all were loaded: from where they stand, and from so many inches closer along the same lines."""
    body, book = shooter.body, state.book
    weapon = body.weapon
    if weapon is None:
        return 0.0, 0.0
    now = nearer = 0.0
    marks, slack = target.marks(eyes[0].at), shooter.slack + target.slack
    for eye in eyes:
        best = best_nearer = 0.0
        for mark in marks:
            inches = max(eye.gap(mark) - slack, 1.0)
            if inches - closer > weapon.range:
                continue
            known = shooter.stands and target.stands
            line = sightline(state, eye, mark) if known else trace(state, eye, mark, NONE_FULL, False)
            if not line.clear:
                continue
            reach = min(spotting_distance(book, line.cover, target.shift, line.thicket), weapon.range)
            if inches <= reach:
                best = max(best, _chance(state, shooter, target, inches, line.cover))
            if closer and inches - closer <= reach:
                best_nearer = max(best_nearer, _chance(state, shooter, target, max(inches - closer, 1.0), line.cover))
        now, nearer = now + best, nearer + best_nearer
    each = body.figures / len(eyes)
    return now * each, nearer * each


def _chance(state: State, shooter: Stance, target: Stance, inches: float, cover: str) -> float:
    own, other, weapon = shooter.body.profile, target.body.profile, shooter.body.weapon
    assert weapon is not None
    hit = need_to_hit(state.book, own, weapon, other, inches, cover, shooter.in_line, target.in_line)
    return hit.chances * need_to_kill(state.book, weapon, inches).chances / 1296.0


def _blow(striker: Body, struck: Body) -> float:
    return max(7 - striker.profile.attack, 0.3) / 6.0 * min(struck.profile.defence - 1, 5.7) / 6.0


def melee(
    state: State, charger: Body, charged: Body, weights: Weights, first: tuple[float, float], stands: float
) -> float:
    """What the charger gains, less what he loses. `first` has the kills that each side may expect in round one."""
    own, other = float(charger.figures), float(charged.figures)
    gain = charged.worth * other * charged.nerve.cost(weights) * (1.0 - stands) / max(charged.nerve.gives_way, 0.01)
    goes_on = stands
    dealt, taken = first
    for _round in range(_ROUNDS):
        dealt, taken = min(dealt, other), min(taken, own)
        own, other = own - taken, other - dealt
        spread = 0.55 * math.sqrt(dealt + taken) + 0.1
        wins = charged.nerve.gives_way / (1.0 + math.exp((0.5 + taken - dealt) / spread))
        loses = charger.nerve.gives_way / (1.0 + math.exp((0.5 + dealt - taken) / spread))
        gain += goes_on * charged.worth * (dealt + wins * other * _broken(charged, weights))
        gain -= goes_on * charger.worth * (taken + loses * own * _broken(charger, weights))
        goes_on *= 1.0 - wins - loses
        most = state.book.melee.per_enemy
        dealt, taken = (
            min(own, most * other) * _blow(charger, charged),
            min(other, most * own) * _blow(charged, charger),
        )
    return gain


def _broken(body: Body, weights: Weights) -> float:
    """The share of itself that a unit loses by giving way in a melee."""
    routs = body.nerve.rout / max(body.nerve.gives_way, 0.01)
    return routs + (1.0 - routs) * (_PARTING + weights.flight / 2.0)


def usual_charge(state: State, charger: Body, charged: Body, weights: Weights) -> float:
    """In the open, with most of the chargers in contact."""
    book = state.book
    front = fighters(book, (3 * charger.figures + 3) // 4, charged.figures)
    dealt, taken = front * _blow(charger, charged), fighters(book, charged.figures, front) * _blow(charged, charger)
    stands = 1.0 if charged.figures > book.melee.outnumber * charger.figures else 1.0 - charged.nerve.gives_way
    thrown = any(weapon.thrown for weapon in charger.profile.weapons)
    missiles = 0.2 * charger.figures * charged.worth if thrown else 0.0
    return missiles + melee(state, charger, charged, weights, (dealt, taken), stands)
