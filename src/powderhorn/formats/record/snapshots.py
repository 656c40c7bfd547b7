"""A snapshot: everything of a game that changes, as JSON, under the names of the state's own fields."""

from powderhorn.formats.record.codec import Json, decode, encode
from powderhorn.formats.record.patches import patch_between
from powderhorn.formats.record.release_1 import notes_from
from powderhorn.model.dice import Dice
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.state import FIELDS, Boat, Figure, Gun, Standing, State, Unit
from powderhorn.model.table import Layout, Place, Table

_NAMES: dict[type, list[str]] = {
    kind: FIELDS[kind.__name__].split() for kind in (Figure, Unit, Gun, Boat, Standing, State)
}
_PLAIN = {int, str, bool, type(None)}
_PARTS = {"figures", "units", "guns", "boats", "standings"}
_MADE = {"place", "layout", *_PARTS}  # from the scenario's parts


def _encoded(value: object) -> Json:
    if (names := _NAMES.get(type(value))) is not None:
        return {name: each if type(each := getattr(value, name)) in _PLAIN else _encoded(each) for name in names}
    if isinstance(value, Place):
        return {"at": encode(value.at), "level": value.level}
    if isinstance(value, Layout):
        return {"ruins": sorted(value.ruins), "shut": sorted(value.shut)}
    if isinstance(value, list):
        return [_encoded(each) for each in value]
    return sorted(value) if isinstance(value, frozenset) else encode(value)


def encode_snapshot(state: State, dice: Dice) -> Json:
    return _encoded(state) | {"rolled": dice.counts.copy()}


def encode_changes(earlier: State, earlier_dice: Dice, state: State, dice: Dice) -> Json:
    """The patch from one snapshot to the next. A server makes one for every order, so it encodes only what changed."""
    rolled = patch_between(earlier_dice.counts, dice.counts.copy())
    return _changes(earlier, state) | ({"rolled": rolled} if rolled else {})


def _changes(old: object, new: object) -> dict[str, Json]:
    """Of two things of one of the state's classes."""
    changes = {}
    for name in _NAMES[type(new)]:
        was, now = getattr(old, name), getattr(new, name)
        if was is now or was == now:
            continue
        if name in _PARTS and len(was) == len(now):
            pairs = enumerate(zip(was, now, strict=True))
            if parts := {str(i): own for i, (a, b) in pairs if a is not b and (own := _changes(a, b))}:
                changes[name] = parts
        elif (before := _encoded(was)) != (after := _encoded(now)):
            changes[name] = patch_between(before, after)
    return changes


def _fill(blank: object, data: Json) -> None:
    """JSON has one kind of number and of sequence, so each field becomes the kind that a new one is."""
    for name in _NAMES[type(blank)]:
        if name in data and name not in _MADE:
            kind = type(getattr(blank, name))
            value = data[name] if kind is dict else decode(data[name])
            setattr(blank, name, kind(value) if kind in (float, list, frozenset) else value)


def _place(table: Table, data: Json, radius: float) -> Place:
    return table.place((float(data["at"][0]), float(data["at"][1])), data["level"], radius)


def _unit(table: Table, spec: UnitSpec, data: Json, earlier: list[Figure]) -> Unit:
    unit = Unit(spec, data["status"])
    _fill(unit, data)
    places = {(figure.place.at, figure.place.level): figure.place for figure in earlier}
    for written in data["figures"]:
        where = written["place"]
        place = places.pop((tuple(where["at"]), where["level"]), None) or _place(table, where, spec.profile.radius)
        unit.figures.append(Figure(spec, 0, place, 0))
        _fill(unit.figures[-1], written)
    return unit


def decode_snapshot(
    data: Json, scenario: Scenario, seed: bytes, earlier: tuple[Json, State] | None = None
) -> tuple[State, Dice]:
    """It shares with an `earlier` snapshot the units and places that are the same in both, as most are."""
    table = scenario.table
    state = State(scenario, Layout(frozenset(data["layout"]["ruins"]), frozenset(data["layout"]["shut"])))
    if earlier is not None and data["layout"] == earlier[0]["layout"]:
        state.layout = earlier[1].layout
    _fill(state, data)
    for spec, written in zip(scenario.units, data["units"], strict=True):
        if earlier is not None and written == earlier[0]["units"][spec.index]:
            state.units.append(earlier[1].units[spec.index])
        else:
            state.units.append(_unit(table, spec, written, earlier[1].units[spec.index].figures if earlier else []))
    for gun, written in zip(scenario.guns, data["guns"], strict=True):
        state.guns.append(Gun(gun, _place(table, written["place"] | {"level": gun.level}, gun.kind.base / 2)))
    state.boats = [Boat(spec) for spec in scenario.boats]
    state.standings = [Standing() for _side in scenario.sides]
    for name in ("guns", "boats", "standings"):
        for blank, written in zip(getattr(state, name), data[name], strict=True):
            _fill(blank, written)
    if "notes" not in data:
        state.notes = notes_from(data["standings"], scenario)
    rolled = Dice(seed)
    rolled.counts = dict(data["rolled"])
    return state, rolled
