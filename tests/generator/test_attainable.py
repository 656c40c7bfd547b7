"""The check of objectives passes a battle that can be won, and fails it once one thing is taken away."""

import pytest
from attainable import unattainable

from powderhorn.api import load_scenario

RIVER = {"kind": "water", "line": [[-2, 28], [50, 28]], "width": 4}
BRIDGE = {"kind": "bridge", "line": [[30, 24], [30, 32]], "width": 3}
MARSH = {"kind": "marsh", "area": [[0, 0], [48, 0], [48, 48], [0, 48]]}
RAID = {"kind": "raid", "buildings": ["mill"]}
THROUGH = {"kind": "breakthrough", "figures": 6, "edge": "north"}
FAMILY = {"id": "family", "profile": "civilians", "figures": 4}


def failing(objective, terrain=(), turns=8, figures=6, material="wood", answer="deny", others=(FAMILY,)):
    column = {"id": "column", "profile": "regulars", "figures": figures, "gear": ["torches"]}
    watch = {"id": "watch", "profile": "militia", "figures": 4}
    battle = {
        "turns": turns,
        "terrain": list(terrain),
        "buildings": [{"id": "mill", "rect": [20, 12, 6, 4], "material": material}],
        "sides": [
            {"id": "red", "objective": objective, "units": [column]},
            {"id": "blue", "objective": answer, "units": [watch, *others]},
        ],
    }
    return unattainable(load_scenario(battle))


@pytest.mark.parametrize("objective", [RAID, THROUGH, "scouting", "engagement", "pillage"])
def test_it_takes_a_way_there_and_time_to_go(objective):
    assert failing(objective, [RIVER, BRIDGE]) == []
    assert failing(objective, [RIVER]) == ["red"]
    assert failing(objective, turns=2) == ["red"]
    assert failing(objective, [MARSH], turns=5) == ["red"]


def test_it_takes_torches_enough_and_time_to_burn():
    assert failing(RAID, turns=3) == []
    assert failing(RAID, turns=3, figures=1, material="stone") == ["red"]


def test_it_takes_figures_enough():
    assert failing(THROUGH, figures=5) == ["red"]


def test_it_takes_civilians_to_pillage_or_protect():
    assert failing("pillage", answer="protection") == []
    assert failing("pillage", answer="protection", others=()) == ["red", "blue"]


def test_one_part_will_do_for_any_but_not_for_all():
    assert failing({"any": [RAID, THROUGH]}, figures=5) == []
    assert failing({"all": [RAID, THROUGH]}, figures=5) == ["red"]


@pytest.mark.parametrize(
    ("condition", "means"),
    [
        ({"left": "chest", "through": "south"}, {"carried": 2}),
        ({"left": "chest", "through": "south"}, {"hauled": 4}),
        ({"held": "chest", "by": "red"}, {}),
    ],
)
def test_an_object_must_be_reached_and_brought_in_time(condition, means):
    def failing_sides(turns, terrain):
        sides = [
            {
                "id": "red",
                "goals": [{"id": "it", "if": condition}],
                "units": [{"id": "column", "profile": "regulars", "figures": 6}],
            },
            {"id": "blue", "objective": "deny", "units": [{"id": "watch", "profile": "militia", "figures": 4}]},
        ]
        objects = [{"id": "chest", "at": [30, 14], **means}]
        return unattainable(load_scenario({"turns": turns, "terrain": terrain, "objects": objects, "sides": sides}))

    assert failing_sides(8, [RIVER, BRIDGE]) == []
    assert failing_sides(8, [RIVER]) == ["red"]
    assert failing_sides(1, []) == ["red"]
