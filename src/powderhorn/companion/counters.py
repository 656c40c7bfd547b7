"""Everything that is counted, and correcting it by hand. The table is always right."""

from dataclasses import dataclass

from powderhorn.companion.items import (
    correct_destroyed,
    correct_load,
    correct_taken_off,
    items_that_are,
    let_go,
    objects_in_play,
)
from powderhorn.companion.sheet import NOMINAL_SPOT, Sheet, absent
from powderhorn.companion.steps import Remark
from powderhorn.model.errors import InputError
from powderhorn.model.events import Event, Lost
from powderhorn.model.scenery import Section
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Layout
from powderhorn.rules.moving.footing import field
from powderhorn.rules.moving.leaving import ways_out
from powderhorn.rules.needs import may_form_line
from powderhorn.rules.shooting.grenades import FUSE
from powderhorn.rules.shooting.small_arms import spend
from powderhorn.rules.turn.deck import actions_on

_MOST_DAMAGE = 20


@dataclass(frozen=True)
class Counter:
    value: int
    most: int
    switch: bool = False


def _switch(on: bool) -> Counter:
    return Counter(int(on), 1, True)


def _room(figure: Figure, key: str) -> int:
    """The most that he can hold of what a unit's counter counts."""
    profile = figure.profile
    if key == "reload":
        return max([weapon.markers for weapon in profile.weapons], default=0)
    if key in ("grenades", "fuses"):
        return 0 if profile.grenade is None else profile.grenade.carried if key == "grenades" else 1
    return int(any(f"spent.{weapon.name}" == key for weapon in profile.weapons))


def _held(figure: Figure, key: str) -> int:
    counts = {"reload": figure.reload, "grenades": figure.grenades, "fuses": int(figure.fuse > 0)}
    return counts.get(key, int(key.partition(".")[2] in figure.spent))


def _armed_apart(unit: Unit) -> dict[str, set[int]]:
    """6.10: the numbers of all but its main body, by their counters' keys."""
    numbers: dict[str, set[int]] = {}
    for each in unit.spec.mixed[1:]:
        key = "armed." + "+".join([weapon.name for weapon in each.profile.weapons])
        numbers.setdefault(key, set()).update(range(each.first, each.first + each.size))
    return numbers


def _of_unit(sheet: Sheet, unit: Unit) -> dict[str, Counter]:
    figures = unit.figures
    if unit.status in ("reserve", "arriving"):
        return {"reserve": _switch(True)}
    counters = {"figures": Counter(len(figures), unit.spec.size - len(unit.left))}
    if not figures:
        return counters
    if unit.active and sheet.state.card is not None:
        counters["actions"] = Counter(unit.actions, actions_on(unit, sheet.state.card))
    for key, numbers in _armed_apart(unit).items():
        counters[key] = Counter(len([f for f in figures if f.number in numbers]), len(numbers - set(unit.left)))
    for key in ["reload", *[f"spent.{w.name}" for w in unit.spec.weapons if w.one_use], "grenades", "fuses"]:
        if most := sum([_room(figure, key) for figure in figures]):
            counters[key] = Counter(sum([_held(figure, key) for figure in figures]), most)
    if may_form_line(sheet.state.book, unit.spec.profile, len(unit.figures)):
        counters["in_line"] = _switch(unit.in_line)
    return {**counters, "fleeing": _switch(unit.fleeing)}


def _of_loads(shown: State, unit: Unit) -> dict[str, Counter]:
    """What it bears, and what it has taken off the table."""
    counters: dict[str, Counter] = {}
    for spec in objects_in_play(shown) if unit.status == "fielded" else []:
        lying, borne = len(items_that_are(shown, spec, "lying")), len(items_that_are(shown, spec, "carried", unit))
        gone, free = len(items_that_are(shown, spec, "left", unit)), len([f for f in unit.figures if not f.load])
        if spec.carried and unit.figures:
            counters[f"load.{spec.id}"] = Counter(borne, borne + min(lying, free // spec.carried[0][0]))
        may_go = bool(spec.carried or spec.hauled) and bool(ways_out(shown, unit, 0, spec.index))
        if gone or may_go:
            counters[f"taken_off.{spec.id}"] = Counter(gone, gone + (borne + lying) * int(may_go))
    return counters


def sections_of(sheet: Sheet) -> dict[str, Section]:
    return {f"{b.id}.{section.number}": section for b in sheet.state.table.buildings for section in b.sections}


def counters_of(sheet: Sheet) -> dict[str, dict[str, Counter]]:
    """By unit, object, gun, boat, building or `building.section`."""
    state = sheet.state
    shown = sheet.known_to() if objects_in_play(state) else state
    counters = {unit.id: _of_unit(sheet, unit) | _of_loads(shown, unit) for unit in sheet.units}
    for spec in objects_in_play(state):
        destroyed = len(items_that_are(state, spec, "destroyed"))
        counters[spec.id] = {"destroyed": Counter(destroyed, destroyed + len(items_that_are(state, spec, "lying")))}
    for gun in state.guns:
        own = counters[gun.spec.id] = {"reload": Counter(gun.reload, gun.spec.kind.shot.markers)}
        own |= {"spiked": _switch(gun.spiked), "wrecked": _switch(gun.wrecked)}
        if gun.spec.kind.artillery:
            own["limbered"] = _switch(gun.limbered)
    for boat in state.boats:
        counters[boat.spec.id] = {"damage": Counter(boat.damage, _MOST_DAMAGE), "sunk": _switch(boat.sunk)}
    for building in state.table.buildings:
        counters[building.id] = {"fire": Counter(state.fire[building.index], building.falls_at - 1)}
    for name, section in sections_of(sheet).items():
        damage = Counter(state.damage[section.index], _MOST_DAMAGE)
        counters[name] = {"damage": damage, "ruined": _switch(section.index in state.layout.ruins)}
    return counters


def check_change(counter: Counter, change: int) -> None:
    if not change or (counter.value >= counter.most if change > 0 else counter.value == 0):
        raise InputError("count", str(counter.value + change), [])


def _flight(unit: Unit, key: str, up: bool) -> list[Event]:
    """11.5: only the players see the table's edge, so a figure that they take from a unit in flight has crossed it."""
    if key != "figures" or up or not unit.fleeing:
        return []
    return [Lost("11.5", unit.id, "fled", (unit.figures[0].number,), ())]


def correct(sheet: Sheet, subject: str, key: str, change: int) -> list[Event]:
    """One more or one less. Nothing falls due for it."""
    state, everything, up = sheet.state, counters_of(sheet), change > 0
    if subject not in everything:
        raise InputError("target", subject, list(everything))
    if key not in everything[subject]:
        raise InputError("counter", key, list(everything[subject]))
    counter, sections = everything[subject][key], sections_of(sheet)
    check_change(counter, change)
    events: list[Event] = []
    things: dict[str, object] = {gun.spec.id: gun for gun in state.guns}
    things.update({boat.spec.id: boat for boat in state.boats})
    if subject in things and counter.switch:  # apart from the next, or the compiler would make a number of it
        setattr(things[subject], key, up)
    elif subject in things:
        setattr(things[subject], key, counter.value + change)
    elif key == "destroyed":
        correct_destroyed(state, state.scenario.object_named(subject), up)
    elif key == "fire":
        state.fire[state.scenario.building(subject).index] += change
    elif key == "damage":
        state.damage[sections[subject].index] += change
    elif key == "ruined":
        state.layout = Layout(state.layout.ruins ^ {sections[subject].index}, state.layout.shut)
    else:
        events = _flight(state.unit(subject), key, up)
        _correct_unit(sheet, state.unit(subject), key, up)
    value = counters_of(sheet)[subject].get(key, _switch(False)).value
    sheet.remarks.append(Remark("switch" if counter.switch else "correct", subject, key, value))
    return events


def _correct_unit(sheet: Sheet, unit: Unit, key: str, up: bool) -> None:
    change = 1 if up else -1
    kind, _dot, name = key.partition(".")
    if kind == "load":
        correct_load(sheet.state, unit, sheet.state.scenario.object_named(name), up)
    elif kind == "taken_off":
        correct_taken_off(sheet.state, unit, sheet.state.scenario.object_named(name), up)
    elif key == "reserve":
        sheet.bring_on(unit, unit.spec.size)
    elif key == "figures":
        unit.lost -= change
        if up:
            sheet.bring_on(unit, 1)
        else:
            let_go(sheet.state, unit.figures[:1])
            unit.figures = unit.figures[1:]
            unit.in_line = unit.in_line and may_form_line(sheet.state.book, unit.spec.profile, len(unit.figures))
    elif key in _armed_apart(unit):
        exchange(sheet, unit, _armed_apart(unit)[key], up)
    elif key == "actions":
        unit.actions += change
    elif key == "in_line":
        unit.in_line = up
    elif key == "fleeing":
        unit.fleeing, unit.actions = up, 0 if up else unit.actions
        let_go(sheet.state, unit.figures if up else [])
    else:
        _correct_figure(sheet, unit, key, up)


def exchange(sheet: Sheet, unit: Unit, numbers: set[int], up: bool) -> None:
    """It was another who fell: one of these takes the place of one of the rest, or the other way round.

    With nobody to exchange him for, he is simply lost, or brought back.
    """
    going = [figure for figure in unit.figures if (figure.number in numbers) != up][:1]
    coming = [number for number in absent(unit) if (number in numbers) == up][:1]
    let_go(sheet.state, going)
    unit.figures = [figure for figure in unit.figures if figure not in going]
    for number in coming:
        field(sheet.state, unit.spec, number, NOMINAL_SPOT, 0)
        figure = unit.figures[-1]
        figure.reload = min(going[0].reload, _room(figure, "reload")) if going else 0
    unit.figures.sort(key=lambda figure: figure.number)
    unit.lost += len(going) - len(coming)
    unit.in_line = unit.in_line and may_form_line(sheet.state.book, unit.spec.profile, len(unit.figures))
    sheet.put_inside(unit, sheet.inside.get(unit.id, ""))


def _correct_figure(sheet: Sheet, unit: Unit, key: str, up: bool) -> None:
    """A marker goes to whoever has the fewest and can take one, and comes from whoever has the most."""
    name = key.partition(".")[2]
    able = [figure for figure in unit.figures if not up or _held(figure, key) < _room(figure, key)]
    figure = (min if up else max)(able, key=lambda each: each.fuse if key == "fuses" else _held(each, key))
    if key == "reload":
        figure.reload += 1 if up else -1
    elif key == "grenades":
        figure.grenades += 1 if up else -1
    elif key == "fuses":
        figure.fuse = 0 if not up else FUSE if unit.active else FUSE - 1
    elif up:
        spend(sheet.state, unit, [figure], sheet.state.book.weapons[name])
    else:
        for each in unit.figures if sheet.state.book.options.one_use == "unit" else [figure]:
            each.spent = tuple(spent for spent in each.spent if spent != name)
