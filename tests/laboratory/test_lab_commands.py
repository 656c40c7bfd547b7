"""`report`, `compare` and `sweep`, run in this process."""

import csv
import errno
import json
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from quick_battles import volleys, with_awkward_names

from powderhorn.api import events, load_game

OWN_BOTS = """
import os
from powderhorn.api import make_bot, orders

class Raises:
    def __init__(self, seed):
        self.inner, self.third = make_bot("scripted", seed), str(seed).startswith("0/2/")
    def choose(self, view):
        print("thinking")
        return self.fail(view) if self.third else self.inner.choose(view)
    def fail(self, view):
        raise ValueError("out of powder")

class Cheats(Raises):
    def fail(self, view):
        return orders.Action("line")

class Mumbles(Raises):
    def fail(self, view):
        return None

class Dies(Raises):
    def fail(self, view):
        os._exit(1)
"""


def test_a_report_agrees_with_simulate_and_with_its_own_records(answer):
    found = answer("report volleys.json --games 12 --seed 5 --jobs 1")
    plain = answer("simulate volleys.json --games 12 --seed 5 --jobs 1")
    [trial] = found["trials"]
    assert trial["checksum"] == plain["checksum"]
    assert {side: share["count"] for side, share in trial["wins"].items()} == plain["wins"]
    assert [style["games"] for style in found["styles"]["trials"]] == [6, 6]
    assert json.loads(Path("volleys-report/report.json").read_text(encoding="utf-8")) == found
    assert {game["winner"] for game in trial["typical"]} >= {"red", "blue"}
    for game in trial["typical"]:
        told = answer(f"replay volleys-report/typical-{game['exhibit']}.json")
        assert (told["winner"], told["turns"]) == (game["winner"], game["turns"])


def test_the_figures_of_a_report_are_those_of_its_games(answer):
    [trial] = answer("report volleys.json --games 10 --no-styles --jobs 1")["trials"]
    answer("simulate volleys.json --games 10 --jobs 1 --record games")
    games = [load_game(path) for path in Path("games").iterdir()]
    assert trial["turns"]["mean"] == pytest.approx(sum(game.verdict.turns for game in games) / 10)
    early = [game for game in games if game.verdict.winner and game.verdict.turns <= 2]
    assert trial["decided_by_turn_2"]["count"] == len(early) > 0
    for unit in trial["units"]:
        assert unit["losses"] == pytest.approx(sum(game.state.unit(unit["id"]).lost for game in games) / 10)
    losses = [e for game in games for entry in game.history for e in entry.events if isinstance(e, events.Lost)]
    fell = Counter((int(x), int(y)) for e in losses if e.unit == "foe" and e.cause != "fled" for x, y in e.at)
    assert {(x, y): count for x, y, count in trial["falls"]["sides"]["blue"]} == fell


def test_a_lopsided_scenario_is_called_unfair_in_words(command):
    Path("rout.json").write_text(json.dumps(volleys(red=1, blue=8)))
    status, out, _err = command("report rout.json --games 40 --jobs 1")
    said = " ".join(out.split())
    assert status == 0
    for words in ("Unfair: a clear advantage for Blue.", "holds across the bots' styles", "Bots played these games"):
        assert words in said


def test_an_earlier_report_is_not_written_over(answer):
    for _twice in range(2):
        answer("report volleys.json --games 1 --no-styles")
    assert Path("volleys-report-2/report.html").exists()


def test_a_scenario_compared_with_itself_is_paired_game_for_game(answer):
    found = answer("compare volleys.json volleys.json --games 8 --jobs 1")
    score = found["differences"]["score"]
    assert (found["headline"], score["ups"], score["downs"], score["real"]) == ("No difference at all.", 0, 0, False)


def test_a_real_change_is_found_whichever_way_the_sides_are_listed(answer):
    other = volleys(red=8, blue=1)
    other["sides"].reverse()
    Path("other.json").write_text(json.dumps(other))
    found = answer("compare volleys.json other.json --games 30 --jobs 1")
    before, after = (trial["score"]["share"] for trial in found["trials"])
    assert found["headline"] == "A real difference: B is better for Red."
    assert found["differences"]["score"]["mean"] == pytest.approx(after - before, abs=1e-4)


def test_a_sweep_finds_the_even_setting_and_checks_it_on_other_seeds(answer):
    found = answer("sweep volleys.json line.figures=1,3,9 --games 20 --no-styles --jobs 1")
    sweep, [fresh] = found["sweep"], found["trials"]
    assert (sweep["nearest"], sweep["present"], fresh["games"]) == ("3", "3", 40)
    assert not sweep["confirmed"]  # 40 games can't show it
    assert fresh["seed"] not in [step["seed"] for step in sweep["steps"]]
    again = answer(f"simulate volleys-sweep/variant.yaml --games 40 --jobs 1 --seed {fresh['seed']}")
    assert again["checksum"] == fresh["checksum"]


def test_a_sweep_that_misses_even_says_so(answer):
    found = answer("sweep volleys.json foe.figures=5,10 --games 30 --no-styles --jobs 1")
    assert found["headline"].startswith("Nearest to even, but not even")
    assert "Every one of them favours Blue" in found["summary"][0]


@pytest.mark.parametrize(("language", "mark"), [("en", ","), ("ru", ";")])
def test_names_are_never_formulas_or_markup(answer, monkeypatch, language, mark):
    monkeypatch.setenv("POWDERHORN_LANGUAGE", language)
    Path("odd.json").write_text(json.dumps(with_awkward_names()))
    answer("compare odd.json --change turns=1 --games 3 --out out")
    text = Path("out/report.csv").read_text(encoding="utf-8-sig")
    assert "'=1+1" in [cell for row in csv.reader(text.splitlines(), delimiter=mark) for cell in row]
    cells = [cell for split in ",;" for row in csv.reader(text.splitlines(), delimiter=split) for cell in row]
    assert [cell for cell in cells if re.match(r"[=+@]|-(?!\d+([.,]\d+)?($|[,;]))", cell)] == []
    assert not re.search("<(img src=x|b id=leak|svg id=leak)", Path("out/report.html").read_text(encoding="utf-8"))


def test_a_russian_summary_has_no_english(command, monkeypatch):
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "ru")
    out = command("sweep the-ford turns=1,2 --games 1 --jobs 1 --out 1")[1]
    assert re.findall("[A-Za-z]{2,}", out) == ["report", "html"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sweep volleys.json lin.figures=2..4", "There is no unit 'lin'. Did you mean 'line'?"),
        ("sweep volleys.json line.figure=2..4", "Did you mean 'figures'?"),
        ("sweep volleys.json figures=2..4", "like line.figures"),
        ("sweep volleys.json line.figures=2,40", "move the 'row' in the file"),
        ("sweep volleys.json turns=0..2", "With turns=0 the scenario is not valid: 'turns' must be from 1"),
        ("sweep volleys.json options.stairs=up,free", "Choose from: place, free."),
        ("sweep volleys.json red.from_turn=1..3", "nobody in reserve"),
        ("sweep volleys.json turns=3", "from 2 to 20 values"),
        ("sweep volleys.json turns=1..999999", "from 2 to 20 values"),
        ("sweep volleys.json turns=,", "Give at least two values"),
        ("sweep volleys.json turns", "NAME=VALUE"),
        ("compare volleys.json", "Name a second scenario"),
        ("compare volleys.json the-ford", "must have the same sides"),
        ("compare volleys.json --change turns=2 --change turns=4", "given twice"),
        ("report volleys.json --out volleys.json/in", "The folder can't be made"),
        ("report volleys.json --bots clever", "There is no bot 'clever'."),
        ("report volleys.json --scheduler unused:// --jobs 2", "Leave this out."),
    ],
)
def test_bad_input(command, line, message):
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert [path.name for path in Path().iterdir()] == ["volleys.json"]


def test_a_folder_that_takes_no_files_is_found_before_any_game(command, monkeypatch):
    def refuse(**_where):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)  # a folder's mode would not stop root
    said = "out: Nothing can be written in this folder: Permission denied.\n"
    assert command("report volleys.json --games 1000000 --out out") == (2, "", said)


def test_without_dask(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _out, err = command("simulate volleys.json --scheduler unused://")
    assert (status, err.count("\n")) == (2, 1)
    assert "Dask is not installed" in err


@pytest.mark.parametrize(
    ("bot", "jobs", "message"),
    [
        ("Raises", 1, "failed in game 3: Mine.py:12: ValueError: out of powder"),
        ("Raises", 2, "failed in game 3: Mine.py:12: ValueError: out of powder"),
        ("Cheats", 1, "gave an illegal order in game 3: "),
        ("Mumbles", 1, "gave an illegal order in game 3: "),
    ],
)
def test_a_bot_that_fails_is_named(command, bot, jobs, message):
    Path("Mine.py").write_text(OWN_BOTS)
    status, out, err = command(f"report volleys.json --bots scripted,Mine.py:{bot} --jobs {jobs} --json")
    [said] = err.replace("thinking", "").strip().splitlines()
    found = json.loads(out)
    assert (status, found["games"], found["failure"]) == (2, 2, said)
    assert said in Path("volleys-report/report.csv").read_text(encoding="utf-8")
    assert found["trials"][0]["typical"]
    assert said.startswith(f"Bot 'Mine.py:{bot}' (blue) {message}")


def test_a_worker_that_dies_is_told_of(command):
    Path("Mine.py").write_text(OWN_BOTS)
    status, _out, err = command("simulate volleys.json --bots Mine.py:Dies --jobs 2")
    assert (status, err.splitlines()[-1][:20]) == (2, "A worker was stopped")


def test_the_game_in_which_a_bot_fails_is_recorded(command):
    Path("Mine.py").write_text(OWN_BOTS)
    status, _out, err = command("simulate volleys.json --bots Mine.py:Raises --jobs 1 --record games")
    assert (status, err.split()[-1]) == (2, str(Path("games/game-0003.json")))
    assert load_game("games/game-0003.json").verdict is None


def test_a_failure_is_placed_in_the_users_code_and_not_in_a_library(command):
    Path("tools_of_mine.py").write_text("import json\ndef think():\n    json.loads('?')\n")
    Path("Deep.py").write_text("import tools_of_mine\nclass Bot:\n    def choose(self, view): tools_of_mine.think()\n")
    assert (
        "game 1: tools_of_mine.py:3: JSONDecodeError" in command("report volleys.json --bots Deep.py:Bot --jobs 1")[2]
    )


def test_a_folder_used_again_loses_only_what_the_earlier_report_wrote(answer):
    sweep = "sweep volleys.json turns=2,3 --games 4 --no-styles --jobs 1 --out out"
    assert len(answer(sweep)["trials"][0]["typical"]) > 1
    Path("out/typical-9.json").write_text("mine")
    answer("report volleys.json --games 1 --no-styles --out out")
    assert {path.name for path in Path("out").glob("[tv]*")} == {"typical-1.json", "typical-9.json"}
    answer(sweep)
    for _twice in range(2):
        answer("report out/variant.yaml --games 1 --no-styles --out out")


def test_a_report_is_not_a_scenario(answer, command):
    answer("report volleys.json --games 1 --no-styles --out out")
    status, _out, err = command("report out/report.json")
    assert (status, err.count("\n")) == (2, 1)
    assert "a laboratory's report, not a scenario" in err
