"""Where the dice come from: the companion's own, or those that the player has typed so far."""

from powderhorn.model.dice import Dice, Need, Roll
from powderhorn.rules.goals.dealing import SECRET_ROLLS


class DieWanted(Exception):
    """The typed dice have run out. The step is run again, from its start, with one more."""

    def __init__(self, purpose: str, subject: str, needs: list[Need], done: list[Roll], again: bool) -> None:
        super().__init__()
        self.purpose = purpose
        self.subject = subject
        self.needs = needs  # of the whole handful; empty for a die that is read off a table
        self.done = done
        self.again = again  # a re-roll, or the second die of a 7 or more


class TypedDice(Dice):
    def __init__(self, own: Dice) -> None:
        super().__init__(own.seed)
        self.counts = own.counts.copy()
        self.typed: list[int] | None = None  # what is left of them
        self._needs: list[Need] = []
        self._done: list[Roll] = []
        self._again = False

    def d6(self, purpose: str, unit: str = "") -> int:
        if self.typed is None or purpose == SECRET_ROLLS:  # to ask for a plot's die would tell of the plot
            return super().d6(purpose, unit)
        if not self.typed:
            raise DieWanted(purpose, unit, self._needs, self._done, self._again)
        self._again = True
        return self.typed.pop(0)

    def rolls(self, purpose: str, unit: str, needs: list[Need], reroll_ones: bool) -> tuple[Roll, ...]:
        self._needs, self._done = needs, []
        for need in needs:
            self._again = False
            self._done.append(self.roll(purpose, unit, need, reroll_ones))
        self._needs = []
        return tuple(self._done)
