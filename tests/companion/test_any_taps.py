"""Players who tap anything at any time, corrections included, are refused beforehand or obeyed."""

from contextlib import suppress
from random import Random

import pytest
from tallying import HUT, Players, Stored, battle, troops

from powderhorn.api import InputError, load_scenario
from powderhorn.app.companion.requests import TallyStep
from powderhorn.app.companion.walks import walk_through
from powderhorn.companion.counters import counters_of
from powderhorn.companion.goal_counters import GOALS, goal_topics
from powderhorn.companion.jobs import offers
from powderhorn.model.goals.plots import PLOTS
from powderhorn.rules.winning import is_out

RED = [
    troops("lads", "rangers", 5, weapons=["musket", "thrown", "grenade"], gear=["torches"]),
    troops("crew", "gunners", 3),
    troops("late", "dragoons", 4, reserve=True),
]
BLUE = [troops("line", "regulars", 8, weapons=["musket", "grenade"]), troops("boss", "officer", 1)]
TABLE = {
    "buildings": [HUT | {"rect": [30, 30, 12, 4]}],
    "guns": [{"id": "gun", "kind": "heavy", "at": [20, 20]}, {"id": "swivel", "kind": "swivel", "at": [5, 5]}],
    "terrain": [{"kind": "water", "line": [[0, 26], [48, 26]], "width": 4}],
    "boats": [{"id": "canoe", "kind": "canoe", "at": [10, 26], "facing": 90}],
}


def any_answers(rng, walk):
    step = walk["step"].model_dump()
    for field in walk["fields"]:
        key, number = field["key"], rng.randint(int(field["least"]), int(field["most"]))
        if field["type"] == "fact":
            step["facts"] = [fact for fact in step["facts"] if fact != key] + [key] * (rng.random() < 0.4)
        elif field["type"] in ("caught", "yes_no"):
            step["caught"][key] = min(number, 1)
        else:
            step[key] = rng.choice(field["options"])["value"] if field["options"] else number
    return TallyStep(**step)


def tap(rng, players, haste=0.4):
    run = players.run
    if rng.random() < 0.2:
        subject, counters = rng.choice(list(counters_of(run.sheet).items()))
        with suppress(InputError):  # at its limit
            players.correct(subject, rng.choice(list(counters)), rng.choice([-1, 1]))
        return
    if rng.random() < 0.05 and (keys := list(goal_topics(run.state.scenario))):
        with suppress(InputError):
            players.correct(GOALS, rng.choice(keys), rng.choice([-1, 1]))
        return
    if rng.random() < (0.1 if run.due else haste):
        players.do("skip", due=0) if run.due else players.do("next")
        return
    unit = run.state.unit(run.due.subject) if run.due and run.due.kind == "action" else rng.choice(run.sheet.units)
    if run.due and (run.due.kind != "action" or rng.random() < 0.3):
        form = TallyStep(kind=run.due.kind, due=0)
    elif kinds := list(offers(run.facts, unit, True)) + ["test"] * bool(unit.figures and not run.due):
        form = TallyStep(kind=rng.choice(kinds), unit=unit.id, private=True)
    else:
        return
    walk = walk_through(run.after, any_answers(rng, walk_through(run.after, form)))
    if walk["refusal"] is None:
        players.take(walk["step"].step())


@pytest.mark.parametrize("seed", range(8))
def test_no_order_of_taps_breaks_the_books(seed):
    rng = Random(seed)
    players = Players(
        battle(RED, BLUE, ["engagement", "scouting", "defence", "raid"][seed % 4], turns=3, **TABLE), seed
    )
    for _ in range(120):
        if players.state.verdict is not None:
            break
        tap(rng, players)
        check_books(players)


def check_books(players):
    state = players.state
    for unit in players.run.sheet.units:
        waiting = unit.spec.size * (unit.status in ("reserve", "arriving"))
        assert len(unit.figures) + unit.lost + len(unit.left) + waiting == unit.spec.size
        assert all(min(figure.reload, figure.grenades, figure.fuse) >= 0 for figure in unit.figures)
        assert unit.actions >= 0
    bearers = [(item.unit, number) for item in state.items if item.status == "carried" for number in item.bearers]
    assert sorted(bearers) == [(figure.spec.index, figure.number) for figure in state.figures() if figure.load]
    assert all(value >= 0 for value in state.notes.values())


STORY = {
    "places": {
        "yard": {"around": "hut", "within": 4},
        "lane": {"edge": "east", "from": 10, "to": 20},
        "way": {"choose": ["lane", "north"], "by": "red", "secret": True},
    },
    "objects": [
        {"id": "furs", "count": 3, "at": "hut", "carried": {1: "1/2", 2: 1}},
        {"id": "wagon", "at": [10, 10], "hauled": 4},
    ],
    "triggers": [
        {"when": "turn_start", "if": {"roll": 3}, "then": {"arrive": "late", "through": "way"}, "say": "Hooves!"},
        {"when": "order", "if": {"present": "blue", "in": "yard", "at_least": 2}, "then": {"wound": "line", "need": 3}},
        {"when": "move", "who": "lads", "if": {"seen": "lads", "at_least": 1}, "then": {"test": "lads"}},
        {"when": "wait", "who": "boss", "if": {"roll": 9, "dice": 2}, "then": {"score": 1, "for": "blue"}},
    ],
    "options": {"full_game": True},
}
AIMS = {
    "red": [
        {"id": "loot", "each": {"left": ["furs", "wagon"], "through": "lane", "by": "red"}},
        {"id": "kills", "each": {"lost": "blue", "by": "lads"}},
        {"id": "look", "secret": True, "if": {"visited": ["yard", "lane"], "by": "lads", "at_least": "all"}},
    ],
    "blue": [
        {"id": "keep", "each": {"held": ["yard", "furs", "wagon"], "by": "blue"}, "every_turn": True},
        {"id": "away", "secret": True, "if": {"left": "boss", "through": "west"}},
    ],
}


@pytest.mark.parametrize("first", range(0, len(PLOTS), 2))
def test_nor_with_goals_objects_plots_and_events(first):
    rng, (ours, theirs) = Random(first), (list(PLOTS) * 2)[first : first + 2]
    red = [*RED[:2], RED[2] | {"reserve": "called"}, troops("chief", "officer", 1, side_plot=ours)]
    blue = [BLUE[0], BLUE[1] | {"side_plot": theirs}, troops("folk", "civilians", 3)]
    sides = [{"id": name, "units": units, "goals": AIMS[name]} for name, units in (("red", red), ("blue", blue))]
    hut = HUT | {"rect": [20, 20, 12, 4]}
    players = Players(load_scenario({"sides": sides, "turns": 4, "buildings": [hut], **STORY}), first)
    for number in range(150):
        if players.state.verdict is not None:
            break
        tap(rng, players, 0.7)
        check_books(players)
        if number % 20 == 0:
            assert Stored(players).view()["turn"]
            assert all(Stored(players).secrets(side)["goals"] for side in AIMS)
    assert players.state.turn > 1 or any(is_out(players.state, side) for side in (0, 1))
