"""12.3: what could still happen to a goal. In any doubt, anything could."""

from powderhorn.model.goals.conditions import NO_LIMIT, Condition, Goal
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.counting import reach_of
from powderhorn.rules.goals.judging import goals_asked_about


class Outlook:
    """It asks nothing of the table. `wreckers` are the sides that might yet destroy a building."""

    def __init__(self, facts: Facts, wreckers: list[int]) -> None:
        self.facts = facts
        self.state = facts.state
        self.wreckers = wreckers
        self._times: dict[str, tuple[int, int]] = {}

    def may_be(self, condition: Condition, truth: bool) -> bool:
        kind, parts = condition.kind, condition.parts
        if condition.is_count:
            least, most = reach_of(self.state, condition, self.wreckers)
            if truth:
                return most >= condition.least and least <= condition.most
            return least < condition.least or most > condition.most
        if kind in ("all", "any"):
            each = [self.may_be(part, truth) for part in parts]
            return all(each) if truth == (kind == "all") else any(each)
        if kind in ("not", "at_end"):
            return self.may_be(parts[0], truth != (kind == "not"))
        if kind == "ever":
            return truth if self.state.noted(condition.key) else not truth or self.may_be(parts[0], True)
        if kind == "turn":
            return (
                condition.number <= self.state.scenario.turns if truth else condition.number > max(self.state.turn, 1)
            )
        if kind == "roll":
            return not truth or condition.needs[0][0] <= self.state.scenario.turns
        if kind == "weather":
            return True
        goals = goals_asked_about(self.facts, condition)
        if not truth:
            return all(self.times(goal)[0] == 0 for goal in goals)
        gifts = kind == "scored" and (self.may_be_given_points(condition.side) or self._was_given(condition.side))
        return gifts or any(self.times(goal)[1] > 0 for goal in goals)

    def _was_given(self, side: int) -> bool:
        return side >= 0 and self.state.standings[side].points > 0

    def times(self, goal: Goal) -> tuple[int, int]:
        """The least and the most that it could have scored by the end."""
        if goal.key not in self._times:
            self._times[goal.key] = 0, NO_LIMIT  # for a goal that comes back to itself
            condition, state = goal.condition, self.state
            least, most = int(not self.may_be(condition, False)), int(self.may_be(condition, True))
            if goal.each:
                low, high = reach_of(state, condition, self.wreckers)
                least, most = [min(n, condition.most) if n >= condition.least else 0 for n in (low, high)]
            if goal.every_turn:
                least = state.noted(goal.key)
                most = least + most * (state.scenario.turns - state.turn)
            self._times[goal.key] = least, most
        return self._times[goal.key]

    def points(self, goal: Goal) -> tuple[int, int]:
        least, most = self.times(goal)
        return min(least * goal.points, most * goal.points), max(least * goal.points, most * goal.points)

    def may_be_given_points(self, side: int) -> bool:
        """By a trigger."""
        for trigger in self.state.scenario.triggers:
            if any(effect.kind == "score" and effect.side == side for effect in trigger.effects):
                if trigger.repeats or not self.state.noted(trigger.key):
                    if trigger.condition is None or self.may_be(trigger.condition, True):
                        return True
        return False
