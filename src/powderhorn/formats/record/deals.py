"""What a game dealt its scenario before it began: the weather, talents and side plots."""

from dataclasses import replace

from powderhorn.formats.record.codec import Json, decode, encode
from powderhorn.model.goals.story import with_plots, with_talents
from powderhorn.model.scenario import Scenario


def encode_deal(scenario: Scenario) -> Json:
    """The keys to add to a setup: none, if nothing was dealt."""
    if not (scenario.plots or scenario.talents or scenario.book.options.random_weather):
        return {}
    return {"deal": {"weather": scenario.weather, "talents": encode(scenario.talents), "plots": encode(scenario.plots)}}


def with_deal(scenario: Scenario, setup: Json) -> Scenario:
    if (deal := setup.get("deal")) is None:
        return scenario
    if deal["weather"] not in scenario.book.weather:
        raise ValueError("the weather is one of the rulebook's")
    talented = with_talents(replace(scenario, weather=deal["weather"]), decode(deal["talents"]))
    return with_plots(talented, decode(deal["plots"]))
