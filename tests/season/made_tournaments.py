"""Tournaments for the tests, with results that need no game."""

from functools import cache

from quick_battles import volleys

from powderhorn.api import load_scenario
from powderhorn.season.tournament import entries
from powderhorn.season.tournament.battles import battle_of
from powderhorn.season.tournament.tournament import Tournament, fixture_key
from powderhorn.season.typed import TypedResult, typed_sheet


@cache
def field():
    return load_scenario(volleys(red=10, blue=10))


def tournament_of(entrants, rounds=3, **more):
    """Entrant "1" is called Player 1."""
    more = {"own_forces": False, "seed": "lots", **more}
    tournament = Tournament(name={"en": "Cup"}, battles=[battle_of(field())], plan=[0] * rounds, **more)
    entries.enter(tournament, [f"Player {i + 1}" for i in range(entrants)])
    return tournament


@cache
def sheet(winner, red_lost=0, blue_lost=0, plots=()):
    """The winner has met his objective."""
    sides = {"red": {"lost": {"line": red_lost}}, "blue": {"lost": {"foe": blue_lost}}}
    for side, typed in sides.items():
        typed |= {"goals": {"engagement": int(side == winner)}, "plot": side in plots}
    return typed_sheet(field(), TypedResult.model_validate({"winner": winner, "sides": sides}))


def open_fixtures(tournament):
    return [fixture_key(number, pairing) for number, pairing in tournament.pairings() if not pairing.is_settled]


def settle(tournament, chance):
    for key in open_fixtures(tournament):
        plots = tuple(side for side in ("red", "blue") if chance.random() < 0.3)
        tournament.take_result(key, sheet(chance.choice(["red", "blue", None]), *chance.choices(range(4), k=2), plots))
