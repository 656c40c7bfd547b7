"""A game in play: orders in, events out."""

from dataclasses import replace

from powderhorn.model.dice import Dice
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Event, OrderLapsed, Revealed, Ruled
from powderhorn.model.scenario import Scenario
from powderhorn.model.secrets import Secrets
from powderhorn.model.state import State, Unit, Verdict
from powderhorn.referee.actions import begin_action, spend_action
from powderhorn.referee.checks import Checked, addressed, check
from powderhorn.referee.orders import Action, Deploy, EndCard, Order, Reveal, Ruling
from powderhorn.referee.preview import Preview, preview
from powderhorn.referee.rulings import rule
from powderhorn.referee.view import Awaited, View, awaited
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.hiding import deal_disguises, reveal, reveal_spotted
from powderhorn.rules.seeing.markers import deal_markers
from powderhorn.rules.turn.deck import (
    begin_turn,
    can_act,
    end_card,
    next_card,
    reach,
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

    def as_told_in(self, view: View) -> "Entry":
        told = view.told(self.events)
        return self if len(told) == len(self.events) else Entry(self.before, self.order, told, self.state, self.dice)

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
    """The state that everyone may know; the secrets, each for its audience; and the dice, which are for nobody.

    A game that is not `dealt` turns no card by itself and never ends: a drill calls `draw` and `next_turn`.
    """

    def __init__(self, state: State, dice: Dice, secrets: Secrets, dealt: bool = True) -> None:
        self.state = state
        self.dice = dice
        self.secrets = secrets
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
    def disguises(self) -> dict[int, int]:
        return self.secrets.disguises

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
        twin = Game(self.state.copy(), self.dice.copy(), self.secrets, self.dealt)
        twin.latest = self.latest
        twin.recording = self.recording
        return twin

    def view(self, side: str | None, also: tuple[str, ...] = ()) -> View:
        """What a side may know; with None, an onlooker. A seat may `also` know what other sides do.

        Whatever a bot, a page, a record or a printout gets of a game comes through here. The end shows every secret.
        """
        scenario = self.scenario
        knows = also if side is None else (side, *also)
        if self.state.verdict is not None:
            knows = tuple([each.id for each in scenario.sides])
        state = self.state.copy(self._viewed)
        self._viewed = state.units.copy()
        state.scenario = scenario.as_seen_by(knows)
        return View(state, -1 if side is None else scenario.side(side).index, self.secrets.known_to(knows), knows)

    def preview(self, order: Order) -> Preview:
        return preview(check(self.state, self.secrets, order))

    def apply(self, order: Order, pause: bool = False) -> list[Event]:
        """Raises InputError or Refusal, and changes nothing, unless the whole order can be obeyed.

        With `pause`, a side's last order does not turn the next card if it could still be undone: `EndCard` does.
        """
        checked = check(self.state, self.secrets, order)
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
        twin = Game(entry.state.copy(), entry.dice.copy(), self.secrets, self.dealt)
        twin.latest = entry
        return twin

    def as_seen_in(self, view: View, dice: Dice) -> "Game":
        """A copy that holds only what the view does: other dice from here on, and the unknown markers dealt again."""
        twin = self.copy()
        twin.dice.seed, twin.state.scenario, twin.latest = dice.seed, view.state.scenario, None
        for entry in self.history:
            twin.latest = Entry(twin.latest, entry.order, view.told(entry.events), entry.state, entry.dice)
        units = self.state.units
        shown = {marker: unit for marker, unit in self.disguises.items() if units[unit].status != "hidden"}
        twin.secrets = deal_disguises(self.state, dice, shown | view.disguises)
        return twin

    def _as_seen(self, order: Order) -> Order:
        """An order to a hidden unit goes on record as one to its marker, or the record would tell which that is."""
        if self.disguises and isinstance(order, (Action, Deploy, Reveal)):
            name = addressed(self.state, self.secrets, order.unit).id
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
        reach(play, "turn_end")
        begin_turn(play)
        return play.events

    def _record(self, order: Order | None, events: list[Event]) -> None:
        if self.recording:
            state = self.state.copy(None if self.latest is None else self.latest.state.units)
            self.latest = Entry(self.latest, order, events, state, self.dice.copy())

    def _play(self) -> Play:
        return Play(MapFacts(self.state), self.dice, self.secrets)

    def _act(self, play: Play, order: Action, checked: Checked) -> None:
        state = self.state
        unit = addressed(state, self.secrets, order.unit)
        begin_action(play, unit)
        if checked.reveals and unit.figures:
            unit = reveal(play, unit) or unit
        if play.events:  # the table has changed since the order was checked
            try:
                checked = check(state, self.secrets, Action(unit.id, order.jobs))
            except Refusal:
                play.tell(OrderLapsed("6.9", unit.id))
                reveal_spotted(play)
                return
        spend_action(play, unit, checked.tasks)

    def _move_on(self, play: Play) -> None:
        """Turns cards until somebody has something to decide (2.4)."""
        state = self.state
        if state.phase == "deploy":
            if unplaced(state, state.placing):
                return
            state.phase = "play"
            begin_turn(play)
        while self.dealt and state.verdict is None and not any(can_act(unit) for unit in state.units):
            next_card(play)
