"""What one seat may know. Bots and the browser get nothing else."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Event
from powderhorn.model.goals.conditions import Goal
from powderhorn.model.secrets import NO_SECRETS, Secrets, may_know
from powderhorn.model.state import State, Unit
from powderhorn.referee.checks import Checked, check
from powderhorn.referee.orders import Action, Choose, Deploy, Order, Reveal
from powderhorn.referee.preview import Preview, preview
from powderhorn.rules.goals.choosing import choice_due
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.turn.deck import can_act
from powderhorn.rules.turn.deployment import unplaced


@dataclass(init=False, unsafe_hash=True)  # for speed, as in dice.py
class Awaited:
    """`kind` is deploy or action, from `side`, for one of `units`; choose, among `View.choices`; or over.

    It is end_card while a game is paused for `side`, and card between the cards of a drill.
    """

    kind: str
    side: str | None
    units: tuple[str, ...]

    def __init__(self, kind: str, side: str | None = None, units: tuple[str, ...] = ()) -> None:
        self.kind = kind
        self.side = side
        self.units = units


def units_awaited(state: State) -> list[Unit]:
    """Those to be placed, or that may act. One that has begun its activation comes first."""
    if state.phase == "deploy":
        return [] if choice_due(state) else unplaced(state, state.placing)
    units: list[Unit] = []
    for unit in state.units:
        if can_act(unit):
            units.insert(0 if unit.spec.index == state.acting else len(units), unit)
    return units


def side_awaited(state: State) -> int:
    """-1 if nobody is."""
    if state.phase == "over" or state.paused >= 0:
        return -1 if state.phase == "over" else state.paused
    if state.phase == "deploy":
        due = choice_due(state)
        return state.placing if due is None else due.chooser
    return -1 if state.card is None else state.card.side


def awaited(state: State) -> Awaited:
    index = side_awaited(state)
    if index < 0:
        return Awaited("over" if state.phase == "over" else "card")
    side = state.scenario.sides[index].id
    if state.paused >= 0:
        return Awaited("end_card", side)
    kind = "action" if state.phase != "deploy" else "choose" if choice_due(state) else "deploy"
    return Awaited(kind, side, tuple([unit.id for unit in units_awaited(state)]))


class View:
    """A copy of the state, with only the secrets and texts that the sides in `knows` may know.

    `side` is -1 for an onlooker. Views share the units that have not changed between them, so change only
    a `state.copy()`.
    """

    def __init__(
        self, state: State, side: int = -1, secrets: Secrets = NO_SECRETS, knows: tuple[str, ...] = ()
    ) -> None:
        self.state = state
        self.side = side
        self.secrets = secrets
        self.knows = knows

    @property
    def disguises(self) -> dict[int, int]:
        return self.secrets.disguises

    def told(self, events: list[Event]) -> list[Event]:
        return [event for event in events if may_know(self.knows, event.seen_by())]

    @property
    def awaited(self) -> Awaited:
        return awaited(self.state)

    @property
    def choices(self) -> list[Choose]:
        """The orders that would make the choice that is awaited, if one is."""
        due = choice_due(self.state)
        return [] if due is None else [Choose(due.id, option.id) for option in due.options]

    def goals(self, side: int) -> tuple[Goal, ...]:
        return self.state.scenario.sides[side].goals

    def points(self, side: int) -> int:
        """By the goals that it knows, if the game ended now."""
        return Judge(MapFacts(self.state), True).points(side)

    def check(self, order: Order) -> Checked:
        """Raises InputError or Refusal if the referee would not take this order from this seat."""
        state = self.state
        waiting = side_awaited(state)
        if isinstance(order, (Action, Deploy, Reveal)):
            owner = state.unit(order.unit).spec.side
            if owner != self.side:
                raise Refusal("2.2", "not_yours", unit=order.unit)
        elif waiting not in (-1, self.side):
            raise Refusal("2.2", "other_side", side=state.scenario.sides[waiting].id)
        return check(state, self.secrets, order)

    def preview(self, order: Order) -> Preview:
        return preview(self.check(order))

    def allows(self, order: Order) -> bool:
        try:
            self.check(order)
        except Refusal:
            return False
        return True
