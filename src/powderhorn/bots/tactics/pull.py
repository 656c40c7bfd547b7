"""How strongly a unit's mission draws it, given the turns that are left and who is winning."""

from typing import Final

from powderhorn.bots.followers import officers_post
from powderhorn.bots.goals.mission import Mission
from powderhorn.bots.tactics.bodies import Body
from powderhorn.bots.tactics.weights import Weights
from powderhorn.geometry.paths import point_along
from powderhorn.geometry.plane import Point, distance, toward
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.planner.advance import leader, standing_room, way_to
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import straight_route
from powderhorn.rules.turn.deck import answers
from powderhorn.rules.winning import both_engage

BEAT: Final = 6.0  # how far a guard strays from its post
_A_GOAL: Final = 5  # figures; a goal is worth as much when fewer go for it
_TO_FIGHT: Final = 7.0  # actions that a fight takes, once the enemy is reached
_TO_FINISH: Final = {"torch": 8.0, "leave": 1.0, "go": 3.0}  # the same for an errand
_AT_LEISURE: Final = {
    "torch": 0.25,
    "leave": 0.25,
    "go": 0.8,
}  # of `errand`; the enemy may be making for the same place


def actions_left(state: State, unit: Unit) -> float:
    """In the whole game."""
    cards = state.book.troop_types[unit.spec.profile.troop_type].cards
    this_turn = unit.actions + sum([card.actions for card in state.deck if answers(unit, card)])
    return max(float(this_turn + sum(cards) * (state.scenario.turns - state.turn)), 1.0)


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


class Pull:
    def __init__(self, state: State, me: Body, mission: Mission, weights: Weights) -> None:
        unit, move = me.unit, max(me.profile.move, 1.0)
        self.end = mission.at
        self.content = 0.0  # the inches within which it is there
        self.middle: Point = state.table.centre
        self.middle_reach = state.book.winning.centre_reach - me.spread - 0.5
        self.to_middle = 0.0
        left = actions_left(state, unit)
        to_go = distance(me.centre, mission.at) / move
        if me.profile.officer and not mission.personal and mission.aim != "leave":
            self.end, self.content = officers_post(state, unit, me.centre) or me.centre, 1.0
            strength = weights.follow
        elif mission.aim == "attack":
            hidden = mission.quarry is not None and (mission.quarry.spec.marker or mission.quarry.spec.profile.civilian)
            closes = hidden or mission.must_charge or _rides_at(me, mission.quarry)
            self.content = 2.0 if closes or me.weapon is None else min(weights.stand_off, me.weapon.range / 2.0)
            haste = min((to_go + _TO_FIGHT) / left, 1.5)
            strength = weights.advance + (0.0 if both_engage(state) else weights.must_win * haste * haste)
            strength += weights.errand if mission.must_charge or mission.personal else weights.scout if hidden else 0.0
            strength = strength if left > 1.0 else 0.0
        elif mission.hurries:
            onward = 0.0 if mission.bound_for is None else distance(mission.at, mission.bound_for) / move
            haste = min((to_go + _TO_FINISH[mission.aim] + onward) / left, 1.5)
            strength = weights.errand * (_AT_LEISURE[mission.aim] + 2.0 * haste * haste)
        else:
            self.content = BEAT + (0.0 if mission.building is None else mission.building.box.width / 2.0)
            strength = weights.post
        self.per_inch = strength * (max(me.figures, _A_GOAL) if mission.hurries else me.figures) / move
        if both_engage(state):
            haste = (max(distance(me.centre, self.middle) - self.middle_reach, 0.0) / move + 1.5) / left
            self.to_middle = weights.centre * min(haste * haste, 2.0) * me.figures / move
        far = bool(unit.figures) and distance(me.centre, self.end) > self.content
        self.stage = next_stage(state, unit, self.end, mission.aim == "go") if far else self.end

    def toward(self, p: Point) -> float:
        """What being there is worth: never more than 0."""
        to_go = distance(p, self.stage) + distance(self.stage, self.end) - self.content
        outside = max(distance(p, self.middle) - self.middle_reach, 0.0)
        return -self.per_inch * max(to_go, 0.0) - self.to_middle * outside
