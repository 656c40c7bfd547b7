"""The commands, run in this process."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from powderhorn.cli.main import run

SIDES = """\
sides:
  - {id: red, units: [{id: a, profile: regulars, at: [[10, 10], [11, 10]]}]}
  - {id: blue, units: [{id: b, profile: militia, at: [[10, 20]]}]}
"""


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "en")
    Path("small.yaml").write_text(f"name: Small\nturns: 2\n{SIDES}")

    def call(line):
        with pytest.raises(SystemExit) as stop:
            run(line.split() if isinstance(line, str) else line)
        return Done(stop.value.code, *capsys.readouterr())

    return call


@pytest.fixture
def drill(command):
    def call(*steps, top="name: Trial"):
        """The first step is on line 7."""
        script = "".join(f"  - {step}\n" for step in ["card: Red Regular", *steps])
        Path("drill.yaml").write_text(f"{top}\n{SIDES}script:\n{script}")
        return command("drill drill.yaml")

    return call


def test_scenarios(command):
    rows = json.loads(command("scenarios --json").out)
    assert {row["id"]: row["name"] for row in rows}["watchtower"] == "The watchtower"
    assert all(row["name"] for row in rows)


def test_check(command):
    assert command("check small.yaml") == (
        0,
        "Small: valid.\n  Red: 2 figures. Points: 16. Measured strength: 16.\n  Blue: 1 figure. Points: 3. Measured "
        "strength: 5.\n",
        "",
    )


def test_a_warning_stays_out_of_the_json(command):
    Path("odd.yaml").write_text(SIDES.replace("id: red", "id: red, objective: pillage"))
    for line in ("check odd.yaml --json", "simulate odd.yaml --games 1 --json"):
        done = command(line)
        assert (done.status, type(json.loads(done.out))) == (0, dict)
        assert done.err.startswith("Warning: odd.yaml:2: ")


@pytest.mark.parametrize("sample", ["everything", "watchtower"])
def test_the_normal_form_plays_the_same_games(command, sample):
    source = str(Path(__file__).parent.parent / "formats" / "samples" / f"{sample}.yaml")
    normal = command(["check", source, "--json"]).out
    Path("normal.json").write_text(normal, encoding="utf-8")
    assert command("check normal.json --json").out == normal
    first, second = (json.loads(command(["simulate", s, "--games=1", "--json"]).out) for s in (source, "normal.json"))
    assert first["checksum"] == second["checksum"]


def test_simulate_counts_and_the_seed_decides(command):
    first, again, other = (
        json.loads(command(f"simulate small.yaml --games 5 --bots random,scripted --seed {seed} --json").out)
        for seed in ("1", "1", "\udcff")
    )
    assert set(first) >= {"games", "wins", "draws", "actions", "seconds", "compiled", "checksum"}
    assert first["wins"]["red"] + first["wins"]["blue"] + first["draws"] == first["games"] == 5
    assert first["checksum"] == again["checksum"] != other["checksum"]


def test_record_with_an_option_then_replay(command):
    tally = json.loads(command("simulate small.yaml --games 3 --option one_use=unit --record out/new --json").out)
    records = sorted(Path("out/new").iterdir())
    assert [record.name for record in records] == ["game-0001.json", "game-0002.json", "game-0003.json"]
    assert json.loads(records[0].read_text())["rulebook"]["options"]["one_use"] == "unit"
    winners = [json.loads(command(f"replay {record} --json").out)["winner"] for record in records]
    assert [winners.count(side) for side in ("red", "blue", None)] == [*tally["wins"].values(), tally["draws"]]
    assert "Turn 1 of 2" in command(f"replay {records[0]}").out
    assert "powderhorn replay" in command(f"check {records[0]}").err


def test_recording_changes_no_game(command):
    plain, kept = (
        json.loads(command(f"simulate small.yaml --games 2 --json {more}").out) for more in ("", "--record r")
    )
    assert plain["checksum"] == kept["checksum"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("check watchtowr", "Did you mean 'watchtower'?"),
        ("check . --json", ".: This is a folder."),
        (["check", ""], "Name a scenario's file"),
        ("drill none.yaml", "none.yaml: There is no such file."),
        ("drill small.yaml", "small.yaml:1: 'script' is missing."),
        ("replay small.yaml --json", "small.yaml:1: This is not a Powderhorn record"),
        ("simulate small.yaml --bots clever", "There is no bot 'clever'."),
        ("simulate small.yaml --bots random,random,random", "one bot for each"),
        ("simulate small.yaml --option stairs", "NAME=VALUE"),
        ("simulate small.yaml --option stair=free", "Did you mean 'stairs'?"),
        ("simulate small.yaml --option stairs=up", "Choose from: place, free."),
        ("simulate small.yaml --option stairs=free --option stairs=place", "given twice"),
        ("simulate small.yaml --record small.yaml", "small.yaml: The folder can't be made"),
    ],
)
def test_bad_input(command, line, message):
    done = command(line)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [("simulat", "'simulate'"), ("check", "SCENARIO"), ("check --jsn", "--json"), ("simulate a --games 0", "--games")],
)
def test_a_wrong_command_line_is_bad_input(command, line, cause):
    done = command(line)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err.splitlines()[-1]


def test_a_record_that_cannot_be_written(command):
    Path("out/game-0001.json").mkdir(parents=True)
    done = command("simulate small.yaml --games 1 --record out --json")
    assert (done.status, done.out) == (2, "")
    assert "can't be written" in done.err


def test_a_drill_that_passes(drill):
    steps = ["refused: {unit: b, do: {wait: yes}}", "{unit: a, do: {shoot: b}}"]
    done = drill(*steps, "expect: {a.needs.hit: [5+, 5], a.fleeing: no}", top='name: "Two\\nlines"')
    assert done == (0, "ok    Two lines\n", "")


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("expect: {a.figures: 3}", "a.figures: expected 3, found 2"),
        ("expect: {b.figures: true}", "expected true, found 1"),
        ("expect: {a.1.at: [10.02, 10]}", "expected [10.02, 10], found [10"),
        ("refused: {unit: a, do: {shoot: b}}", "was obeyed"),
        ("{unit: a, do: {reload: true}}", "Rule 6.4"),
        ("card: red militia", "Rule 2.1"),
    ],
)
def test_a_drill_that_fails_says_what_it_found(drill, step, told):
    done = drill(step)
    assert (done.status, done.out.count("\n"), done.err) == (1, 1, "")
    assert done.out.startswith("FAIL  Trial: drill.yaml:7: ")
    assert told in done.out


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("refused: {unit: a, do: {shoot: nobody}}", "'nobody'"),
        ("refused: {unit: b, do: {shoot: nobody}}", "'nobody'"),
        ("refused: {unit: a, do: {shoot: b, figures: [3]}}", "'a.3'"),
        ("refused: {unit: a, do: {shoot: b, figures: []}}", "at least one number"),
        ("{unit: a, do: {shot: b}}", "Did you mean 'shoot'?"),
        ("{unit: a, do: {shoot: b, reload: true}}", "exactly one job"),
        ("{unit: a}", "each one of"),
        ("card: red", "a side and a troop type"),
        ("expect: {a.figure: 2}", "Did you mean 'a.figures'?"),
        ("expect: {a: {figures: 2}}", "Write each key in full"),
        (f"expect: {{a.1.at: [{'9' * 400}, 1]}}", "must be a number"),
        ("dice: {hit: 7}", "from 1 to 6"),
        ("dice: {c.hit: 1}", "'c.hit' is not known"),
    ],
    ids=lambda text: text[:50],
)
def test_a_faulty_drill_is_bad_input(drill, step, told):
    done = drill(step)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert done.err.startswith("drill.yaml:7: ")
    assert told in done.err


def test_one_failure_does_not_stop_the_other_drills(command):
    one = "name: {0}\nsides: [{{id: red, units: [{{id: a, profile: officer}}]}}, {{id: blue}}]\n"
    one += "script: [{{expect: {{a.figures: {0}}}}}]\n"
    Path("two.yaml").write_text(one.format(2) + "---\n" + one.format(1))
    done = command("drill two.yaml")
    assert (done.status, [line.split()[0] for line in done.out.splitlines()]) == (1, ["FAIL", "ok"])
    assert command("check two.yaml").out.count("valid") == 2
