"""Prints a JSON Schema of every answer's model. `npm run types` makes the browser's types from it."""

import importlib
import json
import pkgutil

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DataclassField, ModelField, TypedDictField
from typing_extensions import is_typeddict

from powderhorn import app, routes, server


class AnswerSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # or each field would get a type of its own

    def field_is_required(self, field: ModelField | DataclassField | TypedDictField, total: bool) -> bool:
        """A dataclass's field is sent even if it has a default."""
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def models() -> set[type]:
    """Every public TypedDict, so that a new one needs no registering."""
    found = [
        each for part in (app, routes, server) for each in pkgutil.walk_packages(part.__path__, f"{part.__name__}.")
    ]
    members = [member for each in found for member in vars(importlib.import_module(each.name)).items()]
    return {kind for name, kind in members if is_typeddict(kind) and not name.startswith("_")}


def schema() -> dict[str, object]:
    _references, whole = TypeAdapter.json_schemas(
        [(kind, "serialization", TypeAdapter(kind)) for kind in sorted(models(), key=str)],
        schema_generator=AnswerSchema,
    )
    return {"title": "Answer", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in whole["$defs"]], **whole}


if __name__ == "__main__":
    print(json.dumps(schema()).replace('"prefixItems":', '"items":'))  # a tuple, in the older draft that json2ts reads
