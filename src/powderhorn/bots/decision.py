"""An order, with why the bot gave it."""

from typing import Final, Literal

from powderhorn.referee.orders import Order

Motive = Literal["wait", "reload", "shoot", "charge", "aim", "shelter", "onward", "gather"]  # of a weighed order
Grounds = Literal[
    Motive, "choose", "deploy", "enter", "show", "grenade", "escape", "cannon", "goal", "boat", "door", "gun", "hide"
]
WEIGHED: Final = ("wait", "reload", "shoot", "charge", "aim", "shelter", "onward", "gather")


class Decision:
    def __init__(self, order: Order, why: Grounds, target: str = "") -> None:
        self.order = order
        self.why = why
        self.target = target
