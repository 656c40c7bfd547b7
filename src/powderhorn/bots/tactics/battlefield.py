"""What a stance is worth to the unit in hand: its own next shot, the enemy's blows, its friends and its mission."""

from typing import Final

from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.tactics.blows import Stance, usual_charge, volley
from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.pull import Pull, actions_left
from powderhorn.bots.tactics.weights import Weights
from powderhorn.bots.whereabouts import is_fighter, threat_to
from powderhorn.geometry.plane import Point, distance, middle, snap, toward
from powderhorn.model.rulebook import cover_rank
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.moving.reach import barred_between
from powderhorn.rules.seeing.cover import least_cover
from powderhorn.rules.seeing.sight import NONE_FULL, trace

_CONSIDERED: Final = 5  # the nearest enemies
_IN_TOUCH: Final = 34.0  # inches, unless a weapon carries further
_SCREENED: Final = 0.25  # the share of the danger that is left to an officer behind his men (6.3)
_SPARED: Final = -0.01  # the prize of an enemy who must not be harmed, but is still to be feared
_EXPECTED_AT: Final = 12.0  # inches
_HOPED: Final = 0.6  # of a charge that has not been measured
_SUPPORT: Final = 7.0  # inches from a friend


class Worth:
    """Of a stance, in its parts."""

    def __init__(self, shot: float, danger: float, ground: float, rest: float) -> None:
        self.shot = shot
        self.danger = danger
        self.ground = ground
        self.total: float = shot - danger + ground + rest


class Foe:
    """An enemy as it bears on the unit in hand."""

    def __init__(self, stance: Stance, prize: float) -> None:
        self.stance = stance
        self.body = stance.body
        self.prize = prize  # how much more or less than usual it is worth to harm it
        self.charge = 0.0  # what it would gain by charging
        self.charged = 0.0  # what the unit in hand would gain by charging it
        self.rival = 0.0  # the most that its volley would do to any friend


class Battlefield:
    def __init__(self, state: State, unit: Unit, mission: Mission, weights: Weights) -> None:
        self.state = state
        self.mission = mission
        self.weights = weights
        self.me = me = Body(state, unit, weights)
        side = unit.spec.side
        self.friends = [other for other in state.fielded(side) if other is not unit]
        self.posts = [other.centre for other in self.friends if is_fighter(other.spec.profile)]
        self.officers = [other.centre for other in self.friends if other.spec.profile.officer]
        me.led = self._is_led(me.centre, self.officers)
        enemies = [other for other in state.units if other.spec.side != side and other.figures]
        gaps = [distance(other.centre, me.centre) for other in enemies]
        self.foes: list[Foe] = []
        for i in sorted(range(len(enemies)), key=gaps.__getitem__):
            long = any(weapon.range > gaps[i] for weapon in me.profile.weapons + enemies[i].spec.profile.weapons)
            if len(self.foes) < _CONSIDERED and (gaps[i] < _IN_TOUCH or long) and self._prize(enemies[i]):
                self.foes.append(self._foe(enemies[i], gaps[i], enemies))
        self._weigh_rivals()
        self.pull = Pull(state, me, mission, weights)
        self.goes_on = actions_left(state, unit) > 1.0  # after this action
        self.approach: Place | None = None  # where a guard expects the enemy
        if mission.aim == "hold" and not me.profile.officer:
            near = toward(me.centre, threat_to(state, side, me.centre), _EXPECTED_AT)
            self.approach = state.table.place(snap(state.table.clamp(near, 0.5)), 0, 0.5)

    def _is_led(self, p: Point, officers: list[Point]) -> bool:
        reach = self.state.book.reaction.officer_reach + 2.0
        return any(0.0 < distance(p, officer) < reach for officer in officers)

    def _prize(self, enemy: Unit) -> float:
        profile, quarry = enemy.spec.profile, self.mission.quarry
        if enemy.spec.index in self.mission.spared:
            return _SPARED
        if profile.civilian:
            return 2.0 if quarry is not None and quarry.spec.profile.civilian else 0.0
        if any(figure.fuse for figure in enemy.figures):
            return 3.0  # a grenade explodes where its bearer falls (6.9)
        laden = any(figure.load for figure in enemy.figures)
        return 1.5 if profile.torches or laden else 1.1 if enemy is quarry else 1.0

    def _foe(self, enemy: Unit, inches: float, enemies: list[Unit]) -> Foe:
        state, me = self.state, self.me
        body = Body(state, enemy, self.weights)
        body.led = self._is_led(body.centre, [other.centre for other in enemies if other.spec.profile.officer])
        body.time_against(me.unit)
        foe = Foe(Stance(state, body, body.places, body.loaded, enemy.in_line), self._prize(enemy))
        if inches < 2.0 * body.profile.move + me.profile.move + 6.0 and not body.profile.civilian:
            foe.charge = max(usual_charge(state, body, me, self.weights), 0.0)
        if inches < 2.0 * me.profile.move + 5.0 and not (foe.stance.housed or enemy.spec.marker):
            foe.charged = _HOPED * max(usual_charge(state, me, body, self.weights), 0.0)
        return foe

    def _weigh_rivals(self) -> None:
        """An enemy who has as good a target already adds little to the danger. So a side keeps its line."""
        state = self.state
        for friend in self.friends if self.foes else []:
            if is_fighter(friend.spec.profile) and not friend.spec.marker:
                body = Body(state, friend, self.weights)
                stance = Stance(state, body, body.places, body.loaded, friend.in_line)
                for foe in self.foes:
                    now, nearer = volley(state, foe.stance, stance, foe.body.profile.move, [foe.body.lead])
                    foe.rival = max(foe.rival, body.harm(max(now, self.weights.closing * nearer)))

    def stance(self, places: list[Place], loaded: float, in_line: bool) -> Stance:
        return Stance(self.state, self.me, places, loaded, in_line)

    def danger_from(self, foe: Foe, stance: Stance, at: Point) -> float:
        state, weights, me, body = self.state, self.weights, self.me, foe.body
        move = body.profile.move
        eyes = foe.stance.eyes if foe.stance.housed else [body.lead]
        now, nearer = volley(state, foe.stance, stance, move, eyes)
        direct, closing = me.harm(now), weights.closing * me.harm(nearer)
        soon = direct * (body.loaded * body.acts + (1.0 - body.loaded) * body.acts_twice)
        soon = max(soon, closing * body.loaded * body.acts_twice)
        most = max(direct, closing)
        share = 1.0 - (1.0 - weights.shared) * min(foe.rival / most, 1.0) if most else 1.0
        if me.profile.officer and any(self._screens(post, at, body.centre) for post in self.posts):
            share *= _SCREENED
        danger = share * (weights.danger * soon + weights.lasting_danger * most)
        inches = distance(at, body.centre) - me.spread * 0.7 - body.spread * 0.5 - 1.0
        if foe.charge and inches < 2.0 * move and not barred_between(state, at, body.centre):
            chance = body.acts if inches < move else 0.6 * body.acts_twice
            danger = max(danger, weights.charged * foe.charge * chance * (0.3 if stance.housed else 1.0))
        return danger * body.real

    def _may_charge(self, at: Point, foe: Foe) -> bool:
        inches = distance(at, foe.body.centre) - 0.5 * (self.me.spread + foe.body.spread) - 0.5
        return inches < self.me.profile.move and not barred_between(self.state, at, foe.body.centre)

    def _screens(self, post: Point, at: Point, enemy: Point) -> bool:
        return distance(post, at) < 4.5 and distance(post, enemy) < distance(at, enemy)

    def worth(self, stance: Stance, actions: int, spared: Foe | None = None) -> Worth:
        """With so many actions left on this card. The foe that is `spared` is taken to be dealt with."""
        state, weights, me = self.state, self.weights, self.me
        at = me.centre if stance.stands else middle([place.at for place in stance.places])
        shot = danger = 0.0
        for foe in self.foes:
            if foe is spared:
                continue
            danger += self.danger_from(foe, stance, at)
            body = foe.body
            if self.goes_on and (not body.profile.officer or len(self.foes) == 1 or foe.prize > 1.0):
                harm = body.harm(volley(state, stance, foe.stance, 0.0, stance.eyes)[0]) * foe.prize * body.real
                ready = weights.follow_up if actions else weights.ready + weights.first * (1.0 - body.acts)
                spent = weights.ready if actions else weights.spent
                shot = max(shot, harm * (stance.loaded * ready + (1.0 - stance.loaded) * spent))
                if foe.charged and self._may_charge(at, foe):
                    shot = max(shot, foe.charged * foe.prize * ready)
        return Worth(shot, danger, self.pull.toward(at), self._rest(stance, at))

    def _prepared(self, approach: Place, place: Place) -> float:
        """In grades of cover. A place with no field of fire is worth nothing, and riders fear rough going (5.3)."""
        line = trace(self.state, approach, place, NONE_FULL, False)
        rough = bool(place.areas) and any(foe.body.profile.cavalry for foe in self.foes)
        return float(cover_rank(line.cover) + int(place.high) + int(rough)) if line.clear else 0.0

    def _rest(self, stance: Stance, at: Point) -> float:
        weights, me = self.weights, self.me
        each = weights.loaded * stance.loaded if me.weapon is not None else 0.0
        cover = 0
        for place in stance.places:
            cover += 3 if place.building is not None else cover_rank(least_cover(place)) if place.areas else 0
        each += weights.cover * cover / len(stance.places) * (1.0 if self.foes else 0.3)
        if self.approach is not None:
            each += (
                weights.prepared * sum([self._prepared(self.approach, eye) for eye in stance.eyes]) / len(stance.eyes)
            )
        if self.foes and self._is_led(at, self.officers):
            each += weights.led
        if self.posts and not me.profile.officer:
            gap = min([distance(at, post) for post in self.posts])
            each -= weights.together * (min(max(gap - _SUPPORT, 0.0), 18.0) / 4.0 + max(3.5 - gap, 0.0))
        doomed = len([place for place in stance.places if self._is_doomed(place)]) / len(stance.places)
        return ((each if self.goes_on else 0.0) - doomed * me.worth) * me.figures

    def _is_doomed(self, place: Place) -> bool:
        """A burning house may fall at the end of any turn (9.5)."""
        return place.building is not None and self.state.burning(place.building)
