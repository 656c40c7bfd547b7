"""Resigning, rewinding and an umpire's rulings."""

import pytest
from linked import WAIT, cookie

SHOT = {"unit": "first", "do": {"shoot": "foe"}}


def ask_to_rewind_a_shot(table):
    step = len(table.match.game.history) - 1
    table.give("ann", SHOT).raise_for_status()
    table.post("ann", "proposals", kind="rewind", step=step, remark="A slip").raise_for_status()


def test_a_side_resigns_only_when_all_its_people_agree(table):
    assert table.post("ann", "proposals", kind="resign").json()["frame"]["verdict"] is None
    assert table.seen_by("blue")["company"]["proposal"] is None
    table.refuses(403, "Only a player", lambda: table.answer("blue"))
    assert table.answer("bob").json()["frame"]["verdict"]["winner"] == "blue"


def test_an_agreed_rewinding_restores_the_table_and_the_dice_run_on(table):
    before = table.seen_by("ann")["frame"]
    ask_to_rewind_a_shot(table)
    rolled = table.match.game.dice.counts.copy()
    assert table.answer("bob").json()["frame"] != before
    table.answer("blue").raise_for_status()
    now = table.seen_by("ann")
    assert (now["frame"], "A slip" in now["log"][-1]["text"]) == (before, True)
    table.client.app.state.application.matches.forget(table.key)
    assert table.match.game.dice.counts == rolled
    assert rolled["hit"]


@pytest.mark.parametrize("ending", [lambda table: table.answer("blue", False), lambda table: table.give("ann", WAIT)])
def test_a_rewinding_that_is_declined_or_overtaken_is_void(table, ending):
    ask_to_rewind_a_shot(table)
    proposal = table.match.proposal["id"]
    table.answer("bob").raise_for_status()
    assert ending(table).json()["company"]["proposal"] is None
    table.client.app.state.application.matches.forget(table.key)
    table.refuses(409, "moved on", lambda: table.post("blue", "answers", proposal=proposal, agree=True))


def test_a_rewinding_waits_for_a_player_who_has_left_or_been_put_out(table):
    table.ask("blue", "DELETE", "").raise_for_status()
    token = table.ask("host", "POST", f"seats/{table.numbers['bob']}/link").json()["token"]
    ask_to_rewind_a_shot(table)
    steps = len(table.match.game.history)
    assert table.seen_by("ann")["company"]["proposal"]["waiting"] == "bob, Blue"
    for who, link in [("bob", token), ("blue", table.tokens["blue"])]:
        assert (len(table.match.game.history), bool(table.match.proposal)) == (steps, True)
        table.join(who, link).raise_for_status()
        table.answer(who).raise_for_status()
    assert "A slip" in table.seen_by("ann")["log"][-1]["text"]


def test_nothing_is_rewound_or_ruled_once_the_seed_is_shown(table):
    assert table.post("blue", "proposals", kind="resign").json()["dice"]["seed"]
    table.refuses(422, "over", lambda: table.post("umpire", "proposals", kind="rewind"))
    table.refuses(422, "over", lambda: table.post("umpire", "rulings", unit="foe", figures=[1]))
    table.refuses(422, "taken back", lambda: table.post("blue", "undo"))


def test_a_refused_ruling_changes_nothing(table):
    table.refuses(403, "Only the umpire", lambda: table.post("ann", "rulings", unit="foe", figures=[1]))
    table.refuses(400, "foe.99", lambda: table.post("umpire", "rulings", unit="foe", figures=[1, 99]))
    table.refuses(422, "", lambda: table.post("umpire", "rulings", unit="foe", figures=[1], to=[900, 900]))
    table.refuses(400, "foe", lambda: table.post("umpire", "rulings", unit="fo", figures=[1]))
    table.refuses(409, "moved on", lambda: table.post("umpire", "rulings", unit="foe", figures=[1], revision=99))


def test_rulings_are_logged_and_outlast_a_restart_and_a_record(table):
    table.post("umpire", "rulings", unit="foe", figures=[1], to=[30, 30], remark="Misplaced").raise_for_status()
    table.post("umpire", "rulings", unit="foe", figures=[2, 3]).raise_for_status()
    seen = table.seen_by("spectator")
    foe = seen["frame"]["units"][2]
    assert (foe["figures"][0]["at"], foe["lost"]) == ([30, 30], 2)
    assert ["Misplaced" in line["text"] for line in seen["log"] if line["tone"] == "ruling"] == [True, False]
    table.client.app.state.application.matches.forget(table.key)
    assert table.seen_by("spectator") == seen
    record = table.ask("spectator", "GET", "record").content
    key = table.client.post("/api/records", content=record, headers=cookie("ann")).json()["id"]
    loaded = table.ask("ann", "GET", f"/api/games/{key}").json()
    assert (loaded["log"], loaded["frame"]["units"]) == (
        [n for n in seen["log"] if n["tone"] != "seat"],
        seen["frame"]["units"],
    )


def test_like_cards_are_told_apart_in_the_list_to_rewind_to(table):
    for who in ["blue", "ann"] * 4:
        table.pass_until(who)
    labels = [moment["label"] for moment in table.ask("ann", "GET", "moments").json()]
    assert len(set(labels)) == len(labels) > len({label.partition(": ")[2] for label in labels}) + 1
