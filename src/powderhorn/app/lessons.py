"""Small battles that each teach one chapter of the rules, against the easy computer."""

from functools import cache

from powderhorn.api import InputError, Scenario, load_scenario, start_game
from powderhorn.app.application import Caller
from powderhorn.app.battles import bundled, opening_table
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.limits import check_new_game
from powderhorn.app.results import Created
from powderhorn.app.seats.seats import held_by, seats_for
from powderhorn.formats.scenario.loading import BUNDLED

LESSONS = ("first", "fire", "markers", "guns")
_FIRST_BATTLE = "the-ford"


@cache
def lesson(name: str) -> Scenario:
    if name not in LESSONS:
        raise InputError("scenario", name[:80], list(LESSONS))
    return bundled(_FIRST_BATTLE) if name == "first" else load_scenario(BUNDLED.parent / "lessons" / f"{name}.yaml")


def lesson_table(name: str) -> OpeningTable:
    return opening_table(lesson(name))


def start_lesson(caller: Caller, name: str) -> Created:
    """The player has the first side."""
    scenario = lesson(name)
    check_new_game(caller, scenario)
    seats = seats_for(scenario, {scenario.sides[0].id: "human", scenario.sides[1].id: "novice"})
    return {"id": caller.app.matches.create(start_game(scenario), held_by(seats, caller.player), caller.player)}
