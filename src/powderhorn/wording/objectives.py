"""Objectives, their progress, and the verdict, in words."""

from math import prod

from powderhorn.model.scenario import Objective, Scenario
from powderhorn.model.state import State, Verdict
from powderhorn.rules.winning import progress, squares
from powderhorn.wording.language import N_, _, inches, listed, ngettext
from powderhorn.wording.terms import name_of, term

_VERDICTS = {
    "decisive": N_("Victory for {side}: the objective is achieved."),
    "beaten": N_("Victory for {side}: the other side has no troops left."),
    "objective": N_("Victory for {side}: the objective is held to the end."),
    "centre": N_("Victory for {side}: more figures hold the middle of the field."),
    "resigned": N_("Victory for {side}: the other side has resigned."),
    "draw": N_("A draw: nothing tells the sides apart."),
}
_PROGRESS = {
    "engagement": N_("Enemies out of action: {done} of {needed}"),
    "raid": N_("Destroyed: {done} of {needed}"),
    "scouting": N_("Squares scouted and reports brought home: {done} of {needed}"),
    "pillage": N_("Driven off or taken: {done} of {needed}"),
    "breakthrough": N_("Got away: {done} of {needed}"),
    "protection": N_("Safe: {done}; needed: {needed}"),
}


def verdict_text(scenario: Scenario, verdict: Verdict) -> str:
    return _(_VERDICTS[verdict.reason], side=name_of(scenario, verdict.winner or ""))


def objective_text(state: State, side: int, objective: Objective) -> str:
    scenario = state.scenario
    kind = objective.kind
    if objective.parts:
        parts = [objective_text(state, side, part) for part in objective.parts]
        joint = _("OR") if kind == "any" else _("AND")
        return f" {joint} ".join(parts)
    needed = progress(state, side, objective)[1]
    buildings = listed([name_of(scenario, scenario.table.buildings[i].id) for i in objective.buildings])
    if kind == "engagement" and objective.units:
        units = listed([name_of(scenario, scenario.units[i].id) for i in objective.units])
        return ngettext(
            "Put {n} figure out of action: {units}.", "Put {n} figures out of action: {units}.", needed, units=units
        )
    if kind == "engagement":
        return ngettext("Put {n} enemy figure out of action.", "Put {n} enemy figures out of action.", needed)
    if kind == "raid" and needed == len(objective.buildings):
        return _("Destroy: {buildings}.", buildings=buildings)
    if kind == "raid":
        return _("Destroy {count} of these: {buildings}.", count=needed, buildings=buildings)
    if kind == "scouting":
        return ngettext(
            "End a turn in each {size} square, then bring {n} figure home to report.",
            "End a turn in each {size} square, then bring {n} figures home to report.",
            needed - prod(squares(state)),
            size=inches(state.book.winning.scouting_square),
        )
    if kind == "pillage":
        return ngettext("Drive off or take {n} civilian.", "Drive off or take {n} civilians.", needed)
    if kind == "protection":
        return ngettext("Keep {n} civilian safe to the end.", "Keep {n} civilians safe to the end.", needed)
    if kind == "breakthrough":
        edge = term("edge", objective.edge)
        return ngettext(
            "Get {n} figure off the {edge} edge.", "Get {n} figures off the {edge} edge.", needed, edge=edge
        )
    if kind == "defence":
        reach = inches(state.book.winning.defence_reach)
        return _("At the end, have no enemy unit within {reach} of: {buildings}.", reach=reach, buildings=buildings)
    return _("Keep the enemy from their objective to the end.")


def progress_text(state: State, side: int, objective: Objective) -> str:
    """Of one plain objective."""
    done, needed = progress(state, side, objective)
    if objective.kind in ("defence", "deny"):
        if state.verdict is not None:
            return _("Met") if done else _("Not met")
        return _("Met so far") if done else _("Not met at present")
    text = _(_PROGRESS[objective.kind], done=done, needed=needed)
    for building in [state.table.buildings[i] for i in objective.buildings]:
        name, fire = name_of(state.scenario, building.id), state.fire[building.index]
        if state.burning(building):
            text += " · " + _(
                "{building} is alight: {fire} of {falls} to fall", building=name, fire=fire, falls=building.falls_at
            )
        elif fire and not state.layout.destroyed(building):
            text += " · " + _(
                "{building}: {fire} of {lights} to light", building=name, fire=fire, lights=building.lights_at
            )
    return text
