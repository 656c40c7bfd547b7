"""The things in a scenario that have ids: no two may share one, and each may have a name."""

from collections import Counter

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.scenario.form import (
    BoatForm,
    BuildingForm,
    GunForm,
    PieceForm,
    ScenarioForm,
    SideForm,
    UnitForm,
)
from powderhorn.formats.scenario.table import piece_key
from powderhorn.wording.language import _

_Named = PieceForm | BuildingForm | GunForm | BoatForm | SideForm | UnitForm


def _named(form: ScenarioForm) -> list[tuple[Where, _Named]]:
    """Everything that may have an id, and where it is."""
    named: list[tuple[Where, _Named]] = []
    for key in ("terrain", "buildings", "guns", "boats", "sides"):
        named += [((key, i), thing) for i, thing in enumerate(getattr(form, key))]
    for i, side in enumerate(form.sides):
        named += [(("sides", i, "units", j), unit) for j, unit in enumerate(side.units)]
    return named


def check_ids(form: ScenarioForm, report: Report) -> None:
    """An id that is used again is numbered, so that later problems can tell the two apart."""
    seen: Counter[str] = Counter()
    for where, thing in _named(form):
        if (key := thing.id) is None:
            continue
        seen[key] += 1
        if seen[key] > 1:
            report.add((*where, "id"), _("The id '{id}' is used twice. All ids share one namespace.", id=key))
            report.excuse({"id": key})
            thing.id = f"{key} ({seen[key]})"
        if any(key.startswith(f"{side.id}-marker-") for side in form.sides):
            report.add((*where, "id"), _("The id '{id}' is kept for a hidden marker.", id=key))


def texts_of(form: ScenarioForm) -> dict[str, dict[str, str]]:
    texts = {"name": form.name, "summary": form.summary, "briefing": form.briefing}
    texts |= {f"{thing.id}.name": thing.name for _where, thing in _named(form) if thing.id}
    texts |= {f"{piece_key(piece, i)}.name": piece.name for i, piece in enumerate(form.terrain)}
    texts |= {f"{side.id}.briefing": side.briefing for side in form.sides}
    return {key: {"en": text} if isinstance(text, str) else text for key, text in texts.items() if text}
