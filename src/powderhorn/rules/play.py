"""What a rule needs in order to happen: the state and its facts, the dice, the secrets, and somewhere to tell of it."""

from powderhorn.model.dice import Dice, Need, Roll
from powderhorn.model.events import Event
from powderhorn.model.secrets import NO_SECRETS, Secrets
from powderhorn.model.state import Unit
from powderhorn.rules.facts import Facts


def rerolls_ones(purpose: str, unit: Unit) -> bool:
    """1.3"""
    return purpose == "hit" and unit.spec.profile.can("reroll_ones_to_hit")


class Play:
    """Lasts for one order."""

    def __init__(self, facts: Facts, dice: Dice, secrets: Secrets = NO_SECRETS) -> None:
        self.facts = facts
        self.state = facts.state
        self.dice = dice
        self.secrets = secrets
        self.events: list[Event] = []
        self.giving_way: set[int] = set()
        self.noted = 0  # how many of the events the goals have taken note of

    def real_index(self, unit: Unit) -> int:
        """Of the unit, or of the one that it hides."""
        return self.secrets.disguises.get(unit.spec.index, unit.spec.index)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, purpose: str, unit: Unit, needs: list[Need]) -> tuple[Roll, ...]:
        return self.dice.rolls(purpose, unit.id, needs, rerolls_ones(purpose, unit))
