"""How strongly a unit's mission draws it, given the turns that are left and who is winning."""

from typing import Final

from powderhorn.bots.followers import officers_post
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.situation import Situation
from powderhorn.bots.tactics.weights import Weight, Weights
from powderhorn.bots.tactics.worth import Worth
from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import Point, distance, toward
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.planner.advance import leader, standing_room, way_to
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import straight_route

BEAT: Final = 6.0  # how far a guard strays from its post
_STAND_OFF: Final = 8.0  # the inches from an enemy at which an advance stops
_A_GOAL: Final = 5  # figures; a goal is worth as much when fewer go for it
_TO_FIGHT: Final = 7.0  # actions that a fight takes, once the enemy is reached
_TO_FINISH: Final = {"torch": 8.0, "leave": 1.0, "go": 3.0}  # the same for an errand
_AT_LEISURE: Final = {
    "torch": 0.25,
    "leave": 0.25,
    "go": 0.6,
}  # of `errand`; the enemy may be making for the same place


def next_stage(state: State, unit: Unit, aim: Point, enters: bool) -> Point:
    """A point on the way, so that a wall or a river is walked round. Unless it `enters` a house, it stops outside."""
    lead = leader(unit.figures)
    for building in state.table.building_index.near(aim, aim, 0.1) if not enters else []:
        if building.box.inset(aim) > -0.1 and lead.place.building is not building:
            aim = toward(building.box.nearest(lead.place.at), lead.place.at, 1.0)
    start: Place = lead.place
    if start.building is None and straight_route(Ground(state, unit.spec, []), start, aim) is not None:
        return _round_a_fire(state, start.at, aim)
    slot = standing_room(state, unit, aim, 0)
    route = None if slot is None else way_to(state, unit, lead, slot)
    if route is not None and len(route.path) > 2:
        aim = point_along(route.path, unit.spec.profile.move + 2.0)
    return _round_a_fire(state, start.at, aim)


def _round_a_fire(state: State, start: Point, aim: Point) -> Point:
    """The shortest way may lead through a burning house. Then it is to the best corner that can be walked to."""
    for house in state.table.building_index.near(start, aim, 0.1):
        box = house.box
        if state.burning(house) and box.inset(start) < 0.0 and box.span(start, aim) is not None:
            corners = [toward(corner, box.centre, -2.0) for corner in box.corners]
            corners = [p for p in corners if distance(p, start) > 2.0 and box.span(start, p) is None]
            return min(corners or [aim], key=lambda p: distance(start, p) + distance(p, aim))
    return aim


def _rides_at(me: Body, quarry: Unit | None) -> bool:
    """Riders close with an enemy who is in the open, and use their carbines on any other."""
    if quarry is None or not me.profile.cavalry:
        return False
    return any(figure.place.building is None and not figure.place.areas for figure in quarry.figures)


class _Draw:
    """So much of a weight for each inch that is still to go, beyond those that it is `content` with."""

    def __init__(self, weight: Weight, per_inch: float, content: float) -> None:
        self.weight = weight
        self.per_inch = per_inch
        self.content = content


class Pull:
    def __init__(self, state: State, me: Body, mission: Mission, situation: Situation, weights: Weights) -> None:
        unit = me.unit
        self.move = move = max(me.profile.move, 1.0)
        self.end = mission.at
        self.middle: Point = state.table.centre
        self._per_inch = (max(me.figures, _A_GOAL) if mission.hurries else me.figures) / move
        self._content = 0.0  # the inches within which it is there
        self._haste = 0.0  # the share of its actions that its mission needs
        self._draws: list[_Draw] = []
        self._to_middle: list[_Draw] = []
        to_go = distance(me.centre, mission.at) / move
        if me.profile.officer and not mission.personal and mission.aim != "leave":
            self.end, self._content = officers_post(state, unit, me.centre) or me.centre, 1.0
            self._draw(weights.follow, 1.0)
        elif mission.aim == "attack":
            self._attack(me, mission, situation, weights, to_go)
        elif mission.hurries:
            onward = 0.0 if mission.bound_for is None else distance(mission.at, mission.bound_for) / move
            haste = min((to_go + _TO_FINISH[mission.aim] + onward) / situation.actions, 1.5)
            self._haste = max(haste, 0.5)
            self._draw(weights.errand, _AT_LEISURE[mission.aim] + 2.0 * haste * haste)
        else:
            self._content = BEAT + (0.0 if mission.building is None else mission.building.box.width / 2.0)
            self._draw(weights.post, 1.0)
        if situation.middle_decides:
            reach = state.book.winning.centre_reach - me.spread - 0.5
            haste = (max(distance(me.centre, self.middle) - reach, 0.0) / move + 1.5) / situation.actions
            per_inch = min(haste * haste, 2.0) * me.figures / move
            self._to_middle.append(_Draw(weights.middle, me.figures / move, reach))
            self._to_middle.append(_Draw(weights.centre, per_inch, reach))
            self._to_middle += [] if situation.holds_middle else [_Draw(weights.centre_lost, per_inch, reach)]
        self.arrived = distance(me.centre, self.end) <= self._content
        self.leisure = 1.0 if self.arrived else 1.0 - weights.hurry * min(self._haste, 1.0)  # to stay in cover
        self.stage = self.end if self.arrived else next_stage(state, unit, self.end, mission.aim == "go")
        self._beyond = distance(self.stage, self.end)

    def _draw(self, weight: Weight, strength: float) -> None:
        if strength:
            self._draws.append(_Draw(weight, strength * self._per_inch, self._content))

    def _attack(self, me: Body, mission: Mission, situation: Situation, weights: Weights, to_go: float) -> None:
        quarry = mission.quarry
        hidden = quarry is not None and (quarry.spec.marker or quarry.spec.profile.civilian)
        closes = hidden or mission.must_charge or _rides_at(me, quarry) or me.troops.weapon is None
        self._content = 2.0 if closes else min(_STAND_OFF, me.troops.range / 2.0)
        if situation.actions <= 1.0:
            return
        haste = min((to_go + _TO_FIGHT) / situation.actions, 1.5)
        self._draw(weights.advance, 1.0)
        if not situation.winning:
            self._draw(weights.lull, situation.lull)
        if not (situation.winning or situation.middle_decides):
            self._haste = haste * haste
            self._draw(weights.must_win, haste * haste)
        if mission.must_charge or mission.personal:
            self._draw(weights.errand, 1.0)
        elif hidden:
            self._draw(weights.scout, 0.3 + 2.0 * haste * haste)
        elif closes:
            self._draw(weights.errand, 0.5)

    def add_to(self, worth: Worth, p: Point) -> None:
        to_go, outside = distance(p, self.stage) + self._beyond, distance(p, self.middle)
        for draw in self._draws:
            worth.add(draw.weight, -draw.per_inch * max(to_go - draw.content, 0.0))
        for draw in self._to_middle:
            worth.add(draw.weight, -draw.per_inch * max(outside - draw.content, 0.0))

    def next_move(self, p: Point) -> float:
        """What one more move from there could gain."""
        to_go, outside = distance(p, self.stage) + self._beyond, distance(p, self.middle)
        return max(self._gain(self._draws, to_go), self._gain(self._to_middle, outside))

    def _gain(self, draws: list[_Draw], inches: float) -> float:
        gain = 0.0
        for draw in draws:
            gain += draw.weight.value * draw.per_inch * min(max(inches - draw.content, 0.0), self.move)
        return gain
