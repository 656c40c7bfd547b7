"""Refuses a scenario with too much in it, by counting its raw data before anything is validated or built."""

from contextlib import suppress

from powderhorn.formats.forms import read_number
from powderhorn.formats.goals.limits import check_goal_counts
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.words import by_plain_keys
from powderhorn.formats.scenario.form import MOST_CORNERS, MOST_FIGURES, MOST_OPENINGS, MOST_PIECES
from powderhorn.wording.language import _

_PIECES = ("terrain", "buildings", "guns", "boats")


def check_counts(data: object, report: Report) -> None:
    """Raises FileError."""
    before = len(report.problems)
    data = by_plain_keys(data)
    pieces = {key: _listed(data, key) for key in _PIECES}
    if sum(map(len, pieces.values())) > MOST_PIECES:
        most = max(pieces, key=lambda key: len(pieces[key]))
        report.add((most,), _("Too many pieces on the table: the limit is {count}.", count=MOST_PIECES), "too_large")
    else:
        for key in ("terrain", "buildings"):
            for i, piece in enumerate(pieces[key]):
                _check_piece(by_plain_keys(piece), (key, i), report)
    sides = _listed(data, "sides")
    units = [unit for side in sides for unit in _listed(by_plain_keys(side), "units")]
    if len(units) > MOST_FIGURES or sum(_figures(by_plain_keys(unit)) for unit in units) > MOST_FIGURES:
        report.add(("sides",), _("Too many figures: the limit is {count}.", count=MOST_FIGURES), "too_large")
    if len(sides) > MOST_FIGURES:
        report.add(
            ("sides",), _("A scenario has exactly two sides. This one has {count}.", count=len(sides)), "too_large"
        )
    check_goal_counts(data, report)
    if len(report.problems) > before:
        raise report.error()


def _check_piece(piece: dict[str, object], where: Where, report: Report) -> None:
    for key, least in (("area", 3), ("line", 2)):
        if len(_listed(piece, key)) > MOST_CORNERS:
            cause = _("'{key}' needs from {low} to {high} different points.", key=key, low=least, high=MOST_CORNERS)
            report.add((*where, key), cause, "too_large")
    if len(_listed(piece, "openings")) > MOST_OPENINGS:
        report.add(
            (*where, "openings"), _("Too many openings: the limit is {count}.", count=MOST_OPENINGS), "too_large"
        )


def _figures(unit: dict[str, object]) -> float:
    typed = 1.0
    with suppress(ValueError):
        typed = read_number(unit.get("figures"), 1, 1e300)
    return max(typed, sum(isinstance(point, (list, tuple)) for point in _listed(unit, "at")))


def _listed(data: dict[str, object], key: str) -> list[object]:
    value = data.get(key)
    return list(value) if isinstance(value, (list, tuple)) else []
