"""The engine's speed beside Catanatron's and OpenSpiel's, in one run, on one core, in processor time.

    .venv/bin/pip install -r requirements/benchmark.txt
    PYTHONPATH=src .venv/bin/python benchmarks/engine.py
    PYTHONPATH=.venv/compiled/HASH .venv/bin/python benchmarks/engine.py --with-source --memory

The engines take turns at each trial, round after round, so that whatever slows the machine slows them all.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
TRIALS = {
    "speed": ["scripted", "random", "copy"],
    "scale": ["scripted alone", "scripted tiled", "random alone", "random tiled"],
}
MOST_MEGABYTES = 150
MOST_GROWTH = 0.05  # of memory, after the first tenth of the games


@dataclass(frozen=True)
class Sample:
    pieces: int  # whole games
    count: int  # actions, or copies
    seconds: float


class Contender:
    """An engine's process, and what it has done so far."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        hello = json.loads(self._hear())
        self.title: str = hello["title"]
        self.samples: dict[str, list[Sample]] = {trial: [] for trial in hello["trials"]}

    def _hear(self) -> str:
        assert self.process.stdout is not None
        return self.process.stdout.readline() or sys.exit("An engine has stopped.")

    def _ask(self, **question: object) -> str:
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return self._hear()

    def sample(self, trial: str, seconds: float = 0.0, least: int = 1) -> Sample:
        return Sample(**json.loads(self._ask(trial=trial, until=[seconds, least])))

    def megabytes(self) -> float:
        return float(self._ask(trial="memory"))

    def rate(self, trial: str, of: str = "count") -> float:
        """A second, over all the rounds together."""
        samples = self.samples[trial]
        return float(sum(getattr(sample, of) for sample in samples)) / sum(sample.seconds for sample in samples)

    def rates(self, trial: str, of: str = "count") -> list[float]:
        return [getattr(sample, of) / sample.seconds for sample in self.samples[trial]]


@contextmanager
def started(engine: str, *settings: str, first_on_path: Path | None = None) -> Iterator[Contender]:
    path = os.pathsep.join(str(entry) for entry in (first_on_path, os.environ.get("PYTHONPATH")) if entry)
    env = {**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "0"}  # Catanatron's games depend on the order of sets
    command = [sys.executable, str(HERE / "contenders.py"), engine, *settings]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env) as process:
        yield Contender(process)


def keep_to_one_core() -> str:
    """The engines' processes inherit it. Only one of them works at a time."""
    if sys.platform != "linux":
        return "one process at a time"
    core = max(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {core})
    return f"on core {core}"


def race(contenders: list[Contender], trials: list[str], rounds: int, seconds: float) -> None:
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for trial in trials:
            for contender in contenders if number % 2 else reversed(contenders):
                if trial in contender.samples:
                    contender.samples[trial].append(contender.sample(trial, seconds))


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def outcome(met: bool) -> str:
    return "met" if met else "NOT MET"


def row(title: str, value: float, rounds: list[float], remark: str = "") -> None:
    spread = f"({figure(min(rounds))} to {figure(max(rounds))})"
    print(f"  {title:36}{figure(value):>9} {spread:22}{remark}".rstrip())


def report_rates(ours: list[Contender], peers: list[Contender], trial: str, of: str, target: int, aim: int) -> None:
    for peer in peers:
        row(f"{peer.title}, random", peer.rate("random", of), peer.rates("random", of))
    for build in ours:
        ratio = build.rate(trial, of) / peers[0].rate("random", of)
        remark = f"{ratio:.2f} times Catanatron's: target {outcome(ratio >= target)}, aim {outcome(ratio >= aim)}"
        row(f"{build.title}, {trial}", build.rate(trial, of), build.rates(trial, of), remark)


def report_cost(title: str, contender: Contender, trial: str, remark: str = "") -> None:
    row(title, 1e6 / contender.rate(trial), [1e6 / rate for rate in contender.rates(trial)], remark)


def report_speed(ours: list[Contender], peers: list[Contender]) -> None:
    print("\nWhole games a second. Target: Catanatron's. Aim: 5 times that.")
    report_rates(ours, peers, "scripted", "pieces", 1, 5)
    print("\nActions a second, choosing included. Target: 2 times Catanatron's. Aim: 10 times.")
    report_rates(ours, peers, "random", "count", 2, 10)
    print("\nMicroseconds to copy a game at its middle. Target: a third of Catanatron's.")
    for peer in peers:
        report_cost(peer.title, peer, "copy")
    for build in ours:
        ratio = peers[0].rate("copy") / build.rate("copy")
        report_cost(build.title, build, "copy", f"{ratio:.2f} of Catanatron's: target {outcome(ratio <= 1 / 3)}")


def report_scale(ours: list[Contender]) -> None:
    print("\nMicroseconds an action, and at ten times the figures, terrain and area. Target: at most 2 times as long.")
    for build in ours:
        for bot in ("scripted", "random"):
            ratio = build.rate(f"{bot} alone") / build.rate(f"{bot} tiled")
            report_cost(f"{build.title}, {bot}", build, f"{bot} alone")
            report_cost("  at ten times", build, f"{bot} tiled", f"{ratio:.2f} times: target {outcome(ratio <= 2)}")


def report_memory(games: int) -> None:
    print(f"\nMegabytes in one process, at each tenth of {games:,} scripted games.", end=" ")
    print(f"Target: under {MOST_MEGABYTES}, and flat to {MOST_GROWTH:.0%}.", flush=True)
    readings: list[float] = []
    with started("powderhorn") as worker:
        print(f"  {worker.title}:", end="", flush=True)
        for tenth in range(10):
            worker.sample("scripted", least=games * (tenth + 1) // 10 - games * tenth // 10)
            readings.append(worker.megabytes())
            print(f" {readings[-1]:.1f}", end="", flush=True)
    growth = max(readings) / readings[0] - 1
    met = max(readings) < MOST_MEGABYTES and growth <= MOST_GROWTH
    print(f"\n  At most {max(readings):.1f}, {growth:.1%} over the first reading: target {outcome(met)}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=positive, default=7)
    parser.add_argument("--seconds", type=float, default=1.0, help="the least that one engine runs at a turn")
    parser.add_argument("--with-source", action="store_true", help="also run src/, interpreted")
    parser.add_argument("--turns", type=positive, help="in the trials of scale, stop each game after so many turns")
    parser.add_argument("--only", choices=["speed", "scale", "memory"])
    parser.add_argument("--memory", nargs="?", const=10_000, type=positive, metavar="GAMES", help="10,000 unless given")
    asked = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.system()}, {keep_to_one_core()}, in processor time.")
    if asked.only != "memory":
        with ExitStack() as stack:
            turns = [str(asked.turns)] if asked.turns else []
            ours = [stack.enter_context(started("powderhorn", *turns))]
            if asked.with_source:
                ours.append(stack.enter_context(started("powderhorn", *turns, first_on_path=HERE.parent / "src")))
            engines = () if asked.only == "scale" else ("catanatron", "open_spiel")
            peers = [stack.enter_context(started(engine)) for engine in engines]
            trials = TRIALS[asked.only] if asked.only else TRIALS["speed"] + TRIALS["scale"]
            race(ours + peers, trials, asked.rounds, asked.seconds)
        print(f"Each figure is over {asked.rounds} rounds together; in brackets, the lowest and highest round.")
        if peers:
            report_speed(ours, peers)
        if asked.only != "speed":
            report_scale(ours)
            print(f"  Games were played to the end{f' of turn {asked.turns}' if asked.turns else ''}.")
    if asked.memory or asked.only == "memory":
        report_memory(asked.memory or 10_000)


if __name__ == "__main__":
    main()
