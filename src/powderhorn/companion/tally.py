"""A game at a real table.

The rules run until they need an answer, and run again from the same point once it is given.
"""

from dataclasses import dataclass, replace

from powderhorn.companion.asked_facts import AskedFacts
from powderhorn.companion.conversation import Conversation, Waiting
from powderhorn.companion.dice import DieWanted, TypedDice
from powderhorn.companion.jobs import check_draft, draft
from powderhorn.companion.release_1 import LeftDue, settle_left_due
from powderhorn.companion.sheet import Sheet, muster
from powderhorn.companion.steps import Answers, Due, OutOfOrder, PlayerStep, Remark
from powderhorn.companion.turn_end import TurnReview
from powderhorn.model.dice import Dice
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Event, OrderLapsed
from powderhorn.model.goals.notes import ENDED
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Unit
from powderhorn.referee.actions import begin_action, carry_out, spend_action
from powderhorn.rules.goals.choosing import choice_due, choose
from powderhorn.rules.goals.dealing import deal
from powderhorn.rules.goals.watching import take_note
from powderhorn.rules.jobs import Task
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock
from powderhorn.rules.reaction.tests import react
from powderhorn.rules.turn.deck import begin_turn, call_it_a_day, can_act, end_card, next_card
from powderhorn.rules.turn.deployment import begin_play
from powderhorn.rules.winning import enemies_are_out

OCCASIONS = ("losses", "charge", "melee", "morale", "fire")


@dataclass(frozen=True)
class Tally:
    """The game when nothing was last due, and the steps since."""

    sheet: Sheet
    dice: Dice
    steps: tuple[PlayerStep, ...] = ()
    left_due: tuple[LeftDue, ...] = ()


class Run:
    """Where a tally's steps lead, with perhaps one more. One that is only `tried` stops short of an action."""

    def __init__(self, tally: Tally, step: PlayerStep | None = None, tried: bool = False) -> None:
        self.tally = tally if step is None else replace(tally, steps=(*tally.steps, step))
        self.tried = tried
        self.sheet = tally.sheet.copy()
        self.state = self.sheet.state
        self.dice = TypedDice(tally.dice)
        self.answers = Answers(step, not tried)
        self.talk = Conversation(self.sheet, self.dice, self.tally.steps, self.answers)
        self.talk.on_step = self._forget_what_was_told
        self.facts = AskedFacts(self.talk)
        self.play = Play(self.facts, self.dice)
        self.talk.tell = self.play.tell
        self.due: Due | None = None
        self.tasks: list[Task] = []  # of the action that is tried
        self._told = 0

    def _forget_what_was_told(self) -> None:
        self._told = len(self.play.events)
        self.sheet.remarks.clear()

    @property
    def told(self) -> tuple[list[Remark], list[Event]]:
        """By the last step."""
        return self.sheet.remarks, self.play.events[self._told :]

    @property
    def after(self) -> Tally:
        return Tally(self.sheet, self.dice) if self.due is None else self.tally

    def go(self) -> "Run":
        """Raises InputError, Refusal, OutOfOrder or DieWanted."""
        try:
            settle_left_due(self.play, self.facts, self.tally.left_due)
            while self.talk.steps:
                step = self.talk.next_step()
                if step is not None:
                    self._begin(step)
                    take_note(self.play)
        except Waiting as waiting:
            self.due = waiting.due
        if self.dice.typed and not self.tried:
            raise InputError("die", str(self.dice.typed[0]), [])
        return self

    def _begin(self, step: PlayerStep) -> None:
        if step.due is not None or step.kind == "skip":
            raise InputError("due", step.kind, [])
        if self.state.phase == "over":
            raise Refusal("12.3", "game_over")
        if step.kind == "next":
            self._go_on()
        elif step.kind == "finish":
            self._call_it_a_day()
        elif step.kind == "test":
            self._test(self.state.unit(step.unit))
        else:
            self._act(self.state.unit(step.unit), step)

    def _go_on(self) -> None:
        """A card with nobody to act passes by itself, but the end of a turn waits to be asked for."""
        state = self.state
        if not state.turn:
            self._set_up()
            begin_turn(self.play)
            return
        end_card(self.play)
        if not state.deck or state.noted(ENDED):
            TurnReview(self.play, self.facts.survey).go()
        next_card(self.play)
        while state.deck and state.card and state.card.actions and not any(can_act(u) for u in state.units):
            next_card(self.play)

    def _set_up(self) -> None:
        """12.6, 12.11: places are chosen before anyone deploys, and a secret one is not shown until all have."""
        scenario = self.state.scenario
        while (place := choice_due(self.state)) is not None:
            self.talk.settles(Due("choose", scenario.sides[place.chooser].id, place.id))
            choose(self.play, place, self.answers.place("target", list(place.options)).id)
        if pauses_to_deploy(scenario):
            self.talk.settles(Due("deploy", ""))
        begin_play(self.play)

    def _call_it_a_day(self) -> None:
        """12.3. Like an action, it may come out of turn."""
        if not may_call_it_a_day(self.state):
            raise Refusal("12.3", "enemy_stands")
        end_card(self.play)
        TurnReview(self.play, self.facts.survey).go()
        call_it_a_day(self.play)

    def _test(self, unit: Unit) -> None:
        """One that nothing has made due."""
        if not unit.figures:
            raise Refusal("2.5", "not_on_table", unit=unit.id)
        occasion = self.answers.choice("cause", list(OCCASIONS))
        enemy = None if occasion in ("morale", "fire") else next(iter(self.state.troops(1 - unit.spec.side)), None)
        shock = Shock(enemy)
        if occasion == "losses":
            shock.losses, shock.shaken = (
                self.answers.count("count", 1, unit.spec.size, 1),
                self.answers.ticked("shaken"),
            )
        melee = Melee(enemy, unit, {}, False, None) if enemy is not None and occasion == "melee" else None
        self.facts.testing_by_hand = True
        self.play.giving_way.clear()
        react(self.play, unit, occasion, shock, melee)

    def _draft(self, unit: Unit, first: PlayerStep) -> bool:
        """False if the action is given up."""
        step: PlayerStep | None = first
        while step is not None and step.kind != "action":
            if step.unit != unit.id or step.kind in ("next", "finish", "test"):
                raise OutOfOrder
            self.tasks = draft(self.facts, unit, step)
            has_more = sum([len(job.figures or ()) for job, _step in self.facts.drafted]) < len(unit.figures)
            if not (has_more and self.answers.ticked("more")):
                return True
            step = self.talk.wait_for(Due("action", unit.id), lambda: True)
        if step is not None:  # a correction may have come between
            self.tasks = check_draft(self.facts, unit)
        return step is not None

    def _act(self, unit: Unit, step: PlayerStep) -> None:
        """A unit may act out of turn, as players do who forgot it: then nothing is counted."""
        play, facts = self.play, self.facts
        if self._draft(unit, step) and not (self.tried and not self.talk.steps):
            in_turn = can_act(unit)
            if in_turn:
                begin_action(play, unit)
            self.talk.corrected.clear()
            try:
                tasks = check_draft(facts, unit)
            except Refusal:
                play.tell(OrderLapsed("6.9", unit.id))
            else:
                (spend_action if in_turn else carry_out)(play, unit, tasks)
        facts.drafted = []


def pauses_to_deploy(scenario: Scenario) -> bool:
    """The players can't have deployed before they began, or must be told how."""
    return any(place.options for place in scenario.places) or any(side.secret_setup for side in scenario.sides)


def may_call_it_a_day(state: State) -> bool:
    return state.phase == "play" and any(enemies_are_out(state, side.index) for side in state.scenario.sides)


def begin(scenario: Scenario, dice: Dice, has_table: bool = True) -> Run:
    """Forces that are typed in have no table."""
    dealt, told = deal(scenario, dice, has_table)
    run = Run(Tally(muster(dealt), dice), PlayerStep("next")).go()
    run.play.events[:0] = told
    return run


def present(tally: Tally) -> Run:
    """The game as it stands.

    If a later release's rules ask otherwise, it goes back to the last step that still fits.
    """
    try:
        return Run(tally).go()
    except (InputError, Refusal, OutOfOrder, DieWanted):
        if not tally.steps:
            raise
        return present(replace(tally, steps=tally.steps[:-1]))
