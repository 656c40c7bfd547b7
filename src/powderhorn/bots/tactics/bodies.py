"""Each unit on the table, summed up once for a decision: what it can do, what it is worth, and how soon it acts."""

import math
from typing import Final

from powderhorn.bots.tactics.weights import Weights
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.dice import total
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import State, Unit, nearest_to
from powderhorn.model.table import Place
from powderhorn.rules.needs import reaction_result, reaction_score, rolls_d3
from powderhorn.rules.turn.deck import answers

_ORDINARY_FIRE: Final = 8.0  # a regular's faces that hit, times his actions in a turn


class Nerve:
    """The chances of each result of a test."""

    def __init__(self, state: State, profile: Profile, figures: int, modifier: int) -> None:
        self.rout = self.flight = self.recoil = 0.0
        halved = rolls_d3(state.book, profile, figures)
        for die in range(1, 7):
            result = reaction_result(state.book, profile, reaction_score(die, halved, modifier))
            if result == "rout":
                self.rout += 1.0 / 6.0
            elif result == "flight":
                self.flight += 1.0 / 6.0
            elif result == "recoil":
                self.recoil += 1.0 / 6.0

    @property
    def gives_way(self) -> float:
        return self.rout + self.flight + self.recoil

    def cost(self, weights: Weights) -> float:
        """For each figure that takes the test."""
        return self.rout + weights.flight * self.flight + weights.recoil * self.recoil


def main_weapon(profile: Profile) -> Weapon | None:
    for weapon in profile.weapons:
        if weapon.range and not (weapon.blast or weapon.thrown):
            return weapon
    return None


def chance_of_being_real(state: State, marker: Unit) -> float:
    """4.6: the units of its look that are still hidden, over the markers of that look that are still down."""
    hidden = len([index for index in marker.spec.may_be if state.units[index].status == "hidden"])
    alike = len([unit for unit in state.units if unit.figures and unit.spec.may_be == marker.spec.may_be])
    return min(hidden / max(alike, 1), 1.0)


class Body:
    """A marker is taken for the first unit that it might still hide, so that a dummy behaves as a real one would."""

    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        spec = unit.spec
        self.unit = unit
        self.places: list[Place] = [figure.place for figure in unit.figures]
        self.centre: Point = unit.centre if unit.figures else state.table.centre
        self.lead = nearest_to(unit.figures, self.centre).place if unit.figures else Place(self.centre, 0, 0.5)
        self.real = 1.0
        self.figures = len(unit.figures) or spec.size
        self.profile = spec.profile
        if spec.marker:
            hidden = [i for i in spec.may_be if state.units[i].status == "hidden"] or [*spec.may_be] or [spec.index]
            guise = state.scenario.units[hidden[0]]
            self.profile, self.figures, self.real = guise.profile, guise.size, chance_of_being_real(state, unit)
        self.weapon = main_weapon(self.profile)
        unloaded = 0
        self.spread = 0.0
        for figure in unit.figures:
            unloaded += int(figure.reload > 0)
            self.spread = max(self.spread, distance(figure.place.at, self.centre))
        self.loaded: float = 1.0 - unloaded / max(len(unit.figures), 1)  # as a share
        self.smoke: bool = unloaded > 0
        self.worth = _worth(state, self.profile, self.weapon, weights)  # of one figure
        self.led = False
        self.acts = self.acts_twice = 0.0  # the chances that it does so before the unit in hand acts again
        self._nerves: list[Nerve] = []
        self._state, self._weights = state, weights

    @property
    def nerve(self) -> Nerve:
        return self._tested()[0]

    def _tested(self) -> list[Nerve]:
        """11.3: after a loss, and after heavy ones."""
        if not self._nerves:
            state, profile = self._state, self.profile
            rules, left = state.book.reaction, max(self.figures - 1, 1)
            modifier = total(profile.bonuses(state.book, "reaction")) + (rules.officer if self.led else 0)
            modifier += rules.firing_line if self.unit.in_line else 0
            for figures, more in ((left, 0), (max(left - 2, 1), rules.heavy_losses)):
                more += rules.numbers if figures >= rules.numbers_from else 0
                more += rules.alone if figures == 1 and not profile.officer else 0
                self._nerves.append(Nerve(state, profile, figures, modifier + more))
        return self._nerves

    def harm(self, kills: float) -> float:
        """What so many losses to shooting are worth on average, with the test that follows."""
        if kills <= 0.0:
            return 0.0
        light, heavy = self._tested()
        none = math.exp(-kills)
        three = 1.0 - none * (1.0 + kills + kills * kills / 2.0)
        lost = self.figures * (1.0 - math.exp(-kills / self.figures)) if self.figures < 3 else min(kills, self.figures)
        tested = (1.0 - none - three) * light.cost(self._weights) + three * heavy.cost(self._weights)
        return self.worth * (lost + tested * max(self.figures - max(kills, 1.0), 0.0))

    def time_against(self, other: Unit) -> None:
        """From the cards that are left, and then from next turn's."""
        state, unit = self._state, self.unit
        own = theirs = most = 0
        for card in state.deck:
            if answers(unit, card) and not unit.fleeing:
                own, most = own + 1, max(most, card.actions)
            elif answers(other, card):
                theirs += 1
        if theirs:
            self.acts, self.acts_twice = _first(own, theirs, most)
            return
        cards = state.book.troop_types[self.profile.troop_type].cards
        others = len(state.book.troop_types[other.spec.profile.troop_type].cards)
        once, twice = _first(len(cards), others, max([0, *cards])) if state.turn < state.scenario.turns else (0.0, 0.0)
        self.acts = 1.0 if own else once
        self.acts_twice = 1.0 if own > 1 or most > 1 else once if own else twice


def _first(own: int, theirs: int, actions: int) -> tuple[float, float]:
    """The chances of one action, and of two, before any of the other's cards."""
    if not own:
        return 0.0, 0.0
    once = own / (own + theirs)
    return once, once if actions > 1 else once * (own - 1) / max(own + theirs - 1, 1)


def _worth(state: State, profile: Profile, weapon: Weapon | None, weights: Weights) -> float:
    actions = sum(state.book.troop_types[profile.troop_type].cards)
    fire = 0.0 if weapon is None else max(7 - profile.shoot + weapon.to_hit, 0.5) * actions / _ORDINARY_FIRE
    fire = 3.0 if profile.troop_type == "artillery" else 1.3 if profile.cavalry else fire
    return 1.0 + weights.firepower * (fire - 1.0) + (weights.officer if profile.officer else 0.0)
