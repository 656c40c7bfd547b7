"""Sections 8 and 11: a melee round by round, and reaction tests."""

from dataclasses import replace

from powderhorn.companion.firing import first_of
from powderhorn.companion.tally import Step, Tally
from powderhorn.model.dice import Modifier, Need, successes, total
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Blows, Charged, Fought, Moved, Pursued, Tested
from powderhorn.model.state import Figure, Unit
from powderhorn.rules import needs
from powderhorn.rules.melee import spend_sidearms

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
    unit, modifiers = tally.on_table(step.unit), modifiers_of_test(tally, step)
    halved = needs.rolls_d3(tally.book, unit.spec.profile, len(unit.figures))
    score = needs.reaction_score(die, halved, total(modifiers))
    result = needs.reaction_result(tally.book, unit.spec.profile, score)
    return Tested("9.4" if step.cause == "fire" else "11.4", unit.id, step.cause, die, halved, modifiers, score, result)


def react(tally: Tally, step: Step) -> None:
    unit = tally.on_table(step.unit)
    tested = reading(tally, step, tally.cup.d6("reaction", unit.id))
    tally.play.tell(tested)
    if tested.result != "none":
        _give_way(tally, unit, tested.result, step.cause)


def _give_way(tally: Tally, unit: Unit, result: str, occasion: str) -> None:
    """11.5. The players make the move."""
    notes = tally.notes
    notes.giving_way.append(unit.id)
    notes.due = [due for due in notes.due if due.kind != "round" or unit.id not in (due.unit, due.target)]
    unit.in_line = False
    tally.set_off(unit, [figure for figure in unit.figures if figure.fuse], "shaken")
    if result == "rout":
        tally.kill(unit, len(unit.figures), "rout", "11.5")
    elif occasion == "melee":
        rolls = tally.cup.roll("parting", unit, [Need(tally.book.melee.parting[result])] * len(unit.figures))
        tally.play.tell(Pursued("8.7", unit.id, rolls))
        tally.kill(unit, successes(rolls), "parting", "8.7")
    if result == "flight":
        unit.fleeing, unit.actions = True, 0
    if result == "flight" or occasion in ("charge", "melee", "fire"):
        notes.inside.pop(unit.id, None)
    if unit.figures:
        tally.play.tell(Moved("11.5", unit.id, result, ()))


def first_round(tally: Tally, step: Step) -> Step:
    """The round that a charge leads to."""
    unit = tally.on_table(step.unit)
    tally.enemy_of(unit, step.target, "8.1")
    if unit.spec.profile.civilian:
        raise Refusal("8.1", "civilians", unit=unit.id)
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
        front = [] if first and needs.outreaches(enemy.spec.profile) else _front(tally, fight, unit, enemy)
        attacks = [needs.need_to_attack(unit.spec.profile, first, figure.spent, hindered) for figure in front]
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
    if lost[0] != lost[1] and all(side[0].figures for side in sides):  # 8.6
        tally.notes.due.append(Step("test", fight.unit if lost[0] > lost[1] else fight.target, cause="melee"))
    tally.notes.due += [replace(fight, number=fight.number + 1), *waiting]
