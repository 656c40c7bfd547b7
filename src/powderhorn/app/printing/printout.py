"""All that the print page holds."""

from powderhorn.api import Scenario
from powderhorn.app.printing.forces import cards_of, forces_of
from powderhorn.app.printing.full_game import rolls_of
from powderhorn.app.printing.layout import layout_of
from powderhorn.app.printing.sheet import sheet_of
from powderhorn.app.results import PageData
from powderhorn.formats.rulebook.tables import build_rulebook, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.model.state import State
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.turn.deployment import set_out
from powderhorn.rules.winning import soldiers
from powderhorn.wording.goals.briefing import terms_of
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of, title_of


def printout(
    scenario: Scenario | None, dealt: bool = False, now: State | None = None, has_table: bool = True
) -> PageData:
    """Without a scenario, only the reference sheet of the plain rules. A game's own scenario is `dealt`.

    The rosters are ticked off as the game stands `now`.
    """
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
        "layout": layout_of(conceal(state.copy(), ())) if has_table else None,
        "turn": now.turn if now else 0,
        "lost": [unit.lost for unit in (now or state).units],
        "sides_lost": [sum(unit.lost for unit in soldiers(now or state, side.index)) for side in scenario.sides],
        **sheet_of(scenario.book, tables_of(scenario)),
    }
