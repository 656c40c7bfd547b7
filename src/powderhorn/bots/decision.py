"""An order, with why the bot gave it."""

from typing import Literal

from powderhorn.bots.tactics.options import Motive, Options
from powderhorn.referee.orders import Order

Grounds = Literal[
    Motive, "choose", "deploy", "enter", "show", "grenade", "escape", "cannon", "goal", "boat", "door", "gun", "hide"
]


class Decision:
    """If the order is the best of some that were weighed, those are its `options`."""

    def __init__(self, order: Order, why: Grounds, target: str = "", options: Options | None = None) -> None:
        self.order = order
        self.why = why
        self.target = target
        self.options = options
