"""The bundled bots, by name."""

from typing import Final

from powderhorn.bots.bot import Bot
from powderhorn.bots.random_bot import RandomBot
from powderhorn.bots.scripted import ScriptedBot
from powderhorn.model.errors import InputError

BOTS: Final = ("scripted", "random")


def make_bot(name: str = "scripted", seed: int | str = 0) -> Bot:
    if name == "scripted":
        return ScriptedBot(seed)
    if name == "random":
        return RandomBot(seed)
    raise InputError("bot", name, list(BOTS))
