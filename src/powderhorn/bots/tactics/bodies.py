"""Each unit on the table, summed up once for a decision: what it can do, what it stands to lose, how soon it acts."""

import math

from powderhorn.bots.tactics.troops import Troops, troops_of
from powderhorn.geometry.plane import Point, distance
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.turn.deck import answers


def chance_of_being_real(state: State, marker: Unit) -> float:
    """4.6: the units of its look that are still hidden, over the markers of that look that are still down."""
    hidden = len([index for index in marker.spec.may_be if state.units[index].status == "hidden"])
    alike = len([unit for unit in state.units if unit.figures and unit.spec.may_be == marker.spec.may_be])
    return min(hidden / max(alike, 1), 1.0)


def _guise(state: State, unit: Unit) -> int:
    spec = unit.spec
    return ([i for i in spec.may_be if state.units[i].status == "hidden"] or [*spec.may_be] or [spec.index])[0]


class Body:
    """A marker is taken for the first unit that it might still hide, so that a dummy behaves as a real one would."""

    def __init__(self, state: State, unit: Unit, known: dict[int, Troops], led: bool) -> None:
        spec, count = unit.spec, len(unit.figures)
        self.unit = unit
        self.troops = troops = troops_of(state, known, _guise(state, unit) if spec.marker else spec.index, spec.marker)
        self.profile = troops.profile
        self.worth = troops.worth
        self.figures = figures = troops.size if spec.marker else count
        self.real = chance_of_being_real(state, unit) if spec.marker else 1.0
        self.places: list[Place] = [figure.place for figure in unit.figures]
        self.centre: Point = unit.centre
        self.lead = self.places[0]
        self.spread = 0.0
        unloaded = markers = 0
        least = 1e9
        for figure in unit.figures:
            unloaded, markers = unloaded + int(figure.reload > 0), markers + figure.reload
            inches = distance(figure.place.at, self.centre)
            self.spread = max(self.spread, inches)
            if inches < least:
                self.lead, least = figure.place, inches
        self.loaded: float = 1.0 - unloaded / count  # as a share
        self.owed: float = markers / count  # reload markers, for each figure
        self.acts = self.acts_twice = 0.0  # the chances that it does so before the unit in hand acts again
        rules = state.book.reaction
        modifier = (rules.officer if led else 0) + (rules.firing_line if unit.in_line else 0)
        self.nerve = troops.nerve(figures, modifier)
        self.after_a_loss = troops.nerve(max(figures - 1, 1), modifier)
        self._after_heavy = troops.nerve(max(figures - 3, 1), modifier + rules.heavy_losses)

    def harm(self, kills: float) -> float:
        """What so many losses to shooting are worth on average, with the test that follows."""
        if kills <= 0.0:
            return 0.0
        figures = float(self.figures)
        none = math.exp(-kills)
        three = 1.0 - none * (1.0 + kills + kills * kills / 2.0)
        lost = figures * (1.0 - math.exp(-kills / figures)) if self.figures < 3 else min(kills, figures)
        tested = (1.0 - none - three) * self.after_a_loss.cost * (figures - 1.0)
        return self.worth * (lost + tested + three * self._after_heavy.cost * max(figures - 3.0, 0.0))

    def time_against(self, state: State, other: "Body", theirs: int) -> None:
        """From the cards that are left, of which so many are `theirs`, and then from next turn's."""
        unit = self.unit
        own = most = 0
        for card in state.deck:
            if card.side == unit.spec.side and answers(unit, card) and not unit.fleeing:
                own, most = own + 1, max(most, card.actions)
        if theirs:
            self.acts, self.acts_twice = _first(own, theirs, most)
            return
        cards, again = self.troops.cards, state.turn < state.scenario.turns
        once, twice = _first(len(cards), len(other.troops.cards), max(cards)) if again and cards else (0.0, 0.0)
        self.acts = 1.0 if own else once
        self.acts_twice = 1.0 if own > 1 or most > 1 else once if own else twice


def _first(own: int, theirs: int, actions: int) -> tuple[float, float]:
    """The chances of one action, and of two, before any of the other's cards."""
    if not own:
        return 0.0, 0.0
    once = own / (own + theirs)
    return once, once if actions > 1 else once * (own - 1) / max(own + theirs - 1, 1)
