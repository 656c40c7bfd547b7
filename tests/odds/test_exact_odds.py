import json
import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import icepool_odds
import pytest

from powderhorn import FileError, ask_odds, events, load_scenario, orders
from powderhorn.cli.main import run
from powderhorn.formats.questions import usual_rules
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.odds.in_play import Fire, charge_odds
from powderhorn.referee.game import Game
from powderhorn.wording.odds import melee_sentence

CASES = json.loads((Path(__file__).parent / "worked_cases.json").read_text(encoding="utf-8"))
RULES = usual_rules()
# Shoot, Attack, Defence and the column of reactions, from rule 1.3.
PROFILES = {
    "regulars": (5, 4, 4, "regular"),
    "grenadiers": (5, 3, 4, "regular"),
    "light_infantry": (4, 4, 4, "regular"),
    "rangers": (4, 4, 4, "irregular"),
    "warriors": (4, 3, 4, "warrior"),
    "militia": (5, 5, 5, "militia"),
}


def command(capsys, line):
    with pytest.raises(SystemExit) as ended:
        run(line.split())
    return ended.value.code, *capsys.readouterr()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"])
def test_worked_cases_to_the_fraction(capsys, case):
    code, out, err = command(capsys, case["args"] + " --json")
    assert (code, err) == (0, "")
    assert {key: json.loads(out)[key] for key in case["answer"]} == case["answer"]


@pytest.mark.parametrize("seed", range(25))
def test_shooting_agrees_with_icepool(seed):
    luck = Random(seed)
    shooter, target = luck.choice(list(PROFILES)), luck.choice([name for name in PROFILES if name != "warriors"])
    shots, figures, inches, cover = luck.randint(1, 12), luck.randint(1, 12), luck.randint(1, 23), luck.randrange(4)
    facts = {"range": inches, "cover": ["none", "light", "dense", "heavy"][cover]}
    answer = ask_odds("shoot", RULES, shooter=f"{shooter}:{shots}", target=f"{target}:{figures}", **facts)
    hit, kill = PROFILES[shooter][0] + cover + inches // 12, 3 + (inches > 12)
    expected = icepool_odds.shooting(shots, hit, kill, figures, PROFILES[target][3], inches <= 4)
    assert (answer.losses, answer.outcome) == expected


@pytest.mark.parametrize("seed", range(15))
def test_melee_agrees_with_icepool(seed):
    luck = Random(seed)
    (attacker, a), (defender, d) = [(luck.choice(list(PROFILES)), luck.randint(1, 7)) for _ in range(2)]
    answer = ask_odds("melee", RULES, attacker=f"{attacker}:{a}", defender=f"{defender}:{d}")
    assert answer.outcome == icepool_odds.melee((a, *PROFILES[attacker][1:]), (d, *PROFILES[defender][1:]))


def position(red, blue, **rest):
    scenario = load_scenario({"sides": [{"id": "red", "units": [red]}, {"id": "blue", "units": [blue]}], **rest})
    game = Game.begin(scenario, Dice(seed_bytes(0)), dealt=False)
    game.recording = False
    game.draw("red", scenario.units[0].profile.troop_type)
    return game


def rank(name, profile, count, y, **rest):
    return {"id": name, "profile": profile, "at": [[20 + i * 1.6, y] for i in range(count)], **rest}


def fired(happened, game):
    tests = [event.result for event in happened if isinstance(event, events.Tested)]
    return tests[0] if tests else "no_test" if game.state.unit("foe").figures else "destroyed"


def fought(happened, game):
    tests = [event for event in happened if isinstance(event, events.Tested)]
    if tests and tests[-1].result != "none":
        return (
            "gives_way"
            if tests[-1].cause == "charge"
            else "attacker_wins"
            if tests[-1].unit == "foe"
            else "defender_wins"
        )
    alive = tuple(bool(game.state.unit(name).figures) for name in ("own", "foe"))
    return {(1, 0): "attacker_wins", (0, 1): "defender_wins", (0, 0): "both_destroyed", (1, 1): "stalemate"}[alive]


CREW = {"id": "own", "profile": "gunners", "at": [[18.5, 31], [21.5, 31]]}
FENCE = {"terrain": [{"kind": "fence", "line": [[5, 20.6], [40, 20.6]]}]}


def gun(kind):
    return {"guns": [{"id": "gun", "kind": kind, "at": [20, 31], "facing": 0, "crew": "own"}]}


# A position, the job, and the same as a question.
POSITIONS = {
    "point-blank": (
        (rank("own", "rangers", 5, 24), rank("foe", "regulars", 7, 20), FENCE),
        orders.Shoot("foe"),
        {"shooter": "rangers:5", "target": "regulars:7", "range": 3, "cover": "light"},
    ),
    "sharpshooters": (
        (rank("own", "riflemen", 4, 41, traits=["sharpshooters"]), rank("foe", "militia", 4, 20), {}),
        orders.Shoot("foe"),
        {"shooter": "riflemen:4:sharpshooters", "target": "militia:4", "range": 20},
    ),
    "grenades": (
        (rank("own", "grenadiers", 3, 26, weapons=["grenade"]), rank("foe", "regulars", 7, 20), FENCE),
        orders.Shoot("foe.2"),
        {"shooter": "grenadiers:3:grenade", "target": "regulars:7", "range": 5, "caught": 3, "cover": "light"},
    ),
    "canister": (
        (CREW, rank("foe", "regulars", 7, 20), gun("heavy")),
        orders.Shoot("foe", "canister", "gun"),
        {"shooter": "gunners:2", "target": "regulars:7", "range": 9.5, "weapon": "heavy", "canister": True},
    ),
    "round shot": (
        (CREW, rank("foe", "regulars", 4, 20), gun("light")),
        orders.Shoot("foe", gun="gun"),
        {"shooter": "gunners:2", "target": "regulars:4", "range": 9.5, "weapon": "light"},
    ),
    "swivel": (
        (
            rank("own", "militia", 1, 32),
            rank("foe", "regulars", 4, 20),
            {"guns": [{"id": "gun", "kind": "swivel", "at": [20, 31]}]},
        ),
        orders.Shoot("foe", gun="gun"),
        {"shooter": "militia", "target": "regulars:4", "range": 10, "weapon": "swivel"},
    ),
    "over a fence": (
        (rank("own", "warriors", 4, 23), rank("foe", "regulars", 7, 20), FENCE),
        orders.Charge("foe"),
        {"attacker": "warriors:4", "defender": "regulars:7", "obstacle": True},
    ),
    "lances": (
        (rank("own", "dragoons", 3, 25, weapons=["lance", "sabre"]), rank("foe", "grenadiers", 7, 20), {}),
        orders.Charge("foe"),
        {"attacker": "dragoons:3:lance,sabre", "defender": "grenadiers:7"},
    ),
}
TRIALS = 600


@pytest.mark.parametrize("name", POSITIONS)
def test_the_question_the_game_and_the_referees_frequencies_agree(name):
    (red, blue, rest), job, facts = POSITIONS[name]
    game, order = position(red, blue, **rest), orders.Action("own", [job])
    if name == "grenades":
        game.apply(orders.Action("own", [orders.Prime()]))
    charge = isinstance(job, orders.Charge)
    asked = ask_odds("melee" if charge else "shoot", RULES, **facts).outcome
    checked = game.view("red").check(order)
    task = checked.tasks[0]
    assert (charge_odds(checked, task) if charge else Fire(checked, task.target).toll()).outcome == asked
    assert_frequencies(game, order, fought if charge else fired, asked)


def assert_frequencies(game, order, outcome_of, asked):
    seen = Counter()
    for trial in range(TRIALS):
        again = game.copy()
        again.dice.seed = seed_bytes(trial)
        seen[outcome_of(again.apply(order), again)] += 1
    assert set(seen) <= set(asked)
    for outcome, p in asked.items():
        assert abs(seen[outcome] - TRIALS * p) <= 3.5 * math.sqrt(TRIALS * p * (1 - p)) + 1, outcome


def test_a_charges_odds_count_the_throw_before_it():
    game = position(
        rank("own", "warriors", 2, 26),
        {"id": "foe", "profile": "regulars", "at": [[20, 21], [21, 20], [21, 17], [22, 17]]},
    )
    order = orders.Action("own", [orders.Charge("foe", throw=True)])
    checked = game.view("red").check(order)
    charge = checked.tasks[-1]
    odds = charge_odds(checked, charge)
    asked = odds.outcome
    assert melee_sentence(odds).endswith("The throw leaves nobody in reach: 6.2%.")
    assert sum(asked.values()) == 1
    assert asked["falls_short"] == Fraction(1, 16)  # both throws kill, and the rest stand too far off

    def ended(happened, after):
        return fought(happened, after) if any(getattr(event, "contacts", 0) for event in happened) else "falls_short"

    assert_frequencies(game, order, ended, asked)


@pytest.mark.parametrize("weapon", ["lance", "sabre"])
@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_a_riders_weapon_gives_nothing_on_foot(weapon, side):
    units = {"attacker": "regulars:4", "defender": "regulars:4"}
    assert ask_odds("melee", **{**units, side: f"regulars:4:{weapon}"}) == ask_odds("melee", **units)
    riders = [{**units, side: f"dragoons:4:{arm}"} for arm in (weapon, "carbine")]
    assert ask_odds("melee", **riders[0]) != ask_odds("melee", **riders[1])


@pytest.mark.parametrize(("weapon", "rule"), [("light", "10.3"), ("swivel", "10.3"), ("musket", "6.3")])
def test_a_shot_out_of_range_cites_the_table_of_its_weapon(weapon, rule):
    with pytest.raises(FileError, match=f"Rule {rule}"):
        ask_odds("shoot", shooter="regulars:4", target="regulars:4", range=200, weapon=weapon)


def test_house_rules_are_followed():
    units = [{"id": f"u{n}", "profile": "officer"} for n in (1, 2)]
    sides = [{"id": f"s{n}", "units": [unit]} for n, unit in enumerate(units)]
    scenario = load_scenario({"sides": sides, "house_rules": {"weapons": {"musket": {"range": 40, "lethality": 2}}}})
    facts = {"shooter": "rangers", "target": "militia", "range": 18}
    assert ask_odds("shoot", scenario, **facts).kill == Fraction(5, 6)
    assert ask_odds("shoot", **facts).kill == Fraction(1, 2)


def test_spotting_distances():
    assert ask_odds("spot", RULES, target="regulars").distance == 48
    assert ask_odds("spot", RULES, target="rangers", cover="dense", smoke=True).distance == 12
    assert ask_odds("spot", RULES, target="dragoons", cover="light", weather="night", thicket=True).distance == 6


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("shoot --shooter regulars:8 --target militia:6 --range 25", "out of range"),
        ("shoot --shooter regulers:8 --target militia:6 --range 5", "Did you mean 'regulars'?"),
        ("shoot --shooter regulars:0 --target militia:6 --range 5", "must be from 1 to 100,"),
        ("shoot --shooter regulars:8 --target militia:6 --range nan", "'range' must be a"),
        ("shoot --shooter regulars:8 --target militia:6 --range 5 --weapon sabre", "'sabre' is not a known"),
        ("shoot --shooter civilians:8 --target militia:6 --range 5", "no such weapon"),
        ("shoot --shooter rangers:8 --target militia:6 --range 5 --volley", "not trained"),
        ("shoot --shooter regulars:5000 --target militia:6 --range 5", "too large"),
        ("shoot --shooter gunners:1 --target militia:6 --range 5 --weapon light", "10.2"),
        ("melee --attacker warriors:500 --defender regulars:8", "too large"),
        ("melee --attacker civilians:5 --defender regulars:8", "never charge"),
        ("bombard --gun swivel", "round shot"),
        ("bombard --shots 100000", "must be from 1 to 100"),
        ("burn --size 4", "must be from 1 to 3"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(capsys, line, words):
    code, out, err = command(capsys, f"odds {line} --json")
    assert (code, out) == (2, "")
    assert words in err


def test_the_python_api_refuses_an_unknown_fact():
    with pytest.raises(FileError, match="Did you mean 'cover'"):
        ask_odds("spot", RULES, target="rangers", covre="dense")


def test_the_largest_blast_is_exact_and_written_out(capsys):
    line = "odds shoot --shooter regulars:100:grenade --target regulars:100 --range 3 --caught 100"
    code, out, _err = command(capsys, f"{line} --json")
    answer = json.loads(out)
    hit, kill = Fraction(answer["hit"]), Fraction(answer["kill"])
    all_fall = sum(
        math.comb(100, hits) * hit**hits * (1 - hit) ** (100 - hits) * (1 - (1 - kill) ** hits) ** 100
        for hits in range(101)
    )
    written = [int(Decimal(part)) for part in answer["outcome"]["destroyed"].split("/")]
    assert (code, written, len(answer["losses"])) == (0, [all_fall.numerator, all_fall.denominator], 101)
    assert "wiped out" in command(capsys, line)[1]
