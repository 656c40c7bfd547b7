"""Where the dice come from: the companion's own, or those that the player has typed so far."""

from powderhorn.model.dice import Dice, Need, Roll
from powderhorn.model.state import Unit
from powderhorn.rules.play import rerolls_ones


class DieWanted(Exception):
    """The typed dice have run out. The step is run again, from its start, with one more."""

    def __init__(self, purpose: str, subject: str, needs: list[Need], done: list[Roll], again: bool) -> None:
        super().__init__(purpose)
        self.purpose = purpose
        self.subject = subject
        self.needs = needs  # of the whole handful; empty for a die that is read off a table
        self.done = done
        self.again = again  # a re-roll, or the second die of a 7 or more


class Cup:
    def __init__(self, dice: Dice, typed: list[int] | None) -> None:
        self.dice = dice
        self.typed = None if typed is None else list(typed)

    def d6(self, purpose: str, subject: str) -> int:
        if self.typed is None:
            return self.dice.d6(purpose, subject)
        if not self.typed:
            raise DieWanted(purpose, subject, [], [], False)
        return self.typed.pop(0)

    def roll(self, purpose: str, unit: Unit, needs: list[Need]) -> tuple[Roll, ...]:
        done: list[Roll] = []
        for need in needs:
            dice = self.dice if self.typed is None else _loaded(purpose, self.typed)
            roll = dice.roll(purpose, unit.id, need, rerolls_ones(purpose, unit))
            if self.typed is not None:
                if len(roll.dice) > len(self.typed):
                    raise DieWanted(purpose, unit.id, needs, done, bool(self.typed))
                del self.typed[: len(roll.dice)]
            done.append(roll)
        return tuple(done)


def _loaded(purpose: str, faces: list[int]) -> Dice:
    """A roll that reads past the typed faces shows it by its length."""
    dice = Dice(b"")
    dice.loaded = {purpose: (*faces, 2)}
    return dice
