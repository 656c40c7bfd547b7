"""The ready-made goals, in words."""

from collections.abc import Callable
from dataclasses import dataclass

from powderhorn.model.goals.conditions import Condition
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import things_text
from powderhorn.wording.language import N_, _, inches, listed, ngettext
from powderhorn.wording.terms import name_of, term


@dataclass(frozen=True)
class ObjectiveWords:
    name: str
    rule: str  # for the manual, which fills in the rulebook's numbers under `winning`
    task: Callable[..., str]  # for a briefing: given `n`, the number needed, and the names in `task_text`
    progress: str = ""  # if it has better words than its count's own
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
        N_("Reports brought home: {done} of {needed}"),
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


def task_text(scenario: Scenario, objective: Condition) -> str:
    """For a briefing."""
    counts = [part for part in objective.walk() if part.is_count] or [objective]
    first, count, rules = counts[0], counts[0].least, scenario.book.winning
    houses = [scenario.table.buildings[i].id for part in counts for i in part.of.buildings]
    buildings = listed([name_of(scenario, house) for house in houses])
    if first.kind == "lost" and first.of.names[0].partition(".")[0] not in [side.id for side in scenario.sides]:
        units = things_text(scenario, first.of)
        return ngettext(
            "Put {n} figure out of action: {units}.", "Put {n} figures out of action: {units}.", count, units=units
        )
    if first.kind == "destroyed" and count == first.total:
        return _("Destroy: {buildings}.", buildings=buildings)
    if objective.asks("scored") and scenario.by_points:
        return _("Keep the enemy from gaining any points.")
    edge = term("edge", first.places[0].edge) if first.kind == "left" else ""
    names = {"size": inches(rules.scouting_square), "reach": inches(rules.defence_reach)}
    return OBJECTIVE_WORDS[objective.objective].task(count, buildings=buildings, edge=edge, **names)
