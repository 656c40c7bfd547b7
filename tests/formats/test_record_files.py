import json
from pathlib import Path
from random import Random

import pytest
from mutation import mutate_data

from powderhorn import FileError, load_game, load_scenario, make_bot, play, save_game, start_game
from powderhorn.formats.record.records import parse_record
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.formats.rulebook import tables as rulebook


@pytest.fixture(scope="module")
def game():
    game = start_game(load_scenario(Path(__file__).parent / "samples" / "everything.yaml"), 3)
    list(play(game, {"navy": make_bot(), "post": make_bot()}))
    return game


@pytest.fixture(scope="module")
def text(game, tmp_path_factory):
    path = tmp_path_factory.mktemp("records") / "game.json"
    save_game(game, path)
    return path.read_text(encoding="utf-8")


def story(game):
    return [(entry.order, entry.events, encode_snapshot(entry.state, entry.dice)) for entry in game.history]


def test_a_record_holds_the_whole_game(game, text):
    loaded = parse_record(text)
    assert story(loaded) == story(game)
    assert (loaded.verdict, loaded.disguises, loaded.dice.seed) == (game.verdict, game.disguises, game.dice.seed)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: json.dumps(json.loads(text), indent=1, sort_keys=True),
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: text.replace(".0,", ","),
        lambda text: f"```json\n{text}\n```\n",
    ],
    ids=["sorted", "4 as 4.0", "4.0 as 4", "fenced"],
)
def test_a_record_may_be_laid_out_anew(game, text, rewrite):
    assert rewrite(text) != text
    assert story(parse_record(rewrite(text))) == story(game)


def test_a_record_saved_again_by_notepad(game, text, tmp_path):
    (tmp_path / "game.json").write_text(text + "\r\n", encoding="utf-16")
    assert load_game(tmp_path / "game.json").verdict == game.verdict


def test_a_record_keeps_the_rulebook_that_it_was_played_with(text, monkeypatch):
    monkeypatch.setitem(rulebook._bundled()["weapons"]["rifle"], "range", 10.0)
    assert parse_record(text).scenario.book.weapons["rifle"].range == 72


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "[" * 100_000, "not a Powderhorn record"),
        (lambda text: '{"sides": []}', "not a Powderhorn record"),
        (lambda text: text.replace('"format":3', '"format":4', 1), "newer Powderhorn"),
        (lambda text: text.replace('"turn":1', '"turn":2', 1), "damaged"),
    ],
)
def test_what_is_no_whole_record(text, spoil, cause):
    with pytest.raises(FileError, match=f"game.json:1: .*{cause}"):
        parse_record(spoil(text), "game.json")


def test_no_change_to_a_record_passes_unseen(text):
    data = json.loads(text)
    mutants = [mutate_data(data, Random(seed)) for seed in range(20)]
    for mutant in [mutant for mutant in mutants if mutant != data]:
        with pytest.raises(FileError):
            parse_record(json.dumps(mutant))
