"""Numbers far from the rulebook's are warned of, on the line where they were typed."""

import pytest

from powderhorn.formats.force.files import force_from
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario.loading import scenario_from
from powderhorn.formats.text.reading import document_of, parse_documents

SIDES = """
sides:
  - {id: red, units: [{id: reds, profile: militia, figures: 4}]}
  - id: blue
    units:
      - id: blues
        profile: militia
        figures: 4
        %s
"""


def warnings(top="", unit=""):
    [document] = parse_documents(top + SIDES % unit, "f")
    scenario_from(document)
    return list(map(str, document.report.warnings))


def test_a_units_move():
    assert warnings(unit="move: 60") == ["f:9: Unit 'blues': 'move' is 60, far outside the rulebook's 4 to 8."]


@pytest.mark.parametrize(
    ("far", "near"),
    [("move: 0.4", "move: 2"), ("move: 20", "move: 12"), ("shoot: 10", "shoot: 2"), ("points: 800", "points: 40")],
)
def test_a_units_columns(far, near):
    assert (len(warnings(unit=far)), warnings(unit=near)) == (1, [])


@pytest.mark.parametrize(
    ("rule", "far", "near"),
    [
        ("house_rules: {weapons: {musket: {range: %s}}}", 240, 36),
        ("house_rules: {weapons: {musket: {lethality: %s}}}", 30, 6),
        ("house_rules: {weapons: {sling: {lethality: 5, range: %s}}}", 600, 10),
        ("house_rules: {profiles: {regulars: {move: %s}}}", 60, 6),
        ("house_rules: {boats: {canoe: {move: %s}}}", 60, 9),
        ("house_rules: {troop_types: {militia: {cards: [1, %s]}}}", 22, 3),
        ("house_rules: {shooting: {cover: {heavy: %s}}}", 3, -5),
        ("house_rules: {moving: {scouts: {difficult: %s}}}", 20, 4),
        ("house_rules: {weather: {snow: %s}}", -40, -2),
        ("buildings: [{id: h, rect: [20, 20, 4, 4], rules: {opening_cost: %s}}]", 20, 0),
        ("buildings: [{id: h, rect: [20, 20, 4, 4], rules: {actions_per_size: %s}}]", 40, 6),
    ],
)
def test_house_rules(rule, far, near):
    [warning] = warnings(rule % far)
    assert f" is {far}, far " in warning
    assert warnings(rule % near) == []


def test_an_entry_by_its_russian_name_keeps_its_line():
    top = "house_rules:\n  weapons:\n    rifle: {range: 60}\n    мушкет:\n      range: 240"
    assert warnings(top) == ["f:5: 'weapons: musket: range' is 240, far from the rulebook's 24."]


def test_the_rulebook_itself_is_not_far_from_the_rulebook():
    sides = [{"id": side, "units": [{"id": f"{side}s", "profile": "officer"}]} for side in ("red", "blue")]
    document = document_of({"house_rules": bundled_tables(), "sides": sides})
    scenario_from(document)
    assert document.report.warnings == []


def test_a_force_is_warned_where_the_number_was_typed():
    force = {
        "nation": "french",
        "profiles": {"runners": {"type": "militia", "move": 50, "shoot": 5, "attack": 5, "defence": 5, "points": 3}},
        "upgrades": {"skates": {"move": 40}},
        "units": [
            {"profile": "militia", "figures": 6, "move": 60},
            {"profile": "runners", "figures": 6},
            {"profile": "runners", "figures": 6, "upgrades": ["skates"]},
        ],
    }
    assert [(each.unit, each.where) for each in force_warnings(force_from(document_of(force)))] == [
        (0, ("units", 0, "move")),
        (1, ("profiles", "runners", "move")),
        (2, ("upgrades", "skates", "move")),
    ]
