"""By links too, a card's last move can be undone. But one who leaves then holds nobody up."""

import time

from linked import WAIT

from powderhorn.app.games import opponent
from powderhorn.server import threads


def bob_moves_last(table):
    table.give("ann", WAIT).raise_for_status()
    for _action in range(table.match.game.state.unit("second").actions):
        answer = table.post("bob", "orders", order={"unit": "second", "do": []}, pause=True).raise_for_status()
    return answer.json()


def test_whoever_gave_the_last_order_may_undo_it_or_go_on(table):
    paused = bob_moves_last(table)
    assert (paused["frame"]["awaited"]["kind"], paused["canUndo"], table.awaited()) == ("end_card", True, ["bob"])
    table.refuses(422, "it was not yours", lambda: table.post("ann", "undo"))
    assert table.post("bob", "undo").json()["frame"]["awaited"]["units"] == ["second"]
    table.post("bob", "orders", order={"unit": "second", "do": []}, pause=True).raise_for_status()
    assert "next card has been turned" in table.give("bob", WAIT).json()["whyNoUndo"]


def test_a_pause_that_nobody_ends_runs_out(table, monkeypatch):
    for module in (opponent, threads):
        monkeypatch.setattr(module, "LONGEST_PAUSE", 0.05)
    revision = bob_moves_last(table)["revision"]
    for _ in range(600):
        if table.match.revision != revision:
            break
        time.sleep(0.05)
    assert table.seen_by("blue")["frame"]["awaited"]["kind"] == "action"


def test_a_seat_counts_only_the_browsers_that_are_there_at_once(table):
    table.join("blue's phone", table.tokens["blue"]).raise_for_status()

    def present():
        return table.seen_by()["company"]["seats"][table.numbers["blue"]]["present"]

    with table.listen("blue's phone") as first:
        first.receive_json()
        assert present() == 1
        with table.listen("blue") as second:
            second.receive_json()
            assert present() == 2
