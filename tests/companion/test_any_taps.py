"""Players who tap anything at any time, corrections included, are refused beforehand or obeyed."""

from contextlib import suppress
from random import Random

import pytest
from tallying import HUT, Players, battle, troops

from powderhorn.api import InputError
from powderhorn.app.companion.requests import TallyStep
from powderhorn.app.companion.walks import walk_through
from powderhorn.companion.counters import counters_of
from powderhorn.companion.jobs import offers
from powderhorn.companion.tally import Run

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
        elif field["type"] == "caught":
            step["caught"][key] = min(number, 1)
        else:
            step[key] = rng.choice(field["options"])["value"] if field["options"] else number
    return TallyStep(**step)


def tap(rng, players):
    run = players.run
    if rng.random() < 0.2:
        subject, counters = rng.choice(list(counters_of(run.sheet).items()))
        with suppress(InputError):  # at its limit
            players.correct(subject, rng.choice(list(counters)), rng.choice([-1, 1]))
        return
    if rng.random() < (0.1 if run.due else 0.4):
        players.do("skip", due=0) if run.due else players.do("next")
        return
    unit = run.state.unit(run.due.subject) if run.due and run.due.kind == "action" else rng.choice(run.sheet.units)
    if run.due and (run.due.kind != "action" or rng.random() < 0.3):
        form = TallyStep(kind=run.due.kind, due=0)
    elif kinds := list(offers(run.facts, unit)) + ["test"] * bool(unit.figures and not run.due):
        form = TallyStep(kind=rng.choice(kinds), unit=unit.id)
    else:
        return
    walk = walk_through(run.after, any_answers(rng, walk_through(run.after, form)))
    if walk["refusal"] is None:
        players.run = Run(run.after, walk["step"].step()).go()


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
        for unit in players.run.sheet.units:
            waiting = unit.spec.size * (unit.status in ("reserve", "arriving"))
            assert len(unit.figures) + unit.lost + len(unit.left) + waiting == unit.spec.size
            assert all(min(figure.reload, figure.grenades, figure.fuse) >= 0 for figure in unit.figures)
            assert unit.actions >= 0
