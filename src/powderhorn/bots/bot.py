"""What a bot is, and the unit that it is asked about."""

from typing import Protocol

from powderhorn.model.errors import Refusal
from powderhorn.model.state import State, Unit
from powderhorn.referee.checks import unmasked
from powderhorn.referee.orders import Order
from powderhorn.referee.view import View, units_awaited


class Bot(Protocol):
    def choose(self, view: View) -> Order:
        """A legal order. It is called only when `view.awaited` is this side's."""


def next_unit(state: State) -> Unit:
    """The unit that has begun its activation, or else the first that may act. Officers follow their men."""
    units = units_awaited(state)
    for unit in units:
        if unit.spec.index == state.acting or not unit.spec.profile.officer:
            return unit
    return units[0]


def behind_marker(view: View, unit: Unit) -> tuple[State, Unit] | None:
    """The table as it would be with the side's own marker revealed; None for a dummy."""
    try:
        return unmasked(view.state, view.secrets, unit)
    except Refusal:
        return None
