"""A side's goals, as the browser shows them."""

from powderhorn.app.display.models import FrameObjective
from powderhorn.model.state import State
from powderhorn.rules.goals.counting import visit_key
from powderhorn.rules.moving.leaving import exits_of
from powderhorn.wording.goals import aims_text, progress_of


def objective_of(state: State, side: int) -> FrameObjective:
    goals = [goal for goal in state.scenario.sides[side].goals if not goal.secret]
    scouting = [part for goal in goals for part in goal.condition.walk() if part.of.squares]
    squares = [(count, square) for count in scouting[:1] for square in range(count.of.squares)]
    return {
        "text": aims_text(state, side),
        "parts": [{"text": p.text, "done": (p.done, p.needed)} for goal in goals for p in progress_of(state, goal)],
        "morale": state.standings[side].morale,
        "exits": [way.edge for way in exits_of(state, side)],
        "squares": state.book.winning.scouting_square if scouting else None,
        "scouted": [square for count, square in squares if state.noted(visit_key(count, len(count.places) + square))],
    }
