"""The application alone, as it will run in a browser: with no HTTP, and no thread or process of its own."""

import multiprocessing.process
import threading
from contextlib import closing

import pytest
from quick_battles import volleys
from served import DUEL

from powderhorn.app import background
from powderhorn.app.application import Application, Caller
from powderhorn.app.drafts import drafts, editor, files
from powderhorn.app.errors import RequestError
from powderhorn.app.games import copies, listing, opponent, playing
from powderhorn.app.requests import AtRevision, GiveForm, NewGameForm, TokenForm
from powderhorn.app.seats import seating
from powderhorn.app.storage.store import Store
from powderhorn.app.studies import studies
from powderhorn.app.studies.form import RunForm


@pytest.fixture
def me(tmp_path, monkeypatch):
    for kind in (threading.Thread, multiprocessing.process.BaseProcess):
        monkeypatch.setattr(kind, "start", lambda _self: pytest.fail("it must run in line"))
    with closing(Store(tmp_path)) as store:
        yield Caller(Application(store), owner=True)


@pytest.mark.parametrize(("bot", "links"), [("scripted", False), ("search", False), ("scripted", True)])
def test_a_game_against_the_computer_is_played_to_its_end(me, monkeypatch, caplog, bot, links):
    monkeypatch.setattr(background, "SECONDS", 0.0)
    form = NewGameForm(scenario={**DUEL, "turns": 3}, players={"red": "human", "blue": bot}, links=links)
    made = playing.start(me, form)
    if links:
        seating.take_by_link(me, TokenForm(token=made["links"][0]["token"]))
    key, replies = made["id"], 0
    game = playing.open_game(me, key)
    while game["frame"]["verdict"] is None:
        now = AtRevision(revision=game["revision"])
        if game["thinking"]:
            game, replies = opponent.reply(me, key, now), replies + 1
        else:
            order = opponent.advice(me, key, now)["order"]
            game = playing.give_order(me, key, GiveForm(revision=now.revision, order=order))
    assert replies >= 2
    assert not caplog.records  # no bot failed
    assert [(each["id"], each["over"]) for each in listing.list_games(me)] == [(key, True)]
    assert len(copies.replay(me, key)["steps"]) == game["revision"] + 1


def test_a_draft_is_edited_and_only_its_player_has_it(me):
    key = drafts.new_draft(me, drafts.NewDraftForm(kind="battle", data={"sides": []}))["id"]
    assert not editor.sketch(me, editor.SketchForm(scenario=drafts.read_draft(me, key)["data"]))["playable"]
    drafts.save_draft(me, key, drafts.SaveForm(revision=0, data={**DUEL, "name": "Duel"}))
    assert editor.sketch(me, editor.SketchForm(scenario=drafts.read_draft(me, key)["data"]))["playable"]
    assert files.download(me, key).name == "duel.yaml"
    with pytest.raises(RequestError) as refused:
        drafts.read_draft(Caller(me.app, "another browser"), key)
    assert refused.value.reason == "missing"


def test_a_study_is_run_and_one_of_its_games_is_watched(me):
    run = studies.start(me, RunForm(scenario=volleys(), games=6, styles=False))
    assert (run["state"], run["played"]) == ("finished", 6)
    assert playing.open_game(me, studies.watch(me, run["id"], 1)["id"])["frame"]["verdict"]
