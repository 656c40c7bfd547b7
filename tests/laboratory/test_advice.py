"""A study ends with a sentence that says what to do."""

import pytest
from quick_battles import volleys

from powderhorn import load_scenario
from powderhorn.app.studies.settings import offers_of
from powderhorn.laboratory.reports.findings import findings_of
from powderhorn.laboratory.studies import ComparisonStudy, FairnessStudy, StudySettings, SweepStudy
from powderhorn.laboratory.variants import vary
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.wording.language import speaking
from powderhorn.wording.settings import change_advice

TERMS = StudySettings(30, styles=False)


def advised(study):
    study.run(Workers(), Stop())
    return findings_of(study)["advice"]


@pytest.mark.parametrize(
    ("name", "key", "value", "before", "sentence"),
    [
        ("the-ford", "rangers.figures", "7", "6", "Give the British 7 Rangers instead of 6."),
        ("the-ford", "rangers.figures", "1", "6", "Give the British 1 figure in “Rangers” instead of 6."),
        ("the-hook", "lancers.figures", "5", "6", "Give Lauzun's Legion 5 Lancers instead of 6."),
        ("the-ford", "turns", "8", "6", "Play 8 turns instead of 6."),
        ("the-ford", "rangers.reserve", "yes", "no", "Start “Rangers” in reserve."),
        ("the-siege", "british.from_turn", "2", "3", "Let the reserves of the British arrive from turn 2."),
        ("the-ford", "french.deploy.depth", "7", "5", "Make the deployment zone of the French 7″ deep."),
        ("the-ford", "rangers.shoot", "3", "4", "Set “Rangers, shoot” to 3 instead of 4."),
    ],
)
def test_a_change_as_a_sentence(name, key, value, before, sentence):
    assert change_advice(load_scenario(name), key, value, before) == sentence


@pytest.mark.parametrize("code", ["en", "ru"])
def test_all_that_the_page_offers_can_be_advised_and_no_zone_is_a_sliver(code):
    scenario = load_scenario("powder-store")
    with speaking(code):
        for offer in offers_of(scenario):
            sentence = change_advice(scenario, offer["key"], offer["values"][0], offer["present"])
            assert not {"{", "_", "="} & set(sentence), sentence
            assert ".deploy." not in offer["key"] or int(offer["values"][0]) >= 3


def test_an_unfair_battle_gets_a_sweep_that_helps_the_weaker_side():
    advice = advised(FairnessStudy(load_scenario(volleys(red=4, blue=9)), TERMS))
    assert advice["text"] == "Try giving Red more figures in “Line”."
    assert (advice["changes"], advice["sweep"]) == (
        {},
        {"setting": "line.figures", "values": ["4", "6", "8", "10", "12"]},
    )


def test_a_sweep_advises_its_nearest_value_unless_the_battle_has_it():
    mend, keep = (
        advised(SweepStudy(load_scenario(volleys(red=n)), "line.figures", ["1", "3", "9"], TERMS)) for n in (9, 3)
    )
    assert (mend["changes"], mend["recommended"]) == ({"line.figures": "3"}, True)
    assert (keep["changes"], keep["text"]) == ({}, "Leave this setting as it is.")


def test_the_least_bad_value_is_not_advised_over_one_that_was_never_tried():
    advice = advised(SweepStudy(load_scenario(volleys()), "line.figures", ["9", "10", "1"], TERMS))
    assert (advice["changes"], advice["text"]) == ({}, "Try other values, with the battle's own among them.")


@pytest.mark.parametrize(("now", "then", "recommended"), [(9, "3", True), (3, "9", False)])
def test_a_change_is_advised_only_if_it_evens_the_battle(now, then, recommended):
    scenario = load_scenario(volleys(red=now))
    advice = advised(ComparisonStudy(scenario, vary(scenario, {"line.figures": then}), StudySettings(60)))
    assert (advice["changes"], advice["recommended"]) == ({"line.figures": then}, recommended)


def test_games_between_different_bots_give_no_advice():
    assert advised(FairnessStudy(load_scenario(volleys()), StudySettings(2, ("bold", "random")))) is None
