"""A result as it is typed in, for a game that was played with neither the map nor the companion."""

from typing import Annotated

from pydantic import Field

from powderhorn.api import Scenario
from powderhorn.formats.forms import Flag, Form, Name, whole
from powderhorn.model.goals.conditions import PLOT_POINTS, Goal
from powderhorn.model.scenario import Side
from powderhorn.model.state import GoalScore, Verdict
from powderhorn.rules.winning import open_goals
from powderhorn.season.sheets import Fate, GoalResult, ResultSheet, make_sheet, units_of
from powderhorn.season.stored import SeasonError, check_known, in_every_language
from powderhorn.wording.goals.scoring import goal_name
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import name_of

_Number = Annotated[int, whole(0, 10_000)]
_PLOT = "side-plot"  # whichever was dealt at the table


class TypedSide(Form):
    goals: dict[Name, _Number] = Field(default_factory=dict)  # how many times each scored
    plot: Flag = False
    extra: Annotated[int, whole(-1000, 1000)] = 0  # points from triggers
    lost: dict[Name, _Number] = Field(default_factory=dict)
    fates: dict[Name, Fate] = Field(default_factory=dict)


class TypedResult(Form):
    """With no `winner` it is a draw. What is left out is nought."""

    winner: Name | None = None
    resigned: Flag = False
    turns: Annotated[int, whole(1, 1000)] | None = None
    sides: dict[Name, TypedSide] = Field(default_factory=dict)


def scores_often(goal: Goal) -> bool:
    return goal.each or goal.every_turn


def _scores(scenario: Scenario, side: Side, typed: TypedSide) -> list[GoalScore]:
    goals = open_goals(side)
    check_known("goal", typed.goals, [goal.id for goal in goals])
    for goal in goals:
        if typed.goals.get(goal.id, 0) > 1 and not scores_often(goal):
            raise SeasonError(_("“{goal}” scores only once.", goal=goal_name(scenario, goal)))
    scores = [GoalScore(side.id, goal.id, n := typed.goals.get(goal.id, 0), n * goal.points) for goal in goals]
    return [*scores, GoalScore(side.id, "", 1, typed.extra + typed.plot * PLOT_POINTS)]


def _losses(scenario: Scenario, side: Side, typed: TypedSide) -> dict[str, int]:
    units = units_of(scenario, side)
    check_known("unit", typed.lost, [spec.id for spec in units])
    check_known("unit", typed.fates, [spec.id for spec in units if spec.profile.officer])
    lost = {key: int(fate in ("fled", "fell")) for key, fate in typed.fates.items()} | typed.lost
    for spec in units:
        name = name_of(scenario, spec.id)
        if lost.get(spec.id, 0) > spec.size:
            raise SeasonError(_("{unit} can't lose more than its {count}.", unit=name, count=spec.size))
        if spec.id in typed.fates and bool(lost[spec.id]) != (typed.fates[spec.id] in ("fled", "fell")):
            raise SeasonError(_("The fate of {unit} does not agree with his unit's losses.", unit=name))
    return lost


def _check_winner(sheet: ResultSheet) -> None:
    """12.4. A winner may be typed with no goals at all, but not against them."""
    leader, other = sorted(sheet.sides, key=lambda side: side.points if sheet.by_points else side.objective)[::-1]
    is_ahead = leader.points > other.points if sheet.by_points else leader.objective > other.objective
    may_draw = not sheet.by_points and other.plot and not leader.plot
    if is_ahead and not sheet.resigned and sheet.winner != leader.id and not (may_draw and sheet.winner is None):
        text = _(
            "By the goals that are ticked, the winner is: {side}. Change the goals, or who won.",
            side=in_language(leader.name),
        )
        raise SeasonError(text)


def typed_sheet(scenario: Scenario, typed: TypedResult) -> ResultSheet:
    """Raises InputError or SeasonError."""
    check_known("side", [*typed.sides, *filter(None, [typed.winner])], [side.id for side in scenario.sides])
    if typed.resigned and not typed.winner:
        raise SeasonError(_("If one side resigned, the other has won. Say which."))
    sides = [(side, typed.sides.get(side.id, TypedSide())) for side in scenario.sides]
    scores = tuple(score for side, own in sides for score in _scores(scenario, side, own))
    lost = {key: count for side, own in sides for key, count in _losses(scenario, side, own).items()}
    fates = {key: fate for _side, own in sides for key, fate in own.fates.items()}
    ending = Verdict(
        typed.winner, "resigned" if typed.resigned else "typed", typed.turns or scenario.turns, scores=scores
    )
    sheet, name = make_sheet(scenario, ending, lost, fates), in_every_language(lambda: _("Side plot"))
    for result, (_side, own) in zip(sheet.sides, sides, strict=True):
        plot = GoalResult(id=_PLOT, name=name, times=int(own.plot), points=own.plot * PLOT_POINTS, plot=True)
        result.goals = [goal for goal in result.goals if not goal.plot] + [plot] * own.plot
    _check_winner(sheet)
    return sheet


def as_typed(sheet: ResultSheet) -> TypedResult:
    """What a correction starts from."""
    sides = {
        side.id: TypedSide.model_construct(
            goals={goal.id: goal.times for goal in side.goals if not goal.plot},
            plot=side.plot,
            extra=side.points - sum(goal.points for goal in side.goals if not goal.plot) - side.plot * PLOT_POINTS,
            lost={unit.id: unit.lost for unit in side.units if unit.fate is None},
            fates={unit.id: unit.fate for unit in side.units if unit.fate},
        )
        for side in sheet.sides
    }
    return TypedResult.model_construct(
        winner=sheet.winner, resigned=sheet.resigned, turns=max(sheet.turns, 1), sides=sides
    )
