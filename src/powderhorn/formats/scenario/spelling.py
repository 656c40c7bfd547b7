"""Puts a scenario's words as the rulebook spells them, and its references as their ids are spelt.

What means nothing is left as it was typed, for the builders to report.
"""

from collections.abc import Callable, Collection

from powderhorn.formats.forms import Form
from powderhorn.formats.rulebook.tables import Tables, choices_for
from powderhorn.formats.rulebook.words import id_meant, meaning
from powderhorn.formats.scenario.form import ObjectiveForm, ScenarioForm, UnitForm
from powderhorn.formats.scenario.objectives import KINDS
from powderhorn.model.table import EDGES


def respell(form: ScenarioForm, tables: Tables) -> None:
    units = frozenset(unit.id for side in form.sides for unit in side.units)
    boats = frozenset(boat.id for boat in form.boats)
    _put(form, "weather", tables["weather"])
    for piece in form.terrain:
        _put(piece, "kind", tables["terrain"])
        _put_columns(piece, ["cover", "going"], tables)
        for opening in piece.openings or []:
            _put(opening, "kind", ["gate", "loophole"])
    for building in form.buildings:
        _put_columns(building, ["material", "cover", "opening_cover"], tables)
        for opening in building.openings:
            _put(opening, "kind", ["door", "window"])
    for gun in form.guns:
        _put(gun, "kind", tables["guns"])
        _put(gun, "crew", units, id_meant)
        _put(gun, "boat", boats, id_meant)
    for boat in form.boats:
        _put(boat, "kind", tables["boats"])
    for side in form.sides:
        _put(side, "edge", EDGES)
        _objective(side.objective, units, frozenset(building.id for building in form.buildings))
        for unit in side.units:
            respell_unit(unit, tables)
            _put(unit, "aboard", boats, id_meant)


def respell_unit(unit: UnitForm, tables: Tables) -> None:
    _put(unit, "profile", tables["profiles"])
    _put_columns(unit, ["type", "reacts_as", "weapons", "traits", "gear"], tables)
    if unit.reserve is not None:
        _put(unit.reserve, "edge", EDGES)


def _objective(form: ObjectiveForm, units: frozenset[str], buildings: frozenset[str]) -> None:
    _put(form, "kind", KINDS)
    _put(form, "edge", EDGES)
    _put(form, "units", units, id_meant)
    _put(form, "buildings", buildings, id_meant)
    for part in [*(form.any or []), *(form.all or [])]:
        _objective(part, units, buildings)


def _put_columns(form: Form, keys: list[str], tables: Tables) -> None:
    for key in form.model_fields_set.intersection(keys):
        _put(form, key, choices_for(tables, key))


def _put(form: Form, key: str, known: Collection[str], read: Callable[[str, Collection[str]], str] = meaning) -> None:
    typed = getattr(form, key)
    if typed is not None and key in form.model_fields_set:
        setattr(form, key, read(typed, known) if isinstance(typed, str) else [read(word, known) for word in typed])
