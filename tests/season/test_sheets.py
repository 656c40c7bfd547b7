import json

import pytest
from quick_battles import volleys

from powderhorn.api import InputError, load_scenario, make_bot, save_game, start_game
from powderhorn.cli.main import run
from powderhorn.season.sheets import sheet_of_game
from powderhorn.season.stored import SeasonError
from powderhorn.season.typed import TypedResult, as_typed, typed_sheet


def played(name, seed, options=None):
    game, bot = start_game(load_scenario(name, options=options), seed), make_bot("scripted", seed)
    while game.verdict is None:
        game.apply(bot.choose(game.view(game.awaited.side)))
    return game


@pytest.mark.parametrize("name", ["the-ford", "watchtower", "flour-wagons"])
def test_a_result_that_is_typed_in_gives_the_sheet_of_the_game(name):
    game = played(name, 1)
    sheet = sheet_of_game(game)
    assert typed_sheet(game.scenario, TypedResult.model_validate(as_typed(sheet).model_dump())) == sheet
    assert {unit.id: unit.lost for side in sheet.sides for unit in side.units} == {
        unit.id: unit.lost for unit in game.state.units
    }
    assert sum(side.lost for side in sheet.sides) > 0
    officers = [unit for side in sheet.sides for unit in side.units if unit.fate]
    assert all((unit.fate in ("fell", "fled")) == bool(unit.lost) for unit in officers)


def test_replay_gives_each_sides_points_goals_and_losses(tmp_path, capsys):
    battle = volleys(red=12, blue=2)
    battle["sides"][0]["goals"] = [{"id": "blood", "each": {"lost": "foe"}, "points": 2}]
    save_game(game := played(battle, 3), tmp_path / "game.json")
    with pytest.raises(SystemExit, match="0"):
        run(["replay", str(tmp_path / "game.json"), "--json"])
    sides = json.loads(capsys.readouterr().out)["sides"]
    assert sides["red"] == {"points": 4, "goals": {"blood": 4}, "lost": {"line": game.state.units[0].lost}}
    assert sides["blue"] == {"points": 0, "goals": {"engagement": 0}, "lost": {"foe": 2}}


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"winner": "spanish"}, InputError),
        ({"sides": {"british": {"goals": {"deny": 1}}}}, InputError),
        ({"sides": {"british": {"lost": {"marines": 1}}}}, InputError),
        ({"sides": {"british": {"fates": {"line": "fell"}}}}, InputError),
        ({"sides": {"british": {"goals": {"raid": 2}}}}, SeasonError),
        ({"winner": "french", "sides": {"british": {"goals": {"raid": 1}}}}, SeasonError),
        ({"sides": {"british": {"goals": {"raid": 1}}}}, SeasonError),
        ({"sides": {"british": {"lost": {"line": 99}}}}, SeasonError),
        ({"sides": {"british": {"lost": {"captain": 1}, "fates": {"captain": "unhurt"}}}}, SeasonError),
    ],
)
def test_a_result_that_can_not_be_is_refused(typed, error):
    with pytest.raises(error):
        typed_sheet(load_scenario("watchtower"), TypedResult.model_validate(typed))
