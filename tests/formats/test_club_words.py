"""A unit as clubs write it: by the lists' names, with upgrades, and with mixed weapons. Scenarios and forces agree."""

import json

import pytest
from ruamel.yaml import YAML

from powderhorn.api import FileError, load_scenario
from powderhorn.formats.force import troops
from powderhorn.formats.force.files import load_force
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import points_of
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.force.troops import field_entry
from powderhorn.formats.scenario.loading import normal_form, scenario_from
from powderhorn.formats.scenario.stored import stored_scenario
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import document_of, parse_documents


def typed(unit):
    return YAML(typ="safe").load(f"{{{unit}}}")


def battle(unit, **top):
    blue = {"id": "blue", "units": [{"id": "b", "profile": "officer"}]}
    return {"sides": [{"id": "red", "units": [{"id": "a", **typed(unit)}]}, blue], **top}


def force(unit):
    return load_force({"nation": "british", "units": [{"id": "a", **typed(unit)}]})


def arms(scenario):
    lots = scenario.units[0].contingents
    return ", ".join(f"{each.size} {'+'.join(weapon.name for weapon in each.profile.weapons)}" for each in lots)


@pytest.mark.parametrize(
    ("club", "ours"),
    [
        ("Sachem", "chief"),
        ("сахем", "chief"),
        ("coureurs des bois", "canadians"),
        ("Coureur-des-Bois", "canadians"),
        ("Compagnies franches de la Marine", "marines"),
        ("Light dragoons", "dragoons"),
        ("jägers", "riflemen"),
        ("ranger officer", "officer, type: irregular, move: 6, traits: [officer, scouts]"),
        ("Канадский офицер, move: 5", "officer, type: irregular, move: 5, traits: [officer, scouts]"),
        ("hunters", "warriors, weapons: [bow, thrown], points: 7"),
        ("hunters, upgrades: [rifles]", "warriors, weapons: [rifle, thrown], points: 12"),
        ("rangers, upgrades: [Факелы, elite]", "rangers, gear: torches, traits: [scouts, elite], points: 11"),
    ],
)
def test_a_club_s_unit_is_the_one_spelt_out(club, ours):
    first, second = (load_scenario(battle(f"figures: 1, profile: {words}")) for words in (club, ours))
    assert first.source == second.source
    assert force(f"figures: 1, profile: {club}").points == points_of(second, 0)


@pytest.mark.parametrize("word", ["slaughter", "Резня"])
def test_slaughter_is_pillage(word):
    data = battle("profile: civilians, figures: 4")
    club, ours = ({"sides": [data["sides"][0], data["sides"][1] | {"objective": key}]} for key in (word, "pillage"))
    assert load_scenario(club).source == load_scenario(ours).source


def test_every_name_in_the_lists_gives_its_entry():
    for nation in bundled_lists().nations.values():
        for key, entry in nation.entries.items():
            for name in [] if entry.profile == "gunners" else [key, *entry.name.values()]:
                unit = force(f"profile: {name}, figures: 4").units[0]
                assert unit.fielded.columns == field_entry(entry, 4).columns, name


def test_a_house_rule_s_profile_comes_before_a_list_s_entry():
    own = {"type": "militia", "move": 3, "shoot": 5, "attack": 5, "defence": 5}
    for name in ("hussars", "sachem"):
        scenario = load_scenario(battle(f"profile: {name}, figures: 4", house_rules={"profiles": {name: own}}))
        assert (scenario.units[0].profile.name, scenario.units[0].profile.move) == (name, 3)


MIXED = [
    ("weapons: {musket: 7, rifle: 1}", "7 musket, 1 rifle", 76),
    ("weapons: {Винтовка: 1, мушкеты: 7}, figures: 8", "7 musket, 1 rifle", 76),
    ("weapons: [7 muskets, rifle x1, tomahawks]", "7 musket+thrown, 1 rifle+thrown", 77),
    ("weapons: {musket: 7, rifle: 1, thrown: 8}", "7 musket+thrown, 1 rifle+thrown", 77),
    ("weapons: {musket: 7, pistol: 1}, figures: 8", "7 musket, 1 pistol", 68),
    ("weapons: {musket: 8}", "8 musket", 72),
    ("weapons: {rifle: 1}, figures: 8", "7 musket+thrown, 1 rifle+thrown", 77),
    ("weapons: [carbine, rifle: 2], figures: 8", "6 carbine, 2 rifle", 68),
    ("weapons: {pistol: 2}, figures: 8", "6 musket+thrown, 2 musket+thrown+pistol", 74),
    ("mixed: {weapons: rifle, points: 15}, figures: 8", "7 musket+thrown, 1 rifle", 78),
    ("mixed: [{figures: 8, upgrades: rifles}], figures: 8", "8 rifle+thrown", 112),
    ("upgrades: {rifles: 1}, figures: 8", "7 musket+thrown, 1 rifle+thrown", 77),
    ("upgrades: [pistols, 2 rifles], figures: 8", "6 musket+thrown+pistol, 2 rifle+thrown+pistol", 90),
    ("upgrades: {bows: all, rifles: 1}, figures: 8", "7 bow+thrown, 1 rifle+thrown", 77),
    ("upgrades: rifles, mixed: {weapons: musket}, figures: 8", "7 rifle+thrown, 1 musket", 107),
]


@pytest.mark.parametrize(("words", "carried", "points"), MIXED)
def test_mixed_weapons_mean_the_same_everywhere(words, carried, points):
    data, own = battle(f"profile: rangers, {words}"), force(f"profile: rangers, {words}")
    scenario = load_scenario(data)
    assert own.points == load_force(own.data).points == points
    for each in [
        scenario,
        load_scenario(normal_form(scenario)),
        load_scenario(tidied(document_of(data))),
        stored_scenario(json.loads(scenario.source)),
        load_scenario(substitute(own, data, 0).scenario),
    ]:
        assert (arms(each), points_of(each, 0)) == (carried, points)


def test_a_normal_form_needs_no_lists(monkeypatch):
    scenario = load_scenario(battle("profile: hunters, figures: 6, upgrades: {elite: all, rifles: 1}"))
    monkeypatch.delattr(troops, "bundled_lists")
    assert load_scenario(normal_form(scenario)).source == scenario.source


def test_the_editor_gets_upgrades_as_upgrades():
    unit = tidied(document_of(battle("profile: militia, figures: 6, upgrades: [Факелы, 1 rifle]")))["sides"][0]["units"]
    mixed = [{"figures": 1, "upgrades": ["rifles"]}]
    assert unit == [{"id": "a", "profile": "militia", "figures": 6, "upgrades": ["torches"], "mixed": mixed}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("profile: ranger oficer", "Did you mean 'ranger_officer'?"),
        ("profile: rangers, figures: 4, upgrades: [torchs]", "Did you mean 'torches'?"),
        ("profile: rangers, figures: 4, upgrades: [torches, факел]", "'torches' is given twice"),
        ("profile: rangers, figures: 4, upgrades: {elite: 1}", "'elite' is for a whole unit"),
        ("profile: rangers, figures: 4, upgrades: {rifles: 5}", "5 of 4"),
        ("profile: rangers, figures: 4, weapons: {musket: 4, rifle: 1}", "5 of 4"),
        ("profile: rangers, figures: 4, weapons: {musket: 3, rifel: 1}", "Did you mean 'rifle'?"),
        ("profile: rangers, figures: 4, weapons: {rifle: some}", "must be a number"),
        ("profile: rangers, figures: 4, mixed: [{figures: 1}]", "Say what these figures carry"),
        ("profile: rangers, weapons: {musket: 7, pistol: 1}", "needs 'figures'"),
        ("profile: rangers, upgrades: {rifles: 2}", "needs 'figures'"),
    ],
)
def test_a_mistake_is_told_once_and_alike_in_both(words, cause):
    with pytest.raises(FileError) as in_battle:
        load_scenario(battle(words))
    with pytest.raises(FileError) as in_force:
        force(words)
    [problem] = in_battle.value.problems
    assert cause in problem.cause
    assert [each.cause for each in in_force.value.problems] == [problem.cause]


def test_a_mistake_in_counted_weapons_has_their_line():
    text = "sides:\n- id: red\n  units:\n  - id: a\n    profile: rangers\n    weapons: {musket: 3, rifel: 1}\n"
    with pytest.raises(FileError, match="f:6: 'rifel'"):
        scenario_from(parse_documents(text + "- {id: blue, units: [{id: b, profile: chief}]}", "f")[0])


@pytest.mark.parametrize("start", ["figures: 3", "at: [[10, 44], [11, 44], [12, 44]]", "figures: 3, reserve: true"])
def test_a_bought_gun_is_put_on_the_table(start):
    scenario = load_scenario(battle(f"profile: gunners, upgrades: light gun, {start}"))
    assert [(gun.id, gun.crew) for gun in scenario.guns] == [("light-gun", 0)]
    assert points_of(scenario, 0) == 3 * 6 + 20
    assert load_scenario(normal_form(scenario)).source == scenario.source


def test_a_bought_gun_is_the_one_that_its_crew_works():
    gun = {"id": "g", "kind": "heavy", "at": [20, 44], "crew": "a"}
    scenario = load_scenario(battle("profile: gunners, figures: 3, upgrades: heavy_gun", guns=[gun]))
    assert (len(scenario.guns), points_of(scenario, 0)) == (1, 3 * 6 + 30)
    with pytest.raises(FileError, match="the crew of another"):
        load_scenario(battle("profile: gunners, figures: 3, upgrades: light_gun", guns=[gun]))
