"""The first lines of a slip add up all that an order cost each unit."""

from skirmish import Skirmish, troops

from powderhorn.model import events as ev
from powderhorn.wording.outcomes import outcome_of

SCENARIO = Skirmish([troops("men", "regulars", 24, 30, 10)], [troops("foe", "militia", 24, 20, 10)]).state.scenario


def lost(unit, count, cause):
    return ev.Lost("8.3", unit, cause, tuple(range(count)), ())


def test_losses_of_several_rounds_are_added_and_a_flight_is_told():
    flight = ev.Moved("11.5", "foe", "flight", ())
    events = [
        lost("foe", 3, "melee"),
        lost("men", 1, "melee"),
        lost("foe", 2, "melee"),
        lost("foe", 2, "parting"),
        flight,
    ]
    assert [line.text for line in outcome_of(events, SCENARIO)] == ["Foe: lost 7 figures, fled.", "Men: lost 1 figure."]


def test_a_plain_move_has_no_outcome():
    assert outcome_of([ev.Moved("5.1", "men", "move", ())], SCENARIO) == []
