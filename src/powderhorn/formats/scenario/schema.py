"""A JSON Schema for editors to complete a scenario from: pydantic's, told what the readers of values accept."""

import tomllib
from functools import partial

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from powderhorn.formats import forms
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.troops import profile_words
from powderhorn.formats.forms import Among
from powderhorn.formats.goals import form as gf
from powderhorn.formats.rulebook.house_rules import bounds
from powderhorn.formats.rulebook.tables import DATA, NEW_ENTRY, Tables, building_table, bundled_tables
from powderhorn.formats.scenario import form as sf
from powderhorn.formats.scenario.spelling import words_of
from powderhorn.wording.agreements import OPTIONS, key_name
from powderhorn.wording.language import speaking

# How many items a list takes. The readers check these by themselves, with sentences of their own.
_ITEMS = {
    **dict.fromkeys(["terrain", "buildings", "guns", "boats"], (0, sf.MOST_PIECES)),
    **{"area": (3, sf.MOST_CORNERS), "line": (2, sf.MOST_CORNERS), "openings": (0, sf.MOST_OPENINGS)},
    **{"units": (0, sf.MOST_FIGURES), "row": (2, 2), "sides": (2, 2)},
}
_OPEN = ("profile", "terrain", "weather", "guns", "boats", "type", "reacts_as", "weapons", "material")  # to house rules


def scenario_schema() -> JsonSchemaValue:
    """Draft 7, which every editor reads. It knows shapes and words; only loading finds a door off its wall."""
    with speaking("en"):
        schema = sf.ScenarioForm.model_json_schema(ref_template="#/definitions/{model}", schema_generator=_Generator)
    schema["properties"]["$schema"] = {"description": "Where an editor finds this schema.", "type": "string"}
    schema["definitions"] = schema.pop("$defs")
    schema["definitions"]["ConditionForm"]["anyOf"][0]["items"] = {"$ref": "#/definitions/ConditionForm"}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema, "title": "Powderhorn scenario"}


def _number(low: float, high: float = 1.0, whole: bool = False) -> JsonSchemaValue:
    """A string may be `12"`, `4+` or `1,5`."""
    typed = r"^\s*[-+−]?\d" if whole else r"^\s*[-+−]?[\d¼½¾]"
    return {"type": ["integer" if whole else "number", "string"], "minimum": low, "maximum": high, "pattern": typed}


def _numbers(count: int, low: float = -forms.LONGEST, high: float = forms.LONGEST) -> JsonSchemaValue:
    return {"type": "array", "items": _number(low, high), "minItems": count, "maxItems": count}


def _one_or_more(item: JsonSchemaValue) -> JsonSchemaValue:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _or_counted(words: JsonSchemaValue) -> JsonSchemaValue:
    counts = {"type": "object", "additionalProperties": {"type": ["integer", "string", "null"]}}
    return _one_or_more({"anyOf": [*words["anyOf"][1]["anyOf"], counts]})


_SWITCH = {"enum": [True, False, "yes", "no", "on", "off", "да", "нет"]}
_ID = {"type": ["string", "integer"], "pattern": "^[^.]{1,80}$"}
_NAME = {"type": ["string", "integer"], "pattern": "^.{1,80}$"}
_BY_LANGUAGE = {"properties": {"en": {}, "ru": {}}, "additionalProperties": {"type": "string"}}
_READ_BY: dict[object, JsonSchemaValue] = {
    forms.read_flag: _SWITCH,
    forms.read_point: _numbers(2),
    forms.read_size: _numbers(2, 4, sf.WIDEST),
    forms.read_rect: _numbers(4),
    forms.read_id: _ID,
    forms.read_name: _NAME,
    gf.read_bound: {"type": ["number", "string"], "minimum": 0},
    gf.read_roll: {"anyOf": [_number(1, 18, True), {"type": "object", "additionalProperties": _number(1, 18, True)}]},
    gf.read_carried: {"anyOf": [_SWITCH, {"type": ["integer", "object"]}]},
    gf.read_results: {"type": "object"},
    gf.read_point_or_name: {"anyOf": [_numbers(2), _ID]},
    gf.read_rect_or_name: {"anyOf": [_numbers(4), _ID]},
    gf.read_point_or_names: {"anyOf": [_numbers(2), _one_or_more(_NAME)]},
    gf.read_where: {"anyOf": [_one_or_more(_NAME), {"type": "object"}]},
}


class _Generator(GenerateJsonSchema):
    tables = bundled_tables()
    meanings = tomllib.loads((DATA / "keys.toml").read_text(encoding="utf-8"))

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        return {"type": ["string", "number", "object"], **_BY_LANGUAGE}  # only a text is read so

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        read, inner = schema["function"]["function"], super().function_before_schema(schema)
        if isinstance(read, partial):
            return _number(**read.keywords, whole=read.func is forms.read_whole)
        if read in (forms.as_list, forms.as_points):
            return _one_or_more(inner["items"])
        return (
            {"anyOf": [_SWITCH, {"const": "called"}, inner]}
            if read is sf.read_reserve
            else dict(_READ_BY.get(read, inner))
        )

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        form: type[forms.Form] = schema["cls"]
        whole = super().model_schema(schema)
        meanings = self.meanings["any"] | self.meanings[form.__name__]
        rules = {"house_rules": self.tables, "options": self.tables["options"]}
        rules["rules"] = building_table(self.tables, "wood")
        for key, each in whole["properties"].items():
            default = {"default": each["default"]} if each.get("default") is not None else {}
            each.pop("default", None)
            if isinstance(mark := forms.marked_keys(form).get(key), Among):
                each = _one_or_more(self._word(mark)) if list in forms.declared(form)[key] else self._word(mark)
            elif key == "upgrades":
                each = _one_or_more({"anyOf": [{"enum": list(bundled_lists().upgrades)}, {"type": "string"}]})
            elif key in _ITEMS:
                each |= dict(zip(("minItems", "maxItems"), _ITEMS[key], strict=True))
            each = _or_counted(each) if issubclass(form, sf.UpgradedForm) and key in ("weapons", "upgrades") else each
            each = self._rules(rules[key]) if key in rules else each
            whole["properties"][key] = {"description": meanings[key], **each, **default}
        shorter = {
            gf.ObjectiveForm: self._word(Among("objective")),
            gf.PlotForm: self._word(Among("plot")),
            gf.EffectForm: {"const": "end"},
            gf.ConditionForm: {"type": "array"},
        }
        return {"anyOf": [shorter[form], whole]} if form in shorter else whole

    def _word(self, among: Among) -> JsonSchemaValue:
        """It completes to the rulebook's words, and allows Russian, and any word where house rules can add one."""
        other = {"type": "string"} if among.name in _OPEN else {"type": "string", "pattern": "[А-яЁё]"}
        words = words_of(self.tables, among)
        entries = [word for word in profile_words(self.tables) if word not in words] if among.name == "profile" else []
        return {"anyOf": [{"enum": words}, *[{"enum": entries}] * bool(entries), other]}

    def _rules(self, table: Tables, defaults: bool = True) -> JsonSchemaValue:
        """House rules have no pydantic model: the rulebook's data is their form."""
        properties = {}
        for key, model in table.items():
            words = f"{OPTIONS[key][0]} ({OPTIONS[key][1]})" if key in OPTIONS and defaults else key_name(key)
            default = {"default": model} if defaults and not isinstance(model, dict) else {}
            properties[key] = {"description": words, **self._like(key, model, defaults), **default}
        return {"type": "object", "properties": properties, "additionalProperties": False}

    def _like(self, key: str, model: object, defaults: bool = False) -> JsonSchemaValue:
        if isinstance(model, dict) and key in NEW_ENTRY and model is self.tables[key]:
            entry = self._like(key, NEW_ENTRY[key])  # an empty pattern fits every name, new or the rulebook's
            return {"type": "object", "properties": {name: {} for name in model}, "patternProperties": {"": entry}}
        if isinstance(model, dict):
            return self._rules(model, defaults)
        if isinstance(model, list):
            return _one_or_more(self._like(key, model[0] if model else ""))
        if isinstance(model, bool):
            return _SWITCH
        if isinstance(model, (int, float)):
            low, high = bounds(key, model)
            return _number(min(low, model), high, isinstance(model, int))
        return self._word(Among(key))
