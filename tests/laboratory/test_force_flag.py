"""`--force SIDE=FILE` on the commands that play many games."""

import json
from pathlib import Path

import pytest
from quick_battles import volleys

from powderhorn.api import bundled_scenarios, load_game, load_scenario
from powderhorn.cli.brought_forces import read_forces, with_forces
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.substitution import substitute
from powderhorn.laboratory.reports.folder import exhibit_files

RANGERS = {
    "nation": "british",
    "units": [{"id": "rogers", "profile": "rangers", "figures": 12, "upgrades": ["rifles"]}],
}
MILITIA = {"nation": "french", "units": [{"id": "levy", "profile": "militia", "figures": 4}]}


@pytest.fixture(autouse=True)
def forces(command):
    Path("rangers.json").write_text(json.dumps(RANGERS))
    Path("militia.json").write_text(json.dumps(MILITIA))


@pytest.fixture
def answer(command):
    """Standard error has the notes on each force."""

    def call(line):
        status, out, err = command(f"{line} --json")
        assert status == 0, err
        return json.loads(out)

    return call


def units_in(record):
    return [(unit.side, unit.id, unit.size) for unit in load_game(record).scenario.units if not unit.marker]


def test_simulate_plays_the_battle_that_bringing_the_force_makes(answer):
    Path("brought.json").write_text(json.dumps(substitute(load_force(RANGERS), volleys(), 1).scenario))
    played = answer("simulate volleys.json --games 3 --force blue=rangers.json --record games")
    assert played["checksum"] == answer("simulate brought.json --games 3")["checksum"]
    assert played["wins"] == {"red": 0, "blue": 3}
    assert units_in("games/game-0001.json") == [(0, "line", 3), (1, "rogers", 12)]


def test_two_forces_play_the_same_in_any_order_and_in_any_number_of_processes(answer):
    one = answer("simulate volleys.json --games 2 --force red=militia.json --force blue=rangers.json --record games")
    two = answer("simulate volleys.json --games 2 --force Blue=rangers.json --force RED=militia.json --jobs 2")
    assert one["checksum"] == two["checksum"]
    assert units_in("games/game-0002.json") == [(0, "levy", 4), (1, "rogers", 12)]


def test_options_hold_with_a_force(answer):
    answer("simulate volleys.json --games 1 --force red=militia.json --option one_use=unit --record games")
    assert json.loads(Path("games/game-0001.json").read_text())["scenario"]["options"]["one_use"] == "unit"


def test_a_side_goes_by_its_name_too(answer):
    battle = volleys()
    battle["sides"][1]["name"] = {"en": "The Blues", "ru": "Синие"}
    Path("named.json").write_text(json.dumps(battle))
    answer("simulate named.json --games 1 --force синие=militia.json --record games")
    assert units_in("games/game-0001.json") == [(0, "line", 3), (1, "levy", 4)]


@pytest.mark.parametrize("name", bundled_scenarios())
def test_both_sides_of_a_bundled_battle_take_a_force(name):
    first, second = (side.id for side in load_scenario(name).sides)
    battle = with_forces(load_scenario(name), read_forces([f"{first}=rangers.json", f"{second}=militia.json"]))
    soldiers = [unit for unit in battle.units if not unit.marker and unit.profile.troop_type != "civilian"]
    assert [(unit.side, unit.id, unit.size) for unit in soldiers] == [(0, "rogers", 12), (1, "levy", 4)]


def test_report_plays_the_force(answer):
    found = answer("report volleys.json --games 3 --no-styles --force red=rangers.json --out report")
    assert found["trials"][0]["wins"]["red"]["count"] == 3


@pytest.mark.parametrize(
    ("more", "sizes"),
    [
        ("", [{"line": 3, "foe": 3}, {"rogers": 12, "foe": 3}]),
        ("--change rogers.figures=5", [{"rogers": 12, "foe": 3}, {"rogers": 5, "foe": 3}]),
        ("other.json", [{"rogers": 12, "foe": 3}, {"rogers": 12, "foe": 6}]),
    ],
)
def test_compare_gives_the_force_to_both_variants_unless_nothing_else_differs(answer, more, sizes):
    Path("other.json").write_text(json.dumps(volleys(blue=6)))
    answer(f"compare volleys.json {more} --force red=rangers.json --games 1 --out report")
    records = [file for file in exhibit_files(2) if Path("report", file).exists()]
    played = [{key: size for _side, key, size in units_in(Path("report", file))} for file in records]
    assert [played[0], played[-1]] == sizes


def test_an_illegal_force_is_played_and_told_of(command):
    Path("cheap.json").write_text(json.dumps(MILITIA | {"units": [MILITIA["units"][0] | {"points": 1}]}))
    status, out, err = command("simulate volleys.json --games 1 --force red=cheap.json --json")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert err.splitlines() == [
        "cheap.json: Not legal by the lists: Levy: A figure costs 1, and the list asks 3.",
        "cheap.json: Points: 4 for this force, and 24 for the units that it replaces.",
    ]


@pytest.mark.parametrize("name", ["simulate", "report", "compare"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("rangers.json", "--force: Write a force as SIDE=FILE, not 'rangers.json'."),
        ("red=", "--force: Write a force as SIDE=FILE, not 'red='."),
        ("=rangers.json", "--force: Write a force as SIDE=FILE, not '=rangers.json'."),
        ("bleu=rangers.json", "--force: The battle has no side 'bleu'. Did you mean 'blue'?"),
        ("red=rangers.json --force Red=militia.json", "--force: The side 'red' is given two forces."),
        ("red=absent.json", "absent.json: "),
        ("red=volleys.json", "this is a scenario and not a force"),
        ("red=empty.yaml", "empty.yaml: This force has no units yet."),
        ("red=wrong.yaml", "wrong.yaml:3: "),
    ],
)
def test_a_bad_force_is_named_before_anything_is_made(command, name, flags, cause):
    Path("empty.yaml").write_text("nation: british\n")
    Path("wrong.yaml").write_text("nation: british\nunits:\n  - {profile: rangres, figures: 4}\n")
    before = set(Path().iterdir())
    status, out, err = command(f"{name} volleys.json --games 1 --force {flags}")
    assert (status, out, set(Path().iterdir())) == (2, "", before)
    assert cause in err
