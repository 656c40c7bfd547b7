"""6.10 at a real table."""

from tallying import Players, battle, troops


def players():
    red = [troops("lads", "marines", 4, weapons={"rifle": 1})]
    game = Players(battle(red, [troops("foe", "militia", 8)]))
    game.until_active("lads")
    return game


def markers(game):
    return [figure.reload for figure in game.state.unit("lads").figures]


def test_everyone_fires_his_own_at_one_range():
    game = players()
    game.do("shoot", "lads", "foe", inches=10)
    assert markers(game) == [1, 1, 1, 2]


def test_only_the_rifle_fires_beyond_the_muskets_range_even_when_the_step_is_run_again():
    game = players()
    game.do("shoot", "lads", "foe", inches=30, dice=[6, 6])
    assert game.due == ("test", "foe", "losses")
    game.settle()
    assert markers(game) == [0, 0, 0, 2]


def test_the_players_say_that_it_was_the_rifleman_who_fell():
    game = players()
    game.correct("lads", "figures", -1)
    assert game.count("lads", "armed.rifle") == 1
    game.correct("lads", "armed.rifle", -1)
    lads = game.state.unit("lads")
    assert ([figure.number for figure in lads.figures], lads.lost) == ([1, 2, 3], 1)


def test_reload_markers_go_only_to_those_with_room_for_them():
    game = players()
    for _marker in range(5):
        game.correct("lads", "reload", 1)
    assert markers(game) == [1, 1, 1, 2]
