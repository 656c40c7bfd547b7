"""A long run of the fuzzer in tests/core: `python scripts/fuzz.py --games 10000`.

Each failure is printed, and written out as a record that `powderhorn replay` and `load_game` can read.
"""

import argparse
import importlib
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STUCK_AFTER = 60.0  # seconds of processor time for one game


def give_up(_signal: int, _frame: object) -> None:
    raise TimeoutError("the game is stuck")


def watch(seconds: float) -> None:
    """Turns an endless loop into a failure, where the system has such a timer."""
    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game, which is its seed")
    parser.add_argument("--scenario", help="a file or a bundled scenario, in place of random tables")
    parser.add_argument("--untidy", action="store_true", help="tables whose pieces touch, overlap or miss by a hair")
    parser.add_argument("--story", action="store_true", help="tables with goals, triggers, objects and the full game")
    parser.add_argument("--rules-only", action="store_true", help="leave out the checks of wording and saving")
    parser.add_argument("--out", type=Path, help="where to make a new folder for failed games")
    arguments = parser.parse_args()
    if arguments.out:
        arguments.out.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="powderhorn-fuzz-", dir=arguments.out))
    sys.path += [str(ROOT / "src"), str(ROOT / "tests")]  # last, so that PYTHONPATH can name a compiled build
    fuzzer = importlib.import_module("core.fuzzer")
    seen: Counter[str] = Counter()
    failures = 0
    started = time.perf_counter()
    for number in range(arguments.first, arguments.first + arguments.games):
        scenario = (
            fuzzer.bundled(arguments.scenario)
            if arguments.scenario
            else fuzzer.table_for(number, arguments.untidy, arguments.story)
        )
        watch(STUCK_AFTER)
        try:
            seen += fuzzer.fuzz(scenario, number, folder, thorough=not arguments.rules_only)
        except fuzzer.Failure as failure:
            failures += 1
            print(failure, "".join(traceback.format_exception(failure.__cause__, limit=-3)), sep="\n", flush=True)
        if (number + 1) % 500 == 0:
            print(f"Up to game {number}: {seen['orders']} orders obeyed, {failures} failures.", flush=True)
    watch(0.0)
    print(", ".join(f"{name} {count}" for name, count in sorted(seen.items())))
    seconds = time.perf_counter() - started
    print(f"{arguments.games} games in {seconds:.0f} s: {seen['orders']} orders obeyed, {seen['refusals']} refused.")
    print(f"Failures: {failures}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
