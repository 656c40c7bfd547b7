"""A game in play: orders in, events out."""

from dataclasses import replace
from typing import Final

from powderhorn.model.dice import Dice
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Chosen, Deployed, Event, OrderLapsed, Revealed, Ruled, SetUpShown
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.scenario import Scenario
from powderhorn.model.secrets import Secrets
from powderhorn.model.state import State, Unit, Verdict
from powderhorn.referee.actions import begin_action, spend_action
from powderhorn.referee.checks import Checked, addressed, check
from powderhorn.referee.orders import Action, Choose, Deploy, EndCard, EndGame, Order, Reveal, Ruling
from powderhorn.referee.preview import Preview, preview
from powderhorn.referee.rulings import rule
from powderhorn.referee.view import Awaited, View, awaited
from powderhorn.rules.goals.choosing import check_choice, choice_due, choose, guess_choices
from powderhorn.rules.goals.dealing import SECRET_ROLLS, deal, deal_plots
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.goals.watching import take_note
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.hiding import deal_disguises, reveal, reveal_spotted
from powderhorn.rules.seeing.markers import deal_markers
from powderhorn.rules.turn.deck import (
    begin_turn,
    call_it_a_day,
    can_act,
    end_card,
    next_card,
    reach,
    turn_card,
)
from powderhorn.rules.turn.deployment import begin_deployment, deploy, finish_deployment, set_out, unplaced

_TELLING: Final = (Revealed, SetUpShown, Chosen)  # of a secret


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
        told, state = view.told(self.events), self.state
        if view.state.verdict is None and state.scenario.has_secrets:
            state = conceal(state.copy(state.units), view.knows)
        elif len(told) == len(self.events):
            return self
        owner = self._secret_of()
        kept_from = view.state.verdict is None and bool(owner) and owner not in view.knows
        return Entry(self.before, None if kept_from else self.order, told, state, self.dice)

    def _secret_of(self) -> str:
        """The side that gave the order, if it was a secret choice or part of a secret set-up."""
        first = self.events[0] if self.events else None
        if isinstance(first, Deployed) and not first.at:
            return self.state.scenario.sides[self.state.unit(first.unit).spec.side].id
        return first.side if isinstance(self.order, Choose) and isinstance(first, Chosen) and not first.option else ""

    @property
    def can_be_undone(self) -> bool:
        if self.before is None or self.state.verdict is not None:  # the end shows every secret
            return False
        return _is_harmless(self.order, self.events, self.before.dice, self.dice)


def _is_harmless(order: Order | None, events: list[Event], before: Dice, after: Dice) -> bool:
    """It rolled no die, turned no card and revealed nothing."""
    given = isinstance(order, (Action, Deploy))
    return given and before.counts == after.counts and not any(isinstance(event, _TELLING) for event in events)


def _without_secret_rolls(dice: Dice, seed: bytes) -> Dice:
    twin = dice.copy()
    twin.seed = seed
    twin.counts.pop(SECRET_ROLLS, 0)
    return twin


def _to_play_on(seen: State, scenario: Scenario, picks: list[int]) -> State:
    """Fills in a copy of a view's state, so that a referee can use it."""
    seen.scenario = scenario
    guess_choices(seen, picks)
    seen.units = [Unit(u.spec, "unplaced") if u.status == "hidden" and not u.spec.hidden else u for u in seen.units]
    return seen


class Game:
    """The whole state and the markers' secrets, of which `view` gives each side its part; and the dice, for nobody.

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
        scenario, told = deal(scenario, dice)
        state = set_out(deal_markers(scenario, dice) if dealt else scenario)
        game = Game(state, dice, deal_disguises(state, dice, {}), dealt)
        play = game._play()
        play.events += told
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
        conceal(state, knows)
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
        elif isinstance(order, EndGame):
            call_it_a_day(play)
        elif isinstance(order, Choose):
            choose(play, check_choice(self.state, order.place, order.option), order.option)
        elif isinstance(order, Action):
            self._act(play, order, checked)
        else:
            assert checked.unit is not None
            if isinstance(order, Deploy):
                deploy(play, checked.unit, checked.places)
            else:
                reveal(play, checked.unit)
                reveal_spotted(play)
        take_note(play)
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
        take_note(play)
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
        """A copy that holds only what the view does, with other dice from here on.

        The markers, plots and choices that the view lacks are dealt again, and a secret set-up is still to be made.
        """
        scenario = deal_plots(view.state.scenario, dice)
        picks = [dice.pick("choice", 720) for _place in scenario.places]
        twin = Game(self.state, _without_secret_rolls(self.dice, dice.seed), self.secrets, self.dealt)
        twin.recording = self.recording
        for entry in self.history:
            told = entry.as_told_in(view)
            state = _to_play_on(told.state.copy(told.state.units), scenario, picks)
            twin.latest = Entry(
                twin.latest, told.order, told.events, state, _without_secret_rolls(told.dice, dice.seed)
            )
        twin.state = _to_play_on(view.state.copy(), scenario, picks)
        units = twin.state.units
        shown = {marker: unit for marker, unit in self.disguises.items() if units[unit].status != "hidden"}
        twin.secrets = deal_disguises(twin.state, dice, shown | view.disguises)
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
        kinds = [*state.book.troop_types, "forward", "morale", "event"]
        if kind not in kinds:
            raise InputError("card", kind, kinds)
        index = -1 if kind == "event" else self.scenario.side(side).index
        found = [(-card.actions, i) for i, card in enumerate(state.deck) if (card.side, card.kind) == (index, kind)]
        if not found and kind == "event":
            raise Refusal("13.3", "no_event_card")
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
            if unplaced(state, state.placing) or choice_due(state) or not finish_deployment(play):
                return
            begin_turn(play)
        while self.dealt and state.verdict is None:
            if any(can_act(unit) for unit in state.units) and not state.noted(ENDED):
                return
            next_card(play)
