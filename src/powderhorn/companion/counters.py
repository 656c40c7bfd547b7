"""Everything that is counted, and correcting it by hand. The table is always right."""

from dataclasses import dataclass

from powderhorn.companion.buildings import sections_of
from powderhorn.companion.tally import Remark, Step, Tally
from powderhorn.model.errors import InputError
from powderhorn.model.state import Figure, Unit
from powderhorn.model.table import Layout
from powderhorn.rules.needs import enough_for_a_line
from powderhorn.rules.shooting.grenades import FUSE
from powderhorn.rules.shooting.small_arms import spend

_MOST_DAMAGE = 20


@dataclass(frozen=True)
class Counter:
    value: int
    most: int
    switch: bool = False


def _switch(on: bool) -> Counter:
    return Counter(int(on), 1, True)


def _markers(unit: Unit) -> int:
    return max([weapon.markers for weapon in unit.spec.profile.weapons], default=0)


def can_form_line(tally: Tally, unit: Unit) -> bool:
    """5.5, as far as it can be told without the ground."""
    return "firing_line" in unit.spec.profile.traits and enough_for_a_line(tally.book, len(unit.figures))


def _of_unit(tally: Tally, unit: Unit) -> dict[str, Counter]:
    profile, figures = unit.spec.profile, unit.figures
    if unit.status in ("reserve", "arriving"):
        return {"reserve": _switch(True)}
    counters = {"figures": Counter(len(figures), unit.spec.size)}
    if not figures:
        return counters
    if unit.active and tally.state.card is not None:
        counters["actions"] = Counter(unit.actions, tally.state.card.actions)
    if _markers(unit):
        counters["reload"] = Counter(sum(f.reload for f in figures), _markers(unit) * len(figures))
    for weapon in profile.weapons:
        if weapon.one_use:
            counters[f"spent.{weapon.name}"] = Counter(sum(weapon.name in f.spent for f in figures), len(figures))
    if profile.grenade is not None:
        counters["grenades"] = Counter(sum(f.grenades for f in figures), profile.grenade.carried * len(figures))
        counters["fuses"] = Counter(sum(f.fuse > 0 for f in figures), len(figures))
    if can_form_line(tally, unit):
        counters["in_line"] = _switch(unit.in_line)
    return {**counters, "fleeing": _switch(unit.fleeing)}


def counters_of(tally: Tally) -> dict[str, dict[str, Counter]]:
    """By unit, gun, building or `building.section`."""
    state = tally.state
    counters = {unit.id: _of_unit(tally, unit) for unit in tally.units}
    for gun in state.guns:
        markers = Counter(gun.reload, gun.spec.kind.shot.markers)
        counters[gun.spec.id] = {"reload": markers, "spiked": _switch(gun.spiked)}
    for building in state.table.buildings:
        counters[building.id] = {"fire": Counter(state.fire[building.index], building.falls_at - 1)}
    for name, (_building, section) in sections_of(tally).items():
        damage = Counter(state.damage[section.index], _MOST_DAMAGE)
        counters[name] = {"damage": damage, "ruined": _switch(section.index in state.layout.ruins)}
    return counters


def correct(tally: Tally, step: Step) -> None:
    """One more or one less. Nothing falls due for it."""
    everything, key, up = counters_of(tally), step.cause, step.change > 0
    if step.target not in everything:
        raise InputError("target", step.target, list(everything))
    counters = everything[step.target]
    if key not in counters:
        raise InputError("counter", key, list(counters))
    counter = counters[key]
    if not step.change or (counter.value >= counter.most if up else counter.value == 0):
        raise InputError("count", str(counter.value + step.change), [])
    if step.target in [unit.id for unit in tally.units]:
        _correct_unit(tally, tally.state.unit(step.target), key, up)
    else:
        _correct_thing(tally, step.target, key, up)
    value = counters_of(tally)[step.target].get(key, _switch(False)).value
    tally.remarks.append(Remark("switch" if counter.switch else "correct", step.target, key, value))


def _correct_thing(tally: Tally, name: str, key: str, up: bool) -> None:
    state, change = tally.state, 1 if up else -1
    if key == "reload":
        state.gun(name).reload += change
    elif key == "spiked":
        state.gun(name).spiked = up
    elif key == "fire":
        state.fire[state.scenario.building(name).index] += change
    elif key == "damage":
        state.damage[sections_of(tally)[name][1].index] += change
    else:
        state.layout = Layout(state.layout.ruins ^ {sections_of(tally)[name][1].index}, state.layout.shut)


def _correct_unit(tally: Tally, unit: Unit, key: str, up: bool) -> None:
    change = 1 if up else -1
    if key == "reserve":
        tally.enlist(unit, unit.spec.size)
    elif key == "figures":
        unit.lost -= change
        if up:
            tally.enlist(unit, 1)
        else:
            del unit.figures[0]
            unit.in_line = unit.in_line and can_form_line(tally, unit)
    elif key == "actions":
        unit.actions += change
    elif key == "in_line":
        unit.in_line = up
    elif key == "fleeing":
        unit.fleeing, unit.actions = up, 0 if up else unit.actions
    else:
        _correct_figure(tally, unit, key, up)


def _correct_figure(tally: Tally, unit: Unit, key: str, up: bool) -> None:
    """A marker goes to whoever has the fewest, and comes from whoever has the most."""
    name = key.partition(".")[2]

    def held(figure: Figure) -> int:
        return {"reload": figure.reload, "grenades": figure.grenades, "fuses": figure.fuse}.get(
            key, name in figure.spent
        )

    figure = (min if up else max)(unit.figures, key=held)
    if key == "reload":
        figure.reload += 1 if up else -1
    elif key == "grenades":
        figure.grenades += 1 if up else -1
    elif key == "fuses":
        figure.fuse = 0 if not up else FUSE if unit.active else FUSE - 1
    elif up:
        spend(tally.state, unit, [figure], tally.book.weapons[name])
    else:
        for each in unit.figures if tally.book.options.one_use == "unit" else [figure]:
            each.spent = tuple(spent for spent in each.spent if spent != name)


def _note_where(tally: Tally, unit: Unit, building: str) -> None:
    """For 9.4 and 7.10. Out of doors is an empty name."""
    tally.notes.inside.pop(unit.id, None)
    if building:
        tally.notes.inside[unit.id] = tally.state.scenario.building(building).id


def shelter(tally: Tally, step: Step) -> None:
    _note_where(tally, tally.on_table(step.unit), step.target)
    tally.remarks.append(Remark("shelter", step.unit, step.target))


def move(tally: Tally, unit: Unit, step: Step) -> None:
    """Or any other job that leaves no marker. The players say how the unit ends it."""
    _note_where(tally, unit, step.target)
    unit.in_line = "in_line" in step.facts and can_form_line(tally, unit)
    tally.remarks.append(Remark("move", unit.id))
