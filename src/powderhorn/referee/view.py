"""What one seat may know. Bots and the browser get nothing else."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.orders import Action, Deploy, Order, Reveal
from powderhorn.model.state import State
from powderhorn.referee.checks import Checked, check
from powderhorn.referee.preview import Preview, preview
from powderhorn.rules.deck import can_act
from powderhorn.rules.deployment import unplaced


@dataclass(frozen=True)
class Awaited:
    """`kind` is deploy or action, from `side`, for one of `units`; or over.

    It is end_card while a game is paused for `side`, and card between the cards of a drill.
    """

    kind: str
    side: str | None = None
    units: tuple[str, ...] = ()


def awaited(state: State) -> Awaited:
    if state.phase == "over":
        return Awaited("over")
    if state.paused >= 0:
        return Awaited("end_card", state.scenario.sides[state.paused].id)
    if state.phase == "deploy":
        units = unplaced(state, state.placing)
        return Awaited("deploy", state.scenario.sides[state.placing].id, tuple([unit.id for unit in units]))
    if state.card is None:
        return Awaited("card")
    units = [unit for unit in state.units if can_act(unit)]
    units.sort(key=lambda unit: unit.spec.index != state.acting)
    return Awaited("action", state.scenario.sides[state.card.side].id, tuple([unit.id for unit in units]))


class View:
    """A copy of the state, which holds no secret, and the side's own disguises. `side` is -1 for an onlooker."""

    def __init__(self, state: State, side: int, disguises: dict[int, int]) -> None:
        self.state = state
        self.side = side
        self.disguises = disguises

    @property
    def awaited(self) -> Awaited:
        return awaited(self.state)

    def check(self, order: Order) -> Checked:
        """Raises InputError or Refusal if the referee would not take this order from this seat."""
        state = self.state
        waiting = self.awaited.side
        if isinstance(order, (Action, Deploy, Reveal)):
            owner = state.unit(order.unit).spec.side
            if owner != self.side:
                raise Refusal("2.2", "not_yours", unit=order.unit)
        elif waiting is not None and state.scenario.side(waiting).index != self.side:
            raise Refusal("2.2", "other_side", side=waiting)
        return check(state, self.disguises, order)

    def preview(self, order: Order) -> Preview:
        return preview(self.check(order))

    def allows(self, order: Order) -> bool:
        try:
            self.check(order)
        except Refusal:
            return False
        return True
