"""What a game by links keeps from whom, and what it tells everyone."""

import itertools
from collections import Counter, defaultdict

import pytest
from linked import SKIRMISH, Table, command

from powderhorn.api import start_game
from powderhorn.app.games import playing

BANDS = {"ann": ["first-band", "second-band", "elder-chief"], "bob": ["third-band", "fourth-band", "younger-chief"]}
CABINS = {"settlers": "human", "abenaki": [command(name, *units) for name, units in BANDS.items()]}


@pytest.fixture
def fresh_dice(client, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(playing, "start_game", lambda scenario: start_game(scenario, next(seeds)))


def hidden_by(answer):
    return {unit["id"]: unit["hides"] for unit in answer["frame"]["units"] if unit["hides"] is not None}


def seat_log(table, who):
    return [line["text"] for line in table.seen_by(who)["log"] if line["tone"] == "seat"]


def test_over_many_games_nothing_sent_to_the_enemy_predicts_a_marker(client, fresh_dice):
    """Each thing that is said of a marker is used to guess, and none does better than two in three are real."""
    outcomes, as_recorded, dummies = defaultdict(Counter), Counter(), Counter()
    for _game in range(40):
        table = Table(client, "two-cabins", CABINS)
        own, enemy = table.seen_by("ann"), table.seen_by("settlers")
        names = [*enemy["scene"]["units"]]
        recorded = {names[m]: names[u] for m, u in table.ask("ann", "GET", "record").json()["disguises"]}
        for marker, hides in hidden_by(own).items():
            shown = next(unit for unit in enemy["frame"]["units"] if unit["id"] == marker)
            facts = {**enemy["scene"]["units"][marker], **shown, "by": enemy["company"]["commanders"].get(marker)}
            for fact in [*map(str, facts.items()), f"in the record: {marker in recorded}"]:
                outcomes[fact]["chief" if "chief" in hides else "band" if hides else "dummy"] += 1
            as_recorded[recorded.get(marker, "") == hides] += 1
            commander = own["company"]["seats"][own["company"]["commanders"][marker]]["name"]
            assert hides in ["", *BANDS[commander]]
            dummies[commander] += not hides
    for fact, counts in outcomes.items():
        total = counts.total()
        for kind, share in {"chief": 2 / 9, "band": 4 / 9, "dummy": 3 / 9}.items():
            assert abs(counts[kind] - total * share) < 4 * (total * share * (1 - share)) ** 0.5, fact
    assert as_recorded[True] / as_recorded.total() < 0.35  # by chance, 7 in 27
    assert min(dummies["ann"], dummies["bob"]) > 45


def test_an_umpire_is_made_only_on_request_and_everyone_is_told(client):
    table = Table(client, SKIRMISH, {"red": "human", "blue": "human"}, umpire=False)
    assert set(table.tokens) == {"red", "blue", "spectator"}
    assert table.ask("red", "POST", "umpire").status_code == 403
    made = table.ask("host", "POST", "umpire").json()
    assert table.ask("host", "POST", "umpire").json() == made
    table.join("host", made["token"]).raise_for_status()
    assert seat_log(table, "blue")[-2:] == [
        "The host makes a new link to a seat: Umpire.",
        "The host takes a seat: Umpire.",
    ]


def test_the_seats_log_outlasts_a_rewinding_a_leaving_and_a_restart(table):
    table.give("ann", {"unit": "first", "do": []}).raise_for_status()
    table.join("spy", table.tokens["blue"]).raise_for_status()
    table.ask("spy", "DELETE", "").raise_for_status()
    table.ask("host", "POST", f"seats/{table.numbers['bob']}/link").raise_for_status()
    before = seat_log(table, "blue")
    assert before[-3:] == [
        "A guest takes a seat that somebody holds already: Blue.",
        "A guest leaves a seat: Blue.",
        "The host makes a new link to a seat: bob.",
    ]
    table.post("umpire", "proposals", kind="rewind", step=0).raise_for_status()
    seen = table.seen_by("spectator")
    table.client.app.state.application.matches.forget(table.key)
    assert table.seen_by("spectator") == seen
    assert (seat_log(table, "ann"), seen["company"]["logged"]) == (before, len(before))


def test_the_end_shows_both_briefings(client):
    table = Table(client, "the-ford", {"british": "human", "french": "human"})

    def briefed(who):
        return [bool(side["briefing"]) for side in table.seen_by(who)["scene"]["sides"]]

    assert [sum(briefed(who)) for who in ("british", "spectator", "host", "umpire")] == [1, 0, 0, 2]
    table.post("french", "proposals", kind="resign").raise_for_status()
    assert briefed("british") == [True, True]


def test_the_computers_speed_does_not_show_which_markers_are_its_own(client):
    rest = BANDS["ann"][1:] + BANDS["bob"]
    players = {**CABINS, "abenaki": [command("ally", "first-band", player="scripted"), command("ann", *rest)]}
    table = Table(client, "two-cabins", players)
    seen = table.seen_by("ann")
    commanders = seen["company"]["commanders"]
    assert {commanders[marker] for marker in hidden_by(seen)} == {table.numbers["ann"]} != {commanders["first-band"]}
