"""The bundled campaign is sound, and bots can play it to its end."""

from powderhorn.api import make_bot, play, start_game
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.reading import bundled_campaign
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
