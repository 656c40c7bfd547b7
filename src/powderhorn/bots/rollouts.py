"""Playing a few cards ahead, on one guess at all that a seat can't know: the markers, the deck and the dice."""

from typing import Final

from powderhorn.bots.bot import next_unit
from powderhorn.bots.judgement import judge
from powderhorn.bots.scripted import decide
from powderhorn.model.dice import Dice, Need, Roll
from powderhorn.model.state import State
from powderhorn.referee.game import Game
from powderhorn.referee.orders import Order
from powderhorn.referee.view import View
from powderhorn.rules.seeing.hiding import deal_disguises

_PRIME: Final = 2147483647
# What one success more than expected is worth to whoever rolled it, as `judge` counts; for a test, one pip.
LUCK: Final = {"hit": 0.21, "kill": 0.4, "attack": 0.15, "defence": 0.35, "parting": -0.3, "reaction": 0.04}


class GuessedDice(Dice):
    """Each unit has its own run of dice, so what happens elsewhere happens alike after any of the orders compared.

    It keeps count of one side's luck, which says nothing of an order and so can be left out of its value.
    """

    def __init__(self, guess: int, state: State, side: int) -> None:
        super().__init__(b"")
        self.guess = guess
        self.own = {unit.id for unit in state.units if unit.spec.side == side}
        self.luck: dict[str, float] = {}

    def pick(self, purpose: str, choices: int) -> int:
        last = self.counts.get(purpose)
        number = self._first(purpose) if last is None else last
        self.counts[purpose] = number = number * 48271 % _PRIME
        return number * choices // _PRIME

    def _first(self, purpose: str) -> int:
        number = self.guess
        for letter in purpose:
            number = (number + ord(letter)) % _PRIME
            number = (number >> 1) * (number | 1) % _PRIME
        return number or 1

    def d6(self, purpose: str, unit: str = "") -> int:
        die = self.pick(unit + purpose, 6) + 1
        if purpose == "reaction":
            self._note(purpose, unit, die - 3.5)
        return die

    def roll(self, purpose: str, unit: str, need: Need, reroll_ones: bool = False) -> Roll:
        roll = super().roll(purpose, unit, need, reroll_ones)
        self._note(purpose, unit, float(roll.success) - need.chances / (36.0 * 6.0 / 7.0 if reroll_ones else 36.0))
        return roll

    def _note(self, purpose: str, unit: str, luck: float) -> None:
        self.luck[purpose] = self.luck.get(purpose, 0.0) + (luck if unit in self.own else -luck)


class Rollout:
    """After the order, both sides play by the script until `cards` more have been played out."""

    def __init__(self, view: View, order: Order, guess: int, cards: int) -> None:
        state = view.state.copy()
        self.dice = dice = GuessedDice(guess, state, view.side)
        game = Game(state, dice, deal_disguises(state, dice, view.disguises))
        game.recording = False
        self.actions = 1
        card = state.card
        game.apply(order)
        while state.phase == "play":
            if state.card is not card:
                card, cards = state.card, cards - 1
            if cards < 0:
                break
            unit = next_unit(state)
            game.apply(decide(View(state, unit.spec.side, game.secrets), unit).order)
            self.actions += 1
        self.value = judge(state, view.side)
        for purpose, luck in dice.luck.items():
            self.value -= LUCK.get(purpose, 0.0) * luck
