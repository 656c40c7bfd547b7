"""12.7, 12.8: whether a condition holds, and what each goal scores."""

from collections.abc import Callable

from powderhorn.model.goals.conditions import ABOUT_GOALS, MEASURED, NO_LIMIT, Condition, Goal
from powderhorn.model.state import GoalScore
from powderhorn.rules.facts import Facts
from powderhorn.rules.goals.counting import counted


class Judge:
    """Of one moment, as if the game ended there or not. It knows only the goals of the state's scenario."""

    def __init__(self, facts: Facts, at_end: bool) -> None:
        self.facts = facts
        self.state = facts.state
        self.at_end = at_end
        self.roll: Callable[[Condition], bool] | None = None  # only a trigger has dice
        self._times: dict[str, int] = {}

    def count(self, condition: Condition) -> int:
        return self.facts.measure(condition) if condition.kind in MEASURED else counted(self.state, condition)

    def holds(self, condition: Condition) -> bool:
        kind, state = condition.kind, self.state
        if condition.is_count:
            return condition.least <= self.count(condition) <= condition.most
        if kind == "all":
            return all(self.holds(part) for part in self._in_order(condition))
        if kind == "any":
            return any(self.holds(part) for part in self._in_order(condition))
        if kind == "not":
            return not self.holds(condition.parts[0])
        if kind == "at_end":
            return self.at_end and self.holds(condition.parts[0])
        if kind == "ever":
            return bool(state.noted(condition.key)) or self.facts.has_held(condition, self.holds)
        if kind == "turn":
            return state.turn >= condition.number
        if kind == "weather":
            return state.weather == condition.word
        if kind == "roll":
            return self.roll is not None and self.roll(condition)
        goals = goals_asked_about(self.facts, condition)
        if kind == "done":
            return any(self.times(goal) > 0 or (goal.every_turn and self.times_now(goal) > 0) for goal in goals)
        given = kind == "scored" and condition.side >= 0 and state.standings[condition.side].points > 0
        return given or any(self._has_scored(goal, kind) for goal in goals)

    def _in_order(self, joint: Condition) -> tuple[Condition, ...]:
        """Players are not asked to measure what the other parts make needless. Dice keep the order written."""
        if self.facts.sees_every_order or joint.asks("roll"):
            return joint.parts
        return tuple(sorted(joint.parts, key=lambda part: bool(measured_parts(self.facts, part))))

    def _has_scored(self, goal: Goal, asked: str) -> bool:
        """Two denials would ask each other for ever, so neither counts against the other."""
        if not goal.condition.asks(asked):
            return self.times(goal) > 0
        at_end, times = self.at_end, self._times
        self.at_end, self._times = False, times.copy()
        scored = self.times(goal) > 0
        self.at_end, self._times = at_end, times
        return scored

    def times_now(self, goal: Goal) -> int:
        """How many times over it would score at this moment."""
        key = f"{goal.key}:{self.at_end}"
        if key not in self._times:
            self._times[key] = 0  # for a goal that comes back to itself
            condition = goal.condition
            if goal.each:
                count = self.count(condition)
                self._times[key] = min(count, condition.most) if count >= condition.least else 0
            else:
                self._times[key] = int(self.holds(condition))
        return self._times[key]

    def times(self, goal: Goal) -> int:
        return self.state.noted(goal.key) if goal.every_turn else self.times_now(goal)

    def is_complete(self, goal: Goal) -> bool:
        """For `ends_game`. One that scores for each needs them all, unless it says how many."""
        condition = goal.condition
        wanted = (condition.least or min(condition.most, condition.total)) if goal.each else 1
        return wanted < NO_LIMIT and self.times_now(goal) >= max(wanted, 1)

    def points(self, side: int) -> int:
        goals = self.state.scenario.sides[side].goals
        return self.state.standings[side].points + sum([self.times(goal) * goal.points for goal in goals])

    def scores(self) -> tuple[GoalScore, ...]:
        scores: list[GoalScore] = []
        for side in self.state.scenario.sides:
            scores += [GoalScore(side.id, g.id, self.times(g), self.times(g) * g.points) for g in side.goals]
            if given := self.state.standings[side.index].points:
                scores.append(GoalScore(side.id, "", 1, given))
        return tuple(scores)


def goals_asked_about(facts: Facts, condition: Condition) -> list[Goal]:
    """By `done`, `plot_met` or `scored`. With only objectives a plot scores nothing: it grades the result."""
    scenario = facts.state.scenario
    goals = scenario.sides[condition.side].goals if condition.side >= 0 else ()
    if condition.kind == "done":
        return [goal for goal in goals if goal.id == condition.word]
    if condition.kind == "plot_met":
        return [goal for goal in goals if goal.plot]
    return [goal for goal in goals if goal.points > 0 and (scenario.by_points or not goal.plot)]


def measured_parts(facts: Facts, condition: Condition) -> list[Condition]:
    """The counts that take a look at the table: its own, and those of any goal that it asks about."""
    parts = condition.walk()
    reached: set[str] = set()
    index = 0
    while index < len(parts):
        for goal in goals_asked_about(facts, parts[index]) if parts[index].kind in ABOUT_GOALS else []:
            parts += [] if goal.key in reached else goal.condition.walk()
            reached.add(goal.key)
        index += 1
    return [part for part in parts if part.kind in MEASURED]
