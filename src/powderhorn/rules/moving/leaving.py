"""5.7: who may leave the table, and the counts of those who have."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.state import Figure, Item, State, Unit
from powderhorn.model.table import EDGES
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.places import settled, whole_edge
from powderhorn.rules.jobs import MOVE, ActionCheck, Job, Task
from powderhorn.rules.moving.loads import drop_loads, item_of, put_item
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks


def _is_about(condition: Condition, unit: Unit, figure: int, kind: int) -> bool:
    """Either a figure by his number, or a kind of object that the unit has."""
    if kind >= 0:
        return kind in condition.of.objects and (not condition.by.names or unit.spec.index in condition.by.units)
    return unit.spec.index in condition.of.units and condition.of.figure in (0, figure)


def ways_of(state: State, condition: Condition) -> list[NamedPlace]:
    if not condition.places:
        return [whole_edge(state.table, edge) for edge in EDGES]
    return [way for way in [settled(state, place) for place in condition.places] if way.edge]


def ways_out(state: State, unit: Unit, figure: int, kind: int = -1) -> list[NamedPlace]:
    """For a figure, and for the kind of object that he has. The narrowest come first, as they may count twice.

    An enemy's secret goal opens no way, or that would tell of it.
    """
    ways: dict[tuple[str, tuple[float, float]], NamedPlace] = {}
    for condition in state.scenario.watchlist.exits:
        if condition.side in (-1, unit.spec.side):
            if (figure and _is_about(condition, unit, figure, -1)) or (
                kind >= 0 and _is_about(condition, unit, 0, kind)
            ):
                ways |= {(way.edge, way.span): way for way in ways_of(state, condition)}
    return sorted(ways.values(), key=lambda way: way.span[1] - way.span[0])


def ways_for(state: State, figure: Figure) -> list[NamedPlace]:
    item = item_of(state, figure)
    return ways_out(state, state.unit_of(figure), figure.number, -1 if item is None else item.kind)


def exits_of(state: State, side: int) -> list[NamedPlace]:
    """Every way that some goal lets the side's figures, or an object in their hands, leave by."""
    ways: dict[tuple[str, tuple[float, float]], NamedPlace] = {}
    for condition in state.scenario.watchlist.exits:
        goers = condition.of.units + (condition.by.units if condition.of.objects else ())
        anyone = bool(condition.of.objects) and not condition.by.names
        if condition.side in (-1, side) and (anyone or any(state.scenario.units[i].side == side for i in goers)):
            ways |= {(way.edge, way.span): way for way in ways_of(state, condition)}
    return list(ways.values())


def leads_out_by(way: NamedPlace, ways: list[NamedPlace]) -> bool:
    """It is one of them, or a part of one."""
    return any(way.edge == each.edge and each.span[0] <= way.span[0] and way.span[1] <= each.span[1] for each in ways)


def counts_of_exit(state: State, unit: Unit, way: NamedPlace, figure: int, kind: int = -1) -> list[Condition]:
    """Those that count a figure who leaves that way; or, with a `kind`, an object."""
    exits = state.scenario.watchlist.exits
    return [each for each in exits if _is_about(each, unit, figure, kind) and leads_out_by(way, ways_of(state, each))]


def note_exit(play: Play, unit: Unit, way: NamedPlace, figure: int, kind: int = -1) -> None:
    state = play.state
    for condition in counts_of_exit(state, unit, way, figure, kind):
        if all(Judge(play.facts, False).holds(first) for first in condition.parts):
            state.note(condition.key, state.noted(condition.key) + 1)


def take_off(play: Play, unit: Unit, item: Item, way: NamedPlace) -> None:
    put_item(play.state, item, Item(item.kind, "left", unit=unit.spec.index))
    note_exit(play, unit, way, 0, item.kind)
    play.tell(Worked("12.9", unit.id, "take_off", (), play.state.scenario.objects[item.kind].id))


class Leaving(Task):
    def __init__(self, unit: Unit, figures: list[Figure], ways: dict[int, NamedPlace]) -> None:
        super().__init__(MOVE, unit, figures)
        self.ways = ways
        self.ends = {figure.number: None for figure in figures}

    def perform(self, play: Play, shocks: Shocks) -> None:
        unit = self.unit
        play.tell(Worked("5.7", unit.id, "leave", self.numbers()))
        for figure in self.survivors():
            item = item_of(play.state, figure)
            if item is not None and all(number in self.numbers() for number in item.bearers):
                take_off(play, unit, item, self.ways[figure.number])
            drop_loads(play, [figure])
            unit.figures.remove(figure)
            unit.left = (*unit.left, figure.number)
            note_exit(play, unit, self.ways[figure.number], figure.number)
        unit.in_line = False


@loosely_typed
@dataclass(frozen=True)
class Leave(Job):
    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        state = facts.state
        return [Leave()] if state.scenario.watchlist.exits and any(ways_for(state, f) for f in unit.figures) else []

    def check(self, action: ActionCheck) -> list[Task]:
        state, unit, offered = action.state, action.unit, action.offered()
        named = {figure.number: ways_for(state, figure) for figure in offered}
        if not any(named.values()):
            raise Refusal("5.7", "no_exit", unit=unit.id)
        found = {f.number: action.facts.exit_of(f, named[f.number]) for f in offered if named[f.number]}
        ways = {number: way for number, way in found.items() if way is not None}

        def why_not(figure: Figure) -> Refusal | None:
            item = item_of(state, figure)
            if not named[figure.number]:
                return Refusal("12.9", "not_bearer", figure=figure.id)
            if figure.number not in ways:
                return Refusal("5.7", "edge_too_far", figure=figure.id, edge=named[figure.number][0].edge)
            if item is not None and not all(number in ways for number in item.bearers):
                return Refusal("12.9", "partner_stays", figure=figure.id)
            return None

        return [Leaving(unit, action.take(why_not), ways)]
