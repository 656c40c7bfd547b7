"""How long a Swiss tournament takes to pair, to take a result, and to show. Give it numbers of entrants."""

import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from powderhorn.app.application import Application, Caller
from powderhorn.app.seasons import tournaments, typed_results
from powderhorn.app.seasons.stored import opened
from powderhorn.app.storage.store import Store
from powderhorn.routes.tournaments import season_page
from powderhorn.season.tournament.tournament import Tournament, fixture_key
from powderhorn.season.typed import TypedResult, typed_sheet

ROUNDS = 6
FORCE: dict[str, object] = {
    "nation": "british",
    "units": [{"profile": "officer"}, *({"id": key, "profile": "regulars", "figures": 7} for key in "abc")],
}


def make_up_results(tournament: Tournament, names: list[str], chance: random.Random) -> None:
    scenario = tournament.battle(names[0])
    for name in names:
        winner = chance.choice([*scenario.sides, None])
        sides = {
            side.id: {
                "goals": {side.goals[0].id: int(side is winner)},
                "plot": chance.random() < 0.3,
                "lost": {u.id: chance.randint(0, u.size) for u in scenario.units if u.side == side.index},
            }
            for side in scenario.sides
        }
        typed = TypedResult.model_validate({"winner": winner and winner.id, "sides": sides})
        tournament.take_result(name, typed_sheet(scenario, typed))


def measure(caller: Caller, entrants: int) -> dict[str, float]:
    """The slowest of each, in seconds, with its reading and storing."""
    slowest: dict[str, float] = defaultdict(float)

    @contextmanager
    def timed(what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        slowest[what] = max(slowest[what], time.perf_counter() - began)

    key = tournaments.start(caller, tournaments.NewTournamentForm(battles=["the-ford"] * ROUNDS))["id"]
    tournaments.enter(caller, key, tournaments.EntryForm(names=[f"Player {i}" for i in range(entrants)]))
    with timed("handing in a force"):
        tournaments.hand_in(caller, key, "1", tournaments.HandInForm(force=FORCE))
    with opened(caller, key, Tournament) as season:
        for entrant in season.data.entrants.values():
            entrant.handed_in = season.data.entrants["1"].handed_in
    for number in range(1, ROUNDS + 1):
        with timed("pairing a round"), opened(caller, key, Tournament) as season:
            season.data.pair_round()
        with opened(caller, key, Tournament) as season:
            first, *others = [fixture_key(number, pairing) for pairing in season.data.rounds[-1].pairings]
            make_up_results(season.data, others, random.Random(number))
        with timed("typing a result"):
            typed_results.type_result(caller, key, first, typed_results.ResultForm(result=TypedResult()))
        with timed("the organiser's page"):
            season_page(caller, key, "")
    return slowest


def main() -> None:
    for entrants in map(int, sys.argv[1:] or ["64", "640"]):
        with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
            for what, seconds in measure(Caller(Application(store), owner=True), entrants).items():
                print(f"{entrants} entrants, {what}: {seconds:.2f} s")
            print(f"{entrants} entrants, stored: {store.sql('SELECT length(data) FROM seasons')[0][0] / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
