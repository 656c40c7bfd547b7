"""Short ways to keep a tally."""

import json

from powderhorn.api import load_scenario
from powderhorn.app.companion.goals import secrets_of
from powderhorn.app.companion.requests import TallyStep
from powderhorn.app.companion.view import view_of
from powderhorn.app.companion.walks import walk_through
from powderhorn.companion.counters import counters_of
from powderhorn.companion.steps import PlayerStep
from powderhorn.companion.tally import Run, begin
from powderhorn.formats.record.tallies import decode_tally, encode_tally
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.wording.companion import reminders

HUT = {"id": "hut", "rect": [30, 30, 4, 4]}


def troops(name, profile, figures, **more):
    return {"id": name, "profile": profile, "figures": figures, **more}


def battle(red, blue, objective="engagement", **more):
    sides = [{"id": "red", "units": red, "objective": objective}, {"id": "blue", "units": blue}]
    return load_scenario({"sides": sides, **more})


class Players:
    def __init__(self, scenario, seed=0):
        self.run = begin(scenario, Dice(seed_bytes(seed)))
        self.events = list(self.run.told[1])
        self.told = [self.run.told]

    @property
    def state(self):
        return self.run.state

    @property
    def due(self):
        due = self.run.due
        return due and (due.kind, due.subject, due.cause)

    def take(self, step):
        self.run = Run(self.run.after, step).go()
        self.events += self.run.told[1]
        self.told.append(self.run.told)
        return self.run.told[1]

    def do(self, kind, *names, dice=None, **facts):
        return self.take(PlayerStep(kind, *names, dice=None if dice is None else tuple(dice), **facts))

    def settle(self, **facts):
        return self.do(self.due[0], due=0, **facts)

    def walk(self):
        return walk_through(self.run.after, TallyStep(kind=self.due[0], due=0))

    def asked(self):
        return [field["label"] for field in self.walk()["fields"]]

    def answer(self, *numbers):
        """The questions of what is due, in their order."""
        return self.settle(caught=dict(zip([field["key"] for field in self.walk()["fields"]], numbers, strict=True)))

    def correct(self, subject, key, change):
        self.do("correct", target=subject, cause=key, change=change)

    def count(self, subject, key):
        return counters_of(self.run.sheet)[subject][key].value

    def reminded(self):
        return [note.rule for note in reminders(self.state)]

    def until_active(self, name):
        self.do("next")
        while not self.state.unit(name).active:
            self.do("next")

    def until_next_turn(self):
        turn = self.state.turn
        while self.state.turn == turn and not self.due and not self.state.verdict:
            self.do("next")


class Stored:
    """The players' game as it comes back from storage, and the screens that are made of it."""

    revision = steps = 0

    def __init__(self, players):
        self.players, self.scenario = players, players.state.scenario

    def tally(self):
        run = self.players.run
        return decode_tally(json.loads(json.dumps(encode_tally(run.after))), self.scenario, run.dice.seed)

    def history(self):
        return self.players.told[::-1]

    def view(self):
        return view_of(self)

    def secrets(self, side):
        return secrets_of(self, side)
