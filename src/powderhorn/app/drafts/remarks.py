"""A draft's problems as the editor tells them. A file's reader is told of ids and keys; whoever draws has none."""

import re
from typing import Literal

from typing_extensions import TypedDict

from powderhorn.app.drafts.sketch import Sketch
from powderhorn.formats.problems import Kind, Problem, Where
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import goal_label, thing_name
from powderhorn.wording.goals.plots import PLOT_WORDS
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
    "unchosen": N_("Something is still to be chosen here."),
    "wrong_kind": N_("This names the wrong kind of thing. Choose again from the list."),
    "few_choices": N_("A choice needs two or more places that are not choices themselves."),
    "not_placed": N_("This place is round a unit that is not placed on the map, so nobody can deploy in it."),
    "no_effect": N_("This trigger does nothing. Give it an effect, or something to tell the players."),
    "not_in_reserve": N_(
        "Only a reserve can be brought on. Open the unit on “Forces”, and let it start “when a trigger calls it”."
    ),
    "never_at_end": N_("A trigger is never tried once the game has ended."),
    "no_officer": N_("Only an officer can have a side plot or a talent."),
    "no_die": N_("Only a trigger can roll a die, and not under “this has been so at some time”."),
    "immovable": N_("This object can't leave the table. Pick it on the map, and let it be carried or hauled."),
    "not_taken": N_("Only objects are taken off the table by somebody. Remove “taken by”."),
    "no_bound": N_("This now counts more than one. Say how many it needs."),
}
_STORY = ("goals", "triggers", "places", "groups", "objects", "deploy", "through", "about")  # keys that hold names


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
        case "unknown_word", (*_holder, "tally" | "plus"):
            text = _("No trigger adds to this tally.")
        case "unknown_word", where if any(key in where for key in _STORY):
            text = _("This names something that is not in the battle. Choose another, or remove it.")
        case "no_torches", (*_holder, "if" | "each"):
            text = _("Nothing can be set alight. Open a unit on “Forces”, and tick “Carries torches”.")
        case kind, _where if kind in _PLAINLY:
            text = _(_PLAINLY[kind])
        case _other:
            text = _with_names(scenario, problem)
    return {"text": text, "where": problem.where, "weight": weight}


def _with_names(scenario: Scenario, problem: Problem) -> str:
    own = {*scenario.groups, *(thing.id for thing in scenario.places), *(thing.id for thing in scenario.objects)}
    goals = {goal.id: goal for goal in scenario.goals if problem.where[:3] == ("sides", goal.side, "goals")}

    def name(quoted: re.Match[str]) -> str:
        word = quoted[0]
        if problem.where[-1:] == ("id",):
            return word
        if word in goals:
            return goal_label(scenario, goals[word].side, word)
        if problem.where[-1:] == ("side_plot",) and word in PLOT_WORDS:
            return _(PLOT_WORDS[word].name)
        named = word in own or f"{word.partition('.')[0]}.name" in scenario.texts
        return thing_name(scenario, word) if named else word

    return re.sub(r"(?<=['«])[^'«»]+(?=['»])", name, problem.cause)
