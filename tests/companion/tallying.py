"""Short ways to keep a tally."""

from powderhorn.api import load_scenario
from powderhorn.companion.counters import counters_of
from powderhorn.companion.steps import PlayerStep
from powderhorn.companion.tally import Run, begin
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

    @property
    def state(self):
        return self.run.state

    @property
    def due(self):
        due = self.run.due
        return due and (due.kind, due.subject, due.cause)

    def do(self, kind, *names, dice=None, **facts):
        self.run = Run(
            self.run.after, PlayerStep(kind, *names, dice=None if dice is None else tuple(dice), **facts)
        ).go()
        self.events += self.run.told[1]
        return self.run.told[1]

    def settle(self, **facts):
        return self.do(self.due[0], due=0, **facts)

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
