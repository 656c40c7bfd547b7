"""The same position and the same dice give the same needs, rolls and losses, with a map and without."""

from dataclasses import replace

import pytest
from keeping import HUT, battle, do, kept, settle, troops

from powderhorn.api import Game, bundled_scenarios, events, load_scenario, orders, start_game
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.rules.turn.deck import full_deck

SEEDS = range(25)
ROLLED = (events.Fired, events.Fought, events.Pursued, events.Tested, events.Bombarded)


def refereed(scenario, seed, card, job):
    game = Game.begin(scenario, Dice(seed_bytes(seed)), False)
    game.draw("red", card)
    return game, game.apply(orders.Action("us", (job,)))


def rolls(told):
    """Without the geometry."""
    blank = {"lines": (), "line": ()}
    chosen = [event for event in told if isinstance(event, ROLLED)]
    return [replace(e, **{key: value for key, value in blank.items() if hasattr(e, key)}) for e in chosen]


def agree(game, told, tally, **facts):
    while tally.notes.due:
        settle(tally, **facts)
    assert rolls(tally.play.events) == rolls(told) != []
    for theirs, ours in zip(game.state.units, tally.state.units, strict=True):
        assert (ours.lost, ours.fleeing) == (theirs.lost, theirs.fleeing)
        assert sum(f.reload for f in ours.figures) == sum(f.reload for f in theirs.figures)
    assert [gun.reload for gun in tally.state.guns] == [gun.reload for gun in game.state.guns]


@pytest.mark.parametrize(
    ("profile", "card", "weapon", "inches", "cover", "more"),
    [
        ("regulars", "regular", "musket", 3, "none", {}),
        ("regulars", "regular", "musket", 12, "none", {}),
        ("regulars", "regular", "musket", 14, "light", {}),
        ("rangers", "irregular", "thrown", 5, "none", {}),
        ("riflemen", "irregular", "rifle", 6, "heavy", {"traits": ["sharpshooters"]}),
        ("warriors", "warrior", "bow", 12, "none", {"weapons": ["bow"]}),
    ],
)
def test_shooting(profile, card, weapon, inches, cover, more):
    y = 11 + inches
    kind = {"light": "fence", "heavy": "wall"}.get(cover)
    terrain = [{"kind": kind, "line": [[2, y - 0.8], [30, y - 0.8]]}] if kind else []
    scenario = battle([troops("us", profile, 7, 10, **more)], [troops("foe", "provincials", 7, y)], terrain=terrain)
    for seed in SEEDS:
        game, told = refereed(scenario, seed, card, orders.Shoot(target="foe", weapon=weapon))
        tally = kept(scenario, seed)
        do(tally, "shoot", "us", "foe", weapon, inches=float(inches), cover=cover)
        agree(game, told, tally)


@pytest.mark.parametrize(
    ("profile", "card", "figures", "more"),
    [
        ("warriors", "warrior", 6, {}),
        ("officer", "regular", 1, {}),
        ("dragoons", "regular", 1, {"weapons": ["sabre", "pistol"]}),
        ("dragoons", "regular", 1, {"weapons": ["lance"]}),
    ],
)
def test_melee(profile, card, figures, more):
    scenario = battle([troops("us", profile, figures, 20, **more)], [troops("foe", "grenadiers", 6, 23)])
    for seed in SEEDS:
        game, told = refereed(scenario, seed, card, orders.Charge(target="foe"))
        tally = kept(scenario, seed)
        do(tally, "charge", "us", "foe", count=next(e.contacts for e in told if isinstance(e, events.Charged)))
        agree(game, told, tally)


@pytest.mark.parametrize("target", ["hut", "foe"])
def test_a_heavy_gun_at_a_building_and_with_canister(target):
    crew = {"id": "us", "profile": "gunners", "at": [[30.5, 10], [33.5, 10]]}
    foe = {"id": "foe", "profile": "regulars", "at": [[26 + i, 20] for i in range(9)]}
    gun = {"id": "gun", "kind": "heavy", "at": [32, 10], "facing": 180, "crew": "us"}
    scenario = battle([crew], [foe], guns=[gun], buildings=[HUT])
    for seed in SEEDS:
        job = orders.Shoot(target=target, gun="gun", weapon="canister" if target == "foe" else None)
        game, told = refereed(scenario, seed, "artillery", job)
        tally = kept(scenario, seed)
        if target == "foe":
            do(tally, "shoot", "us", "foe", "gun.canister", inches=8.5)
        else:
            do(tally, "bombard", "us", "hut.1", "gun.shot")
        agree(game, told, tally)
        assert (tally.state.damage, tally.state.layout.ruins) == (game.state.damage, game.state.layout.ruins)


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_deck_and_the_forces_of_every_battle(name):
    scenario = load_scenario(name)
    tally = kept(scenario)
    assert tally.state.deck == full_deck(start_game(scenario).state)
    assert [len(unit.figures) for unit in tally.units] == [
        0 if spec.reserve else spec.size for spec in scenario.units if not spec.marker
    ]
