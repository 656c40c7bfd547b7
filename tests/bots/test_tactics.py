"""What any opponent worth the name must get right, in every style and when it looks ahead."""

import pytest
from skirmish import Skirmish, house, patch, troops

from powderhorn.api import events, make_bot
from powderhorn.bots.search import SearchBot
from powderhorn.rules.seeing.sight import sightline

RAID = {"kind": "raid", "buildings": ["house"]}


@pytest.fixture(params=["scripted", "bold", "cautious", "search"])
def bot(request):
    return SearchBot(0, work=150) if request.param == "search" else make_bot(request.param)


def test_it_keeps_its_cover_when_leaving_gains_nothing(bot):
    woods = patch("woods", 18, 30, 30, 36)
    red, blue = [troops("men", "rangers", 24, 31, 6)], [troops("foe", "regulars", 24, 21, 8)]
    fight = Skirmish(red, blue, "deny", bot=bot, terrain=[woods])
    for _ in range(4):
        places, eye = fight.play("irregular").places("men"), fight.places("foe")[4]
        assert {sightline(fight.state, eye, place).cover for place in places} == {"dense"}
    assert fight.shots


def test_it_leaves_a_burning_house(bot):
    red, blue = [troops("men", "militia", 23, 23)], [troops("raiders", "regulars", 40, 2, gear=["torches"])]
    fight = Skirmish(red, blue, "deny", RAID, {"fire": [1]}, bot=bot, buildings=[house(material="stone")])
    fight.state.fire[0] = 8
    assert [place.building for place in fight.play("militia", 3).places("men")] == [None] * 4


@pytest.mark.parametrize("fuse", ["next_activation", "next_action"])
def test_it_throws_the_grenade_that_it_primed(bot, fuse):
    red = [troops("men", "grenadiers", 24, 28, weapons=["musket", "grenade"])]
    wall = {"kind": "wall", "line": [[18, 21.2], [30, 21.2]]}
    fight = Skirmish(
        red, [troops("foe", "regulars", 24, 20.5, 6)], bot=bot, terrain=[wall], options={"grenade_fuse": fuse}
    )
    for figure in fight.unit("men").figures:
        figure.grenades, figure.fuse = 0, 1
    fight.play("regular")
    assert ("grenade", "foe") in fight.shots
    assert not fight.seen(events.Exploded)  # every throw is made to miss, so only a kept one could


@pytest.mark.parametrize(("kind", "fires"), [("light", False), ("heavy", True)])
def test_it_does_not_shell_what_cannot_fall(bot, kind, fires):
    crew = {"id": "crew", "profile": "gunners", "at": [[22.5, 44], [25.5, 44], [24, 45.5]]}
    gun = {"id": "piece", "kind": kind, "at": [24, 44], "facing": 0, "crew": "crew"}
    blue = [troops("foe", "militia", 23, 23)]
    fight = Skirmish([crew], blue, RAID, "deny", bot=bot, guns=[gun], buildings=[house(material="stone")])
    assert bool(fight.play("artillery", 3).seen(events.Bombarded)) == fires


def test_it_finds_its_way_round_a_long_wall(bot):
    wall = {"kind": "palisade", "line": [[0, 30], [40, 30]]}
    goal = {"kind": "breakthrough", "figures": 4, "edge": "north"}
    red, blue = [troops("men", "rangers", 12, 34)], [troops("foe", "militia", 6, 24)]
    fight = Skirmish(red, blue, goal, "deny", bot=bot, terrain=[wall], turns=5).play("irregular", 16)
    assert len(fight.unit("men").left) == 4


def test_it_does_not_go_through_a_burning_house(bot):
    doors = [{"kind": "door", "at": [23, 26], "width": 3}, {"kind": "door", "at": [23, 20], "width": 3}]
    red, blue = [troops("men", "rangers", 23, 28)], [troops("foe", "militia", 23, 2)]
    buildings = [house(material="stone", openings=doors)]
    fight = Skirmish(red, blue, theirs="deny", dice={"fire": [1]}, bot=bot, buildings=buildings, weather="fog")
    fight.state.fire[0] = 8
    for _card in range(3):
        assert [place.building for place in fight.play("irregular").places("men")] == [None] * 4
    assert fight.unit("men").centre[1] < 26
