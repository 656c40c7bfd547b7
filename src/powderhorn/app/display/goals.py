"""Each side's goals and how they stand, as far as a view knows."""

from powderhorn.api import View
from powderhorn.app.display.models import FrameGoal, FrameObjective, FrameProgress
from powderhorn.model.goals.conditions import Condition, Goal
from powderhorn.model.scenario import Side
from powderhorn.model.state import State
from powderhorn.rules.goals.counting import visit_key
from powderhorn.rules.goals.judging import Judge
from powderhorn.rules.goals.secrecy import is_known
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.moving.leaving import exits_of
from powderhorn.wording.goals.scoring import (
    aims_text,
    goal_name,
    goal_text,
    judged_text,
    outcome_text,
    progress_of,
    worth_text,
)
from powderhorn.wording.language import _, signed
from powderhorn.wording.terms import name_of


def objectives_of(view: View) -> list[FrameObjective]:
    judge = Judge(MapFacts(view.state), True)
    return [_objective(view, judge, side) for side in view.state.scenario.sides]


def _objective(view: View, judge: Judge, side: Side) -> FrameObjective:
    state = view.state
    goals, given = [_goal(view, judge, goal) for goal in side.goals], state.standings[side.index].points
    scouting = [part for goal in side.goals for part in goal.condition.walk() if part.of.squares]
    squares = [(count, square) for count in scouting[:1] for square in range(count.of.squares)]
    return {
        "text": aims_text(state, side.index),
        "parts": [part for goal in goals if not goal["secret"] for part in goal["parts"]],
        "goals": goals,
        "score": given + sum(goal["points"] or 0 for goal in goals) if state.scenario.by_points else None,
        "notes": [_("From the course of the battle: {points}", points=signed(given))] * bool(given)
        + _unknown_plots(state, side),
        "morale": state.standings[side.index].morale,
        "exits": [way.edge for way in exits_of(state, side.index)],
        "squares": state.book.winning.scouting_square if scouting else None,
        "scouted": [square for count, square in squares if state.noted(visit_key(count, len(count.places) + square))],
    }


def _unknown_plots(state: State, side: Side) -> list[str]:
    officers = [state.scenario.units[plot.officer] for plot in state.scenario.plots]
    return [
        _("{officer} has a secret side plot.", officer=name_of(state.scenario, spec.id))
        for spec in officers
        if spec.side == side.index and not any(goal.officer == spec.index for goal in side.goals)
    ]


def _is_only_counts(condition: Condition) -> bool:
    if condition.objective:
        return False
    if condition.kind == "all":
        return all(map(_is_only_counts, condition.parts))
    return condition.is_count and condition.total > 1 and not (condition.least and condition.most < condition.total)


def _goal(view: View, judge: Judge, goal: Goal) -> FrameGoal:
    state = view.state
    scenario, verdict = state.scenario, state.verdict
    known = is_known(state, goal, view.knows)
    times = judge.times(goal) if known else None
    parts: list[FrameProgress] = [{"text": _("Not known: it rests on a secret."), "done": (0, 0)}]
    if known:
        parts = [{"text": part.text, "done": (part.done, part.needed)} for part in progress_of(state, goal)]
    return {
        "id": goal.id,
        "name": goal_name(scenario, goal),
        "text": goal_text(scenario, goal),
        "worth": worth_text(scenario, goal),
        "judged": judged_text(scenario, goal, bool(times)) if verdict is None else "",
        "secret": goal.secret,
        "plot": bool(goal.plot),
        "counted": known and not goal.plot and _is_only_counts(goal.condition),
        "parts": parts,
        "met": None if times is None else times > 0,
        "points": times * goal.points if times is not None and scenario.by_points else None,
        "outcome": "" if verdict is None else outcome_text(scenario, verdict, goal),
    }
