"""The stored sample of a campaign's file, and short ways to play it with typed results."""

from functools import cache
from pathlib import Path

from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.reading import load_campaign
from powderhorn.season.typed import TypedResult, typed_sheet

SAMPLE = Path(__file__).parent / "formats" / "stored" / "campaign-1.yaml"
MUSTERS = {"red": {"hale": 1, "line": 8, "scouts": 4}, "blue": {"roy": 1, "marines": 8, "farmers": 6}}


@cache
def _definition():
    return load_campaign(SAMPLE)


def start(seed=0, bots=None, **rules):
    definition = _definition().model_copy(deep=True)
    definition.rules = definition.rules.model_copy(update=rules)
    return Campaign.start(definition, bots, seed)


def muster(campaign, musters=None):
    """With none given, each side sends what the computer suggests."""
    for side in campaign.members():
        campaign.send(side, musters[side] if musters else campaign.suggest(side))
    return campaign


def result(campaign, key, winner=None, turns=None, **sides):
    """Sides go by the campaign's ids, and units by their ids in the battle."""
    plays = {side: playing for playing, side in campaign.fixture(key).members.items()}
    plays |= {side: playing for side in campaign.bots for playing in campaign.fixture(key).bots}
    typed = {"winner": plays.get(winner), "turns": turns, "sides": {plays[side]: own for side, own in sides.items()}}
    campaign.take_result(key, typed_sheet(campaign.battle(key), TypedResult.model_validate(typed)))
    return campaign


def first_battle(winner=None, seed=0, rules=None, **sides):
    return result(muster(start(seed, **(rules or {})), MUSTERS), "battle-1", winner, **sides)


def army(campaign, side):
    return campaign.stages[-1].armies[side]


def told(campaign, side, language="en", number=1):
    return [line.text[language] for line in campaign.stages[number - 1].aftermath if line.side == side]
