"""7.8 to 7.10 and section 9: bombardment, torches and fire."""

from powderhorn.companion.firing import arm_named, caught_in, first_of, ready
from powderhorn.companion.tally import Step, Tally
from powderhorn.model.dice import total
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Bombarded
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Figure, Unit
from powderhorn.rules.buildings.doors import lay_in_ruins, section_number
from powderhorn.rules.buildings.fire import Torching, markers_wanted, spread_fire
from powderhorn.rules.jobs import Hands
from powderhorn.rules.needs import bombard_modifiers, bombard_result
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.small_arms import discharge


def sections_of(tally: Tally) -> dict[str, tuple[Building, Section]]:
    return {f"{b.id}.{section.number}": (b, section) for b in tally.state.table.buildings for section in b.sections}


def standing(tally: Tally) -> list[Building]:
    return [building for building in tally.state.table.buildings if not tally.state.layout.destroyed(building)]


def unlit(tally: Tally) -> list[Building]:
    return [building for building in standing(tally) if not tally.state.burning(building)]


def bombardment(tally: Tally, step: Step, die: int) -> tuple[Bombarded, int]:
    """7.8: what this die would do, and the bonus that it would leave."""
    unit, sections = tally.on_table(step.unit), sections_of(tally)
    if step.target not in sections:
        raise InputError("section", step.target, list(sections))
    building, section = sections[step.target]
    arm = arm_named(tally, unit, step.weapon)
    if arm.gun is None or not arm.round_shot:
        raise Refusal("7.8", "small_arms", subject=building.id)
    if section.index in tally.state.layout.ruins:
        raise Refusal("7.10", "destroyed", subject=building.id)
    ready(tally, unit, arm)
    bonus = tally.state.damage[section.index]
    modifiers = bombard_modifiers(building.rules, arm.gun.spec.kind, bonus)
    result, left = bombard_result(building.rules, die + total(modifiers), bonus)
    number, line = section_number(building, section), (section.box.centre, section.box.centre)
    return Bombarded("7.8", unit.id, building.id, number, line, die, modifiers, result), left


def bombard(tally: Tally, unit: Unit, step: Step) -> None:
    bombardment(tally, step, 1)  # refused, if at all, before a die is asked for
    event, bonus = bombardment(tally, step, tally.cup.d6("building", unit.id))
    arm, (building, section) = arm_named(tally, unit, step.weapon), sections_of(tally)[step.target]
    discharge(tally.state, unit, [], arm.weapon, arm.gun)
    tally.state.damage[section.index] = bonus
    tally.play.tell(event)
    if event.result == "destroyed":
        _bring_down(tally, building, [section], "7.9" if event.section else "7.8")


def _bring_down(tally: Tally, building: Building, sections: list[Section], rule: str) -> None:
    lay_in_ruins(tally.play, building, sections, rule)
    tally.notes.due.insert(0, Step("wreck", target=building.id, cause="fire" if rule == "9.5" else "shot"))


def bury(tally: Tally, step: Step) -> None:
    """7.10: the players say who was inside. Only losses to artillery cause a test."""
    for unit, count in caught_in(tally, step):
        losses = tally.kill(unit, count, "wreck", "7.10")
        if step.cause == "shot":
            tally.shock(unit, losses, shaken=True)
    if tally.state.layout.destroyed(tally.state.scenario.building(step.target)):
        tally.notes.inside = {unit: name for unit, name in tally.notes.inside.items() if name != step.target}


def torchbearers(tally: Tally, unit: Unit, building: Building) -> list[Figure]:
    return unit.figures[: markers_wanted(tally.state, Hands(unit, ()), building)]


def torch(tally: Tally, unit: Unit, step: Step) -> None:
    building = tally.state.scenario.building(step.target)
    figures = first_of(torchbearers(tally, unit, building), step.count, "9.3")
    Torching(unit, figures, building).perform(tally.play, Shocks())


def spread(tally: Tally, step: Step) -> None:
    building = tally.state.scenario.building(step.target)
    if spread_fire(tally.play, building, tally.cup.d6("fire", building.id)):
        _bring_down(tally, building, building.sections, "9.5")
