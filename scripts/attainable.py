"""Whether each side of any scenario could meet its goals (12.2, 12.8). It knows nothing of how it was made.

Whether there is a way at all is asked of `formats/warnings/regions.py`, as `check` asks it; this adds its time.
It deploys both sides, and looks for one plan that would do in the time, with no enemy in the way and a fire that
grows by an average die. A plan is made of moves that the referee allows, so what passes can be done. It counts on no
gun of the side's own, on a reserve only to reach a place, and on a boat only to land those who start in it, so a
scenario that needs more may fail. A goal that scores for each needs only one.
"""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from powderhorn.formats.warnings.faces import WorkBudget
from powderhorn.formats.warnings.regions import Regions
from powderhorn.geometry.paths import path_length, point_along
from powderhorn.geometry.plane import Point, distance, ring, snap
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.names import squares_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.scenery import Building
from powderhorn.model.state import Item, State, Unit
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.planner.waterways import channel
from powderhorn.referee.game import Game
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.places import entry_point, heart_of, items_of, on_stretch, way_in
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.footing import scenery_fault
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.leaving import ways_of
from powderhorn.rules.moving.objects import WAGON_RADIUS, wagon_ground
from powderhorn.rules.moving.routes import find_route
from powderhorn.rules.winning import open_goals

_AVERAGE_DIE = 3.5
_AT_A_WALL = 4  # torches that surely have room
_CLOSE = 4.0  # near enough to spot and shoot at an enemy in cover
_STEP_ASHORE = 2.5  # from the keel of a boat that lies along the bank
_AT_HAND = 1.5  # near enough to hold a thing, or to take it up
_TRIED = 4  # spots, for each errand


@dataclass(frozen=True)
class Party:
    """A unit, followed by its hindmost figure."""

    spec: UnitSpec
    at: Point
    pace: int  # actions in a turn (2.1, 2.2)
    spent: int = 0

    @property
    def turn(self) -> int:
        return math.ceil(self.spent / self.pace)


def unattainable(scenario: Scenario) -> list[str]:
    """The ids of the sides that have a goal for which no plan was found."""
    game = Game.begin(scenario, Dice(seed_bytes(0)))
    while game.awaited.kind in ("choose", "deploy"):
        if game.awaited.kind == "choose":
            game.apply(game.view(game.awaited.side).choices[0])
        else:
            game.apply(deploy_anyhow(game.state, game.state.unit(game.awaited.units[0]), scenario.table.centre))
    plans = [Plans(game.state, side.index) for side in scenario.sides]
    return [
        side.id
        for side in scenario.sides
        if not all(plans[side.index].can_meet(goal.condition) for goal in open_goals(side) if goal.points > 0)
    ]


class Plans:
    def __init__(self, state: State, side: int) -> None:
        self.state = state
        self.side = side
        self.regions = Regions(state.scenario, WorkBudget(sys.maxsize))
        self.turns = state.scenario.turns
        self.parties = [
            self._landed(
                Party(
                    unit.spec,
                    max((figure.place.at for figure in unit.figures), key=lambda p: distance(p, state.table.centre)),
                    self._pace(unit.spec),
                )
            )
            for unit in state.troops(side)
            if not unit.spec.profile.civilian
        ]
        self.enemies = [
            (unit.spec, self._landed(Party(unit.spec, unit.centre, 1)).at) for unit in state.troops(1 - side)
        ]
        reserves = [self._entering(unit) for unit in state.units if unit.spec.reserve and not unit.spec.marker]
        self.reserves = [party for party in reserves if party.spec.side == side]
        self.enemies += [(p.spec, p.at) for p in reserves if p.spec.side != side and p.turn + 1 < self.turns]

    def _pace(self, spec: UnitSpec) -> int:
        book, profile = self.state.book, spec.profile
        forward = book.deck.forward_actions * profile.can("answer_forward")
        return sum(book.troop_types[profile.troop_type].cards) + forward

    def _entering(self, unit: Unit) -> Party:
        """A reserve just inside its way in, as soon as its own roll or a trigger's could bring it."""
        state, spec = self.state, unit.spec
        assert spec.reserve is not None
        way, turn = way_in(state, unit), spec.reserve.from_turn
        for trigger in state.scenario.triggers:
            for effect in [e for e in trigger.effects if e.kind == "arrive" and spec.index in e.of.units]:
                parts = trigger.condition.walk() if trigger.condition else []
                way = effect.through or way
                turn = max([1] + [part.needs[0][0] if part.needs else part.number for part in parts])
        at = state.table.clamp(entry_point(state, way, state.table.centre), 1.0)
        return Party(spec, at, self._pace(spec), (turn - 1) * self._pace(spec))

    def _landed(self, party: Party) -> Party:
        """5.6: those who start in a boat row toward the middle of the table, and take one more action to land."""
        if party.spec.aboard < 0:
            return party
        boat = self.state.boats[party.spec.aboard]
        way = channel(self.state, boat, self.state.table.centre)
        banks = [p for p in map(snap, ring(way[-1], _STEP_ASHORE, 12)) if self._stands(party.spec, p)] if way else []
        if not banks:
            return party
        return replace(party, at=banks[0], spent=math.ceil(path_length(way) / boat.spec.kind.move) + 1)

    def can_meet(self, objective: Condition) -> bool:
        """The parts of an `all` are each looked at alone."""
        if objective.kind in ("any", "all"):
            return (any if objective.kind == "any" else all)(self.can_meet(part) for part in objective.parts)
        if objective.kind == "left" and objective.of.objects:
            return self._delivery(objective)
        if objective.kind == "held" or (objective.kind == "present" and objective.of.units and objective.least):
            return self._occupation(objective)
        if objective.kind == "left":
            return self._scouting(objective) if objective.parts else self._breakthrough(objective)
        return {"destroyed": self._raid, "lost": self._fight}.get(objective.kind, self._hold)(objective)

    def _hold(self, objective: Condition) -> bool:
        """It holds as the game begins, and there is something to keep and somebody to keep it."""
        something = all(part.total for part in objective.walk() if part.is_count)
        return bool(self.parties) and something and Judge(MapFacts(self.state), True).holds(objective)

    def _occupation(self, objective: Condition) -> bool:
        """Somebody can get to enough of them."""
        doers = objective.by if objective.kind == "held" else objective.of
        parties = [party for party in self.parties + self.reserves if party.spec.index in doers.units]
        points = [heart_of(self.state, place, self.state.table.centre) for place in objective.places]
        points += [item.at for item in items_of(self.state, objective.of)]
        reached = [p for p in points if any(self._walk(party, [p, *ring(p, _AT_HAND, 8)]) for party in parties)]
        return len(reached) >= (max(objective.least, 1) if objective.kind == "held" else 1)

    def _delivery(self, objective: Condition) -> bool:
        items = items_of(self.state, objective.of)
        ways = ways_of(self.state, objective)
        gone = [i for i in items if any(self._takes_off(party, i, way) for party in self.parties for way in ways)]
        return len(gone) >= max(objective.least, 1)

    def _takes_off(self, party: Party, item: Item, way: NamedPlace) -> bool:
        """12.9: one action to take it up and one to leave; or else a haul round whatever bars it."""
        state, spec = self.state, self.state.scenario.objects[item.kind]
        there = self._walk(party, ring(item.at, _AT_HAND, 8))
        if there is None:
            return False
        exits = [on_stretch(state.table, way, p, 1.0) for p in [item.at, *ring(item.at, 9.0, 8)]]
        if spec.hauled:
            ground = wagon_ground(state, state.units[party.spec.index], [])
            inches = (self.turns * party.pace - there.spent) * min(spec.hauled, party.spec.profile.move)
            start = state.table.place(item.at, 0, WAGON_RADIUS)
            return any(find_route(ground, start, snap(p), 0, inches, rough=True) for p in exits)
        share = max([share for bearers, share in spec.carried if bearers <= party.spec.size], default=0.0)
        off = self._walk(there, exits) if share else None
        return off is not None and there.spent + (off.spent - there.spent) / share + 2 <= self.turns * party.pace

    def _raid(self, objective: Condition) -> bool:
        bearers = [party for party in self.parties if party.spec.profile.torches]
        buildings = [self.state.table.buildings[i] for i in objective.of.buildings]
        return sum(self._send(bearers, partial(self._burn, building=b)) for b in buildings) >= objective.least

    def _burn(self, party: Party, building: Building) -> Party | None:
        """9.3, and 9.5: it grows as each later turn opens, and once more at the end."""
        box, reach = building.box, building.rules.torch_reach
        spots = [p for p in ring(box.centre, min(box.width, box.depth) / 2 + reach, 16) if box.distance(p) <= reach]
        there = self._walk(party, [p for p in spots if box.inset(p) < 0])
        if there is None:
            return None
        lit = replace(there, spent=there.spent + math.ceil(building.lights_at / min(party.spec.size, _AT_A_WALL)))
        dice = math.ceil((building.falls_at - building.lights_at) / _AVERAGE_DIE)
        return lit if lit.turn + dice <= self.turns + 1 else None

    def _breakthrough(self, objective: Condition) -> bool:
        return self._can_leave(self.parties, objective.places[0].edge, objective.least)

    def _can_leave(self, parties: list[Party], edge: str, figures: int) -> bool:
        """5.7: up to the edge, and one more action to go off it."""
        table = self.state.table
        for party in parties:
            off = self._walk(party, [table.on_edge(edge, p, 1.0) for p in [party.at, *ring(party.at, 9.0, 8)]])
            figures -= party.spec.size if off and off.spent < self.turns * off.pace else 0
            if figures <= 0:
                return True
        return False

    def _scouting(self, objective: Condition) -> bool:
        """Each square's scout waits in it for the turn to end. Nobody starts for home until all are seen."""
        size = self.state.book.winning.scouting_square
        columns, rows = squares_of(self.state.scenario)
        parties = list(self.parties)

        def scout(party: Party, column: int, row: int) -> Party | None:
            inside = [1 + step * (size - 2) / 6 for step in range(7)]
            there = self._walk(party, [(column * size + x, row * size + y) for x in inside for y in inside])
            return there and replace(there, spent=max(there.turn, party.turn + 1) * there.pace)

        for column, row in [(column, row) for column in range(columns) for row in range(rows)]:
            if not self._send(parties, partial(scout, column=column, row=row)):
                return False
        seen = max(party.turn for party in parties)
        waiting = [replace(party, spent=seen * party.pace) for party in parties]
        reports = objective.least
        return self._can_leave(waiting, self.state.scenario.sides[self.side].edge, reports)

    def _fight(self, objective: Condition) -> bool:
        """Enough of the enemy can be come at, with time left for two shots at each figure that must fall."""
        needed = objective.least
        quarries = [(spec, at) for spec, at in self.enemies if spec.index in objective.of.units]
        armed = [party for party in self.parties if party.spec.profile.weapons]
        shots = within_reach = 0
        for i in range(max(len(armed), len(quarries)) if armed and quarries else 0):
            party, (quarry, at) = armed[i % len(armed)], quarries[i % len(quarries)]
            there = self._walk(party, [p for p in ring(at, _CLOSE, 12) if self.state.table.building_at(p) is None])
            if there is not None:
                within_reach += quarry.size * (i < len(quarries))
                shots += party.spec.size * ((self.turns * party.pace - there.spent + 1) // 2) * (i < len(armed))
            if within_reach >= needed and shots >= 2 * needed:
                return True
        return False

    def _send(self, parties: list[Party], errand: Callable[[Party], Party | None]) -> bool:
        """Gives an errand to the party that would finish it first."""
        done = [(after.turn, i, after) for i, party in enumerate(parties) if (after := errand(party))]
        if done:
            _turn, i, parties[i] = min(done)
        return bool(done)

    def _stands(self, spec: UnitSpec, p: Point) -> bool:
        return scenery_fault(self.state, p, 0, spec.profile.radius, spec.profile.cavalry) is None

    def _beside(self, spec: UnitSpec, p: Point) -> Point | None:
        """A route may graze a wall, but a base can't stop astride it (5.3)."""
        spots = map(snap, [p, *ring(p, spec.profile.radius + 0.1, 8)])
        outdoors_first = sorted(spots, key=lambda at: self.state.table.building_at(at) is not None)
        return next((at for at in outdoors_first if self._stands(spec, at)), None)

    def _walk(self, party: Party, spots: list[Point]) -> Party | None:
        """The party at one of these spots, if it can be there before the game ends."""
        region = self.regions.under(party.spec, party.at)
        spots = [p for p in spots if self.regions.at(party.spec, p) is region]
        spots = sorted((snap(p) for p in spots if self._stands(party.spec, p)), key=lambda p: distance(p, party.at))
        return next(filter(None, (self._follow(party, spot) for spot in spots[:_TRIED])), None)

    def _follow(self, party: Party, goal: Point) -> Party | None:
        """Move by move along the referee's own route, each as long as its penalties allow (5.1)."""
        table, profile = self.state.table, party.spec.profile
        ground = Ground(self.state, party.spec, [])
        actions = self.turns * party.pace - party.spent
        place = table.place(party.at, 0, profile.radius)
        route = find_route(ground, place, goal, 0, actions * profile.move, rough=True)
        if route is None:
            return None
        gone = 0.0
        for moves in range(actions + 1):
            if gone >= route.length:
                return replace(party, at=goal, spent=party.spent + moves)
            for quarters in range(int(profile.move * 4), 0, -1):
                to = self._beside(party.spec, point_along(route.path, gone + quarters / 4))
                if to is not None and find_route(ground, place, to, 0, profile.move, rough=True):
                    gone, place = gone + quarters / 4, table.place(to, 0, profile.radius)
                    break
            else:
                return None
        return None
