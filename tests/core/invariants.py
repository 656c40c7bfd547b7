"""What must hold after any order, measured without the referee's own checks."""

import math
from itertools import combinations

from powderhorn.model import events as ev
from powderhorn.referee.orders import Action

SLACK = 0.003


def check_table(state):
    bases = [(figure.id, figure.place) for figure in state.figures()]
    bases += [(gun.spec.id, gun.place) for gun in state.guns if not gun.wrecked]
    for (one, a), (other, b) in combinations(bases, 2):
        apart = a.level != b.level or math.dist(a.at, b.at) > a.radius + b.radius - SLACK
        assert apart, f"{one} overlaps {other}"
    for figure in state.figures():
        _check_footing(state, figure)
    for unit in state.units:
        numbers = [figure.number for figure in unit.figures]
        assert numbers == sorted(set(numbers)), f"{unit.id} has figures {numbers}"
        if not unit.spec.marker:
            expected = unit.spec.size if unit.status == "fielded" else 0
            assert len(numbers) + unit.lost + len(unit.left) == expected, f"{unit.id} gained or mislaid a figure"
    borne = [(item.unit, number) for item in state.items if item.status == "carried" for number in item.bearers]
    assert sorted(borne) == [(f.spec.index, f.number) for f in state.figures() if f.load], "a load has lost its bearer"
    assert len(state.items) == sum(spec.count for spec in state.scenario.objects)
    assert all(gun.reload >= 0 for gun in state.guns)


def _check_footing(state, figure):
    at, level, radius, table = figure.place.at, figure.place.level, figure.place.radius - SLACK, state.table
    assert 0 <= at[0] <= table.width and 0 <= at[1] <= table.depth, f"{figure.id} is off the table"
    assert min(figure.reload, figure.grenades, figure.fuse) >= 0
    assert set(figure.spent) <= {weapon.name for weapon in figure.profile.weapons}
    assert figure.profile.grenade or not (figure.grenades or figure.fuse)
    floors = 1
    for building in table.buildings:
        inset = building.box.inset(at)
        assert (inset if inset > 0 else building.box.distance(at)) > radius, f"{figure.id} is in a wall"
        if inset > 0:
            floors = building.levels
            assert not figure.spec.profile.cavalry, f"{figure.id} rides indoors"
            assert building.section_at(at).index not in state.layout.ruins, f"{figure.id} is in a ruin"
    assert 0 <= level < floors, f"{figure.id} is in the air"
    if figure.boat >= 0:
        assert not state.boats[figure.boat].sunk, f"{figure.id} is in a sunken boat"
    elif figure.place.building is None:
        for piece in table.pieces:
            if piece.going == "impassable" and piece.area is None:
                gates = [gate for gate in table.openings if gate.admits and state.layout.is_open(gate)]
                in_gateway = any(
                    math.dist(gate.at, piece.outline.nearest(at)) < gate.width / 2 + 0.01 for gate in gates
                )
                assert piece.distance(at) > radius or in_gateway, f"{figure.id} is in a palisade"
            elif piece.going == "impassable" and piece.area.contains(at):
                assert any(p.paved and p.distance(at) < SLACK for p in table.pieces), f"{figure.id} is in the water"


def check_moves(state, events):
    """Nobody outruns his Move."""
    for event in [event for event in events if isinstance(event, ev.Moved)]:
        move = state.unit(event.unit).spec.profile.move
        for step in event.steps:
            assert step.cost <= move + SLACK, f"{event.unit}.{step.figure} went too far"


def check_preview(order, preview, events):
    """Unless a grenade, held too long, changed the table before the action began."""
    if not isinstance(order, Action):
        return
    began = next((i for i, event in enumerate(events) if isinstance(event, ev.Acted)), len(events))
    if any(isinstance(event, ev.Exploded) for event in events[:began]):
        return
    fired = [event for event in events if isinstance(event, ev.Fired)]
    rolled, promised = [roll.need for event in fired for roll in event.hits], [shot.hit for shot in preview.shots]
    shooter_fell = any(isinstance(event, ev.Lost) and event.unit == events[began].unit for event in events[began:])
    assert rolled == promised or (shooter_fell and len(rolled) < len(promised) and set(rolled) <= set(promised))
    assert {roll.need for event in fired for roll in event.kills} <= {shot.kill for shot in preview.shots}
    battered = [event.modifiers for event in events if isinstance(event, ev.Bombarded)]
    assert battered[:1] == [battering.modifiers for battering in preview.batterings[:1]]
    charged = next((i for i, event in enumerate(events) if isinstance(event, ev.Charged)), 0)
    upset = any(isinstance(event, (ev.Lost, ev.Revealed, ev.Destroyed)) for event in events[began:charged])
    if charged and not upset and preview.fight is not None:
        _check_fight(preview.fight, events)


def _check_fight(fight, events):
    tests = [event.modifiers for event in events if isinstance(event, ev.Tested) and event.cause == "charge"]
    assert tests == ([] if fight.test is None else [fight.test])
    for fought in [event for event in events if isinstance(event, ev.Fought)][:1]:
        ours, theirs = fought.blows
        assert tuple(roll.need for roll in ours.attacks) == fight.attacks
        assert tuple(roll.need for roll in theirs.attacks) == fight.their_attacks
        assert {roll.need for roll in ours.saves} <= {fight.their_save}
        assert {roll.need for roll in theirs.saves} <= {fight.save}
