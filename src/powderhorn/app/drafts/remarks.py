"""A draft's problems as the editor tells them. A file's reader is told of ids and keys; whoever draws has none."""

import re
from typing import Literal

from typing_extensions import TypedDict

from powderhorn.app.drafts.sketch import Sketch
from powderhorn.formats.problems import Kind, Problem, Where
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _
from powderhorn.wording.terms import name_of

_PLAINLY: dict[Kind | None, str] = {
    "no_figures": N_("Type how many figures this unit has."),
    "no_crew": N_("Nobody can work this gun. Add gunners to a side, or choose a unit under “Crew”."),
    "no_torches": N_("A raid needs torches or artillery. Open one of the side's units, and tick “Carries torches”."),
    "no_building": N_("This objective needs a building on the table."),
    "no_civilians": N_("This objective needs a unit of civilians on the defending side."),
    "no_way_out": N_("Say how many figures must break through, and by which edge."),
    "cannot_hide": N_("Only scouts can hide, and only with the option “Scouts start as hidden markers”."),
    "few_points": N_("This piece has shrunk to nothing. Drag its points apart, or delete it."),
}


Weight = Literal["problem", "warning", "step"]


class SketchRemark(TypedDict):
    text: str
    where: Where
    weight: Weight


def remarks_on(made: Sketch) -> list[SketchRemark]:
    weighed: list[tuple[list[Problem], Weight]] = [(made.problems, "problem"), (made.find_warnings(), "warning")]
    return [_remark(made.scenario, problem, weight) for problems, weight in weighed for problem in problems]


def _remark(scenario: Scenario, problem: Problem, weight: Weight) -> SketchRemark:
    match problem.kind, problem.where:
        case "no_units", ("sides", int(side), *_rest):  # the next step, and nobody's mistake
            text = _("Give this side its units: {side}.", side=name_of(scenario, scenario.sides[side].id))
            weight = "step"
        case "unknown_word", ("sides", _side, "objective", *_parts, "buildings" | "units"):
            text = _("This objective names something that is not in the battle. Untick it under the objective.")
        case kind, _where if kind in _PLAINLY:
            text = _(_PLAINLY[kind])
        case _other:
            text = _with_names(scenario, problem)
    return {"text": text, "where": problem.where, "weight": weight}


def _with_names(scenario: Scenario, problem: Problem) -> str:
    def name(quoted: re.Match[str]) -> str:
        named = f"{quoted[0].partition('.')[0]}.name" in scenario.texts and problem.where[-1:] != ("id",)
        return name_of(scenario, quoted[0]) if named else quoted[0]

    return re.sub(r"(?<=['«])[^'«»]+(?=['»])", name, problem.cause)
