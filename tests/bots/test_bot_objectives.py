"""The scripted bot plays for each objective, keeps its secrets, and always has a legal order."""

import pytest
from skirmish import Skirmish, house, troops

from powderhorn.api import bundled_scenarios, events, load_scenario, make_bot, play, start_game
from powderhorn.geometry.plane import distance
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts

RAID = {"kind": "raid", "buildings": ["house"]}
ESCAPE = {"kind": "breakthrough", "figures": 4, "edge": "west"}
FAR_AWAY = troops("foe", "militia", 44, 2)
HIDDEN = {"hidden_movement": True}


def has_won(fight, at_the_end=False):
    return Judge(MapFacts(fight.state), at_the_end).times(fight.state.scenario.sides[0].goals[0]) > 0


def test_engagement_goes_for_the_named_unit():
    blue = [troops("near", "militia", 38, 40), troops("named", "militia", 6, 10)]
    fight = Skirmish(
        [troops("men", "rangers", 24, 44)], blue, {"kind": "engagement", "units": ["named"]}, weather="fog"
    )
    assert distance(fight.play("irregular", 4).unit("men").centre, (6, 10)) < 18


def test_breakthrough_leaves_by_the_named_edge():
    fight = Skirmish([troops("men", "rangers", 20, 40)], [FAR_AWAY], ESCAPE).play("irregular", 4)
    assert has_won(fight)


@pytest.mark.parametrize("options", [{}, HIDDEN])
def test_scouts_share_out_the_squares_and_then_come_home(options):
    red = [{"id": name, "profile": "rangers", "figures": 4} for name in ("one", "two")]
    fight = Skirmish(red, [FAR_AWAY], "scouting", weather="fog", options=options).play("irregular", 20)
    assert has_won(fight)


def test_pillage_goes_for_civilians_whom_other_objectives_spare():
    def shots(objective):
        blue = [troops("folk", "civilians", 24, 20), FAR_AWAY]
        return Skirmish([troops("men", "rangers", 24, 30)], blue, objective).play("irregular").shots

    assert shots("pillage") == [("musket", "folk")]
    assert shots("engagement") == []


def test_protection_puts_the_escort_between_civilians_and_enemy():
    red = [troops("men", "rangers", 34, 40), troops("folk", "civilians", 24, 34)]
    fight = Skirmish(red, [troops("foe", "regulars", 24, 12)], "protection", "pillage", weather="fog")
    fight.play("civilian", 2).play("irregular", 3)
    assert fight.unit("folk").centre[1] > 35
    assert fight.unit("men").centre[1] < fight.unit("folk").centre[1]
    assert distance(fight.unit("men").centre, fight.unit("folk").centre) < 13


def test_defence_drives_off_an_intruder():
    blue = [troops("foe", "militia", 23, 17)]
    dice = {"hit": [6], "kill": [6], "reaction": [1]}
    fight = Skirmish([troops("men", "rangers", 23, 32, 6)], blue, "defence", dice=dice, buildings=[house()])
    assert not has_won(fight, at_the_end=True)
    assert has_won(fight.play("irregular", 4), at_the_end=True)


def test_denying_a_defence_goes_up_to_the_building():
    fight = Skirmish(
        [troops("men", "rangers", 23, 44)], [FAR_AWAY], "deny", "defence", buildings=[house()], weather="fog"
    )
    assert not has_won(fight, at_the_end=True)
    assert has_won(fight.play("irregular", 4), at_the_end=True)


def test_denying_a_breakthrough_gets_across_the_way_out():
    blue = [troops("foe", "regulars", 44, 10)]
    fight = Skirmish([troops("men", "rangers", 10, 34)], blue, "deny", ESCAPE, weather="fog").play("irregular", 4)
    x, y = fight.unit("men").centre
    assert x < 20
    assert abs(y - 10) < 8


def test_all_of_two_objectives_burns_first_and_leaves_after():
    red = [troops("men", "rangers", 4, 30, gear=["torches"])]
    fight = Skirmish(red, [FAR_AWAY], {"all": [ESCAPE, RAID]}, dice={"fire": [6]}, buildings=[house()], weather="fog")
    assert has_won(fight.play("irregular", 10))


def test_any_of_two_objectives_gives_up_the_one_that_is_out_of_reach():
    red = [troops("men", "rangers", 20, 40), troops("burners", "rangers", 30, 40, gear=["torches"])]
    fight = Skirmish(red, [FAR_AWAY], {"any": [RAID, ESCAPE]}, buildings=[house()], weather="fog")
    burners = fight.unit("burners")
    burners.lost, burners.figures = 4, []
    assert has_won(fight.play("irregular", 4))


def test_a_dummy_moves_just_as_a_real_marker_would():
    red = [{"id": name, "profile": "warriors", "figures": 5, "gear": ["torches"]} for name in ("one", "two")]
    histories, dummies = [], set()
    for seed in range(6):
        fight = Skirmish(red, [FAR_AWAY], RAID, seed=seed, buildings=[house(y=2)], options=HIDDEN)
        dummies |= {unit.id for unit in fight.state.fielded(0) if unit.spec.index not in fight.game.disguises}
        histories.append(fight.play("warrior", 3).seen(events.Moved))
    assert len(dummies) > 1
    assert len(histories[0]) == 9
    assert all(history == histories[0] for history in histories)


def test_a_marker_shows_itself_to_spring_an_ambush():
    fight = Skirmish([troops("men", "warriors", 24, 33, 6)], [troops("foe", "regulars", 24, 20)], options=HIDDEN)
    assert fight.unit("men").status == "hidden"
    assert fight.play("warrior", 2).shots == [("musket", "foe")]


def test_it_walks_up_to_an_enemy_marker_to_see_what_it_is():
    blue = [troops("foe", "warriors", 24, 10)]
    fight = Skirmish([troops("men", "marines", 24, 40)], blue, options=HIDDEN).play("regular", 6)
    assert [event.unit for event in fight.seen(events.Revealed)] == ["foe"]


@pytest.mark.parametrize("name", bundled_scenarios())
def test_every_order_is_legal_to_the_end_of_each_battle(name):
    scenario = load_scenario(name)
    game = start_game(scenario, 1)
    game.recording = False
    told = [event for batch in play(game, {side.id: make_bot() for side in scenario.sides}) for event in batch]
    assert isinstance(told[-1], events.Ended)
    assert any(isinstance(event, events.Fired) for event in told)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_each_battle_is_told_in_both_languages(name):
    scenario = load_scenario(name)
    things = [*scenario.sides, *scenario.table.buildings, *scenario.guns, *scenario.boats]
    keys = ["name", "summary", "briefing", *[f"{side.id}.briefing" for side in scenario.sides]]
    keys += [f"{thing.id}.name" for thing in [*things, *[unit for unit in scenario.units if not unit.marker]]]
    assert [key for key in keys if set(scenario.texts.get(key, {})) != {"en", "ru"}] == []
