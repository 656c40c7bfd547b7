"""The Python API. The command line, the server and the laboratory all come through it."""

import secrets
from collections.abc import Iterator, Mapping

from powderhorn.bots import roster
from powderhorn.bots.bot import Bot
from powderhorn.bots.candidates import MOST_CANDIDATES, candidates
from powderhorn.formats.own_bots import is_own_bot, load_bot
from powderhorn.formats.problems import FileError
from powderhorn.formats.questions import ask_odds
from powderhorn.formats.record.records import load_game, save_game
from powderhorn.formats.scenario.loading import bundled_scenarios, load_scenario
from powderhorn.generator.battle import quick_battle
from powderhorn.model import events
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.scenario import Scenario
from powderhorn.planner.advance import advance
from powderhorn.planner.deploying import deploy_at
from powderhorn.referee import orders
from powderhorn.referee.game import Game
from powderhorn.referee.threats import threats_to, volley_at
from powderhorn.referee.view import View
from powderhorn.wording.goals.states import goal_states
from powderhorn.wording.log import tell
from powderhorn.wording.refusals import explain

__all__ = [
    "MOST_CANDIDATES",
    "Bot",
    "FileError",
    "Game",
    "InputError",
    "Refusal",
    "Scenario",
    "View",
    "advance",
    "ask_odds",
    "bundled_scenarios",
    "candidates",
    "deploy_at",
    "events",
    "explain",
    "goal_states",
    "load_game",
    "load_scenario",
    "make_bot",
    "orders",
    "play",
    "quick_battle",
    "save_game",
    "start_game",
    "tell",
    "threats_to",
    "volley_at",
]


def start_game(scenario: Scenario, seed: int | str | None = None) -> Game:
    """With the same seed and the same orders, a game repeats exactly. Without one, its dice can't be foreseen."""
    return Game.begin(scenario, Dice(secrets.token_bytes(16) if seed is None else seed_bytes(seed)))


def make_bot(name: str = "scripted", seed: int | str = 0) -> Bot:
    """A bundled bot by its name, or your own as `path/to/file.py:Class` or `package.module:Class`.

    Your own runs that code, so never pass a name that came from a stranger.
    """
    return load_bot(name, seed) if is_own_bot(name) else roster.make_bot(name, seed)


def play(game: Game, bots: Mapping[str, Bot]) -> Iterator[list[events.Event]]:
    """Lets bots, by side id, give orders until the game ends or awaits another side. Yields each order's events."""
    while (side := game.awaited.side) is not None and side in bots:
        yield game.apply(bots[side].choose(game.view(side)))
