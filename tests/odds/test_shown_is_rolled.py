"""For every kind of attack, from seeded random positions: the preview's needs are rolled, and the odds come true."""

import math
import os
from collections import Counter
from random import Random

import pytest

from powderhorn import events, load_scenario, orders
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.odds.chances import mean
from powderhorn.odds.in_play import Fire, charge_odds
from powderhorn.referee.game import Game

POSITIONS = int(os.environ.get("POWDERHORN_POSITIONS", "1"))  # of each kind
TRIALS = int(os.environ.get("POWDERHORN_TRIALS", "200"))
SIGMAS = 4.5
SHOOT, CHARGE = orders.Shoot("foe"), orders.Charge("foe")


def rank(rng, count, y, apart=1.6):
    return [[round(20 + i * apart + rng.uniform(0, 0.05), 2), round(y + rng.uniform(0, 0.4), 2)] for i in range(count)]


def troops(rng, profile, y, count=None, **more):
    return {"id": "own", "profile": profile, "at": rank(rng, count or rng.randint(3, 6), y), **more}


def gun(kind, job, foes=None):
    crew = {"id": "own", "profile": "gunners", "at": [[18.5, 31], [21.5, 31]]}
    piece = {"id": "gun", "kind": kind, "at": [20, 31], "facing": 0, "crew": "own"}
    return {"own": crew, "jobs": [job], "guns": [piece], "foes": foes}


def swivel(rng):
    own = {"id": "own", "profile": "regulars", "at": [[20, 26]]}
    return {
        "own": own,
        "jobs": [orders.Shoot("foe", gun="gun")],
        "guns": [{"id": "gun", "kind": "swivel", "at": [20, 25]}],
    }


def house(rng, **opening):
    """Some of them are inside it, and some before it."""
    outside = rank(rng, rng.randint(1, 2), 20.6)
    building = {
        "id": "house",
        "rect": [18, 14, 10, 6],
        "openings": [{"kind": "door", "at": [21, 14]}, *opening.values()],
    }
    return {"buildings": [building], "foes": outside + rank(rng, 4, 18.9)}


def window(rng):
    return {**house(rng, window={"kind": "window", "at": [22, 20]}), "foes": [[22, 19.5], *rank(rng, 4, 17)]}


def split(*jobs):
    """The first two figures do the first job."""
    return [jobs[0](figures=[1, 2]), jobs[1](figures=[3, 4, 5])]


def shoot_with(weapon):
    return lambda figures: orders.Shoot("foe", weapon, figures=figures)


GRENADIERS = {"weapons": ["grenade", "musket"]}
KINDS = {
    "muskets": lambda rng: {"own": troops(rng, "rangers", rng.uniform(23, 34)), "jobs": [SHOOT]},
    "sharpshooters": lambda rng: {"own": troops(rng, "riflemen", 28, traits=["sharpshooters"]), "jobs": [SHOOT]},
    "at one man": lambda rng: {"own": troops(rng, "rangers", 26, 8), "jobs": [SHOOT], "foes": [[22, 20]]},
    "at a window": lambda rng: {"own": troops(rng, "riflemen", 23, 8), "jobs": [SHOOT], **window(rng)},
    "bows": lambda rng: {"own": troops(rng, "warriors", rng.uniform(24, 34), weapons=["bow"]), "jobs": [SHOOT]},
    "mixed weapons": lambda rng: {
        "own": troops(rng, "rangers", rng.uniform(24, 34), 6, weapons={"musket": 3, "rifle": 2, "bow": 1}),
        "jobs": [SHOOT],
    },
    "a charge with mixed weapons": lambda rng: {
        "own": troops(rng, "dragoons", 25, 4, upgrades={"lances": 1, "pistols": 1, "tomahawks": 1}),
        "jobs": [orders.Charge("foe", throw=True)],
    },
    "hatchets and muskets": lambda rng: {
        "own": troops(rng, "warriors", 24, 5),
        "jobs": split(shoot_with("musket"), shoot_with("thrown")),
    },
    "grenades": lambda rng: {"own": troops(rng, "grenadiers", 26, **GRENADIERS), "jobs": [SHOOT], "primed": None},
    "grenades and muskets": lambda rng: {
        "own": troops(rng, "grenadiers", 26, 5, **GRENADIERS),
        "jobs": split(shoot_with("grenade"), shoot_with("musket")),
        "primed": [1, 2],
    },
    "swivel": swivel,
    "canister": lambda rng: gun("heavy", orders.Shoot("foe", "canister", "gun"), rank(rng, rng.randint(2, 5), 20)),
    "round shot down a file": lambda rng: gun(
        rng.choice(["light", "heavy"]),
        orders.Shoot("foe", gun="gun"),
        [[round(20 + rng.uniform(-0.6, 0.6), 2), 20 - 1.1 * i] for i in range(8)],
    ),
    "charge": lambda rng: {"own": troops(rng, "grenadiers", 22.4), "jobs": [CHARGE]},
    "lances": lambda rng: {"own": troops(rng, "dragoons", 25, weapons=["lance", "sabre"]), "jobs": [CHARGE]},
    "throw and charge": lambda rng: {"own": troops(rng, "warriors", 25), "jobs": [orders.Charge("foe", throw=True)]},
    "pistols and charge": lambda rng: {
        "own": troops(rng, "marines", 24, 5, weapons=["pistol"]),
        "jobs": split(shoot_with("pistol"), lambda figures: orders.Charge("foe", figures=figures)),
        "options": {"one_use": rng.choice(["figure", "unit"])},
    },
    "charge beside a house": lambda rng: {"own": troops(rng, "warriors", 24), "jobs": [CHARGE], **house(rng)},
    "charge at a window": lambda rng: {"own": troops(rng, "warriors", 23), "jobs": [CHARGE], **window(rng)},
}


def position(kind, seed):
    rng = Random(f"{kind} {seed}")
    table = KINDS[kind](rng)
    own, order, primed = table.pop("own"), orders.Action("own", table.pop("jobs")), table.pop("primed", [])
    foes = table.pop("foes", None) or rank(rng, rng.randint(3, 6), 20) + rank(rng, rng.randint(0, 3), 18.4)
    if rng.random() < 0.3:
        table["terrain"] = [{"kind": "fence", "line": [[5, 21.7], [40, 21.7]]}]
    foe = {"id": "foe", "profile": rng.choice(["regulars", "provincials", "marines"]), "at": foes}
    sides = [{"id": "red", "units": [own]}, {"id": "blue", "units": [foe]}]
    game = Game.begin(load_scenario({"sides": sides, **table}), Dice(seed_bytes(seed)), dealt=False)
    game.draw("red", game.state.unit("own").spec.profile.troop_type)
    if primed != []:
        game.apply(orders.Action("own", [orders.Prime(figures=primed)]))
    game.recording = False
    return game, order


def of_kind(happened, kind):
    return [event for event in happened if isinstance(event, kind)]


def check_needs(preview, happened):
    fired, fight = of_kind(happened, events.Fired), preview.fight
    assert [roll.need for event in fired for roll in event.hits] == [shot.hit for shot in preview.shots]
    kills = [roll.need for event in fired + of_kind(happened, events.Exploded) for roll in event.kills]
    assert set(kills) <= {shot.kill for shot in preview.shots}
    if fight is None or shot_down(happened):
        return
    tests = [event.modifiers for event in of_kind(happened, events.Tested) if event.cause == "charge"]
    assert tests == ([] if fight.test is None else [fight.test])
    for ours, theirs in [event.blows for event in of_kind(happened, events.Fought)[:1]]:
        assert tuple(roll.need for roll in ours.attacks) == fight.attacks
        assert tuple(roll.need for roll in theirs.attacks) == fight.their_attacks
        assert {roll.need for roll in ours.saves} <= {fight.their_save}
        assert {roll.need for roll in theirs.saves} <= {fight.save}


def shot_down(happened):
    return sum(len(event.figures) for event in of_kind(happened, events.Lost) if event.cause in ("shot", "blast"))


def after_fire(happened, game):
    tests = of_kind(happened, events.Tested)
    return tests[0].result if tests else "no_test" if game.state.unit("foe").figures else "destroyed"


def after_charge(happened, game):
    last = next((test for test in of_kind(happened, events.Tested)[-1:] if test.result != "none"), None)
    if last is not None:
        return "gives_way" if last.cause != "melee" else "attacker_wins" if last.unit == "foe" else "defender_wins"
    own, foe = (bool(game.state.unit(name).figures) for name in ("own", "foe"))
    if own and foe:
        return "stalemate" if of_kind(happened, events.Fought) else "falls_short"
    return "attacker_wins" if own else "defender_wins" if foe else "both_destroyed"


def assert_comes_true(chances, seen):
    assert sum(chances.values()) == 1
    assert set(seen) <= set(chances)
    for key, p in chances.items():
        assert abs(seen[key] - TRIALS * p) <= SIGMAS * math.sqrt(TRIALS * p * (1 - p)) + 1, key


@pytest.mark.parametrize("seed", range(POSITIONS))
@pytest.mark.parametrize("kind", KINDS)
def test_what_is_shown_is_what_is_rolled(kind, seed):
    game, order = position(kind, seed)
    checked, preview = game.view("red").check(order), game.preview(order)
    toll = Fire(checked, checked.state.unit("foe")).toll()
    assert preview.expected_kills == pytest.approx(float(mean(toll.losses)))
    losses, outcomes = Counter(), Counter()
    for trial in range(TRIALS):
        again = game.copy()
        again.dice.seed = seed_bytes(f"{seed} {trial}")
        happened = again.apply(order)
        check_needs(preview, happened)
        losses[shot_down(happened)] += 1
        outcomes[(after_fire if preview.fight is None else after_charge)(happened, again)] += 1
    assert_comes_true(toll.losses, losses)
    assert_comes_true((toll if preview.fight is None else charge_odds(checked, checked.tasks[-1])).outcome, outcomes)


def test_a_heavy_ball_down_a_file_is_expected_to_kill_all_that_it_may_reach():
    table = gun("heavy", orders.Shoot("foe", gun="gun"))
    foe = {"id": "foe", "profile": "regulars", "at": [[20, 20 - i] for i in range(8)]}
    sides = [{"id": "red", "units": [table["own"]]}, {"id": "blue", "units": [foe]}]
    game = Game.begin(load_scenario({"sides": sides, "guns": table["guns"]}), Dice(seed_bytes(0)), dealt=False)
    game.draw("red", "artillery")
    reached = (
        sum(min(a + b + 2, 8) for a in range(1, 7) for b in range(1, 7)) / 36
    )  # it touches the base beyond its run
    assert game.preview(orders.Action("own", table["jobs"])).expected_kills == pytest.approx(2 / 6 * 5 / 6 * reached)
