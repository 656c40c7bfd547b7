"""Section 11: reaction tests, and what comes of them."""

from powderhorn.model.dice import Modifier, Need, total
from powderhorn.model.events import Pursued, Tested
from powderhorn.model.goals.notes import kept_by
from powderhorn.model.rulebook import Rulebook
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.facts import Facts
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.moving.loads import drop_loads
from powderhorn.rules.needs import reaction_modifiers, reaction_result, reaction_score, rolls_d3
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, explode, remove


def modifiers_of_test(facts: Facts, unit: Unit, occasion: str, shock: Shock) -> tuple[Modifier, ...]:
    cause = shock.cause
    around = facts.surroundings(unit, cause if cause is not None and cause.figures else None)
    return reaction_modifiers(
        facts.state.book,
        unit.spec.profile,
        len(unit.figures),
        officer_near=around.officer_near,
        in_line=unit.in_line,
        in_cover=around.in_cover,
        shaken=shock.shaken,
        losses=shock.losses,
        morale_card=occasion == "morale",
        unseen=around.enemy_unseen,
    ) + (() if around.inspirer is None else around.inspirer.spec.profile.bonuses(facts.state.book, "friends_reaction"))


def unheeded_key(officer: Unit) -> str:
    """13.1: of the note that his men pay him no heed, which only his side knows."""
    return kept_by(officer.spec.side, f"unheeded:{officer.id}")


def officers_of(state: State, unit: Unit) -> list[Unit]:
    """11.3: those on the table who would steady it, if they are near."""
    officers = [friend for friend in state.troops(unit.spec.side) if friend.spec.profile.officer and friend is not unit]
    return [officer for officer in officers if not (state.notes and state.noted(unheeded_key(officer)))]


def steadying_reach(book: Rulebook, officer: UnitSpec) -> float:
    """11.3, 13.2"""
    return book.reaction.officer_reach * (2.0 if officer.profile.can("lead_from_afar") else 1.0)


def inspiring(state: State, officers: list[Unit]) -> Unit | None:
    """13.2"""
    return next((each for each in officers if each.spec.profile.bonuses(state.book, "friends_reaction")), None)


def read_test(book: Rulebook, unit: Unit, occasion: str, modifiers: tuple[Modifier, ...], die: int) -> Tested:
    """11.2, 11.4: what this die means."""
    halved = rolls_d3(book, unit.spec.profile, len(unit.figures))
    score = reaction_score(die, halved, total(modifiers))
    result = reaction_result(book, unit.spec.profile, score)
    return Tested("9.4" if occasion == "fire" else "11.4", unit.id, occasion, die, halved, modifiers, score, result)


def react(play: Play, unit: Unit, occasion: str, shock: Shock, melee: Melee | None = None) -> bool:
    """Takes a test, perhaps while a `melee` is being fought. True if the unit stands its ground."""
    if not play.facts.tests(unit, occasion, shock):
        return True
    modifiers = modifiers_of_test(play.facts, unit, occasion, shock)
    tested = read_test(play.state.book, unit, occasion, modifiers, play.dice.d6("reaction", unit.id))
    play.tell(tested)
    if tested.result != "none":
        _give_way(play, unit, tested.result, occasion, shock.cause, melee)
    return tested.result == "none"


def parting_blows(book: Rulebook, figures: list[Figure], result: str) -> list[Need]:
    """8.7: one for each figure that gives way from a melee."""
    return [Need(book.melee.parting[result])] * len(figures)


def take_flight(unit: Unit) -> None:
    """11.5: it acts no more this turn."""
    unit.fleeing = True
    unit.actions = 0


def _give_way(play: Play, unit: Unit, result: str, occasion: str, cause: Unit | None, melee: Melee | None) -> None:
    """8.7: whatever made it test, a unit that is in the melee breaks off from it."""
    foe = None if melee is None else melee.holding(unit, play.giving_way)
    pursued = [] if melee is None or foe is None else melee.engaged(play.state, unit)
    play.giving_way.add(unit.spec.index)
    unit.in_line = False
    shocks = Shocks()
    for figure in unit.figures.copy():
        if figure.fuse:  # 6.9: at once, before he moves
            explode(play, figure, figure, "shaken", shocks)
    pursued = [figure for figure in pursued if figure in unit.figures]
    if result == "rout":
        remove(play, unit, unit.figures, "rout", "11.5", foe or cause)
    elif pursued:
        rolls = play.roll("parting", unit, parting_blows(play.state.book, pursued, result))
        play.tell(Pursued("8.7", unit.id, rolls))
        remove(play, unit, [f for f, roll in zip(pursued, rolls, strict=True) if roll.success], "parting", "8.7", foe)
    if result == "flight":
        take_flight(unit)
        drop_loads(play, unit.figures)
    if unit.figures:
        play.facts.retreat(play, unit, result, foe or cause, foe is not None or occasion in ("charge", "melee"))
    take_tests(play, shocks, melee)


def take_tests(play: Play, shocks: Shocks, melee: Melee | None = None) -> None:
    """One test for each unit that has lost figures."""
    for index, shock in shocks.by_unit.items():
        unit = play.state.units[index]
        excused = shock.blast_only and index in play.giving_way  # 6.9
        if shock.tests and shock.losses and unit.figures and not excused:
            react(play, unit, "losses", shock, melee)
