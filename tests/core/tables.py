"""Short ways to set up a game."""

from powderhorn.api import load_scenario
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.referee.game import Game


def unit(name, profile, *at, **more):
    return {"id": name, "profile": profile, **({"at": [list(p) for p in at]} if at else {}), **more}


def scenario(red, blue, objectives=("engagement", "engagement"), **more):
    sides = zip(["red", "blue"], [red, blue], objectives, strict=True)
    return load_scenario(
        {"sides": [{"id": name, "units": units, "objective": aim} for name, units, aim in sides], **more}
    )


def begin(battle, dealt=True, seed=0, **loaded):
    dice = Dice(seed_bytes(seed))
    dice.loaded = dict(loaded)
    return Game.begin(battle, dice, dealt)


def snapshot(game):
    return encode_snapshot(game.state, game.dice)
