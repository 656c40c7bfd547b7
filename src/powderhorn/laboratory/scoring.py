"""How often each goal and side plot scored in a batch of games, and the grades of the wins."""

from collections import Counter
from dataclasses import dataclass

from powderhorn.api import Scenario
from powderhorn.laboratory.games import Result
from powderhorn.wording.goals.scoring import goal_name, result_name
from powderhorn.wording.laboratory import plot_label


@dataclass
class GoalTally:
    plot: str
    wanted: bool = True  # or else it costs points
    played: int = 0  # games. A plot that is dealt by lot is not in all of them
    scored: int = 0
    points: int = 0
    attempted: int = 0
    followed: bool = False  # whether attempts were counted


class Scoring:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.tallies = {
            side.id: {goal.id: GoalTally(goal.plot, goal.points >= 0) for goal in side.goals} for side in scenario.sides
        }
        self._grades: Counter[tuple[str | None, int]] = Counter()  # games, by winner and margin

    def add(self, result: Result) -> None:
        for each in result.goals:
            tally = self.tallies[each.side].setdefault(each.goal, GoalTally(each.plot))
            tally.played += 1
            tally.scored += each.scored
            tally.attempted += bool(each.attempted)
            tally.followed = each.attempted is not None
            tally.points += each.points
        self._grades[result.winner, result.grade] += 1

    def goals(self, side: str) -> list[tuple[str, str, GoalTally]]:
        """Each with its id and name: the scenario's own, and then the plots that were dealt."""
        own = {goal.id: goal for each in self.scenario.sides if each.id == side for goal in each.goals}
        rows = [
            (key, plot_label(tally.plot) if tally.plot else goal_name(self.scenario, own[key]), tally)
            for key, tally in self.tallies[side].items()
            if tally.played
        ]
        return sorted(rows, key=lambda row: row[1] if row[2].plot else "")

    def grades(self, side: str) -> list[tuple[int, str, int]]:
        """Each that the scenario names, the best first: its margin, its name, and the side's wins of that grade."""
        margins = sorted(self.scenario.results, reverse=True)
        return [(margin, result_name(self.scenario, margin), self._grades[side, margin]) for margin in margins]
