"""Settings of zones, places, objects, goals and triggers."""

import pytest
from quick_battles import volleys

from powderhorn.api import FileError, load_scenario
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.laboratory.variants import present_value, read_values, vary
from powderhorn.wording.settings import setting_name


@pytest.fixture(scope="module")
def story():
    battle = volleys(table=[40, 30], places={"camp": {"around": [20, 15], "within": 4}, "gap": {"rect": [0, 0, 6, 6]}})
    red, blue = battle["sides"]
    red["units"].append({"id": "relief", "profile": "rangers", "figures": 4, "reserve": True})
    red["units"].append({"id": "guard", "profile": "militia", "figures": 4})
    red["goals"] = [
        {"id": "hold", "if": {"present": "red", "in": "camp", "at_least": 1}, "points": 2},
        {"id": "toll", "each": {"lost": "blue"}},
    ]
    blue["goals"] = [
        {"id": "toll", "if": {"all": [{"lost": "line", "at_least": 1}, {"lost": "relief", "at_least": 2}]}}
    ]
    battle["objects"] = [{"id": "keg", "at": [30, 15], "carried": {1: 1}}]
    battle["triggers"] = [{"when": "turn_start", "if": {"turn": 2}, "then": {"weather": "rain"}}]
    return load_scenario(battle)


@pytest.mark.parametrize(
    ("key", "before", "after", "where", "expected"),
    [
        ("red.deploy.depth", "8", "12", "sides 0 deploy", [0, 18, 40, 12]),
        ("red.deploy", "[0, 22, 40, 8]", "[0, 21, 20, 9]", "sides 0 deploy", [0, 21, 20, 9]),
        ("guard.deploy", None, "gap", "sides 0 units 2 deploy", "gap"),
        ("camp.radius", "4", "6", "places camp within", 6),
        ("places.camp.within", "4", "6", "places camp within", 6),
        ("places.camp.x", "20", "25.5", "places camp around", [25.5, 15]),
        ("places.gap.width", "6", "10", "places gap rect", [0, 0, 10, 6]),
        ("objects.keg.y", "15", "20", "objects 0 at", [30, 20]),
        ("goals.hold.points", "2", "5", "sides 0 goals 0 points", 5),
        ("red.goals.hold.at_least", "1", "3", "sides 0 goals 0 if at_least", 3),
        ("blue.goals.toll.if.all.2.at_least", "2", "3", "sides 1 goals 0 if all 1 at_least", 3),
        ("triggers.1.turn", "2", "3", "triggers 0 if turn", 3),
        ("triggers.1.weather", "rain", "fog", "triggers 0 then 0 weather", "fog"),
    ],
)
def test_a_setting_changes_its_place_in_the_file(story, key, before, after, where, expected):
    changed = vary(story, {key: after}).scenario
    found = normal_form(changed)
    for step in where.split():
        found = found[int(step) if step.isdecimal() else step]
    assert (present_value(story, key), present_value(changed, key), found) == (before, after, expected)
    assert setting_name(story, key)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("goals.toll.points", "2", "red.goals.toll.points, blue.goals.toll.points"),
        ("blue.goals.toll.at_least", "2", "could mean several settings"),
        ("places.cmp.within", "2", "Did you mean 'camp'"),
        ("triggers.1.roll", "4", "It has: triggers.1.when, triggers.1.if.turn"),
        ("places.gap.depth", "31", "run off the table"),
        ("blue.deploy.depth", "9", "No unit of 'blue' deploys in the side's zone"),
        ("relief.deploy.depth", "9", "no zone of its own"),
        ("places.camp", "2", "like places.camp.within"),
        ("places.camp.withn", "2", "within"),
        ("triggers.2.turn", "2", "'triggers' has no setting '2'"),
        ("red.deploy.depth", "deep", "not a number of inches"),
        ("red.deploy.depth", "nan", "not valid"),
        ("red.deploy.height", "2", "has no setting 'height'"),
        ("red.deploy", "[1, 2", "YAML"),
    ],
)
def test_a_mistake_is_named(story, key, value, message):
    with pytest.raises(FileError, match=message):
        vary(story, {key: value})


def test_a_list_is_one_value():
    assert read_values("[0,0,20,8], [0, 0, 30, 8],gap") == ["[0,0,20,8]", "[0, 0, 30, 8]", "gap"]


def test_decimal_commas_need_semicolons():
    assert read_values("6,5; 7,5") == ["6,5", "7,5"]
    for typed in ("6,5,7,5", "6,5..8,5"):
        with pytest.raises(FileError, match="decimal commas"):
            read_values(typed)
