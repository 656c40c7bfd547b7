"""`--out` and `--record` lose nothing of the user's, and mix no runs."""

import errno
import os
from pathlib import Path

import pytest

from powderhorn.api import load_game
from powderhorn.laboratory.reports.folder import LIST
from powderhorn.laboratory.studies import Study

COMPARE = "compare volleys.json --change turns=2 --games 2 --jobs 1 --out out"
REPORT = "report volleys.json --games 1 --no-styles --out out"
SIMULATE = "simulate volleys.json --jobs 1 --record out"
ENDLESS = "--games 1000000"  # a refusal that came after the games would never come
FILES = ["report.html", "report.json", "report.csv", "variant.yaml", "typical-1.json"]
FAILING = """
import powderhorn as ph
class Mine:
    def __init__(self, seed):
        self.choose = ph.make_bot("scripted", seed).choose if not seed_fails(str(seed)) else lambda view: None
def seed_fails(seed):
    return seed.startswith("0/1/")
"""


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir() if path.is_file()}


def refusal(command, line):
    before = contents()
    status, out, err = command(line)
    assert (status, out, contents()) == (2, "", before)
    return err


def test_the_file_that_is_studied_is_never_replaced(answer, command):
    answer(COMPARE)
    for sources in ("out/variant.yaml", "volleys.json out/../out/variant.yaml"):
        err = refusal(command, f"compare {sources} --change turns=3 --out out {ENDLESS}")
        assert err.startswith(f"{Path('out/variant.yaml')}: This file is being studied")


@pytest.mark.parametrize("name", FILES)
def test_a_users_own_file_is_never_replaced(command, name):
    Path("out").mkdir()
    Path("out", name).write_text("mine")
    assert refusal(command, f"{COMPARE} {ENDLESS}").startswith(f"{Path('out', name)}: Powderhorn did not write")


@pytest.mark.parametrize("name", FILES)
def test_an_edited_file_is_never_replaced(answer, command, name):
    answer(COMPARE)
    with Path("out", name).open("a") as file:
        file.write("\n# my notes")
    assert f"{Path('out', name)}: Powderhorn did not write" in refusal(command, f"{COMPARE} {ENDLESS}")


def test_an_untouched_report_is_replaced_whole(answer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("POWDERHORN_LANGUAGE", "ru")
        answer(COMPARE)
    answer(REPORT)
    assert set(contents()) == {LIST, "report.html", "report.json", "report.csv", "typical-1.json"}


def test_a_report_with_no_list_of_its_files_is_left_as_it_is(answer, command):
    answer(COMPARE)
    Path("out", LIST).unlink()
    assert "give --out another folder" in refusal(command, f"{COMPARE} {ENDLESS}")


def test_an_edited_variant_outlives_a_report_that_has_none(answer):
    answer(COMPARE)
    Path("out/variant.yaml").write_text("mine")
    answer(REPORT)
    assert contents()["variant.yaml"] == b"mine"


def test_a_file_that_appears_during_the_games_costs_nothing(command, monkeypatch):
    def run(*arguments, usual=Study.run):
        usual(*arguments)
        Path("out/report.html").write_text("mine")

    monkeypatch.setattr(Study, "run", run)
    status, _out, err = command(REPORT)
    assert (status, contents(), err.split()[-1]) == (0, {"report.html": b"mine"}, str(Path("out/report")))
    assert Path("out/report/report.html").exists()


def test_a_full_disk_leaves_the_earlier_report(answer, command, monkeypatch):
    def fsync(_descriptor):
        if len(list(Path("out").glob("*.part"))) > 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    answer(COMPARE)
    before = contents()
    monkeypatch.setattr(os, "fsync", fsync)
    status, _out, err = command(REPORT)
    assert (status, "No space left" in err, contents()) == (2, True, before)


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--games 2", "game-0003.json"),
        (f"{ENDLESS} --seed 1", "game-0001.json"),
        (f"{ENDLESS} --bots random", "game-0001.json"),
        (f"{ENDLESS} --option one_use=unit", "game-0001.json"),
    ],
)
def test_another_runs_records_are_neither_replaced_nor_mixed_in(answer, command, flags, named):
    answer(f"{SIMULATE} --games 3")
    assert refusal(command, f"{SIMULATE} {flags}").startswith(f"{Path('out', named)}: This is not a game of this run")


def test_a_users_file_with_a_records_name_stays(command):
    Path("out").mkdir()
    Path("out/game-0002.json").write_text("mine")
    assert "game-0002.json" in refusal(command, f"{SIMULATE} {ENDLESS}")


def test_a_run_can_be_repeated_lengthened_and_finished_once_its_bot_is_mended(answer, command):
    Path("mine.py").write_text(FAILING)
    line = "simulate volleys.json --jobs 2 --record out --bots mine.py:Mine"
    assert command(f"{line} --games 6")[0] == 2
    assert sorted(contents()) == ["game-0001.json", "game-0002.json"]  # none of the other worker's later games
    assert load_game("out/game-0002.json").verdict is None
    Path("mine.py").write_text(FAILING.replace("0/1/", "none"))
    for games in (2, 2, 3):
        answer(f"{line} --games {games}")
        assert [load_game(path).verdict is not None for path in Path("out").iterdir()] == [True] * games
