"""12.9 with no map: correcting where the objects are, and finding those that a collapse buries."""

from dataclasses import replace

from powderhorn.companion.sheet import NOMINAL_SPOT
from powderhorn.companion.steps import Answers
from powderhorn.model.goals.things import ObjectSpec
from powderhorn.model.scenery import Section
from powderhorn.model.state import Figure, Item, State, Unit
from powderhorn.rules.moving.leaving import counts_of_exit, ways_out
from powderhorn.rules.moving.loads import item_of, put_item, take_up

_OUT_OF_DOORS = (-1.0, -1.0)


def items_that_are(state: State, spec: ObjectSpec, status: str, unit: Unit | None = None) -> list[Item]:
    own = [item for item in state.items if item.kind == spec.index and item.status == status]
    return [item for item in own if unit is None or item.unit == unit.spec.index]


def objects_in_play(state: State) -> list[ObjectSpec]:
    """A plot's prisoner is not one until he is taken or freed."""
    return [spec for spec in state.scenario.objects if len(items_that_are(state, spec, "absent")) < spec.count]


def let_go(state: State, figures: list[Figure]) -> None:
    for figure in figures:
        item = item_of(state, figure)
        if item is not None:
            put_item(state, item, Item(item.kind, "lying", NOMINAL_SPOT))


def correct_load(state: State, unit: Unit, spec: ObjectSpec, up: bool) -> None:
    """A load goes to as few bearers as can carry it."""
    if up:
        free = [figure for figure in unit.figures if not figure.load]
        take_up(state, items_that_are(state, spec, "lying")[0], free[: spec.carried[0][0]])
    else:
        put_item(state, items_that_are(state, spec, "carried", unit)[-1], Item(spec.index, "lying", NOMINAL_SPOT))


def correct_taken_off(state: State, unit: Unit, spec: ObjectSpec, up: bool) -> None:
    """The goals' counts follow. It is taken to have gone by the first way that would do."""
    counts = [counts_of_exit(state, unit, way, 0, spec.index) for way in ways_out(state, unit, 0, spec.index)]
    if up:
        item = (items_that_are(state, spec, "carried", unit) + items_that_are(state, spec, "lying"))[0]
        put_item(state, item, Item(spec.index, "left", unit=unit.spec.index))
    else:
        put_item(state, items_that_are(state, spec, "left", unit)[-1], Item(spec.index, "lying", NOMINAL_SPOT))
        counts = [each for each in counts if all(state.noted(condition.key) for condition in each)]
    for condition in counts[0] if counts else []:
        state.note(condition.key, state.noted(condition.key) + (1 if up else -1))


def correct_destroyed(state: State, spec: ObjectSpec, up: bool) -> None:
    item = items_that_are(state, spec, "lying" if up else "destroyed")[0]
    put_item(state, item, Item(spec.index, "destroyed") if up else Item(spec.index, "lying", NOMINAL_SPOT))


def put_under_ruins(state: State, answers: Answers, sections: list[Section], killed: list[Figure]) -> None:
    """Those that the players say were inside are put there, with the bearers who were, for the rule to find."""
    inside = sections[0].box.centre
    for spec in state.scenario.objects:
        lying = items_that_are(state, spec, "lying")
        likely = [item for item in lying if any(section.box.inset(item.at) >= 0.0 for section in sections)]
        count = answers.caught(spec.id, len(lying), len(likely)) if lying else 0
        for number, item in enumerate(likely + [item for item in lying if item not in likely]):
            if number < max(count, len(likely)):
                put_item(state, item, replace(item, at=inside if number < count else _OUT_OF_DOORS))
    for figure in killed:
        if figure.load:
            figure.place = state.table.place(inside, 0, figure.spec.profile.radius)
