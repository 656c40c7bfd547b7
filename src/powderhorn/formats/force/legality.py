"""Whether a force is legal by its nation's list. One that is not can still be saved and played."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from powderhorn.formats.force.departures import departures
from powderhorn.formats.force.files import Force
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.warnings import over_limit, too_many_talents, wrong_size
from powderhorn.wording.language import _

# The rules ask for no officer, and put no bound on civilians, who are free. These are our own rulings.
_UNITS_WITHOUT_OFFICER = 2
_FIGURES_TO_AN_OFFICER = 72  # six full units
_UNITS_OF_CIVILIANS = 4


def why_illegal(force: Force, limit: int | None = None) -> list[str]:
    """Sentences in the reader's language, and none if it is legal. An organiser's `limit` holds as well as its own."""
    reasons = [*_of_units(force), *_of_the_whole(force)]
    limits = [each for each in (limit, force.form.limit) if each is not None]
    if limits and force.points > min(limits):
        reasons.append(over_limit(force, min(limits)))
    return reasons


def _of_units(force: Force) -> Iterator[str]:
    names = Counter(unit.name for unit in force.units)
    for number, unit in enumerate(force.units, 1):
        name = unit.name if names[unit.name] == 1 else _("{name} (unit {number})", name=unit.name, number=number)
        broken = [cause for check in (wrong_size, too_many_talents) for cause, _rule in check(force, unit)]
        yield from (f"{name}: {cause}" for cause in [*departures(force, unit), *broken])


def _of_the_whole(force: Force) -> Iterator[str]:
    others = [unit for unit in force.units if "officer" not in unit.fielded.columns["traits"]]
    troops = [unit for unit in others if unit.fielded.columns["type"] != "civilian"]
    officers, figures = len(force.units) - len(others), sum(unit.figures for unit in troops)
    unled = _UNITS_WITHOUT_OFFICER * bundled_lists().sizes[1]
    if not troops:
        yield _("The force has no troops to fight with (rule 12.3).")
    elif not officers and (len(troops) > _UNITS_WITHOUT_OFFICER or figures > unled):
        yield _(
            "The force has no officer. Our ruling is that it needs one above {units} units or {figures} figures.",
            units=_UNITS_WITHOUT_OFFICER,
            figures=unled,
        )
    elif officers and figures > officers * _FIGURES_TO_AN_OFFICER:
        yield _(
            "The force has too few officers: {officers} of {needed}. Our ruling is one for every {leads} figures.",
            leads=_FIGURES_TO_AN_OFFICER,
            officers=officers,
            needed=ceil(figures / _FIGURES_TO_AN_OFFICER),
        )
    if len(others) - len(troops) > _UNITS_OF_CIVILIANS:
        yield _("The force has too many civilians. Our ruling is at most {units} units.", units=_UNITS_OF_CIVILIANS)
