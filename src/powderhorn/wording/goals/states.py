"""How each goal stands, for a bot's author."""

from dataclasses import dataclass

from powderhorn.referee.view import View
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.map_facts import MapFacts
from powderhorn.wording.goals.scoring import Progress, progress_of


@dataclass(frozen=True)
class GoalState:
    side: str
    id: str
    points: int  # for each time that it scores
    times: int  # that it would have scored if the game ended now
    progress: tuple[Progress, ...]


def goal_states(view: View) -> list[GoalState]:
    """Of both sides' goals, as far as the view knows them."""
    state, judge = view.state, Judge(MapFacts(view.state), True)
    return [
        GoalState(side.id, goal.id, goal.points, judge.times(goal), tuple(progress_of(state, goal)))
        for side in state.scenario.sides
        for goal in side.goals
    ]
