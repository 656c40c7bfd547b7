"""Reading a campaign's file, its mistakes, and the conditions that pick the next battle."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from formats.mutation import mutate_data, mutate_text
from small_campaign import MUSTERS, SAMPLE, muster, result

from powderhorn.api import FileError, load_scenario
from powderhorn.formats.force.files import load_force
from powderhorn.formats.kinds import only_document
from powderhorn.formats.text.reading import parse_documents
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.reading import campaign_data, campaign_from, load_campaign
from powderhorn.season.campaign.views import view_of

TEXT = SAMPLE.read_text(encoding="utf-8")
FIRST_IF = "[{won: red}, {lost: red, at_most: 1/4}]"
POOLS = """\
sides:
  - {id: british, pool: [{profile: officer}, {profile: regulars, figures: 12}, {profile: regulars, figures: 8}]}
  - {id: french, pool: [{profile: marines, figures: 12}]}
"""


def read(text, folder=None):
    document = only_document(parse_documents(text, "c.yaml"))
    return campaign_from(document, folder), document.report


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def problems(text, folder=None):
    with pytest.raises(FileError) as refusal:
        read(text, folder)
    return refusal.value.problems


def test_the_stored_sample_opens_and_its_normal_form_opens_the_same():
    form = load_campaign(SAMPLE)
    ford, barn, _last = form.battles
    assert (form.rules.back, form.rules.aid, form.rules.levy) == (5, 0.1, 0.5)
    assert {key: (part.plays, part.allowance) for key, part in ford.sides.items()} == {
        "red": ("south", 150),
        "blue": ("north", 150),
    }
    assert {key: (part.plays, part.allowance) for key, part in barn.sides.items()} == {
        "red": ("north", 76),
        "blue": ("south", 64),
    }
    assert [route.to for route in barn.next] == ["last"]
    assert campaign_data(load_campaign(json.loads(json.dumps(campaign_data(form))))) == campaign_data(form)


def test_bundled_scenarios_are_linked_by_their_names_alone():
    form, report = read(POOLS + "battles: [the-ford, Two-Cabins, the-ford]")
    assert [unit.id for unit in form.sides[0].pool] == ["officer", "regulars", "regulars-2"]
    assert [(b.id, b.next[0].to) for b in form.battles] == [
        ("the-ford", "Two-Cabins"),
        ("Two-Cabins", "the-ford-2"),
        ("the-ford-2", "end"),
    ]
    assert [each.cause for each in report.warnings] == ["The whole pool is worth 96 points, and a battle allows 202."]
    chart = view_of(Campaign.start(form)).map
    assert [(place.name, place.at) for place in chart.places][:2] == [
        ("The ford", (50, 17.5)),
        ("Two cabins", (50, 35)),
    ]
    assert len(chart.routes) == 2 and [step.place for step in chart.path] == ["the-ford"]


def test_lists_may_be_written_by_id_and_keep_their_lines():
    text = """\
sides:
  британцы: {pool: [{profile: рейнджеры, figures: 8}]}
  Les Bleus: {nation: france, pool: [{profile: marines, figures: 12}]}
battles:
  осада:
    scenario: The Siege
    at: форт
    allowance: {Британцы: 60, les bleus: 90}
map:
  places:
    форт: {at: [5, 5]}
"""
    [battle] = read(text)[0].battles
    parts = {key: (part.plays, part.allowance) for key, part in battle.sides.items()}
    assert (battle.id, parts) == ("осада", {"британцы": ("british", 60), "Les Bleus": ("french", 90)})
    assert [each.line for each in problems(text.replace("at: форт", "at: фрот").replace("[5, 5]", "[500, 5]"))] == [
        7,
        11,
    ]


def test_a_battle_may_leave_its_units_to_the_pools():
    battle = """\
battles:
  - scenario:
      buildings: [{id: barn, rect: [20, 20, 4, 4]}]
      sides: [{id: british, objective: raid}, {id: french}]
"""
    assert "so give it an 'allowance'" in problems(POOLS + battle)[0].cause
    campaign = muster(Campaign.start(read(POOLS + battle + "    allowance: 90")[0]))
    campaign.check_battles()
    units = [(spec.id, spec.size, spec.profile.torches) for spec in campaign.battle("battle-1").units]
    assert units == [("officer", 1, True), ("regulars-2", 8, True), ("marines", 11, False)]


def test_the_example_in_the_docs_is_valid():
    page = (Path(__file__).parents[2] / "docs" / "campaigns.md").read_text(encoding="utf-8")
    form, report = read(re.search("```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert len(form.battles) == 3 and not report.warnings


def test_only_a_file_on_disk_may_name_the_files_beside_it(tmp_path):
    battle = "sides:\n  - {id: a, units: [{id: c, profile: militia, figures: 20}]}\n"
    battle += "  - {id: b, units: [{id: d, profile: %s, figures: 20}]}"
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "the mill.yaml").write_text(battle % "militia")
    text = POOLS + "battles:\n  - maps\\the mill.yaml\n"
    assert read(text, tmp_path)[0].battles[0].id == "the mill"
    for name in ("maps/the mill.yaml", tmp_path / "maps" / "the mill.yaml"):
        [problem] = problems(POOLS + f"battles:\n  - {name}\n")
        assert problem.line == 5 and "other files can't be read from here" in problem.cause
    (tmp_path / "maps" / "the mill.yaml").write_text(battle % "milita")
    [problem] = problems(text, tmp_path)
    assert (Path(problem.file).name, problem.line) == ("the mill.yaml", 3) and "Did you mean 'militia'" in problem.cause


MISTAKES = [
    ("back: 5+", "back: often", "'back' must be a number"),
    ("- id: red", "- id: red.", "can't hold a full stop"),
    ("income: 16", "incme: 16", "Did you mean 'income'"),
    ("profile: rangers", "profile: rengers", "Did you mean 'rangers'"),
    ("{id: marines, profile: marines", "{id: line, profile: marines", "The id 'line' is used twice"),
    ("{id: marines, profile: marines", "{id: marines, profile: civilians", "Civilians belong to a battle"),
    ("profile: officer}", "profile: officer, figures: 2}", "an officer is one figure"),
    ("allowance: 150", "allowance: 50", "must be at least 57"),
    ("plays: south", "plays: suoth", "Did you mean 'south'"),
    ("keep: ferrymen", "keep: patrol", "'patrol' is not a known value for 'keep'"),
    ("blue: {keep", "bleu: {keep", "Did you mean 'blue'"),
    ("to: barn", "to: bran", "Did you mean 'barn'"),
    ("gives: {red:", "gives: {green:", "The key 'green' is not known"),
    ("      - last\n", "      - {if: {won: blue}, to: last}\n", "The last of 'next' must have no 'if'"),
    ("{if: {drawn: true}, to: ford}", "{to: ford}", "never tried"),
    ("scenario: *field, at: barn", "scenario: watchtowr, at: barn", "Did you mean 'watchtower'"),
    ("at: barn, points", "at: bran, points", "Did you mean 'barn'"),
    ("winner: blue", "winner: nobody", "'nobody' is not a known value for 'winner'"),
    ("at: [40, 10], kind", "at: [70, 10], kind", "off the map"),
    ("kind: town", "kind: twon", "Did you mean 'town'"),
    ("[[50, 0], [60, 0], [60, 8]]", "[[50, 0], [60, 0]]", "needs at least 3 points"),
    (FIRST_IF, "{held: middle, by: red}", "'held' needs the table"),
    (FIRST_IF, "{lost: red, how: melee, at_least: 1}", "'how' needs the table"),
    (FIRST_IF, "{destroyed: shed}", "A result sheet counts only figures"),
    (FIRST_IF, "{lost: guard, at_least: 1}", "'guard' gives its place to units of the pool"),
    (FIRST_IF, "{lost: red}", "Say how many"),
    (FIRST_IF, "{lost: line, at_least: 11}", "it needs 11, and there can be 10"),
    (FIRST_IF, "{done: hold}", "Say whose"),
    (FIRST_IF, "{done: rot}", "Did you mean 'rout'"),
    (FIRST_IF, "{won: green}", "'green' is not a known value for 'won'"),
    (FIRST_IF, "{won: red, in: fjord}", "Did you mean 'ford'"),
    (FIRST_IF, "{won: red, turn: 2}", "Only one of these keys"),
    (FIRST_IF, "{roll: 7+}", "can't roll more than 6"),
    (FIRST_IF, "red wins", "Keys and values are expected"),
]


@pytest.mark.parametrize(("old", "new", "cause"), MISTAKES, ids=[new for _old, new, _cause in MISTAKES])
def test_a_mistake_is_told_with_its_line(old, new, cause):
    found = problems(changed(old, new))
    assert {problem.line for problem in found} == {TEXT[: TEXT.index(old)].count("\n") + 1}
    assert cause in found[0].cause


def test_mistakes_of_every_part_come_at_once():
    text = TEXT
    for old, new in [
        ("back: 5+", "back: x"),
        ("rangers", "rengers"),
        ("to: barn", "to: bran"),
        ("kind: town", "kind: twon"),
    ]:
        text = text.replace(old, new)
    text = text.replace("{kind: door, at: [6, 12]}", "{kind: door, at: [9, 12]}")
    lines = {text.splitlines()[problem.line - 1].split()[0] for problem in problems(text)}
    assert lines >= {"rules:", "-", "buildings:", "to:"}


def test_loops_and_what_nothing_leads_to():
    warnings = [each.cause for each in read(changed("to: barn", "to: last").replace("to: rout", "to: end"))[1].warnings]
    assert warnings == [
        "'ford' may be fought again and again. The campaign stops at its 'most_battles': 4.",
        "Nothing leads to 'barn' from the first battle.",
        "Nothing leads to 'rout' from the first battle.",
    ]
    [problem] = problems(changed("at: barn, points: 2}", "at: barn, next: barn}"))
    assert problem.cause.startswith("No ending can be reached from 'barn'")


def test_limits():
    [problem] = problems(POOLS + f"battles: {['the-ford'] * 51}")
    assert problem.cause == "Too many under 'battles': the limit is 50."
    [problem] = problems(changed(FIRST_IF, "{not: " * 13 + "{won: red}" + "}" * 13))
    assert "nested too deeply" in problem.cause


def test_a_file_of_another_kind_is_told_so():
    for load in (load_scenario, load_force):
        with pytest.raises(FileError, match="this is a campaign"):
            load(SAMPLE)
    with pytest.raises(FileError, match="This is not a campaign"):
        load_campaign(SAMPLE.with_name("force-1.yaml"))
    assert "needs a newer Powderhorn" in problems(changed("\nformat: 1", "\nformat: 2"))[0].cause


def test_it_is_read_as_people_type_it():
    text = TEXT
    for old, new in [
        ("battles:\n", "Battles:\n"),
        ("most_battles", "Most battles"),
        ("profile: rangers", "profile: Рейнджеры"),
        ("allowance: 150", "Allowance: 150 pts"),
        ("{won: red}", "{Won: RED}"),
        ("to: barn", "To: Barn"),
        ("- end\n", "- Конец\n"),
        ("kind: town", "kind: селение"),
        ("size: [60, 40]", "size: 60 x 40"),
        ("drawn: true", "drawn: да"),
    ]:
        assert old in text
        text = text.replace(old, new)
    assert campaign_data(read(text)[0]) == campaign_data(load_campaign(SAMPLE))
    assert "Did you mean 'battles'" in problems(changed("\nbattles:", "\nбои:"))[0].cause


RED = {"lost": {"line": 2, "scouts": 4}, "fates": {"hale": "left"}, "goals": {"rout": 1}, "extra": 2}
BLUE = {"lost": {"ferrymen": 1}, "fates": {"roy": "fell"}, "plot": True}
CONDITIONS = {
    "{won: red}": True,
    "{won: south}": True,
    "{won: blue}": False,
    "{won: red, in: ford}": True,
    "{won: red, in: [ford, barn]}": False,
    "{drawn: false}": True,
    "{leads: red}": True,
    "{leads: red, at_least: 2}": False,
    "{leads: blue, at_most: 5}": False,
    "{done: rout}": True,
    "{done: red.hold}": False,
    "{done: south.rout}": True,
    "{plot_met: blue}": True,
    "{plot_met: red}": False,
    "{scored: red}": True,
    "{lost: red, at_least: 6, at_most: 6}": True,
    "{lost: red, at_least: 1/2}": False,
    "{lost: red.troops, at_least: 1/2}": True,
    "{lost: [line, red], at_least: 7}": False,
    "{alive: line, at_least: 3/4}": True,
    "{alive: blue.officers, at_least: 1}": False,
    "{lost: roy}": True,
    "{lost: hale}": False,
    "{lost: ferrymen, at_least: 1}": True,
    "{lost: crew, at_least: all}": False,
    "{alive: ensign}": False,
    "{destroyed: scouts}": True,
    "{destroyed: [line, scouts], at_least: all}": False,
    "{turn: 2}": True,
    "{turn: 3}": False,
    "{roll: 2+, dice: 2}": True,
    "{roll: {3: 1+}}": False,
    "{any: [{won: blue}, {not: {turn: 3}}]}": True,
    "[{won: red}, {at_end: {won: blue}}]": False,
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_condition_is_judged_on_the_sheet(condition):
    campaign = muster(Campaign.start(read(changed(FIRST_IF, condition))[0], seed=0), MUSTERS)
    result(campaign, "battle-1", "red", turns=2, red=RED, blue=BLUE)
    assert campaign.stages[-1].at == ("barn" if CONDITIONS[condition] else "last")


def test_a_mutated_file_is_refused_or_can_be_started():
    data, refused = parse_documents(TEXT, "")[0].data, 0
    for seed in range(60):
        try:
            form = (
                load_campaign(mutate_data(data, Random(seed))) if seed % 4 else read(mutate_text(TEXT, Random(seed)))[0]
            )
        except FileError as error:
            assert all(problem.cause for problem in error.problems)
            refused += 1
        else:
            campaign = Campaign.start(form, dict.fromkeys(form.side_ids, "scripted"))
            assert view_of(Campaign.model_validate_json(campaign.model_dump_json())).phase == "battle"
    assert 20 < refused < 60


def test_a_thin_pool_and_a_wound_that_can_not_happen_are_warned_of():
    _form, report = read(POOLS + "rules: {back: 5, wounded: 6}\nbattles: [{scenario: the-ford, allowance: 900}]")
    assert [each.where for each in report.warnings] == [
        ("rules", "wounded"),
        ("sides", 0, "pool"),
        ("sides", 1, "pool"),
    ]
