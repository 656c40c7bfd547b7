"""What `check` says of places, objects, goals and triggers, and that their normal form is the same scenario."""

import json
from pathlib import Path

import jsonschema
import pytest

from powderhorn import FileError, load_scenario
from powderhorn.formats.scenario.loading import normal_form, read_scenario, scenario_from
from powderhorn.formats.scenario.schema import scenario_schema
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.formats.scenario.tidying import tidied

CLUBS = sorted((Path(__file__).parents[1] / "clubs").glob("*.yaml"))
BATTLE = """\
turns: 6
buildings: [{{id: mill, rect: [20, 20, 4, 4], openings: [{{kind: door, at: [22, 24]}}]}}]
places:
  camp: {{around: [10, 10], within: 6}}
  {place}
groups:
  {group}
objects:
  - {{id: chest, at: [5, 5]}}
  - {object}
triggers:
  - {trigger}
sides:
  - id: red
    goals:
      - {{id: first, if: {{alive: major}}}}
      - {goal}
    units:
      - {{id: major, profile: officer}}
      - {{id: line, profile: regulars, figures: 6}}
      - {unit}
  - id: blue
    units: [{{id: foe, profile: militia, figures: 4}}]
"""
SOUND = {
    "place": "track: {edge: east, from: 20, to: 28}",
    "group": "army: [line, major]",
    "object": "{id: furs, at: mill, carried: {1: 1/2}}",
    "trigger": "{when: turn_end, if: {turn: 5}, then: end}",
    "goal": "{id: second, if: {lost: foe, at_least: all}}",
    "unit": "{id: late, profile: rangers, figures: 3, reserve: true}",
}
LINES = {"place": 5, "group": 7, "object": 10, "trigger": 12, "goal": 17, "unit": 21}


def written(tmp_path, **parts):
    path = tmp_path / "battle.yaml"
    path.write_text(BATTLE.format(**SOUND | parts), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("part", "text", "told"),
    [
        ("goal", "{if: {lost: fo, at_least: 1}}", "'fo' is not a known value for 'lost'"),
        ("goal", "{if: {lost: foe}}", "Say how many"),
        ("goal", "{if: {lost: foe, at_least: 5}}", "it needs 5, and there can be 4"),
        ("goal", "{if: {lost: foe, at_least: 3, at_most: 2}}", "can never be met"),
        ("goal", "{if: {lost: foe, at_least: most}}", "a share like 2/3"),
        ("goal", "{if: {lost: blue.civilians, at_least: 1}}", "stands for nobody"),
        ("goal", "{if: [{alive: foe, at_least: 3}, {lost: foe, at_least: 2}]}", "never all be true"),
        ("goal", "{if: [{alive: major}, {not: {alive: major}}]}", "never all be true"),
        ("goal", "{if: [{turn: 4}, {not: {turn: 3}}]}", "never all be true"),
        ("goal", "{if: [{lost: major}, {present: major, in: camp}]}", "never all be true"),
        ("goal", "{if: [{left: line, at_least: 4}, {lost: line, at_least: 1/2}]}", "never all be true"),
        ("goal", "{if: [{held: mill, by: red}, {held: mill, by: blue}]}", "never all be true"),
        ("goal", "{if: [{turn: 2}, {alight: mill}]}", "Nobody has torches"),
        ("goal", "{if: {lost: mill, by: foe}}", "use 'destroyed'"),
        ("goal", "{if: {lost: foe, at_least: 150%}}", "a share like 2/3"),
        ("goal", "{if: {alight: lime}}", "Choose from: mill."),
        ("goal", "{if: {present: line, at_least: 1}}", "needs 'in'"),
        ("goal", "{if: {present: line, in: foe, at_least: 1}}", "wrong kind of thing"),
        ("goal", "{if: {held: camp}}", "needs 'by'"),
        ("goal", "{if: {alight: mill}}", "Nobody has torches"),
        ("goal", "{if: {alight: camp}}", "wrong kind of thing"),
        ("goal", "{if: {left: chest}}", "neither 'carried' nor 'hauled'"),
        ("goal", "{if: {left: major, through: camp}}", "not on an edge"),
        ("goal", "{if: {lost: major, seen: major}}", "Only one of these keys"),
        ("goal", "{if: {lost: major, in: camp}}", "'in' does not go with 'lost'"),
        ("goal", "{if: {roll: 4+}}", "only in a trigger"),
        ("goal", "{id: loop, if: {not: {done: loop}}}", "depends on itself"),
        ("goal", "{if: {done: third}}", "'third' is not a known value"),
        ("goal", "{id: first, if: {turn: 2}}", "two goals called 'first'"),
        ("goal", "{each: {turn: 2}}", "needs something to count"),
        ("goal", "{id: bare}", "One of these keys is needed"),
        ("goal", "{objective: raid, figures: 3}", "takes no 'figures'"),
        ("goal", "{if: " + "{not: " * 13 + "{turn: 2}" + "}" * 14, "nested too deeply"),
        ("goal", "{if: {any: [" + "{turn: 2}, " * 201 + "]}}", "too many parts"),
        ("trigger", "{when: noon, then: end}", "'noon' is not a known value"),
        ("trigger", "{when: turn_end}", "needs 'then'"),
        ("trigger", "{when: turn_end, then: stop}", "must be 'end'"),
        ("trigger", "{when: turn_end, if: {roll: 7+}, then: end}", "can't roll more than 6"),
        ("trigger", "{when: turn_end, if: {ever: {roll: 4+}}, then: end}", "not under 'ever'"),
        ("trigger", "{when: turn_start, then: {arrive: line}}", "not in reserve"),
        ("trigger", "{when: turn_start, then: {arrive: late, through: trail}}", "'trail' is not a known value"),
        ("trigger", "{when: turn_end, then: {score: 2}}", "needs 'for'"),
        ("trigger", "{when: turn_end, then: {weather: hail}}", "'hail' is not a known value"),
        ("place", "far: {rect: [60, 60, 4, 4]}", "off the table"),
        ("place", "line: {rect: [6, 6, 4, 4]}", "used twice"),
        ("place", "near: {around: ghost, within: 3}", "'ghost' is not a known value"),
        ("place", "near: {around: mill}", "needs 'within'"),
        ("place", "way: {choose: [camp, north]}", "needs 'by'"),
        ("place", "way: {choose: [camp, way], by: red}", "not choices themselves"),
        ("group", "army: [line, army]", "holds itself"),
        ("group", "army: [line, lines]", "'lines' is not a known value"),
        ("object", "{id: cart, at: mill, hauled: 4}", "out of a building"),
        ("object", "{id: cart, at: [90, 9], hauled: 4}", "off the table"),
        ("object", "{id: cart, hauled: 4}", "needs 'at'"),
        ("unit", "{id: late, profile: rangers, figures: 3, side_plot: spy}", "Only an officer"),
        ("unit", "{id: late, profile: officer, side_plot: grugde}", "Did you mean 'grudge'"),
        ("unit", "{id: late, profile: officer, talents: [flight]}", "'flight' is not a known value"),
        ("unit", "{id: late, profile: officer, deploy: nowhere}", "'nowhere' is not a known value"),
    ],
)
def test_a_mistake_is_told_on_its_line(tmp_path, part, text, told):
    with pytest.raises(FileError) as raised:
        load_scenario(written(tmp_path, **{part: text}))
    assert {problem.line for problem in raised.value.problems} == {LINES[part]}
    assert told in str(raised.value)


@pytest.mark.parametrize(
    ("part", "text", "told"),
    [
        ("goal", "{id: second, if: {turn: 6}}", "The last turn is 5"),
        ("goal", "{id: slow, if: {turn: 9}}", "can never score. The last turn is 5"),
        ("trigger", "{when: turn_end, if: {roll: {7: 4+}}, then: end}", "can never fire"),
        ("unit", "{id: late, profile: rangers, figures: 3, reserve: called}", "No trigger calls 'late'"),
        ("unit", "{id: late, profile: officer, side_plot: romance}", "another is dealt"),
    ],
)
def test_what_a_player_could_still_play_is_a_warning(tmp_path, part, text, told):
    document = read_scenario(written(tmp_path, **{part: text}))
    scenario_from(document)
    (warning,) = document.report.warnings
    assert warning.line == LINES[part] and told in warning.cause


@pytest.mark.parametrize(
    "condition",
    [
        "[{turn: 3}, {not: {turn: 4}}]",
        "[{left: line, at_least: 3}, {lost: line, at_least: 1/2}]",
        "[{seen: major}, {present: major, in: camp}]",
        "[{held: mill, by: line}, {held: mill, by: major}]",
        "[{held: camp, by: red}, {held: track, by: blue}]",
        "[{ever: {seen: major}}, {lost: major}]",
    ],
)
def test_what_can_just_be_true_at_once_is_no_mistake(tmp_path, condition):
    assert load_scenario(written(tmp_path, goal=f"{{if: {condition}}}")).sides[0].goals[1].condition.kind == "all"


@pytest.mark.parametrize(
    ("share", "least", "most"), [("2/3", 2, 2), ("67%", 3, 2), ("33%", 1, 0), ("0.667", 2, 2), ("50%", 2, 1)]
)
def test_a_share_of_three_is_rounded_up_for_the_least_and_down_for_the_most(tmp_path, share, least, most):
    goal = f"{{if: {{any: [{{lost: late, at_least: {share}}}, {{lost: late, at_most: {share}}}]}}}}"
    first, second = load_scenario(written(tmp_path, goal=goal)).sides[0].goals[1].condition.parts
    assert (first.least, second.most) == (least, most)


def test_a_mistake_in_a_bare_list_is_told_on_its_own_line(tmp_path):
    goal = "if:\n          - {turn: 2}\n          - {alive: ghost}"
    with pytest.raises(FileError) as raised:
        load_scenario(written(tmp_path, goal=goal))
    assert [problem.line for problem in raised.value.problems] == [LINES["goal"] + 2]


def test_a_files_own_id_wins_over_a_built_in_name(tmp_path):
    path = written(tmp_path, place="north: {rect: [30, 30, 4, 4]}", goal="{if: {present: Major, in: North}}")
    assert load_scenario(path).sides[0].goals[1].condition.places[0].bounds == (30, 30, 34, 34)


def test_talents_cost_five_rolled_and_ten_chosen(tmp_path):
    path = written(tmp_path, unit="{id: late, profile: officer, talents: [Cold Blooded, random]}")
    major, _line, late, _foe = load_scenario(path).units
    assert late.points - major.points == 15


@pytest.mark.parametrize("path", CLUBS, ids=lambda path: path.stem)
def test_a_clubs_file_is_sound_and_is_the_same_tidied_in_its_normal_form_and_stored(path):
    document = read_scenario(path)
    scenario = scenario_from(document)
    assert document.report.warnings == []
    tidy = tidied(read_scenario(path))
    jsonschema.validate(json.loads(json.dumps(tidy)), scenario_schema())
    for again in (
        load_scenario(tidy),
        load_scenario(normal_form(scenario)),
        stored_scenario(json.loads(scenario.source)),
    ):
        assert json.loads(again.source) == json.loads(scenario.source)
        assert repr((again.sides, again.units, again.triggers)) == repr(
            (scenario.sides, scenario.units, scenario.triggers)
        )


@pytest.mark.parametrize(
    ("part", "text", "told"),
    [
        ("goal", "{id: second, if: {not: {turn: 1}}}", "can never score"),
        ("object", "{id: furs, at: mill, carried: {7: 1}}", "No unit has the figures to carry 'furs'"),
    ],
)
def test_what_no_turn_and_no_unit_could_do_is_told_with_its_line(tmp_path, part, text, told):
    with pytest.raises(FileError, match=f":{LINES[part]}: .*{told}"):
        load_scenario(written(tmp_path, **{part: text}))
