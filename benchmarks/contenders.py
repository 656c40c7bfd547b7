"""One engine in a process of its own, for engine.py: a line of JSON asks for a trial, and a line answers.

A process each keeps one engine's garbage out of another's time, and lets two builds of Powderhorn run side by side.
"""

import importlib
import itertools
import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any

COPIES = 200  # between looks at the clock
SAMPLES = 5  # games whose middles are copied

Trial = Callable[[int], int]  # does the piece of work with this number, and counts its actions or its copies


def copier(positions: Callable[[int], Iterator[Callable[[], object]]]) -> Trial:
    """`positions` plays a game, and yields for each position the method that copies it."""
    games = (list(positions(number)) for number in range(SAMPLES))
    middles = [game[len(game) // 2] for game in games]

    def trial(number: int) -> int:
        copy = middles[number % SAMPLES]
        for _ in range(COPIES):
            copy()
        return COPIES

    return trial


def powderhorn(turns: str = "100") -> tuple[str, dict[str, Trial]]:
    """The two trials of scale stop each game after so many `turns`."""
    from tiling import benchmark, tiled

    from powderhorn import Game, Scenario, events, make_bot, play, start_game
    from powderhorn.laboratory.simulate import is_compiled

    def orders(scenario: Scenario, bot: str, number: int) -> tuple[Game, Iterator[list[events.Event]]]:
        game = start_game(scenario, number)
        game.recording = False
        return game, play(game, {side.id: make_bot(bot, f"{number}/{side.id}") for side in scenario.sides})

    def actions(scenario: Scenario, bot: str, number: int, last_turn: int | None = None) -> int:
        game, played = orders(scenario, bot, number)
        count = 0
        for happened in played:
            count += sum(isinstance(event, events.Acted) for event in happened)
            if last_turn is not None and game.state.turn > last_turn:
                break
        return count

    def positions(number: int) -> Iterator[Callable[[], object]]:
        game, played = orders(small, "scripted", number)
        return (game.copy().copy for _ in played)

    small, large = benchmark(), tiled()
    trials: dict[str, Trial] = {"copy": copier(positions)}
    for bot in ("scripted", "random"):
        trials[bot] = partial(actions, small, bot)
        trials[f"{bot} alone"] = partial(actions, small, bot, last_turn=int(turns))
        trials[f"{bot} tiled"] = partial(actions, large, bot, last_turn=int(turns))
    return f"Powderhorn, {'compiled' if is_compiled() else 'interpreted'}", trials


def catanatron() -> tuple[str, dict[str, Trial]]:
    """Four random players."""
    engine = importlib.import_module("catanatron.game")
    players = importlib.import_module("catanatron.models.player")

    def start(number: int) -> Any:  # noqa: ANN401 - it has no types
        return engine.Game([players.RandomPlayer(colour) for colour in players.Color], seed=number + 1)

    def whole_game(number: int) -> int:
        game = start(number)
        game.play()
        return len(game.state.actions)

    def positions(number: int) -> Iterator[Callable[[], object]]:
        game = start(number)
        while game.winning_color() is None and game.state.num_turns < engine.TURNS_LIMIT:
            game.play_tick()
            yield game.copy().copy

    return f"Catanatron {version('catanatron')}", {"random": whole_game, "copy": copier(positions)}


def open_spiel() -> tuple[str, dict[str, Trial]]:
    """Backgammon, which is C++, driven from Python. A roll of the dice is no action, here as in Powderhorn."""
    backgammon = importlib.import_module("pyspiel").load_game("backgammon")

    def moves(number: int) -> Iterator[Any]:
        luck, state = Random(number), backgammon.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                rolls, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(luck.choices(rolls, chances)[0])
            else:
                state.apply_action(luck.choice(state.legal_actions()))
                yield state

    return f"OpenSpiel {version('open_spiel')} backgammon", {
        "random": lambda number: sum(1 for _ in moves(number)),
        "copy": copier(lambda number: (state.clone().clone for state in moves(number))),
    }


ENGINES: dict[str, Callable[..., tuple[str, dict[str, Trial]]]] = {
    "powderhorn": powderhorn,
    "catanatron": catanatron,
    "open_spiel": open_spiel,
}


def megabytes() -> float:
    """Resident now, on Linux; elsewhere, at its highest so far."""
    if sys.platform == "win32":
        raise SystemExit("Memory is measured on Linux and macOS only.")
    import resource

    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1]) * resource.getpagesize() / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def timed(trial: Trial, numbers: Iterator[int], seconds: float, least: int) -> dict[str, float]:
    """Only whole pieces of work, so that a game's opening and its end weigh what they should."""
    pieces = count = 0
    started = time.process_time()
    while pieces < least or time.process_time() - started < seconds:
        count += trial(next(numbers))
        pieces += 1
    return {"pieces": pieces, "count": count, "seconds": time.process_time() - started}


def main(engine: str, *settings: str) -> None:
    try:
        title, trials = ENGINES[engine](*settings)
    except ModuleNotFoundError as error:
        advice = "set PYTHONPATH" if engine == "powderhorn" else "install requirements/benchmark.txt"
        raise SystemExit(f"{error}: {advice}.") from None
    numbers = {name: itertools.count() for name in trials}
    print(json.dumps({"title": title, "trials": list(trials)}), flush=True)
    for line in sys.stdin:
        asked = json.loads(line)
        name = asked["trial"]
        answer = megabytes() if name == "memory" else timed(trials[name], numbers[name], *asked["until"])
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
