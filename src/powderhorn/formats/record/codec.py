"""The one way that orders, events and states become JSON, and come back."""

import json
from dataclasses import fields, is_dataclass

from powderhorn.formats.record.patches import Json as Json
from powderhorn.formats.record.patches import patch_between
from powderhorn.model import dice, events, orders
from powderhorn.model.dice import Dice
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import Boat, Card, Figure, Gun, Standing, State, Unit, Verdict
from powderhorn.model.table import Layout

_CLASSES: dict[str, type] = {
    name: kind
    for module in (dice, events, orders)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and is_dataclass(kind)
}
_CLASSES["Card"] = Card
_FIELDS = {kind: [field.name for field in fields(kind)] for kind in _CLASSES.values()}
_PLAIN = {int, str, bool, type(None)}


def _number(value: float) -> float:
    value = round(value, 3)
    return int(value) if value % 1 == 0 else value


def encode(value: object) -> Json:
    """Of an order or an event. 3.0 is written as 3, so that both builds of the core write the same."""
    if isinstance(value, float):
        return _number(value)
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else encode(item) for item in value]
    names = _FIELDS.get(type(value))
    if names is None:
        return value
    return {"type": type(value).__name__, **{name: encode(getattr(value, name)) for name in names}}


def decode(data: Json) -> Json:
    if isinstance(data, list):
        return tuple(decode(item) for item in data)
    if isinstance(data, dict):
        return _CLASSES[data["type"]](**{key: decode(value) for key, value in data.items() if key != "type"})
    return data


def dumps(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def encode_snapshot(state: State, dice: Dice) -> Json:
    """Everything of a game that changes."""
    return _snapshot(state, dice, None)


def encode_changes(earlier: State, earlier_dice: Dice, state: State, dice: Dice) -> Json:
    """The patch from one snapshot to the next."""
    return patch_between(_snapshot(earlier, earlier_dice, state), _snapshot(state, dice, earlier))


def _snapshot(state: State, dice: Dice, other: State | None) -> Json:
    """A unit that it shares with the `other` state is left as null."""
    return {
        "phase": state.phase,
        "turn": state.turn,
        "placing": state.placing,
        "paused": state.paused,
        "deck": [[card.side, card.kind, card.actions] for card in state.deck],
        "card": encode(state.card),
        "acting": state.acting,
        "ruins": sorted(state.layout.ruins),
        "shut": sorted(state.layout.shut),
        "fire": state.fire.copy(),
        "damage": state.damage.copy(),
        "units": [
            None if other is not None and unit is other.units[i] else _encode_unit(unit)
            for i, unit in enumerate(state.units)
        ],
        "guns": [encode([g.place.at, g.facing, g.limbered, g.reload, g.spiked, g.wrecked]) for g in state.guns],
        "boats": [encode([boat.at, boat.facing, boat.damage, boat.sunk]) for boat in state.boats],
        "standings": [[s.morale, sorted(s.scouted), s.reported, list(s.exits)] for s in state.standings],
        "verdict": encode(state.verdict),
        "rolled": dice.counts.copy(),
    }


def _encode_unit(unit: Unit) -> Json:
    own = [unit.status, unit.lost, unit.left, unit.active, unit.actions, unit.fleeing, unit.in_line, unit.facing]
    return [*encode(own), [_encode_figure(figure) for figure in unit.figures]]


def _encode_figure(f: Figure) -> Json:
    """Written out, since figures are most of a snapshot, and a server stores one for every order."""
    x, y = f.place.at
    return [f.number, [_number(x), _number(y)], f.place.level, f.grenades, f.reload, list(f.spent), f.fuse, f.boat]


def decode_snapshot(
    data: Json, scenario: Scenario, seed: bytes, earlier: tuple[Json, State] | None = None
) -> tuple[State, Dice]:
    """It shares with an `earlier` snapshot the units and places that are the same in both, as most are."""
    table = scenario.table
    state = State(scenario, Layout(frozenset(data["ruins"]), frozenset(data["shut"])))
    if earlier is not None and (data["ruins"], data["shut"]) == (earlier[0]["ruins"], earlier[0]["shut"]):
        state.layout = earlier[1].layout
    state.phase, state.turn, state.placing, state.acting = data["phase"], data["turn"], data["placing"], data["acting"]
    state.paused = data["paused"]
    state.deck = [Card(*card) for card in data["deck"]]
    state.card = decode(data["card"])
    state.fire, state.damage = list(data["fire"]), list(data["damage"])
    for spec, written in zip(scenario.units, data["units"], strict=True):
        if earlier is not None and written == earlier[0]["units"][spec.index]:
            state.units.append(earlier[1].units[spec.index])
            continue
        status, *rest, facing, figures = written
        unit = Unit(spec, status)
        unit.lost, unit.left, unit.active, unit.actions, unit.fleeing, unit.in_line = decode(rest)
        unit.facing = float(facing)
        stood = [] if earlier is None else earlier[1].units[spec.index].figures
        places = {(figure.place.at, figure.place.level): figure.place for figure in stood}
        for number, at, level, grenades, *marks in figures:
            place = places.pop((_point(at), level), None) or table.place(_point(at), level, spec.profile.radius)
            figure = Figure(spec, number, place, grenades)
            figure.reload, figure.spent, figure.fuse, figure.boat = decode(marks)
            unit.figures.append(figure)
        state.units.append(unit)
    for gun_spec, (at, facing, limbered, *marks) in zip(scenario.guns, data["guns"], strict=True):
        gun = Gun(gun_spec, table.place(_point(at), gun_spec.level, gun_spec.kind.base / 2), float(facing), limbered)
        gun.reload, gun.spiked, gun.wrecked = marks
        state.guns.append(gun)
    for boat_spec, (at, facing, damage, sunk) in zip(scenario.boats, data["boats"], strict=True):
        state.boats.append(Boat(boat_spec, _point(at), float(facing), damage, sunk))
    state.standings = [Standing(m, frozenset(seen), home, tuple(exits)) for m, seen, home, exits in data["standings"]]
    verdict: Verdict | None = decode(data["verdict"])
    state.verdict = verdict
    rolled = Dice(seed)
    rolled.counts = dict(data["rolled"])
    return state, rolled


def _point(at: Json) -> tuple[float, float]:
    return float(at[0]), float(at[1])
