"""Whole games on the map, and again in the companion with the same seed, where a person says what the map measured."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from tallying import HUT, Players, battle, troops

from powderhorn.api import Refusal, events, load_scenario, make_bot, orders, start_game
from powderhorn.companion.steps import PlayerStep
from powderhorn.companion.tally import Run
from powderhorn.model.goals.names import NameIndex
from powderhorn.model.goals.plots import PLOTS
from powderhorn.referee.offers import chores
from powderhorn.referee.orders import Action
from powderhorn.rules.goals.effects import set_weather
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.measuring import measure, stood_in
from powderhorn.rules.goals.places import figures_of
from powderhorn.rules.guns.bombarding import Bombardment
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.shooting.small_arms import Volley
from powderhorn.rules.turn.deck import LISTENERS, can_act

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
AT_TURN_END = list(LISTENERS["turn_end"])
NO_DICE = (events.Moved, events.Shifted, events.Acted, events.Worked)


def skirmish(rng, story=None):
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
    table = {"table": [200, 200], "turns": 3, "guns": [gun], "terrain": [orchard], "buildings": [hut]}
    return battle(*sides, **table) if story is None else with_story(sides, table, story)


def with_story(units, table, plots):
    """The porters work by the north edge, out of everyone's way."""
    for side, plot in zip(units, plots, strict=True):
        side[2]["side_plot"] = plot
    units[0].append(troops("porters", "militia", 4, at=[[10, 1], [11.2, 1], [10, 2.2], [11.2, 2.2]]))
    units[1] += [
        troops("relief", "militia", 4, reserve="called"),
        troops("folk", "civilians", 3, row=[[99, 108], [102, 108]]),
    ]
    units[1][-1]["move"] = 1
    ours = [
        {"id": "loot", "each": {"left": ["furs", "wagon"], "through": "north", "by": "red"}},
        {"id": "field", "each": {"held": ["field", "chest"], "by": "red"}, "every_turn": True},
        {"id": "marksmen", "secret": True, "each": {"lost": "blue", "by": "a0"}},
        {"id": "look", "each": {"visited": ["field", "glade"], "by": "red"}},
    ]
    theirs = [
        {"objective": "engagement", "points": 3},
        {"id": "stand", "if": {"present": "blue", "in": "field", "at_least": 3}, "points": 2},
        {"id": "dash", "if": {"ever": {"present": "blue", "in": "glade", "at_least": 1}}},
        {"id": "watch", "secret": True, "if": {"seen": "a-officer"}, "every_turn": True},
    ]
    story = {
        "sides": [{"id": "red", "units": units[0], "goals": ours}, {"id": "blue", "units": units[1], "goals": theirs}],
        "places": {
            "field": {"around": [98, 101], "within": 6},
            "glade": {"rect": [84, 88, 16, 9]},
            "left": {"rect": [70, 110, 8, 8]},
            "right": {"rect": [120, 106, 8, 8]},
            "way": {"choose": ["left", "right"], "by": "blue", "secret": True},
        },
        "objects": [
            {"id": "furs", "count": 3, "at": [10.6, 1.6], "carried": {1: "1/2", 2: 1}},
            {"id": "wagon", "at": [10.6, 3], "hauled": 4},
            {"id": "chest", "at": [104, 98]},
        ],
        "triggers": [
            {
                "when": "turn_start",
                "if": {"roll": {2: 4}},
                "then": {"arrive": "relief", "through": "way"},
                "say": "Drums!",
            },
            {"when": "turn_end", "if": [{"held": "glade", "by": "red"}, {"roll": 4}], "then": {"weather": "rain"}},
            {"when": "wait", "who": "b1", "if": {"roll": 5}, "then": {"score": 1, "for": "blue"}},
            {"when": "move", "who": "b0", "then": {"score": 1, "for": "blue"}},
        ],
        "results": {1: "minor victory", 3: "major victory"},
        "options": {"full_game": True},
    }
    return load_scenario(table | story | {"turns": 4})


def plain(event):
    """Without where it happened, or to which figures."""
    blank = {"lines": (), "line": (), "at": (), "radius": 0.0}
    event = replace(event, **{key: value for key, value in blank.items() if hasattr(event, key)})
    return (event.unit, event.cause, len(event.figures)) if isinstance(event, events.Lost) else event


def is_secret(event):
    return bool(getattr(event, "secret_of", ""))


def without_geometry(told):
    """The companion rolls for a plot only as the turn ends, so those rolls are left to the end of the game."""
    return [plain(event) for event in told if not isinstance(event, NO_DICE) and not is_secret(event)]


class Measured(MapFacts):
    """Notes, for the person, what the referee measures."""

    def note(self, **answers):
        self.notes.append(answers)

    def surroundings(self, unit, enemy):
        around = MapFacts.surroundings(self, unit, enemy)
        ticks = {"officer": around.officer_near, "in_cover": around.in_cover, "unseen": around.enemy_unseen}
        ticks[f"officer.{'ab'[unit.spec.side]}-officer"] = around.officer_near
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

    def puts_off(self, trigger):
        self.person.tries[self.state.turn, trigger.key] += 1
        for part in trigger.condition.walk() if trigger.condition and not trigger.condition.asks("roll") else []:
            if Judge(self, False).holds(part):
                self.person.was_so.add((self.state.turn, part.key))
        return False

    def turn_to_verdict(self):
        self.person.at_the_end = self.state.copy()


class Person:
    """Answers the questions of goals from the map as it stood when each turn ended, and from what he saw happen."""

    def __init__(self):
        self.tables, self.at_the_end, self.tries, self.was_so = {}, None, Counter(), set()

    def look(self, play):
        if isinstance(play.facts, Measured):
            self.tables[play.state.turn] = play.state.copy()

    def answers(self, players):
        tried = Run(players.run.after, PlayerStep(players.due[0], due=0), tried=True).go()
        state = self.at_the_end if players.run.facts.survey.is_over else self.tables[players.state.turn]
        set_weather(state, players.state.weather)  # a trigger may have changed it since
        return {
            key: min(self.answer(state, key, each.topic), int(each.most))
            for key, each in tried.answers.questions.items()
        }

    def answer(self, state, key, topic):
        condition = topic.condition
        if condition is None:
            return self.tries[state.turn, key]
        if topic.what in ("order", "move"):
            evers = [ever for ever in state.scenario.watchlist.evers if ever.parts[0].key == key]
            return int((state.turn, key) in self.was_so or any(state.noted(ever.key) for ever in evers))
        if topic.what == "figure":
            return len(figures_of(state, condition.of))
        if topic.what == "visited":
            return int(topic.number in stood_in(state, condition))
        if topic.what == "held":
            one = NameIndex(state.scenario).things(list(topic.names))
            condition = replace(condition, of=one, places=(topic.place,) if topic.place else ())
        return measure(state, condition)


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
        if isinstance(job, orders.Take):
            step["weapon"] = str(job.bearers or "") or None
        if isinstance(job, orders.Drive):
            step = {"kind": "drive", "target": job.item, "weapon": "" if job.to else "off"}
        if isinstance(job, orders.Haul):
            step = {"kind": "move", "facts": ()}
        steps.append(step)
    for step in steps[:-1]:
        step["facts"] = (*step.get("facts", ()), "more")
    return steps or [
        {"kind": "move", "target": "", "facts": ("waits", *["in_line"] * game.state.unit(order.unit).in_line)}
    ]


def settle(players, notes, person):
    while players.due:
        if players.due[0] in ("round", "spread", "end", "deploy", "trigger", "event", "wound"):
            players.settle()
        elif players.due[0] in ("count", "private"):
            players.settle(caught=person.answers(players))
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


def compare_objects(game, players):
    assert [(item.status, item.bearers) for item in players.state.items if item.kind < 3] == [
        (item.status, item.bearers) for item in game.state.items if item.kind < 3
    ]
    assert players.state.weather == game.state.weather


def next_order(game, bot, rng):
    view = game.view(game.awaited.side)
    porters = [unit for unit in game.state.units if unit.id == "porters" and can_act(unit)]
    if not porters:
        return bot.choose(view)
    for job in rng.sample(jobs := chores(MapFacts(game.state), porters[0]), len(jobs)):
        with suppress(Refusal):
            view.check(Action("porters", (job,)))
            if job.word() in ("take", "drop", "drive", "leave") and all_within_reach(game.state, porters[0]):
                return Action("porters", (job,))
    return Action("porters")


def all_within_reach(state, unit):
    """The companion takes whoever is given a job to be where he can do it."""
    return all(figure.place.at in unit.spec.at for figure in unit.figures) and len(unit.figures) + len(unit.left) == 4


def play_both(seed, monkeypatch, plots=None):
    """Returns the events that were compared."""
    rng, notes, person = Random(seed), [], Person()
    scenario = skirmish(rng, plots)
    monkeypatch.setattr(Measured, "notes", notes, raising=False)
    monkeypatch.setattr(Measured, "person", person, raising=False)
    monkeypatch.setitem(LISTENERS, "turn_end", [person.look, *AT_TURN_END])
    monkeypatch.setattr("powderhorn.referee.game.MapFacts", Measured)
    game, players = start_game(scenario, seed), Players(scenario, seed)
    bot = make_bot(("scripted", "random")[seed % 2], seed)
    told, lost = list(game.latest.events), [0] * len(scenario.units)
    if plots:
        told += game.apply(orders.Choose("way", "right"))
        players.settle(target="right")
        settle(players, notes, person)
    while True:
        while not players.state.verdict and not any(can_act(unit) for unit in players.state.units):
            players.do("next")
            settle(players, notes, person)
        assert without_geometry(players.events) == without_geometry(told)
        compare_units(game, players, lost)
        compare_objects(game, players)
        if game.verdict:
            assert players.state.verdict.scores == game.verdict.scores
            assert list(filter(is_secret, players.events)) == list(filter(is_secret, told))
            return told
        lost = [unit.lost for unit in game.state.units]
        order = next_order(game, bot, rng)
        if isinstance(order, orders.EndGame):
            told += game.apply(order)
            players.do("finish")
            settle(players, notes, person)
            continue
        if (steps := steps_for(game, order)) is None:
            order = Action(order.unit)
            steps = steps_for(game, order)
        told += game.apply(order)
        for step in steps:
            players.do(step.pop("kind"), order.unit, private=True, **step)
        settle(players, notes, person)


@pytest.mark.parametrize("first", range(0, 40, 20))
def test_the_same_dice_give_the_same_game(first, monkeypatch):
    seen = {type(event) for seed in range(first, first + 20) for event in play_both(seed, monkeypatch)}
    assert seen >= {events.Fired, events.Fought, events.Tested, events.Pursued, events.Exploded, events.Ended}


@pytest.mark.parametrize("first", range(0, len(PLOTS), 7))
def test_and_so_they_do_with_goals_triggers_objects_plots_talents_and_events(first, monkeypatch):
    names = list(PLOTS)
    pairs = {n: (names[n], names[(n + 4) % len(names)]) for n in range(first, first + 7)}
    told = [event for seed, plots in pairs.items() for event in play_both(seed, monkeypatch, plots)]
    kinds = {events.TalentRolled, events.WeatherSet, events.TriggerRolled, events.Triggered, events.Scored}
    assert {type(event) for event in told} >= kinds
    assert any(isinstance(event, events.EventRolled) and event.event for event in told)
    assert {event.job for event in told if isinstance(event, events.Worked)} >= {"take", "drop", "take_off"}
