"""What a scenario means, and the one message that each mistake in it gets."""

from pathlib import Path

import pytest

from powderhorn import FileError, bundled_scenarios, load_scenario
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.text.reading import parse_documents

SAMPLES = Path(__file__).parent / "samples"
UNIT = "id: a, profile: regulars, figures: 4"
HOUSE = "buildings: [{id: h, rect: [30, 30, 4, 4], %s}]"


def document(top="", side="", unit=UNIT):
    """`top` is on line 1, `side` on line 4 and `unit` on line 5."""
    text = f"""{top}
sides:
  - id: red
    {side}
    units: [{{{unit}}}]
  - {{id: blue, units: [{{id: b, profile: militia, at: [[10, 20]]}}]}}
"""
    return parse_documents(text, "battle.yaml")[0]


def only_problem(**parts):
    with pytest.raises(FileError) as caught:
        scenario_from(document(**parts))
    [problem] = caught.value.problems
    return str(problem)


def test_defaults():
    normal = normal_form(scenario_from(document()))
    assert (normal["table"], normal["turns"], normal["weather"]) == ([48, 48], 8, "clear")
    assert [(side["edge"], side["deploy"], side["objective"]) for side in normal["sides"]] == [
        ("south", [0, 40, 48, 8], {"kind": "engagement"}),
        ("north", [0, 0, 48, 8], {"kind": "engagement"}),
    ]


def test_the_watchtower_sample_means_what_it_says():
    scenario = load_scenario(SAMPLES / "watchtower.yaml")
    units = {spec.id: spec for spec in scenario.units}
    assert (scenario.book.options.one_use, scenario.book.weapons["musket"].range) == ("unit", 18)
    assert [piece.cover for piece in scenario.table.pieces] == ["dense", "dense"]
    assert [(o.kind, o.width, o.level) for o in scenario.table.openings] == [("door", 1, 0), ("window", 0.5, 1)]
    assert (scenario.building("tower").lights_at, scenario.building("tower").stairs) == (6, (23, 21))
    assert units["line"].at == tuple((x, 40) for x in range(10, 18))
    captain = units["captain"]
    assert (captain.size, captain.profile.troop_type, captain.profile.move) == (1, "irregular", 6)
    assert [weapon.name for weapon in captain.profile.weapons] == ["musket", "pistol"]
    late = units["late"].reserve
    assert (late.from_turn, late.need, late.edge, units["relief"].reserve.edge) == (3, 5, "east", "south")
    assert (scenario.guns[1].facing, scenario.guns[1].crew) == (90, units["crew"].index)


def test_house_rules_add_entries_and_a_building_keeps_its_own():
    scenario = load_scenario(SAMPLES / "everything.yaml")
    [weapon] = scenario.units[0].profile.weapons
    assert (weapon.name, weapon.range, weapon.to_hit, weapon.markers) == ("blunderbuss", 8, 1, 1)
    store = scenario.building("store")
    assert (store.lights_at, store.rules.floor_cost, store.rules.stairs, store.rules.cover) == (10, 1, "free", "dense")
    assert (scenario.book.buildings["brick"].floor_cost, scenario.book.weather[scenario.weather]) == (3, -2)
    assert scenario_from(document()).book.weapons["musket"].range == 24  # nothing leaks into the next scenario


@pytest.mark.parametrize(
    "source",
    [*bundled_scenarios(), SAMPLES / "everything.yaml", SAMPLES / "watchtower.yaml"],
    ids=lambda s: Path(s).name,
)
def test_the_normal_form_is_the_same_scenario(source):
    scenario = load_scenario(source)
    again = load_scenario(normal_form(scenario))
    assert again.source == scenario.source
    assert repr((again.units, again.sides, again.guns)) == repr((scenario.units, scenario.sides, scenario.guns))


def test_options_given_later_win_however_the_file_spells_them():
    scenario = scenario_from(document("options: {One use: unit, stairs: free}"), {"one_use": "figure"})
    assert (scenario.book.options.one_use, scenario.book.options.stairs) == ("figure", "free")


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("turn: 3", "The key 'turn' is not known here. Did you mean 'turns'?"),
        ("options: {stairs: free, stairs: place}", "'stairs' is given twice"),
        ("options: {one_use: unit, One-Use: figure}", "'One-Use' is given twice"),
        (HOUSE % "size: 1, Size: 2", "'Size' is given twice"),
        ("turns: .nan", "finite"),
        ("turns: 2.5", "whole number"),
        ("turns: true", "must be a number, not true"),
        ("table: [48, .inf]", "finite"),
        ("table: [48, 481]", "from 4 to 480"),
        ("table: 48 by 48", "must look like [width, depth]"),
        ("name: {en: a, EN: b}", "texts by language"),
        ("format: 2", "newer Powderhorn"),
        ("script: []", "powderhorn drill"),
        ("weather: rian", "Did you mean 'rain'?"),
        ("options: {one_use: all}", "Choose from: figure, unit"),
        ("house_rules: {weapons: {muskett: {range: 18}}}", "Did you mean 'musket'?"),
        ("house_rules: {weapons: {musket: {rang: 18}}}", "Did you mean 'range'?"),
        ("house_rules: {weapons: {musket: {range: -1}}}", "from 0 to 1000"),
        ("house_rules: {weapons: {musket: 18}}", "keys and values"),
        ("house_rules: {profiles: {sailors: {type: regular}}}", "needs: attack, defence, move, shoot"),
        ("house_rules: {profiles: {militia: {weapons: [club]}}}", "'club' is not a known value"),
        ("house_rules: {troop_types: {forward: {cards: [1]}}}", "can't be the name"),
        ("house_rules: {shooting: {range_step: 0}}", "from 0.1"),
        ("house_rules: {spotting: {column: 9}}", "no column 9"),
        ("house_rules: {spotting: {distances: {none: [1, 2]}}}", "same number of columns"),
        ("terrain: [{kind: woods, area: [[0, 0], [4, 4], [4, 0], [0, 4]]}]", "crosses itself"),
        ("terrain: [{kind: woods, area: [[0, 0], [9, 0], [9, 9], [4, 9], [4, -1], [0, 5]]}]", "crosses itself"),
        ("terrain: [{kind: woods, area: [[0, 0], [4, 4]]}]", "from 3 to 200"),
        ("terrain: [{kind: woods, line: [[0, 0], [4, 4]]}]", "takes an 'area'"),
        ("terrain: [{kind: road, line: [[0, 0], [4, 4]]}]", "a 'line' and a 'width'"),
        ("terrain: [{kind: fence, line: [0, 0, 4, 0]}]", "[[x, y], [x, y]]"),
        ("terrain: [{kind: fence, line: [[50, 0], [54, 4]]}]", "off the table"),
        ("terrain: [woods]", "expected for 'terrain'"),
        (HOUSE % "openings: [{kind: door, at: [32, 32]}]", "This door is not on a wall: [32, 32]"),
        (HOUSE % "openings: [{kind: door, at: [30.2, 30]}]", "past the end of its wall"),
        (HOUSE % "openings: [{kind: window, at: [32, 30], level: 1}]", "no level 1"),
        (HOUSE % "stairs: [1, 1]", "stairs are outside"),
        (HOUSE % "rules: {opening_cos: 1}", "Did you mean 'opening_cost'?"),
        ("buildings: [{id: h, rect: [46, 30, 4, 4]}]", "off the table"),
        ("buildings: [{id: h, rect: [30, 30, 4, 4]}, {id: i, rect: [31, 31, 1, 1]}]", "'i' overlaps 'h'"),
        ("guns: [{id: g, kind: light, at: [30, 30], crew: z}]", "Choose from: a, b"),
        ("boats: [{id: c, kind: canoe, at: [30, 30]}]", "not wholly on water"),
    ],
)
def test_a_mistake_on_the_table(top, cause):
    problem = only_problem(top=top)
    assert problem.startswith("battle.yaml:1: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("unit", "cause"),
    [
        ("id: a, profil: regulars, figures: 4", "Did you mean 'profile'?"),
        ("id: a, profile: regulars, figures:4", "Put a space after the colon"),
        ("id: a, profile: regulars", "needs 'figures'"),
        ("id: a.1, profile: officer", "full stop"),
        ("id: red, profile: officer", "'red' is used twice"),
        (f"{UNIT}, row: [[60, 10], [63, 10]]", "'a.1' stands off the table, at [60, 10]"),
        (f"{UNIT}, row: [[10, 10], [11, 10]]", "'a.1' and 'a.2' overlap"),
        (f"{UNIT}, row: [[10, 10], [13, 10]], level: 1", "level that does not exist"),
        (f"{UNIT}, row: [[10, 10], [13, 10]], reserve: true", "only one of: row, reserve"),
        (f"{UNIT}, at: [[10, 10]]", "one point for each figure"),
        (f"{UNIT}, deploy: [0, 0, 1, 1]", "no room"),
        (f"{UNIT}, reserve: {{need: 7}}", "from 1 to 6"),
        (f"{UNIT}, hidden: true", "Only scouts"),
        (f"{UNIT}, gear: [torchs]", "Did you mean 'torches'?"),
    ],
)
def test_a_mistake_in_a_unit(unit, cause):
    problem = only_problem(unit=unit)
    assert problem.startswith("battle.yaml:5: ")
    assert cause in problem


@pytest.mark.parametrize(
    ("top", "side", "cause"),
    [
        ("", "objective: raid", "needs a building"),
        (HOUSE % "", "objective: raid", "needs torches or artillery"),
        ("", "objective: {kind: engagement, units: [a]}", "Choose from: b"),
        ("", "objective: {kind: deny, share: 1}", "takes no 'share'"),
        ("", "objective: {all: []}", "needs a 'kind'"),
        ("", "objective: breakthrough", "needs 'figures' and 'edge'"),
        ("", "edge: up", "north, east, south, west"),
    ],
)
def test_a_mistake_in_a_side(top, side, cause):
    problem = only_problem(top=top, side=side)
    assert problem.startswith("battle.yaml:4: ")
    assert cause in problem


def test_problems_come_together_in_the_order_of_their_lines():
    with pytest.raises(FileError) as caught:
        scenario_from(document("weather: sleet", unit="id: a, profile: pirates"))
    assert [problem.line for problem in caught.value.problems] == [1, 5]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"unit": f"{UNIT}, reserve: {{from_turn: 9}}"}, "ends before 'a' can arrive"),
        ({"unit": f"{UNIT}, weapons: [bow]"}, "only Native warriors"),
        ({"side": "objective: pillage"}, "needs civilians"),
        ({"side": "objective: {kind: breakthrough, figures: 5, edge: north}"}, "too few figures"),
        ({"top": "guns: [{id: g, kind: light, at: [30, 30]}]"}, "Nobody can work"),
        ({"top": "house_rules: {weather: {rian: -2}}"}, "Did you mean 'rain'?"),
        ({"top": HOUSE % "openings: [{kind: door, at: [32, 30]}, {kind: door, at: [32.5, 30]}]"}, "overlaps another"),
        ({"top": HOUSE % "openings: [{kind: window, at: [32, 30], width: 0.2}]"}, "too narrow"),
    ],
)
def test_what_is_allowed_but_odd_gets_a_warning(parts, cause):
    odd = document(**parts)
    scenario_from(odd)
    [warning] = odd.report.warnings
    assert cause in warning.cause


def test_a_huge_force_fits_a_long_table_and_not_a_short_one():
    host = [{"id": f"u{i}", "profile": "militia", "figures": 10} for i in range(100)]
    sides = [{"id": "red", "units": host}, {"id": "blue", "units": [{"id": "b", "profile": "officer"}]}]
    assert len(load_scenario({"table": [480, 48], "sides": sides}).units) == 101
    with pytest.raises(FileError, match="no room") as caught:
        load_scenario({"table": [96, 48], "sides": sides})
    assert len(caught.value.problems) == 1
