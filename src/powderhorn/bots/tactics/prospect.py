"""What a stance is worth to the unit in hand: its own next shots, the enemy's blows, its friends and its mission."""

from typing import Final

from powderhorn.bots.tactics.battlefield import Battlefield, Foe
from powderhorn.bots.tactics.volleys import Stance, volley
from powderhorn.bots.tactics.worth import Worth
from powderhorn.geometry.plane import Point, distance, middle
from powderhorn.model.rulebook import cover_rank
from powderhorn.model.table import Place
from powderhorn.rules.moving.reach import barred_between
from powderhorn.rules.seeing.sight import NONE_FULL, trace

_SCREENED: Final = 0.25  # the share of the danger that is left to an officer behind his men (6.3)
_SHARED: Final = 0.3  # the share of a lasting danger that is left where the enemy has as good a target already
_SUPPORT: Final = 7.0  # inches from a friend
_ELBOW_ROOM: Final = 3.5
_FAR: Final = 26.0  # inches from the enemy
_A_MOVE: Final = 4.0


class Fire:
    """The harm that the enemy's volleys would do. Each is as its weight has it."""

    def __init__(self) -> None:
        self.loaded = self.reloading = self.shared = self.lasting = 0.0

    def add(self, foe: Foe, harm: float, share: float) -> None:
        body = foe.body
        shared = share * min(foe.rival / harm, 1.0)
        loaded = harm * body.loaded * body.acts
        reloading = harm * (1.0 - body.loaded) * (body.acts_twice if body.owed <= 1.0 else 0.0)
        self.loaded += (share - shared) * loaded
        self.reloading += (share - shared) * reloading
        self.shared += shared * (loaded + reloading)
        self.lasting += (share - shared * (1.0 - _SHARED)) * harm * body.troops.volleys / 2.0


class Prospect:
    """The foe that is `beaten` is taken to have been dealt with."""

    def __init__(self, field: Battlefield, stance: Stance, beaten: Foe | None = None) -> None:
        self.field = field
        self.stance = stance
        self.at: Point = field.me.centre if stance.stands else middle([place.at for place in stance.places])
        self.quiet, self.smoking = Fire(), Fire()  # at it, if it has no reload marker and if it has
        self.shot = self.first = self.lasting = self.charge = 0.0
        self.fixed = Worth(field.weights)  # all that does not depend on who is loaded
        eyes = stance.eyes(field.threat)
        for foe in field.foes:
            self._fear(foe, 0.3 if foe is beaten else 1.0)
            if foe is not beaten and (not foe.body.profile.officer or len(field.foes) == 1 or foe.prize > 1.0):
                self._aim(foe, eyes)
        field.pull.add_to(self.fixed, self.at)
        self._add_ground(next((place for place in eyes if place.openings), eyes[len(eyes) // 2]))
        if field.comrades:
            self._add_company()

    def _fear(self, foe: Foe, share: float) -> None:
        field, stance, body = self.field, self.stance, foe.body
        me, weights, at = field.me, field.weights, self.at
        share *= body.real * (_SCREENED if me.profile.officer and self._is_screened(body.centre) else 1.0)
        kills = volley(field.state, foe.stance, foe.eyes, stance, stance.marks(body.centre))
        if kills[0]:
            self.quiet.add(foe, me.harm(kills[0]), share)
        if kills[1]:
            self.smoking.add(foe, me.harm(kills[1]), share)
        inches, move = distance(at, body.centre) - me.spread * 0.7 - body.spread * 0.5 - 1.0, body.profile.move
        if foe.charge and inches < 2.0 * move and not barred_between(field.state, at, body.centre):
            charge = share * foe.charge * (0.3 if stance.housed else 1.0)
            if inches < move:
                self.fixed.add(weights.charged, -charge * body.acts)
            else:
                self.fixed.add(weights.charged_later, -charge * body.acts_twice)

    def _is_screened(self, enemy: Point) -> bool:
        at = self.at
        return any(
            distance(each.centre, at) < 4.5 and distance(each.centre, enemy) < distance(at, enemy)
            for each in self.field.comrades
        )

    def _aim(self, foe: Foe, eyes: list[Place]) -> None:
        """An enemy who is loaded will have to show his smoke sooner or later, and then `lasting` counts."""
        field, body = self.field, foe.body
        me, prize = field.me, foe.prize * body.real
        kills = volley(field.state, self.stance, eyes, foe.stance, foe.marks)
        if kills[1]:
            smoking = prize * body.harm(kills[1])
            now = smoking if body.owed else prize * body.harm(kills[0])
            lasting = (now + smoking) / 2.0
            self.shot, self.first = max(self.shot, now), max(self.first, now * (1.0 - body.acts))
            self.lasting = max(self.lasting, lasting)
        inches = distance(self.at, body.centre) - 0.5 * (me.spread + body.spread) - 0.5
        if foe.charged and inches < me.profile.move and not barred_between(field.state, self.at, body.centre):
            self.charge = max(self.charge, foe.charged * foe.prize)

    def _add_ground(self, eye: Place) -> None:
        field, stance, worth = self.field, self.stance, self.fixed
        me, weights = field.me, field.weights
        light = dense = indoors = doomed = 0
        for i, place in enumerate(stance.places):
            cover, house = stance.covers[i], place.building
            light, dense = light + int(cover == 1), dense + int(cover > 1 and house is None)
            if house is not None:
                indoors, doomed = indoors + 1, doomed + int(field.state.burning(house))  # it may fall (9.5)
        each = me.figures / len(stance.places)
        worth.add(weights.doomed, -each * doomed * me.worth)
        if light or dense or indoors:
            each *= field.situation.future * field.pull.leisure * (1.0 if field.foes else 0.3)
            worth.add(weights.light_cover, each * light)
            worth.add(weights.dense_cover, each * dense)
            worth.add(weights.indoors, each * indoors)
            nearness = max(1.0 - field.gap_at(self.at) / _FAR, 0.0)
            worth.add(weights.near_cover, each * (0.6 * light + dense + indoors) * nearness)
        if field.approach is not None:
            self._add_outlook(field.approach, eye)

    def _add_outlook(self, approach: Place, place: Place) -> None:
        """To a guard, a place with no field of fire is worth nothing; and riders fear rough going (5.3)."""
        field, worth = self.field, self.fixed
        figures, weights = field.me.figures * field.situation.future, field.weights
        line = trace(field.state, approach, place, NONE_FULL, False)
        worth.add(weights.covered, figures * cover_rank(line.cover) if line.clear else 0.0)
        if line.clear and field.mission.aim == "hold":
            rough = bool(place.areas) and any(foe.body.profile.cavalry for foe in field.foes)
            worth.add(weights.prepared, figures * (cover_rank(line.cover) + int(place.high) + int(rough)))

    def _add_company(self) -> None:
        field, worth, at = self.field, self.fixed, self.at
        me, weights, future = field.me, field.weights, field.situation.future
        gap, near = 1e9, 0
        for comrade in field.comrades:
            inches = distance(at, comrade.centre)
            gap = min(gap, inches)
            near += len(comrade.unit.figures) if inches < field.state.book.reaction.officer_reach + 1.5 else 0
        if me.profile.officer:
            worth.add(weights.leads, future * near if field.foes else 0.0)
            return
        figures = me.figures * future
        worth.add(weights.led, figures if field.foes and field.is_led(at, field.officers) else 0.0)
        worth.add(weights.together, -figures * min(max(gap - _SUPPORT, 0.0), 18.0) / _A_MOVE)
        worth.add(weights.crowded, -figures * max(_ELBOW_ROOM - gap, 0.0))
        if field.foes and field.fronts and field.mission.aim != "hold":
            worth.add(weights.in_front, -figures * max(0.0, min((field.line - field.gap_at(at)) / _A_MOVE, 3.0)))

    def worth(self, loaded: float, owed: float, actions: int) -> Worth:
        """With so many actions left on this card, of which the next is spent as well as it can be."""
        best = self._at_the_end(loaded, owed)
        if not actions:
            return best
        field = self.field
        weights, markers, safety = field.weights, field.me.troops.markers, best.safety - self.fixed.safety
        if self.charge > 0.0:
            charging = best.copy()
            charging.add(weights.then_charge, self.charge)
        else:
            charging = best
        best.add(weights.then_onward, field.pull.next_move(self.at))
        best.add(weights.then_away, -safety)
        best = charging if charging.total > best.total else best
        less = max(owed - (1.0 - loaded), 0.0)  # the markers that are left once all who have one have reloaded
        if loaded and self.shot > 0.0:
            firing = self._at_the_end(max(1.0 - loaded - less, 0.0) if markers else 1.0, less + loaded * markers)
            firing.add(weights.then_fire, loaded * self.shot)
            best = firing if firing.total > best.total else best
        if owed:
            reloading = self._at_the_end(max(1.0 - less, loaded), less)
            best = reloading if reloading.total > best.total else best
        return best

    def _at_the_end(self, loaded: float, owed: float) -> Worth:
        """Of the card."""
        field, worth = self.field, self.fixed.copy()
        me, weights, future = field.me, field.weights, field.situation.future
        volleys = future * me.troops.volleys / 2.0
        if future:
            worth.add(weights.first, loaded * self.first)
            worth.add(weights.lasting, volleys * self.lasting)
            worth.add(weights.owed, -owed * future * self.lasting)
            worth.add(weights.empty, -owed * me.figures)
        fire, later = self.smoking if owed else self.quiet, self.smoking if owed or self.lasting else self.quiet
        worth.add(weights.danger, -fire.loaded)
        worth.add(weights.reloading, -fire.reloading)
        worth.add(weights.shared, -fire.shared)
        worth.add(weights.lasting_danger, -future * (fire.lasting + later.lasting) / 2.0)
        peril = fire.loaded + fire.reloading + 0.3 * (fire.shared + future * fire.lasting)
        if peril:
            table, (x, y) = field.state.table, self.at
            room = min(min(x, table.width - x), min(y, table.depth - y)) / max(me.profile.move + 1.0, 1.0)
            worth.add(weights.cornered, -peril * max(1.0 - room, 0.0) * me.after_a_loss.flight * me.figures)
            worth.add(weights.remnant, -peril if 1 < me.figures < 6 else 0.0)
            worth.add(weights.careful, -peril * field.situation.lead)
        return worth
