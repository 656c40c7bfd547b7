"""The bundled campaign is sound, and bots can play it to its end."""

import pytest

from powderhorn.api import make_bot, play, start_game
from powderhorn.formats.text.reading import read_documents
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.reading import (
    bundled_campaign,
    campaign_data,
    campaign_from,
    find_campaign,
    listed_campaigns,
)
from powderhorn.season.campaign.views import view_of
from powderhorn.season.sheets import sheet_of_game


def test_bots_play_it_through_and_it_is_stored_after_each_battle():
    campaign = Campaign.start(bundled_campaign("heron-river"), {"british": "scripted", "french": "scripted"}, seed=1)
    while key := campaign.open_key:
        game = start_game(campaign.battle(key), key)
        for _events in play(game, {side: make_bot(bot) for side, bot in campaign.fixture(key).bots.items()}):
            pass
        campaign.take_result(key, sheet_of_game(game))
        stored = Campaign.model_validate_json(campaign.model_dump_json())
        assert view_of(stored) == view_of(campaign)
        campaign = stored
    view = view_of(campaign)
    assert view.phase == "over" and view.ending.text
    assert 5 <= len(view.chapters) == len(view.map.path) <= 7


def test_it_is_listed_and_has_no_warnings():
    assert [(each.id, list(each.sides)) for each in listed_campaigns()] == [("heron-river", ["british", "french"])]
    path = find_campaign("heron-river")
    document = read_documents(path)[0]
    assert campaign_data(campaign_from(document, path.parent)) == campaign_data(bundled_campaign("heron-river"))
    assert document.report.warnings == []


def texts_in(data):
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if key in ("name", "summary", "briefing", "say") else texts_in(value)
    elif isinstance(data, list):
        for item in data:
            yield from texts_in(item)


def test_every_text_is_in_both_languages_and_every_officer_is_marked_as_fiction():
    form = bundled_campaign("heron-river")
    data = campaign_data(form)
    assert [text for text in texts_in(data) if set(text) != {"en", "ru"}] == []
    officers = [unit for side in form.sides for unit in side.pool if unit.figures == 1]
    assert len(officers) == 6 and all("fictional" in unit.summary["en"] for unit in officers)


@pytest.mark.parametrize("number", range(9))
def test_a_battle_keeps_its_goals_and_briefings_whatever_is_sent(number):
    """Once with what the computer sends, and once with the least that may be."""
    form = bundled_campaign("heron-river")
    battle = form.battles[number]
    form.battles.insert(0, form.battles.pop(number))
    for is_least in (False, True):
        campaign = Campaign.start(form)
        for side in form.sides:
            least = {side.pool[0].id: 1, side.pool[-1].id: 4}
            campaign.send(side.id, least if is_least else campaign.suggest(side.id))
        played = campaign.stages[0].scenario
        assert played["briefing"] == battle.data["briefing"]
        for now, written in zip(played["sides"], battle.data["sides"], strict=True):
            assert [goal["id"] for goal in now["goals"]] == [goal["id"] for goal in written["goals"]]
            assert all(now["briefing"][code].startswith(text) for code, text in written["briefing"].items())
