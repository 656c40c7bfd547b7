"""The scenario of a stored game. No validator reads it, so a stricter check never locks a game out."""

import math
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from powderhorn.formats.forms import Form
from powderhorn.formats.rulebook.tables import Tables, bundled_tables, lay_over
from powderhorn.formats.scenario.builder import build_scenario
from powderhorn.formats.scenario.form import ScenarioForm
from powderhorn.model.scenario import Scenario


def stored_scenario(source: Tables) -> Scenario:
    """From the data of `Scenario.source`. Today's rulebook gives only what the stored one lacks."""
    form: ScenarioForm = _unchecked(ScenarioForm, source["scenario"])
    tables = bundled_tables()
    lay_over(tables, source["rulebook"])
    form.house_rules = form.house_rules and lay_over(tables, form.house_rules)
    _check_bearable(form, tables)
    return build_scenario(form, tables)


def _unchecked(kind: Any, value: Any) -> Any:  # noqa: ANN401 - as its annotation says
    """JSON as the type that a form declares. pydantic's own `model_construct` does not go into a form's parts."""
    origin, inner = get_origin(kind), get_args(kind)
    if value is None:
        return None
    if isinstance(value, str):
        return value
    if origin in (Annotated, Union, UnionType):
        is_point = get_origin(inner[0]) is tuple and origin is not Annotated  # or else it is some names
        return value if is_point and any(isinstance(each, str) for each in value) else _unchecked(inner[0], value)
    if origin is dict:
        return {key: _unchecked(inner[1], each) for key, each in value.items()}
    if origin is list and isinstance(value, dict):  # a place that is written out
        return value
    if origin in (list, tuple):
        return origin([_unchecked(inner[0], item) for item in value])
    if isinstance(kind, type) and issubclass(kind, Form):
        fields = kind.model_fields
        return kind.model_construct(**{k: _unchecked(fields[k].annotation, value[k]) for k in value if k in fields})
    return float(value) if kind is float else value


def _check_bearable(form: ScenarioForm, tables: Tables) -> None:
    """A record may be forged, to take all of a server's memory. Raises ValueError.

    These are twice what any release has allowed, and belong to the stored formats: never lower one.
    """
    sections = 0
    for building in form.buildings:
        rules: Tables = tables["buildings"] | (building.rules or {})
        sections += math.prod(math.ceil(abs(length / rules["section"])) for length in building.rect[2:])
    parts = [part or [] for p in form.terrain for part in (p.area, p.line, p.openings)]
    sizes = [
        (sum(abs(unit.figures or 1) for side in form.sides for unit in side.units), 4000),
        (len(form.terrain) + len(form.buildings) + len(form.guns) + len(form.boats), 4000),
        (max(map(len, [*parts, *(building.openings for building in form.buildings)]), default=0), 400),
        (max(form.table), 960),
        (sections, 40_000),
        (sum(abs(each.count or 1) for each in form.objects or []), 50_000),
        (len(form.places or ()) + len(form.groups or ()) + len(form.triggers or ()), 2400),
        (sum(len(side.goals or ()) for side in form.sides), 400),
    ]
    if any(size > most for size, most in sizes):
        raise ValueError("no release could have stored this scenario")
