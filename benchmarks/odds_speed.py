"""The odds' speed, beside icepool's: `PYTHONPATH=src .venv/bin/python benchmarks/odds_speed.py`."""

import time
from collections.abc import Callable
from functools import partial

import icepool_odds

from powderhorn.formats.questions import Asker, usual_rules
from powderhorn.odds.questions import MeleeAnswer

RUNS = 5


def best(question: Callable[[], object]) -> float:
    """In milliseconds of processor time."""
    times = []
    for _ in range(RUNS):
        started = time.process_time()
        question()
        times.append(1000 * (time.process_time() - started))
    return min(times)


def main() -> None:
    asker = Asker(usual_rules())
    ours = partial(asker.ask, "melee", {"attacker": "warriors:8", "defender": "regulars:8"})
    theirs = partial(icepool_odds.melee, (8, 3, 4, "warrior"), (8, 4, 4, "regular"))
    answer = ours()
    assert isinstance(answer, MeleeAnswer) and answer.outcome == theirs()
    fast, slow = best(ours), best(theirs)
    print(f"8 against 8 in melee: {fast:.1f} ms; icepool {slow:.1f} ms; {slow / fast:.0f} times as fast")
    profiles = ["regulars", "warriors", "militia", "dragoons", "chief"]
    pairs = [(f"{one}:12", f"{other}:12") for one in profiles for other in profiles]
    melees: list[dict[str, object]] = [
        {"attacker": a, "defender": d, "obstacle": across} for a, d in pairs for across in (False, True)
    ]
    shots: list[dict[str, object]] = [
        {"shooter": a, "target": d, "range": 7, "weapon": w, "caught": 12}
        for a, d in pairs
        for w in ("rifle", "grenade")
    ]
    for question, asked in [("melee", melees), ("shoot", shots)]:
        slowest = max(best(partial(asker.ask, question, facts)) for facts in asked)
        print(f"12 against 12, the slowest {question} of {len(asked)}: {slowest:.1f} ms")


if __name__ == "__main__":
    main()
