"""A force is legal if it fields only what its nation's list offers, at the list's prices."""

import json
from pathlib import Path

import pytest
import yaml

from powderhorn.api import quick_battle
from powderhorn.app.drafts.rosters import offers
from powderhorn.cli.main import run
from powderhorn.formats.force.files import ForceUnitForm, load_force
from powderhorn.formats.force.legality import why_illegal
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.wording.language import speaking

OFFICER = {"profile": "officer"}
MILITIA = {"profile": "militia", "figures": 12}
RANGERS = {"profile": "rangers", "figures": 8}
GUNNERS = {"profile": "gunners", "figures": 4}
CIVILIANS = {"profile": "civilians", "figures": 4}
NO_OFFICER = "The force has no officer. Our ruling is that it needs one above 2 units or 24 figures."


def reasons(*units, nation="british", **top):
    return why_illegal(load_force({"nation": nation, "units": list(units), **top}))


def command(*words):
    with pytest.raises(SystemExit) as stop:
        run(list(map(str, words)))
    return stop.value.code


def as_in_a_force(units):
    return [{key: unit[key] for key in unit.keys() & ForceUnitForm.model_fields.keys()} for unit in units]


@pytest.mark.parametrize("nation", bundled_lists().nations)
def test_all_that_the_builder_offers_is_legal(nation):
    lists = offers()
    buttons = lists["nations"][nation]["entries"]
    troops = {"profile": "warriors", "figures": 4}
    for button, entry in zip(buttons, bundled_lists().nations[nation].entries.values(), strict=True):
        choices = [{}, {"upgrades": entry.upgrades}, *({"upgrades": [key]} for key in entry.upgrades)]
        choices += [
            {"mixed": [{"figures": 1, "upgrades": [key]}]}
            for key in entry.upgrades
            if bundled_lists().upgrades[key].is_of_weapons_alone()
        ]
        for choice in choices:
            unit = button["unit"] | choice
            assert reasons(unit, troops, nation=nation, upgrades=lists["upgrades"]) == [], unit


@pytest.mark.parametrize("seed", range(16))
def test_the_forces_of_a_quick_battle_are_legal(seed):
    nations = list(bundled_lists().nations)
    nations, points = (nations[seed % 4], nations[seed // 4]), (100, 200, 300, 600, 1000)[seed % 5]
    battle = quick_battle(seed, points, nations)
    for nation, side in zip(nations, battle["sides"], strict=True):
        assert reasons(*as_in_a_force(side["units"]), nation=nation, limit=points) == []


def test_what_clubs_play_is_legal_but_for_a_trait_that_no_list_sells():
    found = []
    for path in sorted((Path(__file__).parent.parent / "clubs").glob("*.yaml")):
        for side in yaml.safe_load(path.read_text(encoding="utf-8"))["sides"]:
            found += reasons(*as_in_a_force(side["units"]), nation="british" if side["id"] == "british" else "french")
    assert found == ["Coureurs: The list does not offer 'woodcraft' to this unit."]


@pytest.mark.parametrize(
    "unit",
    [
        RANGERS | {"gear": ["torches"], "traits": ["scouts", "elite"]},
        RANGERS | {"weapons": ["rifle"]},
        RANGERS | {"weapons": {"musket": 7, "rifle": 1}},
        RANGERS | {"upgrades": {"rifles": 2, "torches": 8}},
        RANGERS | {"shoot": 4, "move": 6, "points": 9, "reacts_as": "irregular"},
        RANGERS | {"points": 20},
        GUNNERS | {"figures": 3, "upgrades": ["heavy_gun"]},
        OFFICER | {"type": "irregular", "move": 6},
        OFFICER | {"type": "irregular"},
        OFFICER | {"upgrades": ["horse", "rifles"], "talents": ["brave", "random"], "side_plot": "capture"},
        {"profile": "ranger officer", "weapons": ["musket", "thrown"]},
    ],
    ids=str,
)
def test_what_the_list_offers_is_legal_however_it_is_written(unit):
    assert reasons(unit, MILITIA) == []


@pytest.mark.parametrize(
    ("unit", "reason"),
    [
        (RANGERS | {"points": 1}, "A figure costs 1, and the list asks 9."),
        (RANGERS | {"points": 9, "gear": ["torches"]}, "A figure costs 9, and the list asks 10."),
        (RANGERS | {"points": 9, "weapons": ["rifle", "thrown"]}, "A figure costs 9, and the list asks 14."),
        (
            RANGERS | {"mixed": [{"weapons": ["rifle", "thrown"], "points": 9}]},
            "A figure costs 9, and the list asks 14.",
        ),
        (RANGERS | {"shoot": 3}, "Shoot: it has 3+, and the list has 4+."),
        (RANGERS | {"attack": 6, "points": 9}, "Attack: it has 6+, and the list has 4+."),
        (RANGERS | {"reacts_as": "regular"}, "Reacts as: it has Regulars, and the list has Irregulars."),
        (RANGERS | {"type": "regular", "points": 12}, "Troop type: it has Regulars, and the list has Irregulars."),
        (RANGERS | {"traits": ["scouts", "woodcraft"]}, "The list does not offer 'woodcraft' to this unit."),
        (RANGERS | {"traits": []}, "It lacks the trait 'scouts', which the list gives it."),
        (RANGERS | {"weapons": ["musket", "rifle"], "points": 20}, "The list does not offer 'rifle' to this unit."),
        (RANGERS | {"upgrades": ["grenades"]}, "The list does not offer 'Grenades' to this unit."),
        (RANGERS | {"upgrades": {"grenades": 1}}, "The list does not offer 'Grenades' to this unit."),
        (RANGERS | {"upgrades": ["light_gun"]}, "The list does not offer 'Light gun' to this unit."),
        (RANGERS | {"figures": 3}, "A unit has 4 to 12 figures (rule 1.3)."),
        (RANGERS | {"figures": 13}, "A unit has 4 to 12 figures (rule 1.3)."),
        (GUNNERS | {"figures": 2}, "A gun has 3 to 5 gunners (rule 10.2)."),
        (GUNNERS | {"gear": ["torches"]}, "The list does not offer 'torches' to this unit."),
        ({"profile": "canadians", "figures": 6}, "The list 'British' does not offer 'Canadians'."),
        (OFFICER | {"figures": 2}, "An officer is a unit of one (rule 1.3)."),
        (OFFICER | {"move": 6}, "Move: it has 6″, and the list has 4″."),
        (OFFICER | {"type": "irregular", "move": 7}, "Move: it has 7″, and the list has 6″."),
        (OFFICER | {"type": "warrior"}, "Troop type: it has Native warriors, and the list has Regulars."),
        (OFFICER | {"defence": 2}, "Defence: it has 2+, and the list has 4+."),
        (OFFICER | {"weapons": ["musket"], "points": 24}, "A figure costs 24, and the list asks 25."),
        (OFFICER | {"traits": ["officer", "scouts"]}, "The list does not offer 'scouts' to this unit."),
        (
            OFFICER | {"talents": ["brave", "agile"]},
            "An officer may have one chosen talent and one rolled (rule 13.2).",
        ),
    ],
    ids=str,
)
def test_a_unit_that_departs_from_the_list_gets_one_reason(unit, reason):
    assert reasons(unit | {"name": "Ours"}, MILITIA | {"figures": 8}) == [f"Ours: {reason}"]


def test_an_officer_may_be_suited_only_to_men_whom_he_leads():
    officer = OFFICER | {"move": 5}
    assert reasons(officer, {"profile": "marines", "figures": 6}) == []
    assert reasons(officer, {"profile": "dragoons", "figures": 6}) == ["Officer: Move: it has 5″, and the list has 4″."]


def test_profiles_of_ones_own_are_not_legal_under_any_name():
    assert reasons(RANGERS, profiles={"rangers": {"points": 2}}) == ["Rangers: A figure costs 2, and the list asks 9."]
    own = {"sailors": load_force({"nation": "british"}).tables["profiles"]["marines"]}
    assert reasons({"profile": "sailors", "figures": 6}, profiles=own) == [
        "Sailors: The list 'British' does not offer 'Sailors'."
    ]
    assert reasons(RANGERS, profiles=own) == []


@pytest.mark.parametrize(
    ("key", "change", "reason"),
    [
        ("rifles", {"cost": 0}, "The force's copy of 'Rifles' costs 0, and the list asks 5."),
        ("rifles", {"replaces": []}, "The force's copy of 'Rifles' does not give what the list's does."),
        ("torches", {"move": 12}, "The force's copy of 'Torches' does not give what the list's does."),
        ("torches", {"gun": "heavy"}, "The force's copy of 'Torches' does not give what the list's does."),
        ("light_gun", {"unit_cost": 1}, "The force's copy of 'Light gun' costs 1, and the list asks 20."),
        ("light_gun", {"unit_cost": 40}, None),
        ("rebate", {"cost": -5}, "The list does not offer 'rebate' to this unit."),
    ],
)
def test_a_copy_of_an_upgrade_is_held_to_the_list(key, change, reason):
    unit = (GUNNERS if key == "light_gun" else RANGERS) | {"name": "Ours", "upgrades": [key]}
    found = reasons(unit, upgrades={key: offers()["upgrades"].get(key, {}) | change})
    assert found == ([f"Ours: {reason}"] if reason else [])


def test_officers_are_needed_by_the_size_of_the_force():
    assert reasons(MILITIA, MILITIA, CIVILIANS) == []
    assert reasons(*[MILITIA | {"figures": 4}] * 3) == [NO_OFFICER]
    assert reasons(OFFICER, *[MILITIA] * 6) == []
    assert reasons(OFFICER, *[MILITIA] * 6, RANGERS) == [
        "The force has too few officers: 1 of 2. Our ruling is one for every 72 figures."
    ]
    assert reasons(OFFICER, {"profile": "chief"}, *[MILITIA] * 6, RANGERS) == []


def test_a_force_needs_troops_and_has_few_civilians():
    assert reasons() == reasons(OFFICER, CIVILIANS) == ["The force has no troops to fight with (rule 12.3)."]
    assert reasons(MILITIA, *[CIVILIANS] * 4) == []
    assert reasons(MILITIA, *[CIVILIANS] * 5) == ["The force has too many civilians. Our ruling is at most 4 units."]


@pytest.mark.parametrize(
    ("own", "organisers", "broken"), [(107, 107, None), (106, None, 106), (500, 100, 100), (90, 500, 90)]
)
def test_the_lower_limit_holds_and_talents_count_toward_it(own, organisers, broken):
    force = load_force({"nation": "british", "limit": own, "units": [OFFICER | {"talents": ["brave"]}, RANGERS]})
    assert why_illegal(force, organisers) == [f"The force is over its limit. Points: 107 of {broken}."] * bool(broken)


def test_reasons_tell_like_units_apart_in_the_readers_language():
    with speaking("ru"):
        assert reasons(RANGERS, RANGERS | {"points": 1}) == ["Рейнджеры (отряд № 2): Фигурка стоит 1, а по списку — 9."]


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ([OFFICER, MILITIA, RANGERS | {"upgrades": ["rifles"]}], []),
        (
            [MILITIA | {"shoot": 2, "move": 12, "weapons": ["rifle"], "points": 3}],
            [
                "Militia: Move: it has 12″, and the list has 4″.",
                "Militia: Shoot: it has 2+, and the list has 5+.",
                "Militia: The list does not offer 'rifle' to this unit.",
            ],
        ),
        ([RANGERS | {"points": 1}], ["Rangers: A figure costs 1, and the list asks 9."]),
        ([MILITIA] * 6, [NO_OFFICER]),
        ([MILITIA | {"figures": 72}], ["Militia: A unit has 4 to 12 figures (rule 1.3).", NO_OFFICER]),
    ],
)
def test_check_gives_its_own_verdict_and_its_json_loads_again(tmp_path, capsys, units, expected):
    path = tmp_path / "force.json"
    path.write_text(json.dumps({"nation": "british", "units": units, "legal": bool(expected), "why_illegal": ["No."]}))
    assert command("check", path) == 0
    verdict = ["Not legal by the lists:", *(f"  {each}" for each in expected)] if expected else ["Legal by the lists."]
    assert capsys.readouterr().out.splitlines()[-len(verdict) :] == verdict
    stored = load_force(path).data
    assert stored.keys().isdisjoint({"legal", "why_illegal"})
    for _round in range(2):
        assert command("check", path, "--json") == 0
        printed = capsys.readouterr().out
        assert json.loads(printed) == stored | {"legal": not expected} | ({"why_illegal": expected} if expected else {})
        path.write_text(printed, encoding="utf-8")
