"""Musters, aftermaths, corrections and what each side is shown."""

import pytest
from small_campaign import MUSTERS, army, first_battle, muster, result, start, told

from powderhorn.api import InputError, load_scenario
from powderhorn.model.dice import Dice
from powderhorn.season.campaign.armies import may_buy
from powderhorn.season.campaign.pool import pool_of
from powderhorn.season.campaign.views import view_of
from powderhorn.season.stored import SeasonError
from powderhorn.season.typed import TypedResult, typed_sheet
from powderhorn.wording.language import speaking


@pytest.fixture
def dice(monkeypatch):
    """Loads the campaign's dice: the faces for each kind of roll, of which the last repeats."""

    def load(**faces):
        def d6(self, purpose, unit=""):
            own, count = faces[purpose.split(":")[1]], self.counts.get(purpose, 0)
            self.counts[purpose] = count + 1
            return own[min(count, len(own) - 1)]

        monkeypatch.setattr(Dice, "d6", d6)

    return load


def refused(campaign, act, cause):
    before = campaign.model_dump_json()
    with pytest.raises(SeasonError, match=cause):
        act()
    assert campaign.model_dump_json() == before


def test_the_musters_take_the_place_of_all_but_the_kept_units():
    campaign = muster(start(), MUSTERS)
    battle, fixture = campaign.battle("battle-1"), campaign.fixture("battle-1")
    units = {spec.id: (battle.sides[spec.side].id, spec.size) for spec in battle.units}
    assert units == {
        **{"hale": ("south", 1), "line": ("south", 8), "scouts": ("south", 4)},
        **{"roy": ("north", 1), "marines": ("north", 8), "farmers": ("north", 6), "ferrymen": ("north", 4)},
    }
    assert (fixture.title, fixture.members) == ("Battle 1: The ford", {"south": "red", "north": "blue"})
    assert (campaign.phase, fixture.is_open, fixture.may_correct) == ("battle", True, False)
    specs = {spec.id: spec for spec in battle.units}
    assert [lot.size for lot in specs["farmers"].contingents] == [4, 2]
    assert "brave" in specs["roy"].profile.traits


def test_a_crew_brings_its_gun_and_its_losses_come_back_to_it(dice):
    dice(recover=[1], fate=[6])
    campaign = muster(start(), MUSTERS | {"red": {"hale": 1, "line": 4, "crew": 3}})
    assert view_of(campaign).armies[0].muster_cost == 25 + 4 * 8 + 3 * 6 + 20
    assert [gun.id for gun in campaign.battle("battle-1").guns] == ["light-gun"]
    result(campaign, "battle-1", "blue", red={"lost": {"crew": 2}})
    assert {key: troops.fit for key, troops in army(campaign, "red").units.items()} == {
        "hale": 1,
        "line": 10,
        "scouts": 6,
        "crew": 2,
    }


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"hale": 1, "line": 10, "scouts": 6}, "That costs 159, and the allowance is 150"),
        ({"hale": 1, "line": 11}, "Line: too few are fit. You can send 10"),
        ({"hale": 1, "line": 3}, "Line: send at least 4, or none"),
        ({"hale": 1, "line": -4}, "send at least 4"),
        ({"hale": 1, "line": 0}, "at least one unit of soldiers"),
        ({}, "at least one unit of soldiers"),
        ({"line": 8}, "at least one officer"),
    ],
)
def test_a_wrong_muster_is_refused(sent, cause):
    campaign = start()
    refused(campaign, lambda: campaign.send("red", sent), cause)


def test_unknown_ids_are_named():
    campaign = start()
    for act in (
        lambda: campaign.send("green", {}),
        lambda: campaign.buy("red", "roy", 1),
        lambda: start(bots={"red": "x.py:Bot"}),
    ):
        with pytest.raises(InputError):
            act()


def test_a_muster_is_hidden_and_can_be_withdrawn_until_both_are_in():
    campaign = start()
    campaign.send("red", MUSTERS["red"])
    seen = view_of(campaign, ["blue"])
    assert (seen.armies[0].has_sent, seen.armies[0].muster, seen.armies[0].muster_cost) == (True, None, None)
    assert not any(secret in seen.model_dump_json() for secret in ("Red secrets", "Cross it", campaign.seed))
    assert view_of(campaign, ["red"]).armies[0].muster == MUSTERS["red"]
    assert view_of(campaign, ["red"]).chapters[0].briefings == {"red": "Cross it."}
    assert campaign.fixture("battle-1") is None
    refused(campaign, lambda: campaign.buy("red", "line", 0), "Withdraw your muster first")
    campaign.withdraw("red")
    campaign.send("blue", MUSTERS["blue"])
    assert campaign.phase == "muster"
    campaign.send("red", MUSTERS["red"])
    assert view_of(campaign, ["blue"]).armies[0].muster == MUSTERS["red"]
    refused(campaign, lambda: campaign.withdraw("red"), "Both musters are in")


def test_the_lost_come_back_at_once_or_later_or_never(dice):
    dice(recover=[6, 5, 4, 3, 2, 1], fate=[6])
    campaign = first_battle("blue", red={"lost": {"line": 6}})
    line = army(campaign, "red").units["line"]
    assert (line.fit, line.wounded) == (6, 2)
    assert "Line: 6 lost. Dice: 6, 5, 4, 3, 2, 1. Back at once: 2. Wounded: 2. Gone: 2." in told(campaign, "red")
    assert any("Кубики: 6, 5, 4, 3, 2, 1" in line for line in told(campaign, "red", "ru"))
    result(muster(campaign), "battle-2", "red")
    line = army(campaign, "red").units["line"]
    assert (line.fit, line.wounded) == (8, 0)


def test_the_loser_gets_relief_and_aid_and_the_winner_his_points():
    campaign = first_battle("blue")
    red, blue = view_of(campaign).armies
    assert (red.points, red.purse, red.allowance, red.aid) == (0, 20 + 16 + 10, 76 + 8, 8)
    assert (blue.points, blue.purse, blue.allowance, blue.aid) == (1, 25, 64, 0)


def test_a_route_gives_what_it_says():
    campaign = first_battle("red")
    view = view_of(campaign)
    assert (view.armies[0].purse, view.armies[0].allowance) == (20 + 16 + 5, 76 + 7)
    assert view.chapters[0].sequel == "The Reds press on."
    assert [(step.place, step.winner, step.is_fought) for step in view.map.path] == [
        ("ford", "red", True),
        ("barn", None, False),
    ]


def test_replacements_cost_their_points_and_can_be_given_back(dice):
    dice(recover=[1], fate=[6])
    campaign = first_battle("blue", red={"lost": {"line": 7, "scouts": 2}})
    refused(campaign, lambda: campaign.buy("red", "line", 6), "That costs 48, and the purse holds 46")
    refused(campaign, lambda: campaign.buy("red", "scouts", 2), "most replacements before one battle is 1")
    refused(campaign, lambda: campaign.buy("red", "crew", 1), "no room")
    refused(campaign, lambda: campaign.buy("red", "hale", 1), "no room")
    campaign.buy("red", "line", 5)
    refused(campaign, lambda: campaign.buy("red", "line", -6), "only replacements bought for this battle")
    campaign.buy("red", "line", -1)
    assert (army(campaign, "red").purse, army(campaign, "red").units["line"].fit) == (14, 7)
    pool = pool_of(campaign.definition.side("red"))
    assert [may_buy(unit, army(campaign, "red")) for unit in pool.values()] == [0, 1, 1, 0]


def test_a_side_that_is_wiped_out_again_and_again_can_always_muster(dice):
    dice(recover=[1], fate=[2])
    campaign = start(most_battles=8)
    while campaign.phase != "over":
        key = muster(campaign).open_key
        sent = army(campaign, "red").muster
        assert view_of(campaign).armies[0].muster_cost >= army(campaign, "red").allowance / 2
        result(campaign, key, red={"lost": sent})
    assert len(campaign.stages) == 9 and (campaign.winner, campaign.status()) == (None, "Drawn")
    assert any("free replacements" in line for line in told(campaign, "red", number=7))


def test_an_officer_who_dies_is_succeeded(dice):
    dice(fate=[1])
    campaign = first_battle(red={"fates": {"hale": "fell"}})
    red = view_of(campaign).armies[0]
    assert (red.units[0].name, red.units[0].fit, red.units[0].summary) == ("Lieutenant Pell", 1, "")
    assert [(each.name, each.history) for each in red.fallen] == [
        ("Captain Hale", ["The ford (draw): fell, and died of his wounds (die: 1)."])
    ]
    result(muster(campaign), "battle-2", red={"fates": {"hale": "fell"}})
    assert view_of(campaign).armies[0].units[0].name == "New officer 2"


def test_a_scar_keeps_an_officer_from_one_battle_and_then_goes_with_him(dice, monkeypatch):
    dice(fate=[3])
    monkeypatch.setattr(Dice, "pick", lambda self, purpose, choices: 0)
    campaign = first_battle(red={"fates": {"hale": "fell"}})
    hale = view_of(campaign).armies[0].units[0]
    assert (hale.fit, hale.wounded, hale.move, [scar.id for scar in hale.officer.scars]) == (0, 1, 3, ["lame"])
    assert "hale" not in campaign.suggest("red")
    muster(result(muster(campaign), "battle-2"))
    assert next(spec for spec in campaign.battle("battle-3").units if spec.id == "hale").profile.move == 3


@pytest.mark.parametrize(
    ("winner", "own", "experience"),
    [
        ("blue", {}, 1),
        ("red", {}, 2),
        ("red", {"plot": True}, 3),
        ("red", {"fates": {"hale": "fled"}}, 0),
        ("blue", {"fates": {"hale": "fell"}}, 1),
    ],
)
def test_experience(dice, winner, own, experience):
    dice(fate=[4])
    campaign = first_battle(winner, red=own)
    assert army(campaign, "red").units["hale"].officer.experience == experience
    assert army(campaign, "blue").units["ensign"].officer.experience == 0


def test_a_talent_is_chosen_from_two_and_costs_nothing():
    campaign = first_battle("red")
    offers = army(campaign, "red").units["hale"].officer.offers
    assert len(set(offers)) == 2
    refused(campaign, lambda: campaign.choose_talent("red", "line", offers[0]), "not on offer")
    campaign.choose_talent("red", "hale", offers[1])
    refused(campaign, lambda: campaign.choose_talent("red", "hale", offers[0]), "not on offer")
    assert view_of(campaign).armies[0].units[0].price == 25
    assert offers[1] in next(s for s in muster(campaign).battle("battle-2").units if s.id == "hale").profile.traits


def test_a_correction_keeps_the_dice_and_takes_back_what_followed():
    def rolled(campaign):
        return next(line for line in told(campaign, "red") if "Dice" in line).split("Dice: ")[1].split(".")[0]

    campaign = first_battle("red", red={"lost": {"line": 3}})
    first, dice_of_three = campaign.model_dump_json(), rolled(campaign)
    assert campaign.fixture("battle-1").may_correct and campaign.stages[-1].at == "barn"
    campaign.send("red", campaign.choose_for("red"))
    result(campaign, "battle-1", "blue", red={"lost": {"line": 8}})
    assert rolled(campaign).startswith(dice_of_three) and campaign.stages[-1].at == "last"
    assert [(each.points, each.muster) for each in campaign.stages[-1].armies.values()] == [(0, None), (1, None)]
    assert result(campaign, "battle-1", "red", red={"lost": {"line": 3}}).model_dump_json() == first
    assert rolled(first_battle(seed=1, red={"lost": {"line": 8}})) != rolled(first_battle(red={"lost": {"line": 8}}))


def test_a_result_stands_once_the_next_battle_is_mustered():
    campaign = muster(first_battle("red"))
    fixture = campaign.fixture("battle-1")
    assert (fixture.is_open, fixture.may_correct, fixture.is_latest) == (False, False, False)
    refused(campaign, lambda: campaign.take_result("battle-1", fixture.sheet), "this result stands")
    refused(campaign, lambda: campaign.take_result("battle-3", fixture.sheet), "not been mustered")
    other = typed_sheet(load_scenario("the-ford"), TypedResult())
    refused(campaign, lambda: campaign.take_result("battle-2", other), "of another battle")


def test_it_ends_on_points_or_at_an_ending_and_the_last_result_can_be_corrected():
    campaign = result(muster(first_battle("blue")), "battle-2", "red")
    assert (campaign.phase, campaign.winner, view_of(campaign).ending.name) == ("over", "red", "Won by: Reds")
    refused(campaign, lambda: campaign.send("red", MUSTERS["red"]), "The campaign is over")
    ending = view_of(result(campaign, "battle-2", "blue")).ending
    assert (ending.name, ending.text, ending.winner) == ("The Reds are routed", "They never came back.", "blue")


def test_the_computer_buys_chooses_and_musters_by_itself(dice):
    dice(recover=[1], fate=[6])
    campaign = start(bots={"blue": "bold"})
    assert campaign.members() == {"red": "Reds"} and view_of(campaign, ["red"]).armies[1].has_sent
    refused(campaign, lambda: campaign.withdraw("blue"), "The computer manages")
    assert muster(campaign).fixture("battle-1").bots == {"north": "bold"}
    result(campaign, "battle-1", "blue", blue={"lost": {"marines": 4}})
    blue = army(campaign, "blue")
    assert (blue.units["marines"].fit, blue.purse, len(blue.units["roy"].officer.talents)) == (7, 1, 2)
    assert blue.muster and campaign.fixture("battle-1").may_correct


def test_a_suggestion_changes_nothing_and_suits_the_battle():
    campaign = start()
    before = campaign.model_dump_json()
    assert campaign.suggest("red") == {"hale": 1, "line": 10, "scouts": 5}
    assert campaign.model_dump_json() == before


def test_it_is_shown_in_the_readers_language_whoever_played_it():
    campaign = first_battle("red")
    with speaking("ru"):
        view = view_of(campaign)
    assert (view.name, view.status) == ("Брод и амбар", "Бой 2: The barn")
    assert view.chapters[0].aftermath[0].text == "Победа: Reds. Очки кампании: +1."


def test_one_who_resigns_gains_neither_money_nor_experience():
    campaign = muster(start(), MUSTERS)
    purse = army(campaign, "red").purse
    typed = TypedResult(winner="north", resigned=True)
    campaign.take_result("battle-1", typed_sheet(campaign.battle("battle-1"), typed))
    assert (army(campaign, "red").purse, army(campaign, "red").units["hale"].officer.experience) == (purse, 0)
    assert army(campaign, "blue").units["roy"].officer.experience == 2
