"""A campaign under way, as it is stored and exported."""

import json
from contextlib import suppress
from random import Random

import pytest
from formats.mutation import mutate_data
from pydantic import ValidationError
from small_campaign import SAMPLE, muster, result

from powderhorn.api import FileError
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.views import view_of
from powderhorn.season.stored import SeasonError
from powderhorn.season.typed import TypedResult, typed_sheet

STORED = SAMPLE.with_name("campaign-under-way-1.json").read_text(encoding="utf-8")


def test_the_stored_sample_opens_and_plays_on():
    campaign = Campaign.model_validate_json(STORED)
    campaign.check_battles()
    view = view_of(campaign, ["red"])
    assert (view.status, [army.points for army in view.armies]) == ("Battle 2: The barn", [1, 0])
    assert view.armies[0].units[0].officer.history == ["The ford (victory): unhurt."]
    assert campaign.fixture("battle-1").may_correct
    for key in ("battle-2", "battle-3"):
        result(muster(campaign), key, "red")
    assert campaign.winner == "red"


DAMAGE = {
    "a seed": (["seed"], "abc"),
    "a bot that runs code": (["bots", "blue"], "evil.py:Bot"),
    "no stages": (["stages"], []),
    "a battle that is not there": (["stages", 1, "at"], "nowhere"),
    "a result that is gone": (["stages", 0, "sheet"], None),
    "a battle that is gone": (["stages", 0, "scenario"], None),
    "a unit that was not fielded": (["stages", 0, "fielded", "line"], "other"),
    "too many figures": (["stages", 1, "armies", "red", "units", "line", "fit"], 11),
    "an officer who is gone": (["stages", 1, "armies", "red", "units", "hale", "officer"], None),
    "a talent": (["stages", 1, "armies", "red", "units", "hale", "officer", "talents"], ["flying"]),
    "a muster of strangers": (["stages", 1, "armies", "red", "muster"], {"roy": 1}),
    "a computer that has not mustered": (["stages", 1, "armies", "blue", "muster"], None),
    "an allowance too small to muster": (["stages", 1, "armies", "red", "allowance"], 3),
    "a route": (["definition", "battles", 0, "next", 0, "to"], "nowhere"),
    "a condition": (["definition", "battles", 0, "next", 0, "if"], {"lost": 5, "at_least": "x"}),
    "a profile": (["definition", "sides", 0, "pool", 1, "profile"], "wizards"),
    "a file for a battle": (["definition", "battles", 1, "scenario"], "mill.yaml"),
    "a side that nobody plays": (["definition", "battles", 1, "sides", "red", "plays"], "south"),
}


def damaged(path, value):
    part = data = json.loads(STORED)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return data


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_found_as_it_loads(damage):
    with pytest.raises(ValidationError):
        Campaign.model_validate(damaged(*DAMAGE[damage]))


def test_a_battle_that_cannot_be_read_is_found_by_its_check():
    campaign = Campaign.model_validate(damaged(["definition", "battles", 2, "scenario", "weather"], "frogs"))
    with pytest.raises(FileError, match="frogs"):
        campaign.check_battles()


def play_on(campaign):
    while campaign.phase != "over":
        for side in campaign.members() if campaign.phase == "muster" else ():
            campaign.send(side, campaign.choose_for(side))
        campaign.take_result(campaign.open_key, typed_sheet(campaign.battle(campaign.open_key), TypedResult()))
        view_of(campaign, campaign.members())
    return Campaign.model_validate_json(campaign.model_dump_json())


def test_whatever_loads_after_a_mutation_can_be_played_to_its_end():
    ended = 0
    for seed in range(100):
        try:
            campaign = Campaign.model_validate(mutate_data(json.loads(STORED), Random(seed)))
            campaign.check_battles()
        except (ValidationError, FileError):
            continue
        view_of(campaign, campaign.members())
        with suppress(SeasonError):
            ended += play_on(campaign).phase == "over"
    assert ended >= 5
