"""The keys of a drill's `expect`: what each finds in a game."""

import re
from collections.abc import Iterator

from powderhorn.model import events as ev
from powderhorn.model.dice import PURPOSES, Roll, total
from powderhorn.model.errors import InputError
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.scenario import Side
from powderhorn.model.scenery import Building
from powderhorn.model.state import Figure, Unit
from powderhorn.referee.checks import addressed
from powderhorn.referee.game import Game
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.places import spot_of
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.seeing.cover import cover_of
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.seeing.spotting import Mark, spots
from powderhorn.rules.winning import beaten, is_decided, open_goals, soldiers, verdict

_ITEM_STATES = ("lying", "carried", "left", "destroyed")


def rolls_in(event: ev.Event) -> Iterator[Roll]:
    if isinstance(event, ev.Fought):
        yield from (roll for blows in event.blows for roll in blows.attacks + blows.saves)
    for field in ("hits", "kills", "rolls"):
        yield from getattr(event, field, ())


class Readings:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.events: list[ev.Event] = []
        self.latest_order: list[ev.Event] = []

    def read(self, key: str) -> object:
        """Raises InputError for a key that means nothing."""
        if pair := re.fullmatch(r"(.+?) +spots +(.+)", key):
            return self._sight(pair[1], pair[2])[0]
        if pair := re.fullmatch(r"(.+?) +cover +from +(.+)", key):
            return self._sight(pair[2], pair[1])[1]
        if pair := re.fullmatch(r"(.+?) +range +to +(.+)", key):
            one, other = self.figure_named(pair[1]), self.figure_named(pair[2])
            return one and other and one.place.gap(other.place)
        name, _dot, rest = key.partition(".")
        values = self._values(name, rest)
        if rest not in values:
            raise InputError("key", key, [f"{name}.{known}" for known in values])
        return values[rest]

    def _values(self, name: str, rest: str) -> dict[str, object]:
        state = self.game.state
        things: dict[str, dict[str, object]] = {}
        for building in state.table.buildings:
            things[building.id] = self._building(building)
        for gun in state.guns:
            things[gun.spec.id] = {"reload": gun.reload, "spiked": gun.spiked, "limbered": gun.limbered}
            things[gun.spec.id] |= {"at": list(gun.place.at), "facing": gun.facing, "destroyed": gun.wrecked}
        for boat in state.boats:
            things[boat.spec.id] = {"at": list(boat.at), "aboard": len(state.aboard(boat))}
            things[boat.spec.id] |= {"bonus": boat.damage, "destroyed": boat.sunk}
        for side in state.scenario.sides:
            things[side.id] = self._side(side)
        for spec in state.scenario.objects:
            own = [item for item in state.items if item.kind == spec.index]
            spot = next(filter(None, (spot_of(state, item) for item in own)), None)
            things[spec.id] = {key: sum(item.status == key for item in own) for key in _ITEM_STATES}
            things[spec.id]["at"] = spot and list(spot.at)
        things.setdefault("game", self._game())
        if name in things and (name != "game" or name not in [unit.id for unit in state.units]):
            return things[name]
        if name not in [unit.id for unit in state.units]:
            raise InputError("id", name, [*things, *(unit.id for unit in state.units)])
        number = rest.partition(".")[0]
        return self._figure_values(name, int(number)) if number.isdecimal() else self._unit(state.unit(name))

    def _game(self) -> dict[str, object]:
        state = self.game.state
        decided = bool(state.noted(ENDED)) or is_decided(MapFacts(state))
        return {"weather": state.weather, "decided": decided, "grade": verdict(MapFacts(state)).grade}

    def _side(self, side: Side) -> dict[str, object]:
        """`met_at_end` and `wins` are as if the game ended now."""
        state, index = self.game.state, side.index
        judge = Judge(MapFacts(state), True)
        return {
            "cards": sum(card.side == index for card in state.deck),
            "morale": state.standings[index].morale,
            "strength": sum(unit.spec.size for unit in soldiers(state, index)),
            "losses": sum(unit.lost for unit in soldiers(state, index)),
            "met": any(Judge(MapFacts(state), False).times(goal) for goal in open_goals(side)),
            "met_at_end": any(judge.times(goal) for goal in open_goals(side)),
            "points": judge.points(index),
            **{f"goals.{goal.id}": judge.times(goal) * goal.points for goal in side.goals},
            "beaten": beaten(state, index),
            "wins": verdict(MapFacts(state)).winner == side.id,
        }

    def _building(self, building: Building) -> dict[str, object]:
        state = self.game.state
        values: dict[str, object] = {
            "fire": state.fire[building.index],
            "size": building.size,
            "lights_at": building.lights_at,
            "falls_at": building.falls_at,
            "burning": state.burning(building),
            "destroyed": state.layout.destroyed(building),
            "bonus": max(state.damage[section.index] for section in building.sections),
            "sections": len(building.sections),
        }
        for section in building.sections:
            values[f"{section.number}.destroyed"] = section.index in state.layout.ruins
            values[f"{section.number}.bonus"] = state.damage[section.index]
        return values

    def _unit(self, unit: Unit) -> dict[str, object]:
        tests = [event for event in self.events if isinstance(event, ev.Tested) and event.unit == unit.id]
        rolls = [roll for event in self.latest_order for roll in rolls_in(event) if roll.unit == unit.id and roll.dice]
        return {
            "figures": len(unit.figures),
            "fleeing": unit.fleeing,
            "tests": len(tests),
            "reaction": tests[-1].result if tests else None,
            "modifier": total(tests[-1].modifiers) if tests else None,
            "in_line": unit.in_line,
            "arriving": unit.status == "arriving",
            "actions": unit.actions,
            "hidden": unit.status == "hidden",
            "lost": unit.lost,
            "left": len(unit.left),
            **{f"needs.{purpose}": [r.need.value for r in rolls if r.purpose == purpose] for purpose in PURPOSES},
        }

    def _figure(self, name: str, number: int) -> Figure | None:
        """A hidden unit's figures are all at its marker."""
        state = self.game.state
        unit = state.unit(name)
        figure = unit.figure(number)
        return addressed(state, self.game.secrets, name).figures[0] if unit.status == "hidden" else figure

    def _figure_values(self, name: str, number: int) -> dict[str, object]:
        unit, figure = self.game.state.unit(name), self._figure(name, number)
        values = {
            "alive": figure is not None or unit.status != "fielded" or number in unit.left,
            "at": figure and list(figure.place.at),
            "level": figure and figure.place.level,
            "reload": figure.reload if figure else 0,
            "primed": bool(figure and figure.fuse),
        }
        return {f"{number}.{key}": value for key, value in values.items()}

    def figure_named(self, figure_id: str) -> Figure | None:
        name, _dot, number = figure_id.rpartition(".")
        if not number.isdecimal():
            raise InputError("figure", figure_id, [f"{unit.id}.1" for unit in self.game.state.units])
        return self._figure(name, int(number))

    def _sight(self, looker_id: str, target_id: str) -> tuple[bool, str | None]:
        """Whether the target is spotted, and its cover."""
        looker, target = self.figure_named(looker_id), self.figure_named(target_id)
        if looker is None or target is None:
            return False, None
        state = self.game.state
        line = sightline(state, looker.place, target.place)
        return spots(state, looker, Mark(state, target)), cover_of(state, target, line)
