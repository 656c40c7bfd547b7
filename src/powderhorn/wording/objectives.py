"""Objectives, their progress, and the verdict, in words."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

from powderhorn.model.objectives import Objective
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import State, Verdict
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.winning import needed, progress, squares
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


@dataclass(frozen=True)
class ObjectiveWords:
    name: str
    rule: str  # for the manual, which fills in the rulebook's numbers under `winning`
    task: Callable[..., str]  # for a briefing: given `n`, the number needed, and the names in `objective_text`
    progress: str = ""  # empty for one that is only met or not
    ours: bool = False  # the book does not have it


OBJECTIVE_WORDS = {
    "engagement": ObjectiveWords(
        N_("Engagement"),
        N_(
            "inflict losses of {engagement_share}, rounded up, on the enemy force, "
            "or on the units that the scenario names"
        ),
        lambda n, **names: ngettext("Put {n} enemy figure out of action.", "Put {n} enemy figures out of action.", n),
        N_("Enemies out of action: {done} of {needed}"),
    ),
    "raid": ObjectiveWords(
        N_("Raid"),
        N_(
            "destroy the buildings that it names, or so many of them; all, if it names none. "
            "One that is only burning does not count yet"
        ),
        lambda n, **names: _("Destroy {count} of these: {buildings}.", count=n, **names),
        N_("Destroyed: {done} of {needed}"),
    ),
    "scouting": ObjectiveWords(
        N_("Scouting"),
        N_(
            "have had a figure in every {scouting_square} square of the table at the end of some turn, "
            "and after that bring {scouting_share} of your force off your own edge"
        ),
        lambda n, **names: ngettext(
            "End a turn in each {size} square, then bring {n} figure home to report.",
            "End a turn in each {size} square, then bring {n} figures home to report.",
            n,
            **names,
        ),
        N_("Squares scouted and reports brought home: {done} of {needed}"),
    ),
    "pillage": ObjectiveWords(
        N_("Pillage"),
        N_("cause the loss of the enemy's civilians: all, or the share that the scenario asks"),
        lambda n, **names: ngettext("Drive off or take {n} civilian.", "Drive off or take {n} civilians.", n),
        N_("Driven off or taken: {done} of {needed}"),
    ),
    "breakthrough": ObjectiveWords(
        N_("Breakthrough"),
        N_("take the given number of figures off the given edge"),
        lambda n, **names: ngettext(
            "Get {n} figure off the {edge} edge.", "Get {n} figures off the {edge} edge.", n, **names
        ),
        N_("Got away: {done} of {needed}"),
        ours=True,
    ),
    "defence": ObjectiveWords(
        N_("Defence of buildings"),
        N_(
            "have no enemy within {defence_reach} of the buildings. **(H)** At least one has to be standing, "
            "and enemy units are ignored if they are in flight or have fewer than {defence_figures} figures"
        ),
        lambda n, **names: _("At the end, have no enemy unit within {reach} of: {buildings}.", **names),
    ),
    "protection": ObjectiveWords(
        N_("Protection"),
        N_("still have at least {protection_share} of your civilians"),
        lambda n, **names: ngettext("Keep {n} civilian safe to the end.", "Keep {n} civilians safe to the end.", n),
        N_("Safe: {done}; needed: {needed}"),
    ),
    "deny": ObjectiveWords(
        N_("Deny the enemy"),
        N_("have kept the enemy from his objective"),
        lambda n, **names: _("Keep the enemy from their objective to the end."),
        ours=True,
    ),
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
    count = needed(state, side, objective) - (prod(squares(state)) if objective.counts == "scouted" else 0)
    buildings = listed([name_of(scenario, scenario.table.buildings[i].id) for i in objective.buildings])
    if objective.counts == "lost" and objective.units:
        units = listed([name_of(scenario, scenario.units[i].id) for i in objective.units])
        return ngettext(
            "Put {n} figure out of action: {units}.", "Put {n} figures out of action: {units}.", count, units=units
        )
    if objective.counts == "destroyed" and count == len(objective.buildings):
        return _("Destroy: {buildings}.", buildings=buildings)
    rules = state.book.winning
    names = {"size": inches(rules.scouting_square), "reach": inches(rules.defence_reach)}
    return OBJECTIVE_WORDS[kind].task(count, buildings=buildings, edge=term("edge", objective.edge), **names)


def progress_text(state: State, side: int, objective: Objective) -> str:
    """Of one plain objective."""
    done, wanted = progress(MapFacts(state), side, objective)
    words = OBJECTIVE_WORDS[objective.kind]
    if not words.progress:
        if state.verdict is not None:
            return _("Met") if done else _("Not met")
        return _("Met so far") if done else _("Not met at present")
    text = _(words.progress, done=done, needed=wanted)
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
