"""A game in play: orders in, events out."""

from dataclasses import replace

from powderhorn.model.dice import Dice
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Event, OrderLapsed, Revealed, Ruled
from powderhorn.model.orders import Action, Deploy, EndCard, Order, Reveal, Ruling
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Unit, Verdict
from powderhorn.referee.actions import carry_out
from powderhorn.referee.checks import Checked, addressed, check
from powderhorn.referee.preview import Preview, preview
from powderhorn.referee.rulings import rule
from powderhorn.referee.view import Awaited, View, awaited
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.hiding import deal_disguises, reveal, reveal_spotted
from powderhorn.rules.seeing.markers import deal_markers
from powderhorn.rules.turn.deck import (
    begin_turn,
    can_act,
    end_activation,
    end_card,
    end_game_if_due,
    end_turn,
    turn_card,
)
from powderhorn.rules.turn.deployment import begin_deployment, deploy, set_out, unplaced


class Entry:
    """One order of a game's history, what came of it, and a snapshot of the game after it."""

    def __init__(
        self, before: "Entry | None", order: Order | None, events: list[Event], state: State, dice: Dice
    ) -> None:
        self.before = before  # a chain, so that copies of a game share their past
        self.order = order  # None for the start of the game, or a rewinding
        self.events = events
        self.state = state
        self.dice = dice

    @property
    def can_be_undone(self) -> bool:
        if self.before is None or self.state.verdict is not None:  # the end shows every secret
            return False
        return _is_harmless(self.order, self.events, self.before.dice, self.dice)


def _is_harmless(order: Order | None, events: list[Event], before: Dice, after: Dice) -> bool:
    """It rolled no die, turned no card and revealed nothing."""
    given = isinstance(order, (Action, Deploy))
    return given and before.counts == after.counts and not any(isinstance(event, Revealed) for event in events)


class Game:
    """The state, and the secrets: the dice, and what each marker hides.

    A game that is not `dealt` turns no card by itself and never ends: a drill calls `draw` and `next_turn`.
    """

    def __init__(self, state: State, dice: Dice, disguises: dict[int, int], dealt: bool = True) -> None:
        self.state = state
        self.dice = dice
        self.disguises = disguises
        self.dealt = dealt
        self.latest: Entry | None = None
        self.recording = True  # simulations turn this off, to save a snapshot for each order
        self._viewed: list[Unit] | None = None

    @staticmethod
    def begin(scenario: Scenario, dice: Dice, dealt: bool = True) -> "Game":
        state = set_out(deal_markers(scenario, dice) if dealt else scenario)
        game = Game(state, dice, deal_disguises(state, dice, {}), dealt)
        play = game._play()
        begin_deployment(play)
        game._move_on(play)
        game._record(None, play.events)
        return game

    @property
    def scenario(self) -> Scenario:
        return self.state.scenario

    @property
    def awaited(self) -> Awaited:
        return awaited(self.state)

    @property
    def verdict(self) -> Verdict | None:
        return self.state.verdict

    @property
    def history(self) -> list[Entry]:
        entries: list[Entry] = []
        entry = self.latest
        while entry is not None:
            entries.append(entry)
            entry = entry.before
        return entries[::-1]

    def copy(self) -> "Game":
        """It goes on exactly as this one would, given the same orders."""
        twin = Game(self.state.copy(), self.dice.copy(), self.disguises, self.dealt)
        twin.latest = self.latest
        twin.recording = self.recording
        return twin

    def view(self, side: str | None) -> View:
        """What a side may know; with None, an onlooker."""
        index = -1 if side is None else self.scenario.side(side).index
        units = self.scenario.units
        own = {marker: hidden for marker, hidden in self.disguises.items() if units[marker].side == index}
        state = self.state.copy(self._viewed)
        self._viewed = state.units.copy()
        return View(state, index, own)

    def preview(self, order: Order) -> Preview:
        return preview(check(self.state, self.disguises, order))

    def apply(self, order: Order, pause: bool = False) -> list[Event]:
        """Raises InputError or Refusal, and changes nothing, unless the whole order can be obeyed.

        With `pause`, a side's last order does not turn the next card if it could still be undone: `EndCard` does.
        """
        checked = check(self.state, self.disguises, order)
        order = self._as_seen(order)
        play = self._play()
        dice = self.dice.copy() if pause else None
        self.state.paused = -1
        if isinstance(order, EndCard):
            end_card(play)
        elif isinstance(order, Action):
            self._act(play, order, checked)
        else:
            assert checked.unit is not None
            if isinstance(order, Deploy):
                deploy(play, checked.unit, checked.places)
            else:
                reveal(play, checked.unit)
                reveal_spotted(play)
        side = -1 if checked.unit is None else checked.unit.spec.side
        if dice is not None and _is_harmless(order, play.events, dice, self.dice) and self._is_done(side):
            self.state.paused = side
        else:
            self._move_on(play)
        self._record(order, play.events)
        return play.events

    def rule(self, ruling: Ruling) -> list[Event]:
        """A resignation, or an umpire's ruling. A refusal changes nothing."""
        play = self._play()
        rule(play, ruling)
        self.state.paused = -1
        if self.verdict is None:
            self._move_on(play)
        self._record(ruling, play.events)
        return play.events

    def rewound(self, entry: Entry, remark: str = "") -> "Game":
        """Like `back_to`, but the log says so, and the dice run on, so that nobody knows what they will bring."""
        twin = self.back_to(entry)
        twin.dice = self.dice.copy()
        twin._record(None, [Ruled("", "rewound", "", (), remark)])
        return twin

    def back_to(self, entry: Entry) -> "Game":
        """A copy of the game as it stood after an entry of its history."""
        twin = Game(entry.state.copy(), entry.dice.copy(), self.disguises, self.dealt)
        twin.latest = entry
        return twin

    def with_new_secrets(self, dice: Dice, known_to: list[str]) -> "Game":
        """A copy that gives nothing away: other dice from here on, and the other side's markers dealt again."""
        twin = self.copy()
        twin.dice.seed = dice.seed
        units = self.state.units
        known = [self.scenario.side(side).index for side in known_to]
        kept = {m: u for m, u in self.disguises.items() if units[u].status != "hidden" or units[u].spec.side in known}
        twin.disguises = deal_disguises(self.state, dice, kept)
        return twin

    def _as_seen(self, order: Order) -> Order:
        """An order to a hidden unit goes on record as one to its marker, or the record would tell which that is."""
        if self.disguises and isinstance(order, (Action, Deploy, Reveal)):
            name = addressed(self.state, self.disguises, order.unit).id
            return order if name == order.unit else replace(order, unit=name)
        return order

    def _is_done(self, side: int) -> bool:
        state = self.state
        if state.phase == "deploy":
            return state.placing != side or not unplaced(state, side)
        return not any(can_act(unit) for unit in state.units)

    def draw(self, side: str, kind: str) -> list[Event]:
        """Ends the present card and turns this one: of several, that with the most actions."""
        state = self.state
        kinds = [*state.book.troop_types, "forward", "morale"]
        if kind not in kinds:
            raise InputError("card", kind, kinds)
        index = self.scenario.side(side).index
        found = [(-card.actions, i) for i, card in enumerate(state.deck) if (card.side, card.kind) == (index, kind)]
        if not found:
            raise Refusal("2.1", "card_not_in_deck", side=side, card=kind)
        play = self._play()
        end_card(play)
        turn_card(play, min(found)[1])
        return play.events

    def next_turn(self) -> list[Event]:
        """Ends the present card, and leaves the rest of the deck unplayed."""
        play = self._play()
        end_card(play)
        end_turn(play)
        begin_turn(play)
        return play.events

    def _record(self, order: Order | None, events: list[Event]) -> None:
        if self.recording:
            state = self.state.copy(None if self.latest is None else self.latest.state.units)
            self.latest = Entry(self.latest, order, events, state, self.dice.copy())

    def _play(self) -> Play:
        return Play(self.state, self.dice, self.disguises)

    def _act(self, play: Play, order: Action, checked: Checked) -> None:
        state = self.state
        unit = addressed(state, self.disguises, order.unit)
        if state.acting not in (-1, unit.spec.index):
            end_activation(play, state.units[state.acting])
        if checked.reveals and unit.figures:
            unit = reveal(play, unit) or unit
        if play.events:  # the table has changed since the order was checked
            try:
                checked = check(state, self.disguises, Action(unit.id, order.jobs))
            except Refusal:
                play.tell(OrderLapsed("6.9", unit.id))
                reveal_spotted(play)
                return
        state.acting = unit.spec.index
        unit.actions -= 1
        carry_out(play, unit, checked.tasks)
        if state.acting >= 0 and not can_act(state.units[state.acting]):
            end_activation(play, state.units[state.acting])

    def _move_on(self, play: Play) -> None:
        """Turns cards until somebody has something to decide (2.4)."""
        state = self.state
        if state.phase == "deploy":
            if unplaced(state, state.placing):
                return
            state.phase = "play"
            begin_turn(play)
        while self.dealt and not any(can_act(unit) for unit in state.units):
            end_card(play)
            if state.deck:
                turn_card(play, self.dice.pick("card", len(state.deck)))
                continue
            end_turn(play)
            if end_game_if_due(play):
                return
            begin_turn(play)
