"""All that the print page holds."""

from powderhorn.api import Scenario
from powderhorn.app.printing.forces import cards_of, forces_of
from powderhorn.app.printing.full_game import rolls_of
from powderhorn.app.printing.layout import layout_of
from powderhorn.app.printing.sheet import sheet_of
from powderhorn.app.results import PageData
from powderhorn.formats.rulebook.tables import build_rulebook, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.goals.briefing import terms_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of, title_of


def printout(scenario: Scenario | None, dealt: bool = False) -> PageData:
    """Without a scenario, only the reference sheet of the plain rules. A game's own scenario is `dealt`."""
    if scenario is None:
        return {"title": _("Reference sheet"), **sheet_of(build_rulebook(bundled_tables()), bundled_tables())}
    state = set_out(scenario)
    return {
        "title": title_of(scenario),
        "scenario": scenario,
        "story": text_of(scenario, "briefing"),
        "forces": forces_of(state, dealt),
        "terms": terms_of(scenario),
        "rolls": rolls_of(scenario, dealt),
        "cards": cards_of(state),
        "layout": layout_of(conceal(state.copy(), ())),
        **sheet_of(scenario.book, tables_of(scenario)),
    }
