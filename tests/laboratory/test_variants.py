import pytest
from quick_battles import volleys

from powderhorn.api import bundled_scenarios, load_scenario
from powderhorn.app.studies.settings import offers_of
from powderhorn.laboratory.variants import present_value, read_values, vary


@pytest.mark.parametrize(
    ("typed", "values"),
    [("4..6", "4 5 6"), ("10, 2-6:2,4", "2 4 6 10"), ("6..5", "5 6"), ("rain,clear", "rain clear")],
)
def test_values(typed, values):
    assert read_values(typed) == values.split()


@pytest.mark.parametrize(
    ("key", "before", "after", "read"),
    [
        ("turns", "7", "9", lambda scenario: scenario.turns),
        ("lads.figures", "9", "5", lambda scenario: next(u.size for u in scenario.units if u.id == "lads")),
        ("french.from_turn", "1", "3", lambda scenario: min(u.reserve.from_turn for u in scenario.units if u.reserve)),
        ("hurons.reserve.need", None, "5", lambda scenario: max(u.reserve.need for u in scenario.units if u.reserve)),
        ("options.one_use", "figure", "unit", lambda scenario: scenario.book.options.one_use),
        ("house_rules.weapons.musket.range", "24", "18", lambda scenario: int(scenario.book.weapons["musket"].range)),
    ],
)
def test_a_setting_changes_the_scenario(key, before, after, read):
    scenario = load_scenario("watchtower")
    changed = vary(scenario, {key: after}).scenario
    assert (present_value(scenario, key), present_value(changed, key), str(read(changed))) == (before, after, after)


@pytest.mark.parametrize("called", ["LADS", "rangers", "Рейнджеры"])
def test_a_unit_may_be_called_by_its_name(called):
    assert vary(load_scenario("watchtower"), {f"{called}.figures": "5"}).changes == {"lads.figures": "5"}


def test_a_placed_unit_can_go_into_reserve():
    line = vary(load_scenario(volleys()), {"line.reserve": "yes", "line.from_turn": "2"}).scenario.units[0]
    assert (line.at, line.reserve.from_turn) == ((), 2)


def test_the_page_offers_only_settings_that_there_are():
    for name in bundled_scenarios():
        scenario = load_scenario(name)
        for offer in offers_of(scenario):
            assert present_value(scenario, offer["key"]) in (offer["present"], None), (name, offer)


def test_a_short_row_grows_about_its_middle_and_the_page_offers_that():
    battle = volleys(red=2)
    battle["sides"][0]["units"][0]["row"] = [[7, 11], [9, 11]]
    scenario = load_scenario(battle)
    assert vary(scenario, {"line.figures": "3"}).scenario.units[0].at == ((7, 11), (8, 11), (9, 11))
    places = vary(scenario, {"line.figures": "7"}).scenario.units[0].at
    assert (len(places), places[3]) == (7, (8, 11))
    assert offers_of(scenario)[0]["values"] == ["1", "2", "3", "4", "5"]
    assert vary(scenario, {"line.figures": "3", "line.profile": "dragoons"}).scenario.units[0].at[0][0] < 7
