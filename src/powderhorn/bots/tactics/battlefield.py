"""The unit in hand among its friends and enemies, and how the battle stands for its side."""

from typing import Final

from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.charges import usual_charge
from powderhorn.bots.tactics.pull import Pull
from powderhorn.bots.tactics.situation import Situation
from powderhorn.bots.tactics.troops import known_troops
from powderhorn.bots.tactics.volleys import Stance, standing, volley
from powderhorn.bots.tactics.weights import Weights
from powderhorn.bots.whereabouts import is_fighter, threat_to
from powderhorn.geometry.plane import Point, distance, snap, toward
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place

_CONSIDERED: Final = 5  # the nearest enemies, and the nearest friends
_IN_TOUCH: Final = 30.0  # inches, unless a weapon carries further
_SPARED: Final = -0.01  # the prize of an enemy who must not be harmed, but is still to be feared
_EXPECTED_AT: Final = 12.0  # inches
_HOPED: Final = 0.6  # of a charge that has not been measured


class Foe:
    """An enemy as it bears on the unit in hand."""

    def __init__(self, body: Body, prize: float, near: Point) -> None:
        self.body = body
        self.stance = standing(body)
        self.eyes = body.places if self.stance.housed else [body.lead]
        self.marks = self.stance.marks(near)
        self.prize = prize  # how much more or less than usual it is worth to harm it
        self.charge = 0.0  # what it would gain by charging
        self.charged = 0.0  # what the unit in hand would gain by charging it
        self.rival = 0.0  # the most that its volley would do to any friend


class Neighbour:
    def __init__(self, unit: Unit, here: Point) -> None:
        self.unit = unit
        self.centre: Point = unit.centre
        self.inches = distance(self.centre, here)


def _add_by_distance(neighbours: list[Neighbour], new: Neighbour) -> None:
    i = len(neighbours)
    while i and neighbours[i - 1].inches > new.inches:
        i -= 1
    if i < 3 * _CONSIDERED:
        neighbours.insert(i, new)


class Battlefield:
    def __init__(self, state: State, unit: Unit, mission: Mission, weights: Weights) -> None:
        self.state = state
        self.mission = mission
        self.weights = weights
        self._known = known_troops(state.layout)
        side, here = unit.spec.side, unit.centre
        friends: list[Neighbour] = []
        enemies: list[Neighbour] = []
        for other in state.units:
            if other.figures and other is not unit:
                _add_by_distance(friends if other.spec.side == side else enemies, Neighbour(other, here))
        self.comrades = [each for each in friends if is_fighter(each.unit.spec.profile)][:_CONSIDERED]
        self.officers = [each for each in friends if each.unit.spec.profile.officer]
        self.me = me = Body(state, unit, self._known, self.is_led(here, self.officers))
        self.situation = Situation(state, me)
        self.foes: list[Foe] = []
        their_officers = [each for each in enemies if each.unit.spec.profile.officer]
        for enemy in enemies:
            if len(self.foes) < _CONSIDERED and self._is_in_touch(enemy) and self._prize(enemy.unit):
                self.foes.append(self._foe(enemy, their_officers))
        self.fronts = [each for each in enemies if is_fighter(each.unit.spec.profile)][:_CONSIDERED]
        self.threat: Point = self.fronts[0].centre if self.fronts else threat_to(state, side, here)
        self.line = self._line()
        self._weigh_rivals()
        self.pull = Pull(state, me, mission, self.situation, weights)
        self.approach: Place | None = None  # where the enemy is expected
        if (mission.aim == "hold" or self.foes) and not me.profile.officer:
            near = toward(here, self.threat, min(_EXPECTED_AT, distance(here, self.threat)))
            self.approach = state.table.place(snap(state.table.clamp(near, 0.5)), 0, 0.5)

    def is_led(self, p: Point, officers: list[Neighbour]) -> bool:
        reach = self.state.book.reaction.officer_reach + 2.0
        return any(0.0 < distance(p, officer.centre) < reach for officer in officers)

    def gap_at(self, p: Point) -> float:
        """To the nearest enemy who can fight."""
        gap = distance(p, self.threat)
        for enemy in self.fronts:
            gap = min(gap, distance(p, enemy.centre))
        return gap

    def _line(self) -> float:
        """How far its comrades are from the enemy, on average."""
        inches = figures = 0.0
        for comrade in self.comrades:
            count = float(len(comrade.unit.figures))
            inches, figures = inches + count * self.gap_at(comrade.centre), figures + count
        return inches / figures if figures else 0.0

    def _is_in_touch(self, enemy: Neighbour) -> bool:
        inches = enemy.inches - 6.0
        far = self.me.troops.range > inches or any(each.range > inches for each in enemy.unit.spec.profile.weapons)
        return enemy.inches < _IN_TOUCH or far

    def _prize(self, enemy: Unit) -> float:
        profile, quarry = enemy.spec.profile, self.mission.quarry
        if self.mission.spared and enemy.spec.index in self.mission.spared:
            return _SPARED
        if profile.civilian:
            return 2.0 if quarry is not None and quarry.spec.profile.civilian else 0.0
        if any(figure.fuse for figure in enemy.figures):
            return 3.0  # a grenade explodes where its bearer falls (6.9)
        laden = any(figure.load for figure in enemy.figures)
        return 1.5 if profile.torches or laden else 1.1 if enemy is quarry else 1.0

    def _foe(self, enemy: Neighbour, officers: list[Neighbour]) -> Foe:
        state, me, inches = self.state, self.me, enemy.inches
        body = Body(state, enemy.unit, self._known, self.is_led(enemy.centre, officers))
        body.time_against(state, me, self.situation.cards)
        foe = Foe(body, self._prize(enemy.unit), me.centre)
        if inches < 2.0 * body.profile.move + me.profile.move + 6.0 and not body.profile.civilian:
            foe.charge = max(usual_charge(state, body, me), 0.0)
        if inches < 2.0 * me.profile.move + 5.0 and not (foe.stance.housed or enemy.unit.spec.marker):
            foe.charged = _HOPED * max(usual_charge(state, me, body), 0.0)
        return foe

    def _weigh_rivals(self) -> None:
        """An enemy who has as good a target already adds little to the danger. So a side keeps its line."""
        for comrade in self.comrades if self.foes else []:
            if not comrade.unit.spec.marker:
                body = Body(self.state, comrade.unit, self._known, self.is_led(comrade.centre, self.officers))
                stance = standing(body)
                marks = stance.marks(self.foes[0].body.centre)
                for foe in self.foes:
                    kills = volley(self.state, foe.stance, foe.eyes[:2], stance, marks)
                    foe.rival = max(foe.rival, body.harm(kills[1] if body.owed else kills[0]))

    def stance_at(self, at: Point, facing: float | None = None) -> Stance:
        """With one place standing for all its figures."""
        return Stance(self.me, [self.state.table.place(snap(at), 0, self.me.profile.radius)], facing)
