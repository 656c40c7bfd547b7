"""A JSON Schema for editors to complete a scenario from, derived from the forms and the rulebook's data."""

import tomllib
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from powderhorn.formats import forms
from powderhorn.formats.rulebook.entries import NEW_ENTRY, bounds
from powderhorn.formats.rulebook.tables import (
    DATA,
    Tables,
    building_table,
    bundled_tables,
    choices_for,
)
from powderhorn.formats.scenario import form as sf
from powderhorn.formats.scenario.objectives import KINDS
from powderhorn.formats.text.reading import Data
from powderhorn.model.table import EDGES
from powderhorn.wording.agreements import OPTIONS, key_name
from powderhorn.wording.language import speaking

_MOST_ITEMS = {
    **dict.fromkeys(["terrain", "buildings", "guns", "boats"], sf.MOST_PIECES),
    **{"area": sf.MOST_CORNERS, "line": sf.MOST_CORNERS, "openings": sf.MOST_OPENINGS},
    **{"units": sf.MOST_FIGURES, "at": sf.MOST_FIGURES, "row": 2, "sides": 2},
}
_LEAST_ITEMS = {"area": 3, "line": 2, "row": 2, "sides": 2}
_OPEN = ("profile", "terrain", "weather", "guns", "boats", "type", "reacts_as", "weapons", "material")  # to house rules
_KINDS_OF = {"piece": "terrain", "gun": "guns", "boat": "boats"}


def scenario_schema() -> Data:
    """Draft 7, which every editor reads. It knows shapes and words; only loading finds a door off its wall."""
    with speaking("en"):
        writer = _Writer()
        top = writer.form(sf.ScenarioForm)
    assert isinstance(top["properties"], dict)
    top["properties"]["$schema"] = {"description": "Where an editor finds this schema.", "type": "string"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Powderhorn scenario",
        "description": "A table, two forces, and what each wants.",
        **top,
        "definitions": dict(sorted(writer.definitions.items())),
    }


def _ref(name: str) -> Data:
    return {"$ref": f"#/definitions/{name}"}


def _either(*choices: Data) -> Data:
    return {"anyOf": list(choices)}


def _array(items: Data, least: int = 0, most: int | None = None) -> Data:
    return {"type": "array", "items": items} | {k: n for k, n in [("minItems", least), ("maxItems", most)] if n}


def _number(low: float, high: float, whole: bool = False) -> Data:
    """A string may be `12"`, `4+` or `1,5`."""
    typed = r"^\s*[-+−]?\d" if whole else r"^\s*[-+−]?[\d¼½¾]"
    return {"type": ["integer" if whole else "number", "string"], "minimum": low, "maximum": high, "pattern": typed}


def _object(properties: Data, others: Data | bool = False) -> Data:
    return {"type": "object", "properties": properties, "additionalProperties": others}


def _described(schema: Data, description: str) -> Data:
    """In draft 7, whatever stands beside a reference is ignored."""
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


class _Writer:
    def __init__(self) -> None:
        self.tables = bundled_tables()
        self.meanings = tomllib.loads((DATA / "keys.toml").read_text(encoding="utf-8"))
        length = _number(-forms.LONGEST, forms.LONGEST)
        by_language = {"type": "object", "properties": {code: {"type": "string"} for code in ("en", "ru")}}
        self.definitions: Data = {
            "point": {"description": "[x, y] in inches from the north-west corner.", **_array(length, 2, 2)},
            "rectangle": _array(length, 4, 4),
            "switch": _either({"type": "boolean"}, {"enum": ["yes", "no", "on", "off", "да", "нет"]}),
            "text": _either(
                {"type": ["string", "number"]}, {**by_language, "additionalProperties": {"type": "string"}}
            ),
            "id": {"type": ["string", "integer"], "pattern": "^[^.]{1,80}$"},
        }
        kinds: list[tuple[object, Data]] = [
            *[(forms.Spot, _ref("point")), (forms.Rect, _ref("rectangle")), (forms.Flag, _ref("switch"))],
            *[(forms.Text, _ref("text")), (forms.Id, _ref("id")), (forms.Name, _ref("id"))],
            (forms.Share, _number(0.01, 1)),
        ]
        self.readers = [(get_args(kind)[1], schema) for kind, schema in kinds]

    def form(self, form: type[forms.Form]) -> Data:
        owner = form.__name__.removesuffix("Form").lower()
        fields = form.model_fields
        required = [key for key, field in fields.items() if field.is_required()]
        schema = _object({key: self._field(owner, key, field) for key, field in fields.items()})
        return schema | ({"required": required} if required else {})

    def _field(self, owner: str, key: str, field: FieldInfo) -> Data:
        if key == "table":
            schema = _array(_number(4, sf.WIDEST), 2, 2)
        else:
            schema = self._value(field.annotation, field.metadata, owner, key)
        schema = _described(schema, self.meanings[owner].get(key) or self.meanings["any"][key])
        if isinstance(field.default, (str, int, float, tuple)):
            schema["default"] = list(field.default) if isinstance(field.default, tuple) else field.default
        return schema

    def _value(self, kind: object, readers: list[object], owner: str, key: str) -> Data:
        origin, parts = get_origin(kind), get_args(kind)
        for reader in readers:
            if isinstance(reader, forms.Bounded):
                return _number(reader.low, reader.high, kind is int)
            for known, schema in self.readers:
                if reader is known:
                    return schema
        if origin is Annotated:
            return self._value(parts[0], list(parts[1:]), owner, key)
        if origin in (Union, UnionType):
            return self._value(next(part for part in parts if part is not NoneType), readers, owner, key)
        if origin is list:
            item = self._value(parts[0], [], owner, key)
            array = _array(item, _LEAST_ITEMS.get(key, 0), _MOST_ITEMS.get(key))
            return _either(array, item) if readers and key not in _LEAST_ITEMS else array
        if origin is dict:
            models = {"options": self.tables["options"], "rules": building_table(self.tables, "wood")}
            return self._rules(models.get(key, self.tables))
        if isinstance(kind, type) and issubclass(kind, forms.Form):
            return self._part(kind)
        return self._word(_KINDS_OF.get(owner, owner) if key == "kind" else key)

    def _part(self, form: type[forms.Form]) -> Data:
        name = form.__name__.removesuffix("Form").lower()
        if name not in self.definitions:
            self.definitions[name] = {}  # an objective holds objectives
            self.definitions[name] = self.form(form)
        if form is sf.ObjectiveForm:
            return _either(self._word("objective"), _ref(name))
        return _either(_ref("switch"), _ref(name)) if form is sf.ReserveForm else _ref(name)

    def _word(self, key: str) -> Data:
        """It completes to the rulebook's words, and allows Russian, and any word where house rules can add one."""
        lists = {"profile": self.tables["profiles"], "edge": EDGES, "objective": KINDS}
        lists |= {table: self.tables[table] for table in ("terrain", "weather", "guns", "boats")}
        words = list(lists[key]) if key in lists else choices_for(self.tables, key)
        other: Data = {"type": "string"} if key in _OPEN else {"type": "string", "pattern": "[А-яЁё]"}
        self.definitions[f"word_for_{key}"] = _either({"enum": words}, other)
        return _ref(f"word_for_{key}")

    def _rules(self, table: Tables, defaults: bool = True) -> Data:
        """The rulebook's data is its own model."""
        return _object({key: self._rule(key, model, defaults) for key, model in table.items()})

    def _rule(self, key: str, model: object, defaults: bool) -> Data:
        if isinstance(model, dict) and model is self.tables.get(key) and (blank := NEW_ENTRY.get(key)) is not None:
            name = f"entry_of_{key}"
            self.definitions[name] = self._rules(blank, False) if isinstance(blank, dict) else self._like(key, blank)
            schema = _object(dict.fromkeys(self.tables[key], _ref(name)), _ref(name))
        else:
            schema = self._rules(model, defaults) if isinstance(model, dict) else self._like(key, model)
        words = f"{OPTIONS[key][0]} ({OPTIONS[key][1]})" if key in OPTIONS and defaults else key_name(key)
        return _described(schema, words) | ({"default": model} if defaults and not isinstance(model, dict) else {})

    def _like(self, key: str, model: object) -> Data:
        if isinstance(model, list):
            item = self._like(key, model[0] if model else "")
            return _either(_array(item), item)
        if isinstance(model, bool):
            return _ref("switch")
        if isinstance(model, (int, float)):
            low, high = bounds(key, model)
            return _number(min(low, model), high, isinstance(model, int))
        return self._word(key)
