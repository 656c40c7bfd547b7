"""Sections 8 and 11: a melee round by round, and reaction tests."""

from dataclasses import replace

from powderhorn.companion.firing import first_of
from powderhorn.companion.tally import Step, Tally
from powderhorn.model.dice import Modifier, Need, successes
from powderhorn.model.events import Blows, Charged, Fought, Moved, Pursued, Tested
from powderhorn.model.state import Figure, Unit
from powderhorn.rules import needs
from powderhorn.rules.melee.charge import check_may_charge
from powderhorn.rules.melee.rounds import attacks_of, loser_of, spend_sidearms
from powderhorn.rules.reaction.tests import parting_blows, read_test, take_flight

OCCASIONS = ("losses", "charge", "melee", "morale", "fire")


def modifiers_of_test(tally: Tally, step: Step) -> tuple[Modifier, ...]:
    unit, facts = tally.on_table(step.unit), step.facts
    return needs.reaction_modifiers(
        tally.book,
        unit.spec.profile,
        len(unit.figures),
        officer_near="officer" in facts,
        in_line=unit.in_line,
        in_cover="in_cover" in facts,
        shaken=step.cause == "losses" and "shaken" in facts,
        losses=(step.count or 0) if step.cause == "losses" else 0,
        morale_card=step.cause == "morale",
        unseen="unseen" in facts and has_enemy_cause(step),
    )


def has_enemy_cause(step: Step) -> bool:
    """11.3: only then can the cause be out of sight."""
    return step.cause not in ("morale", "fire")


def reading(tally: Tally, step: Step, die: int) -> Tested:
    """What this die would mean."""
    return read_test(tally.book, tally.on_table(step.unit), step.cause, modifiers_of_test(tally, step), die)


def react(tally: Tally, step: Step) -> None:
    unit = tally.on_table(step.unit)
    tested = reading(tally, step, tally.cup.d6("reaction", unit.id))
    tally.play.tell(tested)
    if tested.result != "none":
        _give_way(tally, unit, tested.result, step.cause)


def _in_melee(tally: Tally, unit: Unit) -> bool:
    """A round has been fought, and both sides are still there for the next."""
    fights = [(due.unit, due.target) for due in tally.notes.due if due.kind == "round" and due.number > 1]
    return any(unit.id in sides and all(tally.state.unit(name).figures for name in sides) for sides in fights)


def _give_way(tally: Tally, unit: Unit, result: str, occasion: str) -> None:
    """11.5. The players make the move."""
    notes = tally.notes
    if _in_melee(tally, unit):  # 8.7: whatever made it test
        occasion = "melee"
    notes.giving_way.append(unit.id)
    ended = [due for due in notes.due if due.kind == "round" and unit.id in (due.unit, due.target)]
    fought = {name for due in ended for name in (due.unit, due.target)}
    tests = [due for due in notes.due if (due.kind, due.cause) == ("test", "melee") and due.unit in fought]
    notes.due = [due for due in notes.due if due not in ended + tests]
    unit.in_line = False
    tally.set_off(unit, [figure for figure in unit.figures if figure.fuse], "shaken")
    if result == "rout":
        tally.kill(unit, len(unit.figures), "rout", "11.5")
    elif occasion == "melee":
        rolls = tally.cup.roll("parting", unit, parting_blows(tally.book, unit.figures, result))
        tally.play.tell(Pursued("8.7", unit.id, rolls))
        tally.kill(unit, successes(rolls), "parting", "8.7")
    if result == "flight":
        take_flight(unit)
    if result == "flight" or occasion in ("charge", "melee", "fire"):
        notes.inside.pop(unit.id, None)
    if unit.figures:
        tally.play.tell(Moved("11.5", unit.id, result, ()))


def first_round(tally: Tally, step: Step) -> Step:
    """The round that a charge leads to."""
    unit = tally.on_table(step.unit)
    tally.enemy_of(unit, step.target, "8.1")
    check_may_charge(unit)
    contacts = len(first_of(unit.figures, step.count, "8.1"))
    facts = (*step.facts, "across") if step.frontage else step.facts
    return replace(step, kind="round", count=min(contacts, step.frontage or contacts), facts=facts, number=1)


def charge(tally: Tally, unit: Unit, step: Step) -> None:
    """8.1"""
    fight, target = first_round(tally, step), tally.state.unit(step.target)
    unit.in_line = False
    tally.play.tell(Charged("8.1", unit.id, target.id, fight.count or 0))
    if needs.tests_when_charged(tally.book, len(target.figures), len(unit.figures)):
        tally.notes.due.append(Step("test", target.id, cause="charge"))
    tally.notes.due.append(fight)


def _front(tally: Tally, fight: Step, unit: Unit, enemy: Unit) -> list[Figure]:
    """8.2: who fights."""
    if fight.number == 1 and unit.id == fight.unit:
        return unit.figures[: fight.count]
    facing = len(enemy.figures[: fight.count] if fight.number == 1 else enemy.figures)
    return unit.figures[: needs.fighters(tally.book, len(unit.figures), facing)][: fight.frontage or None]


def blows_of(tally: Tally, fight: Step) -> list[tuple[Unit, Unit, list[Need], Need]]:
    """For the chargers and then the charged: the unit, its enemy, its attacks, and the enemy's save."""
    chargers, charged = tally.on_table(fight.unit), tally.on_table(fight.target)
    first, across = fight.number == 1, "across" in fight.facts
    blows = []
    for unit, enemy in ((chargers, charged), (charged, chargers)):
        hindered = across or (unit is chargers and "slowed" in fight.facts)  # 8.4
        attacks = attacks_of([(figure, hindered) for figure in _front(tally, fight, unit, enemy)], enemy, first)
        save = needs.need_to_save(tally.book, enemy.spec.profile, across and enemy is charged)
        blows.append((unit, enemy, attacks, save))
    return blows


def fight_round(tally: Tally, fight: Step) -> None:
    """8.3: blows are simultaneous."""
    sides, first = blows_of(tally, fight), fight.number == 1
    rolled = [tally.cup.roll("attack", unit, attacks) for unit, _enemy, attacks, _save in sides]
    blows = []
    for (unit, enemy, _attacks, save), rolls in zip(sides, rolled, strict=True):
        unit.in_line = False  # 5.5
        if first and rolls:
            spend_sidearms(tally.state, unit, _front(tally, fight, unit, enemy))
        saves = tally.cup.roll("defence", enemy, [save] * successes(rolls))
        blows.append(Blows(unit.id, rolls, saves, first and needs.outreaches(enemy.spec.profile)))
    tally.play.tell(Fought("8.3" if first else "8.2", fight.number, tuple(blows)))
    waiting, tally.notes.due = tally.notes.due, []
    lost = [
        tally.kill(side[0], len(struck.saves) - successes(struck.saves), "melee", "8.3")
        for side, struck in zip(sides, reversed(blows), strict=True)
    ]
    loser = loser_of([side[0] for side in sides], lost)
    if loser is not None and all(side[0].figures for side in sides):
        tally.notes.due.append(Step("test", loser.id, cause="melee"))
    tally.notes.due += [replace(fight, number=fight.number + 1), *waiting]
