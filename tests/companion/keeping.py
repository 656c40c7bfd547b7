"""Short ways to keep a tally."""

from powderhorn.api import load_scenario
from powderhorn.companion.cup import Cup
from powderhorn.companion.steps import take
from powderhorn.companion.tally import Step, muster
from powderhorn.companion.turns import begin_turn
from powderhorn.model.dice import Dice, seed_bytes

HUT = {"id": "hut", "rect": [30, 30, 4, 4]}


def troops(name, profile, figures, y=None, **more):
    """With `y`, in a row there."""
    at = {} if y is None else {"at": [[10 + i, y] for i in range(figures)]}
    return {"id": name, "profile": profile, "figures": figures, **at, **more}


def battle(red, blue, **more):
    return load_scenario({"sides": [{"id": "red", "units": red}, {"id": "blue", "units": blue}], **more})


def kept(scenario, seed=0):
    tally = muster(scenario, Dice(seed_bytes(seed)))
    begin_turn(tally)
    return tally


def do(tally, kind, *names, dice=None, **facts):
    tally.cup = Cup(tally.cup.dice, dice)
    take(tally, Step(kind, *names, **facts))


def settle(tally, **facts):
    do(tally, tally.notes.due[0].kind, due=0, **facts)


def due(tally):
    return [(step.kind, step.unit or step.target, step.cause) for step in tally.notes.due]


def until_active(tally, name):
    do(tally, "next")
    while not tally.state.unit(name).active:
        do(tally, "next")


def until_next_turn(tally):
    turn = tally.state.turn
    while tally.state.turn == turn:
        do(tally, "next")
