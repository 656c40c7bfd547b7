"""An officer's talents and plot in a force, and a force brought to a battle that has goals."""

from pathlib import Path

import pytest

from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.points import points_of
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.problems import FileError
from powderhorn.formats.scenario.loading import BUNDLED, load_scenario, read_scenario

CLUBS = Path(__file__).parent.parent / "clubs"
STORIES = [
    path for path in sorted([*CLUBS.glob("*.yaml"), *BUNDLED.glob("*.yaml")]) if "goals:" in path.read_text("utf-8")
]
CAPTAIN = {"id": "captain", "profile": "officer"}


def force(*units):
    return load_force({"nation": "british", "units": list(units)})


def band(key, figures=6, profile="militia"):
    return {"id": key, "profile": profile, "figures": figures}


def battle(own, goals, **rest):
    enemy = {"id": "french", "units": [band("foe")], "goals": goals}
    return {"sides": [{"id": "british", "units": own}, enemy], **rest}


def brought(scenario, *units, side=0):
    made = substitute(force(*units), scenario, side)
    load_scenario(made.scenario)
    return made.scenario, " ".join(made.notes)


def test_talents_are_paid_for_once_and_reach_the_battle_with_the_plot():
    gifted = force(CAPTAIN | {"talents": ["brave", "random"], "side_plot": "spy"})
    assert gifted.points == force(CAPTAIN).points + 15 == load_force(gifted.data).points
    scenario = load_scenario(substitute(gifted, battle([band("old")], None), 0).scenario)
    assert points_of(scenario, 0) == gifted.points
    assert ([plot.name for plot in scenario.plots], scenario.talents_due) == (["spy"], (0,))


def test_only_an_officer_has_talents_and_he_is_warned_of_too_many():
    with pytest.raises(FileError, match="Only an officer takes 'talents'"):
        force(band("men") | {"talents": ["brave"]})
    with pytest.raises(FileError, match="brave"):
        force(CAPTAIN | {"talents": ["bravee"]})
    assert [each.rule for each in force_warnings(force(CAPTAIN | {"talents": ["brave", "agile"]}))] == ["13.2"]


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
@pytest.mark.parametrize("side", [0, 1])
def test_a_small_force_and_a_large_one_fit_every_story(path, side):
    data = read_scenario(path).data
    large = [CAPTAIN, *(band(f"band-{i}") for i in range(4))]
    assert len(brought(data, band("few", 4), side=side)[0]["sides"][side]["units"]) >= 1
    scenario, _notes = brought(data, *large, side=side)
    assert [len(each.get("goals", [])) for each in scenario["sides"]] == [
        len(each.get("goals", [])) for each in data["sides"]
    ]


def test_the_new_units_share_the_garrison_and_the_relief():
    units = [CAPTAIN, band("a"), band("b"), band("c", profile="rangers"), band("d", profile="rangers")]
    scenario, notes = brought(read_scenario(CLUBS / "timber-camp.yaml").data, *units)
    assert scenario["groups"] == {"axemen": ["a", "b"], "relief": ["c", "d"]}
    assert [unit.get("reserve") for unit in scenario["sides"][0]["units"]] == [None, None, None, "called", "called"]
    assert [trigger["then"].get("arrive") for trigger in scenario["triggers"]] == [["c"], ["d"], None]
    assert scenario["sides"][0]["units"][0]["side_plot"] == "random"
    assert "In reserve, in place of Rangers-a: C." in notes


def test_with_nobody_left_to_be_the_relief_its_goal_is_left_out():
    scenario, notes = brought(read_scenario(CLUBS / "timber-camp.yaml").data, band("all"))
    assert ("goals" in scenario["sides"][0], scenario["groups"]) == (False, {"axemen": ["all"]})
    assert "the goal 'Hold until relieved'" in notes


def test_counts_are_kept_within_reach():
    goals = [
        {"id": "toll", "if": {"lost": "british", "at_least": 15}},
        {"id": "few", "if": {"alive": "line", "at_most": 10}},
        {"id": "chief", "if": {"lost": "major"}},
    ]
    scenario, notes = brought(battle([band("line", 20), {"id": "major", "profile": "officer"}], goals), band("men"))
    assert [goal["if"] for goal in scenario["sides"][1]["goals"]] == [
        {"lost": ["british"], "at_least": "all"},
        {"alive": ["men"], "at_most": 3},
        {"lost": ["british"], "at_least": "all"},
    ]
    assert notes.count("A count is changed") == 3


def test_civilians_that_a_goal_is_about_stay_and_ids_do_not_clash():
    old = battle([band("guard"), band("folk", 4, "civilians")], [{"id": "raid", "each": {"lost": "folk"}}])
    scenario, notes = brought(old | {"places": {"men": {"rect": [1, 1, 4, 4]}}}, band("men"))
    assert [unit["id"] for unit in scenario["sides"][0]["units"]] == ["men-2", "folk"]
    assert "civilians stay" in notes


def test_ready_made_goals_are_mended_as_objectives_are():
    old = battle(
        [{"id": "major", "profile": "officer"}, band("line", 12)], [{"objective": "engagement", "units": ["major"]}]
    )
    old["sides"][0]["goals"] = [{"objective": "breakthrough", "figures": 12, "edge": "north"}]
    own, enemy = brought(old, CAPTAIN, band("men"))[0]["sides"]
    assert (own["goals"][0]["figures"], enemy["goals"][0]["units"]) == (7, ["captain"])


def test_a_goal_to_burn_gives_torches():
    scenario, notes = brought(read_scenario(CLUBS / "supply-column.yaml").data, band("men"), side=1)
    assert (scenario["sides"][1]["units"][0]["gear"], "needs torches" in notes) == (["torches"], True)


def test_an_unfinished_draft_loses_none_of_its_goals():
    draft = battle([], [{"id": "toll", "if": {"lost": "british", "at_least": 20}}, {"id": "next", "if": {"lost": []}}])
    goals = substitute(force(band("men")), draft, 0).scenario["sides"][1]["goals"]
    assert [goal["if"] for goal in goals] == [{"lost": ["british"], "at_least": "all"}, {"lost": []}]
