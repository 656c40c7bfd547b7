"""The bundled bots, by name."""

from typing import Final

from powderhorn.bots.bot import Bot
from powderhorn.bots.random_bot import RandomBot
from powderhorn.bots.scripted import ScriptedBot
from powderhorn.bots.search import SearchBot
from powderhorn.bots.tactics.weights import BEGINNER, BOLD, CAUTIOUS, STEADY
from powderhorn.model.errors import InputError

STYLES: Final = {"scripted": STEADY, "bold": BOLD, "cautious": CAUTIOUS, "novice": BEGINNER}
BOTS: Final = ("scripted", "bold", "cautious", "search", "novice", "random")


def make_bot(name: str = "scripted", seed: int | str = 0) -> Bot:
    if name in STYLES:
        return ScriptedBot(seed, STYLES[name])
    if name == "search":
        return SearchBot(seed)
    if name == "random":
        return RandomBot(seed)
    raise InputError("bot", name, list(BOTS))
