from itertools import islice
from pathlib import Path

import pytest

import powderhorn as ph
from powderhorn import orders
from powderhorn.formats.record.snapshots import encode_snapshot

SAMPLE = Path(__file__).parent / "formats" / "samples" / "everything.yaml"
DUEL = {
    "sides": [
        {"id": "red", "units": [{"id": "line", "profile": "regulars", "figures": 4, "row": [(10, 10), (13, 10)]}]},
        {"id": "blue", "units": [{"id": "watch", "profile": "militia", "figures": 4, "row": [(10, 24), (13, 24)]}]},
    ]
}
VOLLEY = orders.Action("line", [orders.Shoot("watch")])


@pytest.fixture
def duel():
    game = ph.start_game(ph.load_scenario(DUEL), seed=1)
    while game.awaited.side != "red":
        game.apply(orders.EndCard())
    return game


def snapshot(game):
    return encode_snapshot(game.state, game.dice), len(game.history)


def played(game, orders=None):
    return list(islice(ph.play(game, {side.id: ph.make_bot("random", 5) for side in game.scenario.sides}), orders))


def test_every_public_name_is_there():
    assert all(getattr(ph, name) for name in ph.__all__)
    assert not hasattr(ph, "nothing")


def test_a_preview_changes_nothing_and_gives_the_needs_that_are_rolled(duel):
    assert (duel.awaited.kind, duel.awaited.units) == ("action", ("line",))
    before = snapshot(duel)
    preview = duel.preview(VOLLEY)
    assert snapshot(duel) == before
    [fired] = [event for event in duel.apply(VOLLEY) if isinstance(event, ph.events.Fired)]
    assert [roll.need for roll in fired.hits] == [shot.hit for shot in preview.shots]
    assert [(shot.hit.value, shot.kill.value) for shot in preview.shots] == [(6, 4)] * 4


def test_illegal_and_malformed_differ_and_change_nothing(duel):
    before = snapshot(duel)
    with pytest.raises(ph.Refusal) as refused:
        duel.apply(orders.Action("line", [orders.Shoot("watch", figures=[1]), orders.Reload(figures=[2])]))
    with pytest.raises(ph.InputError) as unknown:
        duel.apply(orders.Action("line", [orders.Shoot("wach")]))
    assert "Rule 6.4" in ph.explain(refused.value, duel.scenario)
    assert "Did you mean 'watch'?" in ph.explain(unknown.value, duel.scenario)
    assert snapshot(duel) == before


@pytest.mark.parametrize("x", [float("nan"), float("inf"), 1e300])
def test_a_point_that_is_nowhere_is_refused(duel, x):
    with pytest.raises((ph.Refusal, ph.InputError)):
        duel.apply(orders.Action("line", [orders.Move([(x, 10)], figures=[1])]))


def test_a_view_is_a_copy_and_commands_only_its_own(duel):
    assert (duel.view("red").allows(VOLLEY), duel.view("blue").allows(VOLLEY)) == (True, False)
    duel.view("red").state.unit("watch").figures.clear()
    assert len(duel.state.unit("watch").figures) == 4


def test_a_view_holds_only_its_own_secrets():
    game = ph.start_game(ph.load_scenario(SAMPLE), 1)
    assert [len(game.view(side).disguises) for side in ("navy", "post", None)] == [2, 0, 0]


def test_play_stops_for_a_side_with_no_bot(duel):
    class Idler:
        def choose(self, view):
            return orders.EndCard()

    assert list(ph.play(duel, {"red": Idler()}))
    assert duel.awaited.side == "blue"


def test_games_with_no_seed_differ():
    scenario = ph.load_scenario(DUEL)
    assert ph.start_game(scenario).dice.seed != ph.start_game(scenario).dice.seed


@pytest.mark.parametrize("stop", [0, 2, 15])
@pytest.mark.parametrize("recording", [True, False])
def test_a_copy_and_a_loaded_game_go_on_identically(tmp_path, stop, recording):
    game = ph.start_game(ph.load_scenario(SAMPLE), "phrase")
    game.recording = recording
    played(game, stop)
    ph.save_game(game, tmp_path / "game.json")
    twin, loaded = game.copy(), ph.load_game(tmp_path / "game.json")
    rest = played(game)
    assert rest
    assert played(twin) == rest
    assert played(loaded) == rest
    assert loaded.verdict == game.verdict is not None


def test_a_save_that_fails_loses_nothing(duel, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    ph.save_game(duel, path)
    earlier = path.read_bytes()
    duel.apply(VOLLEY)

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(ph.FileError, match="No space left"):
            ph.save_game(duel, path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (earlier, [path])
    ph.save_game(duel, path)
    assert snapshot(ph.load_game(path)) == snapshot(duel)


@pytest.mark.parametrize("path", ["", "missing/game.json"])
def test_a_save_with_nowhere_to_go(duel, tmp_path, monkeypatch, path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ph.FileError, match="can't be written"):
        ph.save_game(duel, path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("job", [ph.orders.Reload, "shoot"])
def test_what_is_not_a_job_is_not_taken_for_a_wait(job):
    with pytest.raises(TypeError, match=r"such as Reload\(\)"):
        ph.orders.Action("lads", [job])


def test_an_object_is_not_taken_for_an_id():
    with pytest.raises(TypeError, match="target is an id"):
        orders.Shoot(object())
