"""What a rule needs in order to happen: the state, the dice, the secrets, and somewhere to tell of it."""

from powderhorn.model.dice import Dice, Need, Roll
from powderhorn.model.events import Event
from powderhorn.model.state import State, Unit


def rerolls_ones(purpose: str, unit: Unit) -> bool:
    """1.3"""
    return purpose == "hit" and "sharpshooters" in unit.spec.profile.traits


class Play:
    """Lasts for one order."""

    def __init__(self, state: State, dice: Dice, disguises: dict[int, int]) -> None:
        self.state = state
        self.dice = dice
        self.disguises = disguises  # marker to unit; a marker that is not here is a dummy
        self.events: list[Event] = []
        self.giving_way: set[int] = set()

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, purpose: str, unit: Unit, needs: list[Need]) -> tuple[Roll, ...]:
        sharp = rerolls_ones(purpose, unit)
        return tuple([self.dice.roll(purpose, unit.id, need, sharp) for need in needs])
