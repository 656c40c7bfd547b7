"""The PettingZoo environment."""

import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import powderhorn as ph
from powderhorn import orders
from powderhorn.envs import SkirmishEnv, env
from powderhorn.model.dice import Dice

EVERYTHING = Path(__file__).parent.parent / "formats" / "samples" / "everything.yaml"
LINE = {"id": "line", "profile": "regulars", "figures": 4, "row": [[10, 10], [13, 10]]}
WATCH = {"id": "watch", "profile": "militia", "figures": 6, "row": [[10, 14], [15, 14]]}
DUEL = {"table": [24, 24], "turns": 3, "sides": [{"id": "red", "units": [LINE]}, {"id": "blue", "units": [WATCH]}]}
SCOUTS = [{"id": f"scouts_{size}", "profile": "rangers", "figures": size} for size in (3, 5, 8)]
FAR = {"id": "red", "units": [{**LINE, "row": [[10, 90], [13, 90]]}]}
AMBUSH = {
    "table": [48, 96],
    "weather": "fog",
    "options": {"hidden_movement": True},
    "sides": [FAR, {"id": "blue", "units": SCOUTS}],
}


def started(scenario, seed=1, **settings):
    battle = SkirmishEnv(scenario, **settings)
    battle.reset(seed)
    return battle


def offered(battle):
    return battle.infos[battle.agent_selection]["orders"]


def deed(battle, order):
    """What it does, whichever of the figures do it."""
    preview = battle.game.preview(order)
    jobs = [type(job) for job in getattr(order, "jobs", ())]
    return repr([jobs, len(preview.busy), preview.steps, preview.shots, preview.fight, preview.batterings])


def named(battle, agent, part):
    table = battle.observer.split(battle.observe(agent)["observation"])[part]
    return [dict(zip(battle.observer.columns[part], row, strict=True)) for row in table]


@pytest.mark.filterwarnings("error", "ignore:Observation space for each agent probably")
@pytest.mark.parametrize("make", [env, SkirmishEnv])
@pytest.mark.parametrize(("scenario", "cycles"), [(DUEL, 1000), (EVERYTHING, 10)], ids=["duel", "everything"])
def test_pettingzoos_api_test(make, scenario, cycles):
    api_test(make(scenario), num_cycles=cycles)


def test_pettingzoos_seed_test():
    seed_test(lambda: env(DUEL), num_cycles=100)
    seed_test(lambda: env(AMBUSH), num_cycles=10)


def test_pettingzoos_render_test():
    render_test(lambda render_mode: env(DUEL, render_mode))


@pytest.mark.parametrize("scenario", [*ph.bundled_scenarios(), EVERYTHING], ids=lambda name: Path(name).stem)
def test_orders_that_differ_look_different(scenario):
    battle, luck = started(scenario), random.Random(1)
    different = total = 0
    for agent in battle.agent_iter(30):
        seen, _reward, over, *_ = battle.last()
        if over:
            break
        count = len(offered(battle))
        rows = battle.observer.split(seen["observation"])["orders"]
        assert battle.observation_space(agent).contains(seen)
        assert list(seen["action_mask"]) == list(rows.any(axis=1)) == [i < count for i in range(ph.MOST_CANDIDATES)]
        different += len(np.unique(rows[:count], axis=0))
        total += len({deed(battle, order) for order in offered(battle)})
        battle.step(luck.randrange(count))
    assert different >= 0.98 * total  # a few differ only in which figure stands where


def test_the_features_are_the_previews():
    battle = started(DUEL)
    while battle.agent_selection != "player_0":
        battle.step(offered(battle).index(orders.Action("watch")))
    rows = named(battle, "player_0", "orders")
    for order, row in zip(offered(battle), rows, strict=False):
        preview, kinds = battle.game.preview(order), {type(job) for job in order.jobs}
        assert (row["shoot"], row["charge"]) == (orders.Shoot in kinds, orders.Charge in kinds)
        assert row["kills"] * 20 == pytest.approx(preview.expected_kills)
        if kinds == {orders.Move} and len(preview.steps) == 4:
            assert (row["x"] * 24, row["y"] * 24) == pytest.approx(tuple(np.mean(order.jobs[0].to, axis=0)), abs=0.01)
    volley = max(rows, key=lambda row: row["kills"])
    assert (volley["target_x"] * 24, volley["target_y"] * 24) == pytest.approx((12.5, 14))
    assert any(row["dx"] for row in rows) and any(row["melee_kills"] for row in rows)
    for agent, sizes in [("player_0", [4, 6]), ("player_1", [6, 4])]:
        units = named(battle, agent, "units")
        assert [(row["own"], round(row["figures"] * 20)) for row in units] == [(1, sizes[0]), (0, sizes[1])]


def test_no_secret_reaches_the_other_seat():
    """Two games that differ only in their dice and in what blue's markers hide."""
    one, other = started(AMBUSH, render_mode="ansi"), started(AMBUSH, render_mode="ansi")
    awaited = set()
    for step in range(24):
        twins = (one.game.as_seen_in(one.game.view("red"), Dice(bytes([step, n]))) for n in range(99))
        other.game = next(twin for twin in twins if twin.disguises != one.game.disguises)
        other._happened = one._happened
        other._take_stock()
        np.testing.assert_equal(one.observe("player_0"), other.observe("player_0"))
        assert (one.infos["player_0"], one.render()) == (other.infos["player_0"], other.render())
        assert named(one, "player_1", "units") != named(other, "player_1", "units")
        awaited.add(one.agent_selection)
        one.step(next(i for i, order in enumerate(offered(one)) if not getattr(order, "jobs", ())))
    assert len(awaited) == 2


def test_the_verdict_alone_is_rewarded_and_the_game_is_the_apis(tmp_path):
    winners = set()
    for seed in range(8):
        battle, twin = started(DUEL, seed, recording=True), ph.start_game(ph.load_scenario(DUEL), seed)
        final = {}
        for agent in battle.agent_iter():
            _seen, reward, over, _truncated, info = battle.last(observe=False)
            assert over == (twin.verdict is not None)
            if over:
                final[info["side"]] = reward
            else:
                assert (reward, info["side"]) == (0, twin.awaited.side)
                twin.apply(info["orders"][0])
            battle.step(None if over else 0)
            assert (agent in battle.agents) != over
        winner = twin.verdict.winner
        assert final == {side: 0 if winner is None else 1 if side == winner else -1 for side in ("red", "blue")}
        winners.add(winner)
    assert winners >= {"red", "blue"}
    ph.save_game(battle.game, tmp_path / "game.json")
    assert [entry.events for entry in ph.load_game(tmp_path / "game.json").history[1:2]] == [twin.history[1].events]


def test_one_seed_fixes_a_whole_series_of_different_games():
    def series(seed):
        battle = started(DUEL, seed)
        return [battle.game.dice.seed] + [battle.reset() or battle.game.dice.seed for _ in range(2)]

    assert series(0) == series(np.int64(0))
    assert len({*series(0), *series(1), *series(None), *series(None)}) == 12


def test_a_masked_action_is_refused_or_loses():
    battle, wrapped = started(DUEL), env(DUEL)
    masked, before = len(offered(battle)), battle.observe(battle.agent_selection)
    for action in (masked, -1, None):
        with pytest.raises(ValueError, match="is masked"):
            battle.step(action)
    np.testing.assert_equal(battle.observe(battle.agent_selection), before)
    wrapped.reset(1)
    agent = wrapped.agent_selection
    wrapped.step(masked)
    assert wrapped.rewards[agent] == -1 and all(wrapped.terminations.values())


def test_it_can_be_sent_to_a_worker():
    battle = started(ph.load_scenario(EVERYTHING))
    sent = pickle.loads(pickle.dumps(battle))
    sent.reset(1)
    np.testing.assert_equal(sent.last(), battle.last())


def test_a_batch_splits_as_its_observations_do():
    battle = started(DUEL)
    batch = np.stack([battle.observe(agent)["observation"] for agent in battle.agents])
    np.testing.assert_equal(battle.observer.split(batch)["units"][1], battle.observer.split(batch[1])["units"])


def test_the_drawing_puts_figures_and_terrain_where_they_are():
    woods = {"kind": "woods", "area": [[0, 0], [6, 0], [6, 4], [0, 4]]}
    title, _edge, *rows = started({**DUEL, "terrain": [woods]}, render_mode="ansi").render().splitlines()
    assert title == "Turn 1 of 3"
    assert rows[0].startswith(f"|{':' * 18} ")
    assert [i - 1 for i, mark in enumerate(rows[15]) if mark == "A"] == [30, 33, 36, 39]
    assert rows[21].count("a") == 6
    assert {"  A Line 4/4", "  a Watch 6/6"} <= set(rows)
    with pytest.raises(ValueError, match="ansi, human"):
        SkirmishEnv(DUEL, "rgb_array")


def test_without_the_extra_the_rest_works_and_the_import_says_what_to_do():
    script = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import powderhorn.api, powderhorn.cli.main
import powderhorn.envs
"""
    settings = {**os.environ, "PYTHONPATH": str(Path(ph.__file__).parent.parent)}
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=settings, timeout=60)
    assert ran.stderr.splitlines()[-1].endswith('pip install ".[pettingzoo]"')
