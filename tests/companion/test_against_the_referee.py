"""Whole games on the map, and again in the companion with the same seed, where a person says what the map measured."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from tallying import HUT, Players, battle, troops

from powderhorn.api import events, make_bot, orders, start_game
from powderhorn.referee.orders import Action
from powderhorn.rules.guns.bombarding import Bombardment
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.shooting.small_arms import Volley

KITS = [
    ("regulars", {}),
    ("grenadiers", {"weapons": ["grenade"]}),
    ("rangers", {"gear": ["torches"]}),
    ("warriors", {"weapons": ["bow", "thrown"], "traits": ["sharpshooters", "woodcraft"]}),
    ("riflemen", {}),
    ("militia", {}),
    ("dragoons", {}),
    ("dragoons", {"weapons": ["lance"]}),
]
NO_DICE = (events.Moved, events.Shifted, events.Acted, events.Worked)


def skirmish(rng):
    """In the middle of a table that nobody can flee off, and with nothing to slow a charge."""
    sides = []
    for name, y in (("a", 94), ("b", 106)):
        kits = enumerate(rng.sample(KITS, 2))
        units = [
            troops(f"{name}{i}", kind, 5, row=[[88 + 12 * i, y], [96 + 12 * i, y]], **more) for i, (kind, more) in kits
        ]
        sides.append([*units, troops(f"{name}-officer", "officer", 1, at=[[98, y]])])
    sides[0].append(troops("crew", "gunners", 2, at=[[112.5, 92], [115.5, 92]]))
    gun = {"id": "gun", "kind": "heavy", "at": [114, 92], "facing": 210, "crew": "crew"}
    orchard = {"kind": "orchard", "area": [[80, 102], [96, 102], [96, 112], [80, 112]]}
    hut = HUT | {"rect": [112, 118, 4, 4], "openings": []}
    return battle(*sides, table=[200, 200], turns=3, guns=[gun], terrain=[orchard], buildings=[hut])


def plain(event):
    """Without where it happened, or to which figures."""
    blank = {"lines": (), "line": (), "at": (), "radius": 0.0}
    event = replace(event, **{key: value for key, value in blank.items() if hasattr(event, key)})
    return (event.unit, event.cause, len(event.figures)) if isinstance(event, events.Lost) else event


def without_geometry(told):
    return [plain(event) for event in told if not isinstance(event, NO_DICE)]


class Measured(MapFacts):
    """Notes, for the person, what the referee measures."""

    def note(self, **answers):
        self.notes.append(answers)

    def surroundings(self, unit, enemy):
        around = MapFacts.surroundings(self, unit, enemy)
        ticks = {"officer": around.officer_near, "in_cover": around.in_cover, "unseen": around.enemy_unseen}
        self.note(kind="test", facts=tuple(key for key in ticks if ticks[key]))
        return around

    def in_blast(self, *what):
        return self.caught("blast", MapFacts.in_blast(self, *what))

    def in_way_of_ball(self, *what):
        return self.caught("ball", MapFacts.in_way_of_ball(self, *what))

    def under_ruins(self, *what):
        figures, guns = MapFacts.under_ruins(self, *what)
        return self.caught("wreck", figures), guns

    def caught(self, kind, figures):
        self.note(kind=kind, caught=dict(Counter(figure.spec.id for figure in figures)))
        return figures

    def near_centre(self, side):
        self.note(kind="centre", count=MapFacts.near_centre(self, side))
        return self.notes[-1]["count"]


def steps_for(game, order):
    """None for an action that takes more than one range, cover and kind of ground to describe."""
    view = game.view(game.awaited.side)
    tasks, steps = view.check(order).tasks, []
    volleys = [task for task in tasks if isinstance(task, Volley)]
    for volley in volleys:
        alike = {
            (
                aim.to_hit(game.state, volley.weapon),
                aim.to_kill(game.state, volley.weapon),
                volley.shakes(game.state, aim),
            )
            for aim in volley.aims
        }
        if len(alike) > 1 or (len(volley.exposure()) < len(volley.target.figures) and not volley.weapon.blast):
            return None
    for job in order.jobs:
        step, task = {"kind": job.word(), "target": job.subject().partition(".")[0] or None}, tasks.pop(0)
        if isinstance(task, Volley):
            step |= {"inches": task.aims[0].inches, "cover": task.aims[0].cover, "weapon": task.weapon.name}
            task = tasks.pop(0) if getattr(job, "throw", None) else task
            if getattr(job, "throw", None) and (
                len(volleys[0].figures) < len(task.figures) or isinstance(job, orders.Move)
            ):
                return None
        step["count"] = len(task.figures)
        if isinstance(job, orders.Shoot) and job.gun:
            step["weapon"] = "gun.canister" if job.weapon == "canister" else "gun.shot"
        if isinstance(task, Bombardment):
            step |= {"kind": "bombard", "target": "hut.1"}
        if isinstance(job, orders.Charge):
            if job.throw or len(order.jobs) > 1:  # the contacts are known only after the throw
                return None
            step["count"] = len(task.melee.first)
        if isinstance(job, orders.Move):
            step |= {"target": "", "facts": ("in_line",) * (job.line is not None)}
        if isinstance(job, orders.Haul):
            step = {"kind": "move", "facts": ()}
        steps.append(step)
    for step in steps[:-1]:
        step["facts"] = (*step.get("facts", ()), "more")
    return steps or [{"kind": "move", "target": ""}]


def settle(players, notes):
    while players.due:
        if players.due[0] in ("round", "spread", "end"):
            players.settle()
        else:
            answer = notes.pop(0)
            assert answer["kind"] == players.due[0]
            players.do(**answer, due=0)


def compare_units(game, players, lost_before):
    """Which figures fired or fell is the one thing that the companion is not told, so its markers are then moved."""
    for theirs, ours, lost in zip(game.state.units, players.state.units, lost_before, strict=True):
        assert (ours.lost, ours.actions, ours.fleeing, ours.in_line) == (
            theirs.lost,
            theirs.actions,
            theirs.fleeing,
            theirs.in_line,
        )
        for key in ("reload", "spent", "fuse", "grenades"):
            marks = [getattr(figure, key) for figure in theirs.figures]
            assert theirs.lost > lost or sorted(getattr(figure, key) for figure in ours.figures) == sorted(marks)
            for figure, mark in zip(ours.figures, marks, strict=True):
                setattr(figure, key, mark)
    assert [(gun.reload, gun.spiked) for gun in players.state.guns] == [(g.reload, g.spiked) for g in game.state.guns]


def play_both(seed, monkeypatch):
    """Returns the events that were compared."""
    scenario, notes = skirmish(Random(seed)), []
    monkeypatch.setattr(Measured, "notes", notes, raising=False)
    monkeypatch.setattr("powderhorn.referee.game.MapFacts", Measured)
    game, players, bot = (
        start_game(scenario, seed),
        Players(scenario, seed),
        make_bot(("scripted", "random")[seed % 2], seed),
    )
    told, lost = list(game.latest.events), [0] * len(scenario.units)
    while True:
        while not players.state.verdict and not any(unit.actions and unit.figures for unit in players.state.units):
            players.do("next")
            settle(players, notes)
        assert without_geometry(players.events) == without_geometry(told)
        compare_units(game, players, lost)
        if game.verdict:
            return told
        lost = [unit.lost for unit in game.state.units]
        order = bot.choose(game.view(game.awaited.side))
        if (steps := steps_for(game, order)) is None:
            order = Action(order.unit)
            steps = steps_for(game, order)
        told += game.apply(order)
        for step in steps:
            players.do(step.pop("kind"), order.unit, **step)
        settle(players, notes)


@pytest.mark.parametrize("first", range(0, 40, 20))
def test_the_same_dice_give_the_same_game(first, monkeypatch):
    seen = {type(event) for seed in range(first, first + 20) for event in play_both(seed, monkeypatch)}
    assert seen >= {events.Fired, events.Fought, events.Tested, events.Pursued, events.Exploded, events.Ended}
