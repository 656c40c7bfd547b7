"""Undo, replays, taking over, records, reports and the rules examples."""

from itertools import accumulate

import pytest
from fastapi.testclient import TestClient
from served import DUEL, HOME, WAIT, give, start

from powderhorn import load_scenario, make_bot, play, start_game
from powderhorn.app.reference import examples
from powderhorn.formats.record.patches import patched
from powderhorn.formats.record.records import parse_record
from powderhorn.laboratory.after_action import losses, luck, luck_of, turning_points
from powderhorn.server.app import create_app

STEP = {"unit": "line", "do": {"move": [[10, 13], [11, 13]]}}
SCOUTS = [{"id": name, "profile": "rangers", "figures": 4} for name in ("first", "second", "third", "fourth")]
AMBUSH = {"options": {"hidden_movement": True}, "sides": [DUEL["sides"][0], {"id": "blue", "units": SCOUTS}]}


def undo(client, path):
    return client.post(f"{path}/undo", json={"revision": client.get(path).json()["revision"]})


def without_revision(game):
    return {key: value for key, value in game.items() if key != "revision"}


def test_a_move_is_undone_and_the_revision_still_rises(client, tmp_path):
    path = start(client)
    before = client.get(path).json()
    assert give(client, path, STEP).json()["canUndo"]
    assert undo(client, path).status_code == 200
    after = client.get(path).json()
    assert without_revision(after) == without_revision(before)
    assert after["revision"] == before["revision"] + 2
    with TestClient(create_app(tmp_path), base_url=HOME, cookies=client.cookies) as restarted:
        assert restarted.get(path).json() == after


def test_a_cards_last_order_is_undone_while_the_game_is_paused(client):
    path = start(client)
    give(client, path, STEP, pause=True)
    before = client.get(path).json()
    paused = give(client, path, {"unit": "line", "do": []}, pause=True).json()
    assert (paused["frame"]["awaited"]["kind"], paused["frame"]["deck"]) == ("end_card", before["frame"]["deck"])
    assert give(client, path, STEP).status_code == 422
    assert undo(client, path).json()["frame"] == before["frame"]
    give(client, path, {"unit": "line", "do": []}, pause=True)
    assert not give(client, path, WAIT).json()["canUndo"]
    assert undo(client, path).status_code == 422


def test_a_sides_last_placement_is_undone(client):
    unplaced = {"id": "red", "units": [{"id": "line", "profile": "regulars", "figures": 1}]}
    path = start(client, {"sides": [unplaced, DUEL["sides"][1]]})
    placing = {"deploy": "line", "at": [[10, 44]]}
    assert give(client, path, placing, pause=True).json()["frame"]["turn"] == 0
    assert undo(client, path).json()["frame"]["awaited"]["units"] == ["line"]
    give(client, path, placing, pause=True)
    assert give(client, path, WAIT).json()["frame"]["turn"] == 1


def test_dice_and_revelations_cannot_be_undone(client):
    near = {"id": "blue", "units": [{"id": "foe", "profile": "civilians", "figures": 12, "row": [[5, 28], [16, 28]]}]}
    path = start(client, {"sides": [DUEL["sides"][0], near]}, red="human", blue="human")
    while "line" not in client.get(path).json()["frame"]["awaited"]["units"]:
        give(client, path, WAIT)
    assert not give(client, path, {"unit": "line", "do": {"shoot": "foe"}}, pause=True).json()["canUndo"]

    lurker = {"id": "blue", "units": [{"id": "foe", "profile": "rangers", "at": [[10, 25]]}]}
    path = start(client, {**AMBUSH, "sides": [DUEL["sides"][0], lurker]}, red="human", blue="human")
    while "line" not in client.get(path).json()["frame"]["awaited"]["units"]:
        give(client, path, WAIT)
    answer = give(client, path, STEP, pause=True).json()
    assert "revealed" in str(answer["steps"][0]["log"])
    assert not answer["canUndo"]


def test_the_summary_tells_what_the_computer_did(client):
    path = start(client)
    since = []
    while not since:
        since = give(client, path, WAIT).json()["since"]["lines"]
    assert [line["text"][:10] for line in since] == ["Foe: moved"]
    assert client.get(path).json()["since"]["lines"] == since


def test_sight_is_told_from_where_a_move_would_end(client):
    house = {"id": "house", "rect": [12, 4, 4, 7]}
    foe = {"id": "blue", "units": [{"id": "foe", "profile": "regulars", "at": [[20, 10]]}]}
    path = start(client, {"buildings": [house], "sides": [DUEL["sides"][0], foe]}, red="human", blue="human")
    while "line" not in (game := client.get(path).json())["frame"]["awaited"]["units"]:
        give(client, path, WAIT)
    asked = {"revision": game["revision"], "unit": "line", "field": True}
    here = client.post(f"{path}/sight", json=asked).json()
    there = client.post(f"{path}/sight", json={**asked, "order": STEP}).json()
    assert (here["spots"], here["spottedBy"], there["spots"], there["spottedBy"]) == ([], [], ["foe"], ["foe"])
    size, rows = here["field"]["size"], here["field"]["rows"]
    assert (rows[int(9 / size)][int(20 / size)], rows[int(9 / size)][int(4 / size)]) == ("2", "0")


def test_a_game_is_taken_over_from_any_step_as_either_side(client):
    path = start(client)
    for _ in range(4):
        give(client, path, WAIT)
    before = client.get(path).json()
    steps = client.get(f"{path}/replay").json()["steps"]
    assert [line for step in steps for line in step["log"]] == before["log"]
    frames = list(accumulate([step["changes"] for step in steps[1:]], patched, initial=steps[0]["frame"]))
    step = next(i for i, frame in enumerate(frames) if frame["awaited"]["side"] == "blue")
    players = {"red": "scripted", "blue": "human"}
    branch = client.post(f"{path}/branches", json={"step": step, "players": players}).json()["id"]
    taken = client.get(f"/api/games/{branch}").json()
    assert (taken["seats"], taken["frame"]["units"]) == (["blue"], frames[step]["units"])
    assert client.get(path).json() == before
    assert client.post(f"{path}/branches", json={"step": len(steps), "players": players}).status_code == 400


def test_an_unfinished_games_record_holds_neither_its_seed_nor_the_enemys_disguises(client):
    far_off = [AMBUSH["sides"][0], {**AMBUSH["sides"][1], "deploy": [150, 0, 50, 12]}]
    path = start(client, {**AMBUSH, "sides": far_off, "table": [200, 48], "weather": "fog"})
    with client.app.state.application.matches.seated(path.rpartition("/")[2], None) as match:
        real = match.game
    copies = [parse_record(client.get(f"{path}/record").text) for _ in range(6)]
    assert real.verdict is None
    assert real.dice.seed not in {copy.dice.seed for copy in copies}
    assert len({tuple(sorted(copy.disguises.items())) for copy in copies}) > 1
    assert all(sorted(copy.disguises.values()) == sorted(real.disguises.values()) for copy in copies)


def test_a_record_is_exported_and_imported_whole(client):
    path = start(client, {**DUEL, "turns": 1})
    while not client.get(path).json()["frame"]["verdict"]:
        give(client, path, WAIT)
    record = client.get(f"{path}/record").content
    imported = "/api/games/" + client.post("/api/records", content=record).json()["id"]
    assert client.get(f"{imported}/record").content == record
    assert client.get(f"{imported}/replay").json() == client.get(f"{path}/replay").json()
    cut_short = client.post("/api/records", content=record[:500])
    assert (cut_short.status_code, "cut short" in cut_short.json()["error"]) == (400, True)


def test_the_normal_range_is_the_binomials():
    hundred_coins = luck_of([(0.5, i < 61) for i in range(100)])
    assert (hundred_coins.made, hundred_coins.expected, hundred_coins.low, hundred_coins.high) == (61, 50, 40, 60)


def test_reports_add_up_and_expect_what_the_dice_give():
    scenario, fortunes = load_scenario("the-ford"), []
    for seed in range(30):
        game = start_game(scenario, seed)
        list(play(game, {side.id: make_bot("scripted", seed) for side in scenario.sides}))
        lost = losses(game.history)
        assert [lost[unit.id].total() for unit in game.state.units] == [unit.lost for unit in game.state.units]
        assert all(game.history[step].events for step in turning_points(game.history))
        fortunes += [side["all"] for side in luck(game.history)]
    assert sum(each.made for each in fortunes) == pytest.approx(sum(each.expected for each in fortunes), rel=0.08)
    assert sum(each.low <= each.made <= each.high for each in fortunes) >= 52  # of 60, where 57 are expected


@pytest.mark.parametrize("topic", examples.topics())
def test_every_drill_can_be_watched(client, topic):
    listed = client.get("/examples").text
    for number, drill in enumerate(examples.drills_of(topic), 1):
        steps = client.get(f"/api/examples/{topic}/{number}").json()["steps"]
        refusals = [line for step in steps for line in step["log"] if line["text"].startswith("Not allowed")]
        assert len(steps) > 1, drill.form.name
        assert len(refusals) == sum(step.refused is not None for step in drill.form.script)
        assert f'"/examples/{topic}/{number}"' in listed
