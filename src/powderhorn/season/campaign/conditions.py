"""The conditions that pick the next battle: a scenario's own (12.7), judged on the result sheet, and three more."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import create_model

from powderhorn.formats.forms import Flag, Form, Name
from powderhorn.formats.goals.form import ConditionForm
from powderhorn.formats.validation import fill
from powderhorn.model.goals.names import Written
from powderhorn.model.goals.reading import fraction
from powderhorn.season.sheets import ResultSheet, SideResult, UnitResult

BOUNDS = ("at_least", "at_most")
# Each key that a sheet can answer, with the other keys that it takes.
ON_THE_SHEET: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("alive", "lost", "destroyed"), BOUNDS),
    **dict.fromkeys(("all", "any", "not", "at_end", "turn", "done", "scored", "plot_met", "drawn"), ()),
    "leads": BOUNDS,
    "won": ("in",),
    "roll": ("dice",),
}

if TYPE_CHECKING:
    RouteCondition = Form
else:
    RouteCondition = create_model(
        "RouteCondition",
        __base__=ConditionForm,
        __module__=__name__,
        **dict.fromkeys(["all", "any"], ("list[RouteCondition] | None", None)),
        **dict.fromkeys(["not", "at_end"], ("RouteCondition | None", None)),
        **dict.fromkeys(["won", "leads"], (Name | None, None)),
        drawn=(Flag | None, None),
    )
    RouteCondition.model_rebuild()


def written_out(form: Form) -> Written:
    return form.model_dump(mode="json", exclude_none=True, warnings=False)


def read_condition(data: object) -> Written:
    """Raises FileError."""
    return written_out(fill(RouteCondition, data))


def bounds_of(written: Written, total: int) -> tuple[int, float]:
    """A share is of the `total`. With no bound, one is enough."""
    least, most = written.get("at_least", int("at_most" not in written)), written.get("at_most", math.inf)
    return (
        math.ceil(total * fraction(least)) if isinstance(least, str) else least,
        math.floor(total * fraction(most)) if isinstance(most, str) else most,
    )


@dataclass(frozen=True)
class Outcome:
    """All that a route may ask about. Sides go by the campaign's ids."""

    sheet: ResultSheet
    sides: dict[str, SideResult]
    fielded: dict[str, str | None]  # each unit of the pools by its id in the battle; None if it stayed behind
    winners: dict[str, str | None]  # of each battle so far, when it was last fought
    winner: str | None
    points: dict[str, int]  # of the campaign, with this battle's
    roll: Callable[[], int]

    def holds(self, written: Written) -> bool:
        kind = next((key for key in ON_THE_SHEET if key in written), "")
        value: Any = written.get(kind)
        match kind:
            case "all" | "any":
                return (all if kind == "all" else any)(self.holds(part) for part in value)
            case "not" | "at_end":
                return self.holds(value) == (kind == "at_end")
            case "won" if "in" in written:
                return all(self.winners.get(battle) == value for battle in written["in"])
            case "won":
                return bool(value == self.winner)
            case "leads":
                least, most = bounds_of(written, sum(self.points.values()))
                return bool(max(least, 1) <= 2 * self.points.get(value, 0) - sum(self.points.values()) <= most)
            case "drawn":
                return bool(value == (self.winner is None))
            case "turn":
                return bool(self.sheet.turns >= value)
            case "roll":
                return self._rolls(value, written.get("dice", 1))
            case "done":
                goals = [(key, goal) for key, side in self.sides.items() for goal in side.goals]
                return any(goal.times for key, goal in goals if value in (goal.id, f"{key}.{goal.id}"))
            case "scored" | "plot_met":
                side = self.sides.get(value)
                return side is not None and (side.plot if kind == "plot_met" else self._has_scored(side))
            case "alive" | "lost" | "destroyed":
                return self._counts(kind, written)
        return False

    def _has_scored(self, side: SideResult) -> bool:
        goals = [goal for goal in side.goals if self.sheet.by_points or not goal.plot]
        return any(goal.points > 0 for goal in goals) or side.points > sum(goal.points for goal in side.goals)

    def _rolls(self, need: int | dict[str, int], dice: int) -> bool:
        """By turn, the need is that of the turn in which the battle ended."""
        by_turn = {0: need} if isinstance(need, int) else {int(turn): each for turn, each in need.items()}
        reached = [turn for turn in by_turn if turn <= self.sheet.turns]
        return bool(reached) and sum(self.roll() for _die in range(dice)) >= by_turn[max(reached)]

    def _counts(self, kind: str, written: Written) -> bool:
        """Nothing is true of units that were not there."""
        units = {unit.id: unit for name in written[kind] for unit in self._named(name)}.values()
        figures, lost = sum(unit.figures for unit in units), sum(unit.lost for unit in units)
        gone = sum(unit.lost >= unit.figures for unit in units)
        count, total = {"lost": (lost, figures), "alive": (figures - lost, figures), "destroyed": (gone, len(units))}[
            kind
        ]
        least, most = bounds_of(written, total)
        return total > 0 and least <= count <= most

    def _named(self, name: str) -> list[UnitResult]:
        owner, _dot, part = name.partition(".")
        if owner not in self.sides:
            key = self.fielded.get(name, name)
            return [unit for side in self.sheet.sides for unit in side.units if unit.id == key]
        units = [unit for unit in self.sides[owner].units if unit.civilian == (part == "civilians")]
        return [unit for unit in units if part in ("", "civilians") or (unit.fate is not None) == (part == "officers")]
