"""A stored game opens whatever today's checks think of its scenario."""

import json
from pathlib import Path

import pytest

from powderhorn import FileError, bundled_scenarios, load_game, load_scenario, make_bot, play
from powderhorn.formats import forms
from powderhorn.formats.record import records
from powderhorn.formats.rulebook import house_rules
from powderhorn.formats.scenario import checks, limits, table_checks
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.formats.scenario.stored import stored_scenario

HERE = Path(__file__).parent
RECORD = HERE / "stored" / "record-2.json"


def record_with(change):
    data = json.loads(RECORD.read_bytes())
    del data["checksum"]
    change(data)
    return data, json.dumps({**data, "checksum": records._checksum(data)})


def first_unit(data):
    return data["scenario"]["sides"][0]["units"][0]


@pytest.mark.parametrize("source", [*bundled_scenarios(), HERE / "samples" / "everything.yaml"], ids=str)
def test_it_is_built_as_it_was_even_if_whole_numbers_have_lost_their_points(source):
    scenario = load_scenario(source)
    again = stored_scenario(json.loads(scenario.source, parse_float=records._number))
    assert again.source == scenario.source
    assert repr((again.units, again.sides, again.guns, again.boats, again.book)) == repr(
        (scenario.units, scenario.sides, scenario.guns, scenario.boats, scenario.book)
    )
    assert (again.texts, again.shut) == (scenario.texts, scenario.shut)


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data["scenario"].update(table=[500, 48]),
        lambda data: data["scenario"].update(turns=150),
        lambda data: data["scenario"].update(banner="a key that has been given up"),
        lambda data: data["scenario"].update(house_rules={"weapons": {"musket": {"range": 2000}}}),
        lambda data: data["scenario"]["terrain"].append({"kind": "woods", "area": [[0, 0], [4, 4], [4, 0], [0, 3]]}),
        lambda data: data["scenario"]["terrain"].append({"kind": "fence", "line": [[-9, 1], [-5, 1]]}),
        lambda data: first_unit(data).update(move=120, hidden=True),
    ],
)
def test_a_game_whose_scenario_is_refused_today_opens_and_plays_on(change):
    data, text = record_with(change)
    with pytest.raises(FileError):
        load_scenario(data["scenario"])
    opened = records.parse_record(text)
    game = opened.rewound(opened.history[0])
    list(play(game, {side.id: make_bot("random") for side in game.scenario.sides}))
    assert game.verdict is not None


def refuse(*_arguments):
    raise ValueError("is no longer allowed")


@pytest.mark.parametrize(
    ("module", "name", "stricter"),
    [
        (limits, "MOST_FIGURES", 1),
        (checks, "WIDEST", 5),
        (table_checks, "_ON_WALL", -1),
        (forms, "_numbers", refuse),
        (house_rules, "_read_like", refuse),
    ],
)
def test_a_stricter_check_locks_no_game_out(monkeypatch, module, name, stricter):
    sample = load_scenario(HERE / "samples" / "everything.yaml")
    story = [entry.events for entry in load_game(RECORD).history]
    monkeypatch.setattr(module, name, stricter)
    with pytest.raises(FileError):
        load_scenario(normal_form(sample))
    again = stored_scenario(json.loads(sample.source))
    assert (again.source, len(again.table.openings)) == (sample.source, len(sample.table.openings))
    assert [entry.events for entry in load_game(RECORD).history] == story


@pytest.mark.parametrize(
    "change",
    [
        lambda data: first_unit(data).update(figures=10**9),
        lambda data: first_unit(data).update(profile="nobody"),
        lambda data: data["scenario"].update(table=[1e9, 1e9]),
        lambda data: data["scenario"]["buildings"].append({"id": "shed", "rect": [0, 0, 1e9, 0.01]}),
        lambda data: data["scenario"]["buildings"].append({"id": "a", "rect": [0, 0, 4, 4], "rules": {"section": 0}}),
    ],
)
def test_a_forged_scenario_is_refused_before_it_is_built(change):
    with pytest.raises(FileError, match="damaged"):
        records.parse_record(record_with(change)[1])
