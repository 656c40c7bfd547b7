"""The JSON Schema passes what loads, and fails what has the wrong shape."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from powderhorn import FileError, bundled_scenarios, load_scenario
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario.loading import normal_form, read_scenario
from powderhorn.formats.scenario.schema import scenario_schema
from powderhorn.formats.text.reading import parse_documents

DOCS = Path(__file__).parents[2] / "docs"
SAMPLES = [Path(__file__).parent / "samples" / name for name in ("everything.yaml", "watchtower.yaml")]
SCHEMA = scenario_schema()


def faults(data):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(data)]


def scenario(top, unit):
    sides = [{"id": f"side{n}", "units": [{"id": f"unit{n}", "profile": "officer", **unit}]} for n in (1, 2)]
    return {"sides": sides, **top}


def test_the_published_copy_is_current():
    """To renew it: powderhorn schema > docs/scenario.schema.json"""
    Draft7Validator.check_schema(SCHEMA)
    assert json.loads((DOCS / "scenario.schema.json").read_text(encoding="utf-8")) == SCHEMA


@pytest.mark.parametrize("source", [*bundled_scenarios(), *SAMPLES], ids=lambda source: Path(source).name)
def test_scenarios_and_their_normal_forms_pass(source):
    assert faults(read_scenario(source).data) + faults(normal_form(load_scenario(source))) == []


def test_the_manual_s_examples_pass():
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / "scenarios.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) > 4
    assert [fault for text in examples for fault in faults(scenario(parse_documents(text, "")[0].data, {}))] == []


@pytest.mark.parametrize(
    ("top", "unit"),
    [
        ({"$schema": "scenario.schema.json"}, {}),
        ({"house_rules": bundled_tables()}, {}),
        ({"weather": "snow", "house_rules": {"weather": {"snow": -2}}}, {}),
        ({"options": {"hidden_movement": "да"}}, {"move": '6"', "shoot": "4+", "traits": "офицер", "reserve": True}),
    ],
)
def test_what_loads_passes(top, unit):
    assert len(load_scenario(scenario(top, unit)).units) == 2
    assert faults(scenario(top, unit)) == []


@pytest.mark.parametrize(
    ("top", "unit"),
    [
        ({"turn": 3}, {}),
        ({"turns": 0}, {}),
        ({"turns": "many"}, {}),
        ({"table": [48, 481]}, {}),
        ({"sides": []}, {}),
        ({"options": {"one_use": "all"}}, {}),
        ({"house_rules": {"weapons": {"musket": {"rang": 18}}}}, {}),
        ({"house_rules": {"deck": {"morale_share": 2}}}, {}),
        ({"terrain": [{"kind": "woods", "area": [[1, 1], [2, 2]]}]}, {}),
        ({"buildings": [{"id": "h"}]}, {}),
        ({}, {"reserve": {"edge": "up"}}),
        ({}, {"traits": ["brave"]}),
        ({}, {"at": [[1, 2, 3]]}),
    ],
)
def test_what_is_wrong_fails(top, unit):
    assert faults(scenario(top, unit))
    with pytest.raises(FileError):
        load_scenario(scenario(top, unit))


def test_an_editor_is_offered_the_rulebook_s_words():
    profile = SCHEMA["definitions"]["UnitForm"]["properties"]["profile"]
    assert profile["anyOf"][0]["enum"] == list(bundled_tables()["profiles"])
    assert profile["description"].startswith("What troops they are")
