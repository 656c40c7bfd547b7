"""An opponent for a first game: it knows the drill, but now and then it loses its head."""

from random import Random
from typing import Final

from powderhorn.bots.random_bot import RandomBot
from powderhorn.bots.scripted import ScriptedBot
from powderhorn.referee.orders import Order
from powderhorn.referee.view import View

_BLUNDERS: Final = 0.4  # the share of its actions that are chosen at random


class NoviceBot:
    def __init__(self, seed: int | str = 0) -> None:
        self.random = Random(f"{seed}/novice")
        self.drilled = ScriptedBot(seed)
        self.muddled = RandomBot(seed)

    def choose(self, view: View) -> Order:
        blunders = view.state.phase == "play" and self.random.random() < _BLUNDERS
        return self.muddled.choose(view) if blunders else self.drilled.choose(view)
