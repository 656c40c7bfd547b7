"""The answers' models, from which the browser's types are made."""

from dataclasses import is_dataclass
from typing import Any, get_args, get_type_hints

import answer_schema
from typing_extensions import is_typeddict

from powderhorn.server.routing import FunctionRoute

NEVER_COMPILED = ("app", "server", "wording")


def classes_in(hint, found):
    if (is_typeddict(hint) or is_dataclass(hint)) and hint not in found:
        found.add(hint)
        for field in get_type_hints(hint).values():
            classes_in(field, found)
    for part in get_args(hint):
        classes_in(part, found)
    return found


def test_no_answer_holds_a_class_of_the_core():
    """Compiled, it would crash pydantic."""
    found = set()
    for model in answer_schema.models():
        classes_in(model, found)
    assert {"Frame", "Line"} <= {kind.__name__ for kind in found}
    assert [kind for kind in found if kind.__module__.split(".")[1] not in NEVER_COMPILED] == []


def test_every_answer_has_a_type_in_the_browser(client):
    answers = [route.response_model for route in client.app.routes if isinstance(route, FunctionRoute)]
    assert Any not in answers
    named = {kind.__name__ for answer in answers for kind in classes_in(answer, set())}
    assert "ShownGame" in named
    assert named <= set(answer_schema.schema()["$defs"])
