"""The result sheet: how a game ended. It holds its own names, so it can be read without its battle."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from powderhorn.api import Game, Scenario
from powderhorn.model.events import Event, Lost
from powderhorn.model.goals.conditions import Goal
from powderhorn.model.scenario import Side, UnitSpec
from powderhorn.model.state import GoalScore, State, Verdict
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.winning import open_goals, verdict
from powderhorn.season.stored import Count, Points, Stored, Texts, in_every_language
from powderhorn.wording.goals.scoring import goal_name
from powderhorn.wording.terms import name_of, title_of

Fate = Literal["unhurt", "left", "fled", "fell"]  # of an officer; `left` is by order (5.7)
_FLIGHTS = ("rout", "fled")


class GoalResult(Stored):
    id: str
    name: Texts
    times: Count  # that it scored
    points: Points
    plot: bool = False


class UnitResult(Stored):
    id: str
    name: Texts
    figures: Count
    lost: Count
    civilian: bool = False
    fate: Fate | None = None  # only an officer has one


class SideResult(Stored):
    id: str
    name: Texts
    points: Points  # with those that triggers gave
    objective: bool
    goals: list[GoalResult]
    units: list[UnitResult]

    @property
    def plot(self) -> bool:
        return any(goal.times for goal in self.goals if goal.plot)

    @property
    def lost(self) -> int:
        """Civilians are not counted (12.1)."""
        return sum(unit.lost for unit in self.units if not unit.civilian)

    @property
    def figures(self) -> int:
        return sum(unit.figures for unit in self.units if not unit.civilian)


class ResultSheet(Stored):
    battle: Texts
    winner: str | None
    turns: Count
    by_points: bool
    resigned: bool = False  # the loser did
    sides: Annotated[list[SideResult], Field(min_length=2, max_length=2)]

    @model_validator(mode="after")
    def _check_sides(self) -> Self:
        ids = {side.id for side in self.sides}
        if len(ids) != len(self.sides) or self.winner not in (*ids, *[None] * (not self.resigned)):
            raise ValueError("its sides or its winner")
        return self

    def side(self, key: str) -> SideResult:
        return next(side for side in self.sides if side.id == key)

    def enemy_of(self, key: str) -> SideResult:
        return next(side for side in self.sides if side.id != key)


def units_of(scenario: Scenario, side: Side) -> list[UnitSpec]:
    return [spec for spec in scenario.units if spec.side == side.index and not spec.marker]


def make_sheet(scenario: Scenario, ending: Verdict, lost: Mapping[str, int], fates: Mapping[str, Fate]) -> ResultSheet:
    """Every sheet is made here, wherever its game was played. `lost` and `fates` are by the units' ids."""

    def named(key: str) -> Texts:
        return in_every_language(partial(name_of, scenario, key))

    def unit_result(spec: UnitSpec) -> UnitResult:
        losses, profile = lost.get(spec.id, 0), spec.profile
        fate = fates.get(spec.id, "fell" if losses else "unhurt") if profile.officer else None
        return UnitResult(
            id=spec.id, name=named(spec.id), figures=spec.size, lost=losses, civilian=profile.civilian, fate=fate
        )

    def side_result(side: Side) -> SideResult:
        scores = {score.goal: score for score in ending.scores if score.side == side.id}
        return SideResult(
            id=side.id,
            name=named(side.id),
            points=sum(score.points for score in scores.values()),
            objective=_met_objective(side, ending, scores),
            goals=[_goal_result(scenario, goal, scores.get(goal.id)) for goal in side.goals],
            units=[unit_result(spec) for spec in units_of(scenario, side)],
        )

    return ResultSheet(
        battle=in_every_language(partial(title_of, scenario)),
        winner=ending.winner,
        turns=ending.turns,
        by_points=scenario.by_points,
        resigned=ending.reason == "resigned",
        sides=[side_result(side) for side in scenario.sides],
    )


def _goal_result(scenario: Scenario, goal: Goal, score: GoalScore | None) -> GoalResult:
    name, (times, points) = partial(goal_name, scenario, goal), (score.times, score.points) if score else (0, 0)
    return GoalResult(id=goal.id, name=in_every_language(name), times=times, points=points, plot=bool(goal.plot))


def _met_objective(side: Side, ending: Verdict, scores: Mapping[str, GoalScore]) -> bool:
    """Our ruling: a side that has no ready-made objective has that of winning. So has each side, if one resigns."""
    ready_made = [goal for goal in open_goals(side) if any(part.objective for part in goal.condition.walk())]
    if not ready_made or not scores or ending.reason == "resigned":
        return ending.winner == side.id
    return any(scores[goal.id].times for goal in ready_made if goal.id in scores)


def sheet_of(state: State, ending: Verdict, events: Iterable[Event]) -> ResultSheet:
    """Of a game on the map or in the companion."""
    causes = {event.unit: event.cause for event in events if isinstance(event, Lost)}
    fates: dict[str, Fate] = {unit.id: "left" for unit in state.units if unit.left and not unit.lost}
    fates |= {unit.id: "fled" for unit in state.units if unit.lost and causes.get(unit.id) in _FLIGHTS}
    return make_sheet(state.scenario, ending, {unit.id: unit.lost for unit in state.units}, fates)


def sheet_of_game(game: Game) -> ResultSheet:
    """One that is not over is judged as it stands, and has no winner. Release 1.0.0 stored no scores."""
    ending = game.verdict or Verdict(None, "", game.state.turn)
    if not ending.scores:
        ending = Verdict(ending.winner, ending.reason, ending.turns, scores=verdict(MapFacts(game.state)).scores)
    return sheet_of(game.state, ending, (event for entry in game.history for event in entry.events))
