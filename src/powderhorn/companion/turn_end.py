"""What the players are asked as a turn ends, before the rules end it.

Each side that has a secret gets the phone to itself, whether or not there is anything to ask it. So neither the
asking nor the silence tells the other side anything.
"""

from dataclasses import replace

from powderhorn.companion.counters import exchange
from powderhorn.companion.steps import Topic
from powderhorn.companion.survey import RecalledFacts, Survey
from powderhorn.model.goals.conditions import Condition, Trigger
from powderhorn.model.goals.notes import PUBLIC
from powderhorn.rules.goals.judging import Judge, measured_parts
from powderhorn.rules.goals.watching import may_fire, try_trigger
from powderhorn.rules.play import Play
from powderhorn.rules.turn.deck import actions_on, full_deck
from powderhorn.rules.winning import is_out


def _parts(trigger: Trigger) -> tuple[Condition, ...]:
    """All that must hold."""
    condition = trigger.condition
    return () if condition is None else condition.parts if condition.kind == "all" else (condition,)


class TurnReview:
    def __init__(self, play: Play, survey: Survey) -> None:
        self.play = play
        self.state = play.state
        self.survey = survey
        self.watchlist = play.state.scenario.watchlist

    def go(self) -> None:
        survey = self.survey
        self._try(self._look_back(PUBLIC))
        for side in self.state.scenario.sides:
            if any(goal.secret for goal in side.goals):
                survey.hand_to(side.index)
                survey.holder = side.index
            owed = self._look_back(side.index)
            self._look_ahead(side.index)
            survey.holder = PUBLIC
            self._try(owed)
        survey.note_who_is_gone()

    def _try(self, triggers: list[Trigger]) -> None:
        for trigger in triggers:
            try_trigger(self.play, trigger)

    def _keeper(self, trigger: Trigger) -> int:
        return trigger.keeper if trigger.keeper >= 0 or not trigger.condition else self.survey.keeper(trigger.condition)

    def _is_asked(self, part: Condition) -> bool:
        return bool(measured_parts(self.play.facts, part)) and not part.asks("roll")

    def _is_live(self, trigger: Trigger) -> bool:
        """Only the table or a die could keep it from firing."""
        facts = self.play.facts
        known = [part for part in _parts(trigger) if not (part.asks("roll") or measured_parts(facts, part))]
        return may_fire(self.state, trigger) and all(Judge(facts, False).holds(part) for part in known)

    def _look_back(self, keeper: int) -> list[Trigger]:
        """Asks what happened in the turn. Returns the triggers that were put off, once for each try that is owed."""
        survey, facts = self.survey, self.play.facts
        for condition in self.watchlist.conditions:
            if condition.of.figure and survey.keeper(condition) == keeper:
                self._find_figure(condition)
        for ever in self.watchlist.evers:
            if not self.state.noted(ever.key) and measured_parts(facts, ever) and survey.keeper(ever) == keeper:
                survey.has_held(ever)
        put_off = [each for each in self.watchlist.triggers if facts.puts_off(each) and self._keeper(each) == keeper]
        owed: list[Trigger] = []
        counted: dict[tuple[str, tuple[int, ...]], list[Trigger]] = {}
        for trigger in [each for each in put_off if self._is_live(each)]:
            if trigger.who and not any(survey.was_about(index) for index in trigger.who):
                continue
            if trigger.when == "order" or any(self._is_asked(part) for part in _parts(trigger)):
                owed += self._if_it_came_about(trigger)
            else:
                counted.setdefault((trigger.when, trigger.who), []).append(trigger)
        for alike in counted.values():
            owed += alike * self._times(alike[0])
        return owed

    def _who(self, trigger: Trigger) -> tuple[str, ...]:
        return tuple([self.state.units[index].id for index in trigger.who])

    def _if_it_came_about(self, trigger: Trigger) -> list[Trigger]:
        """With what is left of its condition."""
        asked = [part for part in _parts(trigger) if self._is_asked(part)]
        if not all(self.survey.was_so(part, trigger.when, self._who(trigger)) for part in asked):
            return []
        rest = tuple([part for part in _parts(trigger) if part not in asked])
        return [replace(trigger, condition=Condition("all", "", parts=rest))]

    def _times(self, trigger: Trigger) -> int:
        """Moves and waits need not be entered, so only the player knows how many there were."""
        state, most = self.state, 0
        for unit in [state.units[index] for index in trigger.who] or state.units:
            own = [card for card in full_deck(state) if card.side == unit.spec.side]
            most += sum([actions_on(unit, c) for c in own if c.kind in (unit.spec.profile.troop_type, "forward")])
        return self.survey.talk.answers.caught(trigger.key, most, 0, Topic(trigger.when, names=self._who(trigger)))

    def _find_figure(self, condition: Condition) -> None:
        """The companion takes losses from the top of its list, which need not be where they fell."""
        state, number = self.state, condition.of.figure
        unit = state.units[condition.of.units[0]]
        key = f"{self.survey.keeper(condition)}:{unit.id}.{number}"
        losses, fell = f"losses:{key}", f"fell:{key}"
        if unit.figures and unit.lost > state.noted(losses) and not (state.noted(fell) or number in unit.left):
            there = self.survey.is_still_there(condition)
            if there != (unit.figure(number) is not None):
                exchange(self.survey.talk.sheet, unit, {number}, there)
            state.note(losses, unit.lost)
            state.note(fell, int(not there))

    def _look_ahead(self, side: int) -> None:
        """Asks now whatever of the side's secrets the rules may want before the next card."""
        state, survey = self.state, self.survey
        if survey.holder != side:
            return
        anyone_out = any(is_out(state, each.index) for each in state.scenario.sides)
        wanted = [goal.condition for goal in state.scenario.goals if goal.every_turn or goal.ends_game or anyone_out]
        for trigger in self.watchlist.triggers:
            starts = trigger.when == "turn_start" and may_fire(state, trigger)
            if starts or (trigger.when == "turn_end" and self._is_live(trigger)):
                wanted += _parts(trigger)
        for part in [part for condition in wanted for part in RecalledFacts(state).counts_now(condition)]:
            if survey.keeper(part) == side:
                survey.measure(part)
        for visits in self.watchlist.visits:
            if survey.keeper(visits) == side:
                survey.stood_in(visits)
