"""Section 11: reaction tests, and what comes of them."""

from powderhorn.geometry.plane import within
from powderhorn.model.dice import Modifier, Need, total
from powderhorn.model.events import Pursued, Tested
from powderhorn.model.rulebook import Rulebook
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.melee.fighters import Engagement
from powderhorn.rules.needs import reaction_modifiers, reaction_result, reaction_score, rolls_d3
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, explode, remove
from powderhorn.rules.reaction.retreat import retreat
from powderhorn.rules.seeing.cover import in_area_of_cover
from powderhorn.rules.seeing.spotting import unit_sees


def measure_test(state: State, unit: Unit, occasion: str, shock: Shock) -> tuple[Modifier, ...]:
    cause = shock.cause
    return reaction_modifiers(
        state.book,
        unit.spec.profile,
        len(unit.figures),
        officer_near=_officer_near(state, unit),
        in_line=unit.in_line,
        in_cover=all(in_area_of_cover(figure.place) for figure in unit.figures),
        shaken=shock.shaken,
        losses=shock.losses,
        morale_card=occasion == "morale",
        unseen=cause is not None and bool(cause.figures) and not unit_sees(state, unit, cause),
    )


def _officer_near(state: State, unit: Unit) -> bool:
    return any(
        within(officer.place.gap(figure.place), state.book.reaction.officer_reach)
        for friend in state.troops(unit.spec.side)
        if friend.spec.profile.officer and friend is not unit
        for officer in friend.figures
        for figure in unit.figures
    )


def read_test(book: Rulebook, unit: Unit, occasion: str, modifiers: tuple[Modifier, ...], die: int) -> Tested:
    """11.2, 11.4: what this die means."""
    halved = rolls_d3(book, unit.spec.profile, len(unit.figures))
    score = reaction_score(die, halved, total(modifiers))
    result = reaction_result(book, unit.spec.profile, score)
    return Tested("9.4" if occasion == "fire" else "11.4", unit.id, occasion, die, halved, modifiers, score, result)


def react(play: Play, unit: Unit, occasion: str, shock: Shock, melee: Engagement | None = None) -> bool:
    """Takes a test, perhaps while a `melee` is being fought. True if the unit stands its ground."""
    modifiers = measure_test(play.state, unit, occasion, shock)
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


def _give_way(play: Play, unit: Unit, result: str, occasion: str, cause: Unit | None, melee: Engagement | None) -> None:
    """8.7: whatever made it test, a unit that is in the melee breaks off from it."""
    foe = None if melee is None else melee.holding(unit, play.giving_way)
    pursued = [] if melee is None or foe is None else melee.engaged(unit)
    play.giving_way.add(unit.spec.index)
    unit.in_line = False
    shocks = Shocks()
    for figure in unit.figures.copy():
        if figure.fuse:  # 6.9: at once, before he moves
            explode(play, figure, figure.place, "shaken", shocks)
    pursued = [figure for figure in pursued if figure in unit.figures]
    if result == "rout":
        remove(play, unit, unit.figures, "rout", "11.5")
    elif pursued:
        rolls = play.roll("parting", unit, parting_blows(play.state.book, pursued, result))
        play.tell(Pursued("8.7", unit.id, rolls))
        remove(play, unit, [f for f, roll in zip(pursued, rolls, strict=True) if roll.success], "parting", "8.7")
    if result == "flight":
        take_flight(unit)
    if unit.figures:
        retreat(play, unit, result, foe or cause, foe is not None or occasion in ("charge", "melee"))
    take_tests(play, shocks, melee)


def take_tests(play: Play, shocks: Shocks, melee: Engagement | None = None) -> None:
    """One test for each unit that has lost figures."""
    for index, shock in shocks.by_unit.items():
        unit = play.state.units[index]
        excused = shock.blast_only and index in play.giving_way  # 6.9
        if shock.tests and shock.losses and unit.figures and not excused:
            react(play, unit, "losses", shock, melee)
